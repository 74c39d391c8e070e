//! The values of constants and strings.

use sprout_pp::literal::{Encoding, FloatSuffix, Number, character, number, string};

#[test]
fn integers_have_a_radix_and_a_suffix() {
    let integer =
        |value, decimal, unsigned, longs| Ok(Number::Integer { value, decimal, unsigned, longs });
    assert_eq!(number(b"0"), integer(0, false, false, 0));
    assert_eq!(number(b"017u"), integer(15, false, true, 0));
    assert_eq!(number(b"0b101L"), integer(5, false, false, 1));
    assert_eq!(number(b"0XfEllU"), integer(254, false, true, 2));
    assert_eq!(number(b"18446744073709551615ul"), integer(u64::MAX, true, true, 1));
}

#[test]
fn floats_lose_their_suffix() {
    let float = |digits, suffix| Ok(Number::Float { digits, suffix });
    assert_eq!(number(b"089."), float("089.", FloatSuffix::None));
    assert_eq!(number(b".5e-3f"), float(".5e-3", FloatSuffix::Float));
    assert_eq!(number(b"0x.fP+1L"), float("0x.fP+1", FloatSuffix::Long));
}

#[test]
fn malformed_numbers_say_why() {
    for (text, reason) in [
        ("08", "invalid digit `8`"),
        ("0b2", "invalid digit `2`"),
        ("0x", "no digits"),
        ("0x.p1", "no digits"),
        ("1e+", "exponent has no digits"),
        ("0x1.8", "needs an exponent"),
        ("1lL", "invalid suffix"),
        ("1uu", "invalid suffix"),
        ("1.0.0", "invalid suffix"),
        ("18446744073709551616", "too large"),
    ] {
        assert!(number(text.as_bytes()).unwrap_err().contains(reason), "for {text}");
    }
}

#[test]
fn characters_have_the_value_of_their_type() {
    for (text, value) in [
        (r"'\n'", 10),
        (r"'\xff'", -1),
        (r"'\0'", 0),
        ("'ab'", 0x6162),
        ("L'é'", 0xe9),
        (r"u'\xffff'", 0xffff),
        (r"U'\U0001F331'", 0x1f331),
    ] {
        assert_eq!(character(text.as_bytes()), Ok(value), "for {text}");
    }
    for text in ["''", "'abcde'", "L'ab'", r"'\400'", r"'\x100'", r"'\x'", r"'\ud800'", "u'🌱'"] {
        assert!(character(text.as_bytes()).is_err(), "for {text}");
    }
}

#[test]
fn strings_are_encoded_as_asked() {
    let encoded = |text: &[u8], encoding| {
        let mut units = Vec::new();
        string(text, encoding, &mut units).map(|()| units).unwrap()
    };
    assert_eq!(encoded(br#""\1012\x41\e\"\u00e9""#, Encoding::Narrow), b"A2A\x1b\"\xc3\xa9");
    assert_eq!(encoded(b"\"\xe9\"", Encoding::Narrow), b"\xe9");
    assert_eq!(encoded(b"\"\xe9\xc3\xa9\"", Encoding::Wide), b"\xe9\0\0\0\xe9\0\0\0");
    assert_eq!(encoded("u\"🌱\"".as_bytes(), Encoding::Utf16), b"\x3c\xd8\x31\xdf");
}
