//! Why a link fails. A site is `file:line`.

use std::fmt;

#[derive(Debug, PartialEq, Eq)]
pub enum LinkError {
    Undefined {
        name: String,
        caller: Option<String>,
        site: Option<String>,
    },
    DefinedTwice {
        name: String,
        first: String,
        second: String,
    },
    /// The caller passes no pointer for the result, as it took the function to return `int`.
    CalledUndeclared {
        name: String,
        site: String,
    },
    NotAFunction(String),
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Undefined { name, caller, site } => {
                write!(out, "undefined symbol `{name}`")?;
                if let Some(caller) = caller {
                    write!(out, ", used by `{caller}`")?;
                }
                site.iter().try_for_each(|site| write!(out, " at {site}"))
            }
            Self::DefinedTwice { name, first, second } => {
                write!(out, "`{name}` is defined twice: at {first} and at {second}")
            }
            Self::CalledUndeclared { name, site } => write!(
                out,
                "`{name}` is called without a declaration at {site}, but does not return an `int`; include its header"
            ),
            Self::NotAFunction(name) => write!(out, "`{name}` must be a function"),
        }
    }
}

impl std::error::Error for LinkError {}
