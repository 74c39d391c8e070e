//! The macros that exist before the first line: the compiler's own, then `-D` and `-U`.

use std::time::{Duration, UNIX_EPOCH};

use sprout_ir::Target;

use super::Preprocessor;
use super::define::Form;
use crate::literal::quote;
use crate::options::{Definition, Edition};
use crate::text::Text;
use crate::token::{Name, Token, TokenKind};

/// A macro whose value is worked out where it is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dynamic {
    File,
    BaseFile,
    Line,
    Counter,
    IncludeLevel,
    Date,
    Time,
}

const DYNAMIC: [(&str, Dynamic); 7] = [
    ("__FILE__", Dynamic::File),
    ("__BASE_FILE__", Dynamic::BaseFile),
    ("__LINE__", Dynamic::Line),
    ("__COUNTER__", Dynamic::Counter),
    ("__INCLUDE_LEVEL__", Dynamic::IncludeLevel),
    ("__DATE__", Dynamic::Date),
    ("__TIME__", Dynamic::Time),
];

impl Preprocessor<'_> {
    pub(super) fn predefine(&mut self) {
        for (name, dynamic) in DYNAMIC {
            self.macros.add_built_in(self.names.intern(name.as_bytes()), Form::Dynamic(dynamic));
        }
        for name in [Name::PRAGMA, Name::HAS_INCLUDE, Name::HAS_INCLUDE_NEXT] {
            self.macros.add_built_in(name, Form::Operator);
        }
        let target = &target_macros(self.options.target);
        let edition = match self.options.standard.edition {
            Edition::C89 => "",
            Edition::C99 => "#define __STDC_VERSION__ 199901L\n",
            Edition::C11 => "#define __STDC_VERSION__ 201112L\n",
            Edition::C17 => "#define __STDC_VERSION__ 201710L\n",
        };
        let strictness =
            if self.options.standard.strict { "#define __STRICT_ANSI__ 1\n" } else { "" };
        let text = [include_str!("predefined.h"), target, edition, strictness].concat();
        self.enter_text("<built-in>", Text::new(text.into_bytes(), false));
        self.run();

        // Each is a text of its own, so that a backslash or comment in one cannot reach the next.
        for definition in &self.options.definitions {
            self.enter_text("<command line>", Text::new(directive_for(definition), false));
            self.run();
        }
    }

    pub(super) fn dynamic_value(&mut self, dynamic: Dynamic, name: Token) -> Token {
        let number = |value: u32| (TokenKind::Number, value.to_string().into_bytes());
        let string = |text: &str| (TokenKind::String, quote(text.as_bytes()));
        let path = |path: &str| {
            let mut maps = self.options.prefix_maps.iter().rev();
            let mapped =
                maps.find_map(|(old, new)| Some(format!("{new}{}", path.strip_prefix(old)?)));
            string(mapped.as_deref().unwrap_or(path))
        };
        // As in "Thu, 01 Jan 1970 00:00:00 GMT".
        let moment =
            || httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(self.options.epoch.into()));
        let (kind, text) = match dynamic {
            Dynamic::File => path(self.sources.position(name.span).0),
            Dynamic::BaseFile => path(&self.main_path.to_string_lossy()),
            Dynamic::Line => number(self.sources.position(name.span).1),
            Dynamic::Counter => {
                self.next_counter += 1;
                number(self.next_counter - 1)
            }
            Dynamic::IncludeLevel => number(self.open_files.len() as u32 - 1),
            Dynamic::Date => {
                let moment = moment();
                string(&format!(
                    "{} {:>2} {}",
                    &moment[8..11],
                    moment[5..7].trim_start_matches('0'),
                    &moment[12..16]
                ))
            }
            Dynamic::Time => string(&moment()[17..25]),
        };
        // Finding the place walks the whole trail of macro calls.
        _ = self.charge(text.len() + 4 * self.sources.trail(name.span).count(), name.span);
        Token { kind, text: self.names.intern(&text), ..name }
    }
}

/// The definitions that follow from the target's description.
fn target_macros(target: Target) -> String {
    let (model, pointer_size) = (target.model, target.model.pointer_size());
    let model_text = match pointer_size {
        4 => include_str!("ilp32.h"),
        _ => include_str!("lp64.h"),
    };
    let flags = target.macros.iter().chain(target.has_floats.then_some(&"__sprout_fpu__"));
    let sized_like_pointers =
        ["__SIZEOF_LONG__", "__SIZEOF_POINTER__", "__SIZEOF_SIZE_T__", "__SIZEOF_PTRDIFF_T__"];
    let numbers = (flags.map(|&name| (name, 1)))
        .chain(sized_like_pointers.map(|name| (name, pointer_size)))
        .chain([("__SIZEOF_LONG_DOUBLE__", model.long_double_size)]);
    numbers.map(|(name, value)| format!("#define {name} {value}\n")).collect::<String>()
        + model_text
}

/// A newline in the option becomes a space, so it cannot start a line of the program.
fn directive_for(definition: &Definition) -> Vec<u8> {
    let line = match definition {
        Definition::Define(text) => match text.iter().position(|&byte| byte == b'=') {
            Some(equals) => [b"#define ", &text[..equals], b" ", &text[equals + 1..]].concat(),
            None => [b"#define ", &text[..], b" 1"].concat(),
        },
        Definition::Undefine(name) => [b"#undef ", &name[..]].concat(),
    };
    line.into_iter().map(|byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte }).collect()
}
