//! The tokens that the preprocessor hands to the parser.

/// An interned spelling. Indices are dense, so a table indexed by name needs no hashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub u32);

impl Name {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a token came from, macro expansions included. Only the source map can interpret it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Spacing and expansion marks, private to the preprocessor.
    pub flags: u8,
    /// The spelling; a literal's has its prefix and quotes.
    pub text: Name,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Identifier,
    Keyword(Keyword),
    Punct(Punct),
    /// A preprocessing number, not yet known to be valid.
    Number,
    Char,
    String,
    /// A byte that starts no token. The parser never sees one.
    Stray,
    End,
}

macro_rules! spelled {
    ($name:ident { $($variant:ident = $first:literal $(| $other:literal)*,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            /// Every spelling, the alternative ones too.
            pub const SPELLINGS: &[(&str, $name)] =
                &[$(($first, $name::$variant), $(($other, $name::$variant),)*)*];

            pub fn spelling(self) -> &'static str {
                match self {
                    $($name::$variant => $first,)*
                }
            }
        }
    };
}

spelled!(Keyword {
    Alignas = "_Alignas",
    Alignof = "_Alignof" | "__alignof" | "__alignof__",
    Asm = "asm" | "__asm" | "__asm__",
    Atomic = "_Atomic",
    Attribute = "__attribute__" | "__attribute",
    Auto = "auto",
    Bool = "_Bool",
    Break = "break",
    Case = "case",
    Char = "char",
    Complex = "_Complex" | "_Imaginary" | "__complex__",
    Const = "const" | "__const" | "__const__",
    Continue = "continue",
    Default = "default",
    Do = "do",
    Double = "double",
    Else = "else",
    Enum = "enum",
    Extension = "__extension__",
    Extern = "extern",
    Float = "float",
    For = "for",
    Generic = "_Generic",
    Goto = "goto",
    If = "if",
    Inline = "inline" | "__inline" | "__inline__",
    Int = "int",
    Label = "__label__",
    Long = "long",
    Noreturn = "_Noreturn",
    Register = "register",
    Restrict = "restrict" | "__restrict" | "__restrict__",
    Return = "return",
    Short = "short",
    Signed = "signed" | "__signed" | "__signed__",
    Sizeof = "sizeof",
    Static = "static",
    StaticAssert = "_Static_assert",
    Struct = "struct",
    Switch = "switch",
    ThreadLocal = "_Thread_local" | "__thread",
    Typedef = "typedef",
    Typeof = "typeof" | "__typeof" | "__typeof__",
    Union = "union",
    Unsigned = "unsigned",
    Void = "void",
    Volatile = "volatile" | "__volatile" | "__volatile__",
    While = "while",
});

spelled!(Punct {
    OpenParen = "(",
    CloseParen = ")",
    OpenBracket = "[" | "<:",
    CloseBracket = "]" | ":>",
    OpenBrace = "{" | "<%",
    CloseBrace = "}" | "%>",
    Dot = ".",
    Arrow = "->",
    Ellipsis = "...",
    Comma = ",",
    Semicolon = ";",
    Colon = ":",
    Question = "?",
    Tilde = "~",
    Bang = "!",
    PlusPlus = "++",
    MinusMinus = "--",
    Plus = "+",
    Minus = "-",
    Star = "*",
    Slash = "/",
    Percent = "%",
    Amp = "&",
    Pipe = "|",
    Caret = "^",
    ShiftLeft = "<<",
    ShiftRight = ">>",
    AmpAmp = "&&",
    PipePipe = "||",
    Less = "<",
    LessEqual = "<=",
    Greater = ">",
    GreaterEqual = ">=",
    EqualEqual = "==",
    BangEqual = "!=",
    Equal = "=",
    PlusEqual = "+=",
    MinusEqual = "-=",
    StarEqual = "*=",
    SlashEqual = "/=",
    PercentEqual = "%=",
    AmpEqual = "&=",
    PipeEqual = "|=",
    CaretEqual = "^=",
    ShiftLeftEqual = "<<=",
    ShiftRightEqual = ">>=",
    Hash = "#" | "%:",
    HashHash = "##" | "%:%:",
});

impl Punct {
    /// How tightly a binary operator binds, from 1 for `||` upwards (C11 6.5.5 to 6.5.14).
    pub fn binary_precedence(self) -> Option<u8> {
        use Punct::*;
        Some(match self {
            PipePipe => 1,
            AmpAmp => 2,
            Pipe => 3,
            Caret => 4,
            Amp => 5,
            EqualEqual | BangEqual => 6,
            Less | LessEqual | Greater | GreaterEqual => 7,
            ShiftLeft | ShiftRight => 8,
            Plus | Minus => 9,
            Star | Slash | Percent => 10,
            _ => return None,
        })
    }
}
