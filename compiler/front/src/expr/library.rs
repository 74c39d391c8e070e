//! The builtins that become calls: library functions, bit counts and checked arithmetic.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::scope::Binding;
use crate::types::{Floating, Integer, Qualifiers, Signature, Type};
use sprout_pp::{Punct, Span, Token};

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

/// The integer type that ends a name such as `clzl`.
fn integer_by_suffix(suffix: &str) -> Option<Integer> {
    match suffix {
        "" => Some(Integer::Int),
        "l" => Some(Integer::Long),
        "ll" => Some(Integer::LongLong),
        _ => None,
    }
}

/// Gives the result for a value of that many bits.
type BitCount = fn(u64, u32) -> u64;

/// The runtime has each as `__NAME32` and `__NAME64`.
const BIT_COUNTS: [(&str, BitCount); 5] = [
    ("clz", |value, bits| (value.leading_zeros() - (64 - bits)).into()),
    ("ctz", |value, bits| value.trailing_zeros().min(bits).into()),
    ("ffs", |value, _| if value == 0 { 0 } else { (value.trailing_zeros() + 1).into() }),
    ("popcount", |value, _| value.count_ones().into()),
    ("parity", |value, _| (value.count_ones() & 1).into()),
];

/// In the order that the runtime's `__overflows` numbers them.
const CHECKED: [(&str, Operator); 3] =
    [("add", Operator::Add), ("sub", Operator::Sub), ("mul", Operator::Mul)];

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

    fn bit_builtin(&mut self, name: &str) -> Option<Result<Operand>> {
        let reversed: BitCount = |value, bits| value.swap_bytes() >> (64 - bits);
        let has_long_words = self.word_size() == 8;
        let (helper, integer, evaluate) = match name {
            "bswap16" => ("bswap", Integer::Short, reversed),
            "bswap32" => ("bswap", Integer::Int, reversed),
            "bswap64" if has_long_words => ("bswap", Integer::Long, reversed),
            "bswap64" => ("bswap", Integer::LongLong, reversed),
            _ => BIT_COUNTS.into_iter().find_map(|(stem, count)| {
                Some((stem, integer_by_suffix(name.strip_prefix(stem)?)?, count))
            })?,
        };
        let (ty, bits) = (integer.to_unsigned().ty(), 8 * self.types.integer_size(integer));
        let result = if helper == "bswap" { ty } else { Type::INT };
        Some(self.parenthesized(|this| {
            let operand = this.assignment()?;
            let value = this.coerce(operand, ty)?;
            Ok(match this.integer_value(value) {
                Some(known) => {
                    this.integer_operand(result, evaluate(known as u64, bits).into(), value.span)
                }
                None => this.call_helper(&[&format!("{helper}{bits}")], &[value], result),
            })
        }))
    }

    /// `add_overflow`, `add_overflow_p`, and the likes of `sadd_overflow` and `umull_overflow`.
    fn overflow_builtin(&mut self, name: &str) -> Option<Result<Operand>> {
        let stores = !name.ends_with("_p");
        let stem = name.strip_suffix(if stores { "_overflow" } else { "_overflow_p" })?;
        let (operation, fixed) = CHECKED.iter().enumerate().find_map(|(index, (word, _))| {
            let fixed = match stem.split_once(word)? {
                ("", "") => None,
                ("s", suffix) if stores => Some(integer_by_suffix(suffix)?.ty()),
                ("u", suffix) if stores => Some(integer_by_suffix(suffix)?.to_unsigned().ty()),
                _ => return None,
            };
            Some((index, fixed))
        })?;
        let span = self.previous_span();
        Some(self.parenthesized(|this| this.checked_arithmetic(operation, fixed, stores, span)))
    }

    /// Works out the result modulo 2^64, and asks the runtime whether the exact one would fit.
    fn checked_arithmetic(
        &mut self,
        operation: usize,
        fixed: Option<Type>,
        stores: bool,
        span: Span,
    ) -> Result<Operand> {
        let (mut effects, mut args) = (None, Vec::new());
        for _ in 0..2 {
            let operand = self.assignment()?;
            self.expect(Punct::Comma)?;
            let value = match fixed {
                Some(ty) => self.coerce(operand, ty)?,
                None => self.integer_rvalue(operand)?,
            };
            let is_signed = self.types.integer(value.ty).is_some_and(Integer::is_signed);
            let wide = self.convert(value, Integer::UnsignedLongLong.ty());
            let (saving, saved) = self.save(wide);
            effects = self.then(effects, Some(saving));
            args.extend([saved, self.integer_operand(Type::INT, is_signed.into(), span)]);
        }
        let last = self.assignment()?;
        let target = if stores { self.dereference(last)? } else { last };
        let Some(integer) = self.types.integer(target.ty).filter(|&it| it != Integer::Bool) else {
            return self.wrong_type(target, "an integer type for the result");
        };
        let bits = target.bits().map_or(8 * self.types.integer_size(integer), |it| it.width.into());
        let mut last = target;
        if stores {
            let wrapped = self.operate(CHECKED[operation].1, args[0], args[2], span)?;
            last = self.assign(target, wrapped, span)?;
        }
        let last = self.word(last);
        effects = self.then(effects, Some(last));
        for fact in [operation as u32, bits, integer.is_signed().into()] {
            args.push(self.integer_operand(Type::INT, fact.into(), span));
        }
        let overflows = self.call_helper(&["overflows"], &args, Integer::Bool.ty());
        Ok(self.preceded_by(effects, overflows))
    }
}
