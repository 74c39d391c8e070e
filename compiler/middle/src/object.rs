//! What `sprout -c` writes: a header, then one IR module.
//!
//! The header is the magic bytes, the target, the format's version and a CRC-32 of the rest.

use sprout_ir::{Module, Target};
use std::fmt;

const MAGIC: &[u8; 8] = b"\x7fSPROUT\0";

/// Raise it whenever the IR, the calling convention or the runtime's headers change their layout.
const FORMAT_VERSION: u8 = 7;

#[derive(Debug, PartialEq, Eq)]
pub enum ObjectError {
    Foreign,
    Stale,
    OtherTarget { found: Target, wanted: Target },
    Damaged(String),
}

impl fmt::Display for ObjectError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foreign => {
                write!(out, "not an object file made by sprout; compile its source with sprout")
            }
            Self::Stale => write!(out, "made by another version of sprout; compile it again"),
            Self::OtherTarget { found, wanted } => {
                let (found, wanted) = (found.name(), wanted.flag());
                write!(out, "compiled for the {found} target; compile it again with {wanted}")
            }
            Self::Damaged(cause) => write!(out, "damaged object file ({cause}); compile it again"),
        }
    }
}

impl std::error::Error for ObjectError {}

pub fn encode(module: &Module) -> Vec<u8> {
    let body = encoded(module);
    let checksum = crc32fast::hash(&body).to_le_bytes();
    [MAGIC.as_slice(), &[module.target as u8, FORMAT_VERSION], &checksum, &body].concat()
}

pub fn is_object(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn target_of(bytes: &[u8]) -> Option<Target> {
    Target::ALL.get(usize::from(*bytes.strip_prefix(MAGIC)?.first()?)).copied()
}

pub fn decode(bytes: &[u8], wanted: Target) -> Result<Module, ObjectError> {
    let damaged = |cause: &str| ObjectError::Damaged(cause.into());
    let rest = bytes.strip_prefix(MAGIC).ok_or(ObjectError::Foreign)?;
    let (&[_, version, checksum @ ..], body) =
        rest.split_first_chunk::<6>().ok_or(damaged("truncated"))?;
    if version != FORMAT_VERSION {
        return Err(ObjectError::Stale);
    }
    let found = target_of(bytes).ok_or(damaged("unknown target"))?;
    if found != wanted {
        return Err(ObjectError::OtherTarget { found, wanted });
    }
    if crc32fast::hash(body).to_le_bytes() != checksum {
        return Err(damaged("truncated or changed"));
    }
    let mut module: Module = postcard::from_bytes(body).map_err(|_| ObjectError::Stale)?;
    sprout_ir::verify(&module.symbols, wanted).map_err(ObjectError::Damaged)?;
    let initializers = module.constructors.iter().chain(&module.destructors);
    let mut named = initializers.map(|entry| &entry.function).chain(&module.implicitly_declared);
    if named.any(|symbol| symbol.index() >= module.symbols.len()) {
        return Err(damaged("unknown symbol"));
    }
    let functions = module.symbols.iter_mut().filter_map(|symbol| symbol.function_mut());
    functions.for_each(|function| function.refresh_effects());
    Ok(module)
}

pub(crate) fn encoded(ir: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(ir).expect("a vector takes any IR")
}
