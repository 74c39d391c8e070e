//! The `__builtin_` forms of library functions.

use crate::lower::Operand;
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use crate::types::{Floating, Integer, Qualifiers, Signature, Type};
use sprout_pp::Token;

/// The functions that need no declaration. A signature has a letter for the result and for each
/// parameter, which `library_type` explains.
const FUNCTIONS: &[(&str, &str)] = &[
    ("ppPz", "memcpy memmove mempcpy"),
    ("ppiz", "memset"),
    ("pPiz", "memchr"),
    ("iPPz", "memcmp bcmp"),
    ("vpz", "bzero"),
    ("zS", "strlen"),
    ("zSz", "strnlen"),
    ("ssS", "strcpy strcat stpcpy"),
    ("ssSz", "strncpy strncat stpncpy"),
    ("iSS", "strcmp strcasecmp"),
    ("iSSz", "strncmp strncasecmp"),
    ("sSi", "strchr strrchr"),
    ("sSS", "strstr strpbrk"),
    ("zSS", "strspn strcspn"),
    ("sS", "strdup"),
    ("sSz", "strndup"),
    ("pz", "malloc"),
    ("pzz", "calloc aligned_alloc"),
    ("ppz", "realloc"),
    ("vp", "free"),
    ("v", "abort"),
    ("vi", "exit _exit _Exit"),
    ("ii", "abs putchar tolower toupper isalnum isalpha isblank iscntrl isdigit isgraph islower"),
    ("ii", "isprint ispunct isspace isupper isxdigit"),
    ("ll", "labs"),
    ("LL", "llabs"),
    ("iS", "puts"),
    ("iS.", "printf"),
    ("isS.", "sprintf"),
    ("iszS.", "snprintf"),
    ("ipS.", "fprintf"),
    ("iSs", "vprintf"),
    ("isSs", "vsprintf"),
    ("iszSs", "vsnprintf"),
];

/// Each also has forms that end with `f` and `l`.
const MATH_FUNCTIONS: &[(&str, &str)] = &[
    (
        "ff",
        "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs floor",
    ),
    (
        "ff",
        "lgamma log log10 log1p log2 logb nearbyint rint round sin sinh sqrt tan tanh tgamma trunc",
    ),
    ("fff", "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder"),
    ("ffff", "fma"),
    ("ffi", "ldexp scalbn"),
    ("lf", "lrint lround"),
    ("Lf", "llrint llround"),
];

fn signature_in(table: &[(&'static str, &str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(_, names)| names.split(' ').any(|listed| listed == name)).map(|row| row.0)
}

impl Parser<'_> {
    /// `name` is what follows `__builtin_` in `token`.
    pub(super) fn library_builtin(&mut self, name: &str, token: Token) -> Result<Operand> {
        if let Some(result) = self.bit_builtin(name).or_else(|| self.overflow_builtin(name)) {
            return result;
        }
        let declared =
            self.unit.names().find(name.as_bytes()).and_then(|it| self.globals.linked(it));
        if let Some(id) = declared.filter(|&id| !self.globals[id].is_implicit) {
            return self.named(Binding::Global(self.globals[id].ty, id), token);
        }
        match self.library_type(name) {
            Some(ty) => Ok(Operand::symbol(ty, self.helper(name.into()), token.span)),
            None => self.fail(token.span, format!("`__builtin_{name}` is not supported")),
        }
    }

    fn library_type(&mut self, name: &str) -> Option<Type> {
        let precisions =
            [("", Floating::Double), ("f", Floating::Float), ("l", Floating::LongDouble)];
        let (letters, floating) = precisions.into_iter().find_map(|(suffix, floating)| {
            let math = name.strip_suffix(suffix).and_then(|it| signature_in(MATH_FUNCTIONS, it));
            Some((math.or(signature_in(FUNCTIONS, name))?, floating))
        })?;
        let types = letters.trim_end_matches('.').chars().map(|letter| match letter {
            'v' => Type::VOID,
            'i' => Type::INT,
            'l' => Integer::Long.ty(),
            'L' => Integer::LongLong.ty(),
            'z' => self.types.size_type(),
            'f' => floating.ty(),
            'p' => Type::VOID_POINTER,
            's' => Type::CHAR_POINTER,
            // `P` and `S` are the same, with `const`.
            _ => {
                let target = if letter == 'P' { Type::VOID } else { Integer::Char.ty() };
                let target = self.types.qualified(target, Qualifiers::CONST);
                self.types.pointer_to(target)
            }
        });
        let mut params: Vec<Type> = types.collect();
        let (result, variadic) = (params.remove(0), letters.ends_with('.'));
        Some(self.types.function(Signature { result, params, variadic, has_prototype: true }))
    }
}
