//! The values of number, character and string tokens (C11 6.4.4, 6.4.5). An error is its message.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number<'a> {
    Integer {
        value: u64,
        decimal: bool,
        unsigned: bool,
        longs: u8,
    },
    /// `digits` is valid, and has no suffix.
    Float {
        digits: &'a str,
        suffix: FloatSuffix,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatSuffix {
    None,
    Float,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Also `u8`.
    Narrow,
    Utf16,
    Utf32,
    Wide,
}

impl Encoding {
    fn unit_size(self) -> usize {
        match self {
            Encoding::Narrow => 1,
            Encoding::Utf16 => 2,
            Encoding::Utf32 | Encoding::Wide => 4,
        }
    }
}

/// The commonest kind of number, which is an `int`: 0, or up to nine decimal digits.
#[inline]
pub fn small_decimal(text: &[u8]) -> Option<i32> {
    if text.len() > 9 || matches!(text, [b'0', _, ..]) {
        return None;
    }
    let append =
        |value, byte: &u8| byte.is_ascii_digit().then(|| value * 10 + i32::from(byte - b'0'));
    text.iter().try_fold(0, append)
}

pub fn number(text: &[u8]) -> Result<Number<'_>, String> {
    let (radix, prefix) = match text {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    let (digits, suffix) = text[prefix..].split_at(count_digits(&text[prefix..], radix.max(10)));
    match (radix, suffix) {
        (8 | 10, [b'.' | b'e' | b'E', ..]) => return float(text, 0, 10),
        (16, [b'.' | b'p' | b'P', ..]) => return float(text, prefix, 16),
        _ if digits.is_empty() => return Err(format!("`{}` has no digits", text.escape_ascii())),
        _ => {}
    }
    let mut value = 0u64;
    for &byte in digits {
        let digit = char::from(byte).to_digit(radix).ok_or_else(|| {
            format!(
                "invalid digit `{}` in {} constant",
                char::from(byte),
                if radix == 8 { "an octal" } else { "a binary" }
            )
        })?;
        let next =
            value.checked_mul(radix.into()).and_then(|shifted| shifted.checked_add(digit.into()));
        value = next.ok_or("integer constant is too large for any type")?;
    }
    let (unsigned, length) = match suffix {
        [b'u' | b'U', rest @ ..] | [rest @ .., b'u' | b'U'] => (true, rest),
        _ => (false, suffix),
    };
    match length {
        b"" | b"l" | b"L" | b"ll" | b"LL" => {
            Ok(Number::Integer { value, decimal: radix == 10, unsigned, longs: length.len() as u8 })
        }
        _ => Err(format!("invalid suffix `{}` on an integer constant", suffix.escape_ascii())),
    }
}

fn count_digits(text: &[u8], radix: u32) -> usize {
    text.iter().take_while(|&&byte| char::from(byte).is_digit(radix)).count()
}

fn float(text: &[u8], prefix: usize, radix: u32) -> Result<Number<'_>, String> {
    let mut at = prefix + count_digits(&text[prefix..], radix);
    if text.get(at) == Some(&b'.') {
        at += 1 + count_digits(&text[at + 1..], radix);
    }
    if matches!(&text[prefix..at], b"" | b".") {
        return Err(format!("`{}` has no digits", text.escape_ascii()));
    }
    let exponent_mark = if radix == 16 { b'p' } else { b'e' };
    if text.get(at).map(u8::to_ascii_lowercase) == Some(exponent_mark) {
        at += 1 + usize::from(matches!(text.get(at + 1), Some(b'+' | b'-')));
        match count_digits(&text[at..], 10) {
            0 => return Err("the exponent has no digits".into()),
            count => at += count,
        }
    } else if radix == 16 {
        return Err("a hexadecimal floating constant needs an exponent, such as `p0`".into());
    }
    let suffix = match &text[at..] {
        b"" => FloatSuffix::None,
        b"f" | b"F" => FloatSuffix::Float,
        b"l" | b"L" => FloatSuffix::Long,
        other => {
            return Err(format!(
                "invalid suffix `{}` on a floating constant",
                other.escape_ascii()
            ));
        }
    };
    Ok(Number::Float { digits: str::from_utf8(&text[..at]).expect("digits are ASCII"), suffix })
}

/// What the prefix of a string or character literal asks for.
pub fn encoding(text: &[u8]) -> Encoding {
    match text {
        [b'L', ..] => Encoding::Wide,
        [b'U', ..] => Encoding::Utf32,
        [b'u', b'"' | b'\'', ..] => Encoding::Utf16,
        _ => Encoding::Narrow,
    }
}

/// A character constant's value, as its type holds it. Several narrow characters pack as in gcc.
pub fn character(text: &[u8]) -> Result<i32, String> {
    let encoding = encoding(text);
    let (mut value, mut count) = (0u32, 0);
    decode(text, encoding, |unit| (value, count) = (value << 8 | unit, count + 1))?;
    match (encoding, count) {
        (_, 0) => Err("empty character constant".into()),
        (Encoding::Narrow, 1) => Ok((value as i8).into()),
        (_, 1) | (Encoding::Narrow, 2..=4) => Ok(value as i32),
        _ => Err("character constant is too long for its type".into()),
    }
}

/// Appends a string literal's units, little-endian, with no terminator.
pub fn string(text: &[u8], encoding: Encoding, out: &mut Vec<u8>) -> Result<(), String> {
    match encoding.unit_size() {
        1 => decode(text, encoding, |unit| out.push(unit as u8)),
        size => decode(text, encoding, |unit| out.extend_from_slice(&unit.to_le_bytes()[..size])),
    }
}

/// What stands between a literal's quotes.
pub(crate) fn contents(text: &[u8]) -> &[u8] {
    let open =
        text.iter().position(|byte| matches!(byte, b'"' | b'\'')).expect("a literal has quotes");
    &text[open + 1..text.len() - 1]
}

/// Appends `text` as it is written inside a string literal.
pub(crate) fn escape_into(text: &[u8], out: &mut Vec<u8>) {
    for &byte in text {
        match byte {
            b'"' | b'\\' => out.extend([b'\\', byte]),
            b'\n' | b'\r' => out.extend(byte.escape_ascii()),
            _ => out.push(byte),
        }
    }
}

pub(crate) fn quote(text: &[u8]) -> Vec<u8> {
    let mut literal = vec![b'"'];
    escape_into(text, &mut literal);
    literal.push(b'"');
    literal
}

fn decode(text: &[u8], encoding: Encoding, mut emit: impl FnMut(u32)) -> Result<(), String> {
    let mut rest = contents(text);
    loop {
        let (plain, escaped) =
            rest.split_at(rest.iter().position(|&byte| byte == b'\\').unwrap_or(rest.len()));
        if encoding == Encoding::Narrow {
            plain.iter().for_each(|&byte| emit(byte.into()));
        } else {
            for chunk in plain.utf8_chunks() {
                chunk.valid().chars().for_each(|character| encode(character, encoding, &mut emit));
                // What is not UTF-8 is taken for Latin-1, whose bytes are their own code points.
                chunk.invalid().iter().for_each(|&byte| emit(byte.into()));
            }
        }
        let [_, escape @ ..] = escaped else { return Ok(()) };
        let length = if matches!(escape, [b'u' | b'U', ..]) {
            let (character, length) =
                universal_character(escape).ok_or("invalid universal character name")?;
            encode(character, encoding, &mut emit);
            length
        } else {
            let (unit, length) = escaped_unit(escape)?;
            if u64::from(unit) >> (8 * encoding.unit_size()) != 0 {
                return Err(out_of_range(&escape[..length]));
            }
            emit(unit);
            length
        };
        rest = &escape[length..];
    }
}

/// Describes the first thing in a literal that sprout reads and ISO C lacks (6.4.3p2, 6.4.4).
pub fn irregularity(text: &[u8]) -> Option<&'static str> {
    if let [b'0', b'b' | b'B', ..] = text {
        return Some("a binary constant");
    }
    let mut rest = text;
    loop {
        let escape = &rest[memchr::memchr(b'\\', rest)? + 1..];
        match universal_character(escape) {
            Some((named @ ..'\u{a0}', _)) if !"$@`".contains(named) => {
                return Some("a universal character name for a basic character");
            }
            _ if !b"'\"?\\abfnrtvxuU01234567".contains(escape.first()?) => {
                return Some("this escape sequence");
            }
            _ => rest = &escape[1..],
        }
    }
}

fn encode(character: char, encoding: Encoding, emit: &mut impl FnMut(u32)) {
    match encoding {
        Encoding::Narrow => {
            character.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| emit(byte.into()))
        }
        Encoding::Utf16 => {
            character.encode_utf16(&mut [0; 2]).iter().for_each(|&unit| emit(unit.into()))
        }
        Encoding::Utf32 | Encoding::Wide => emit(character.into()),
    }
}

/// The value and length of what follows a backslash. As in gcc, an unknown escape is its own letter.
fn escaped_unit(escape: &[u8]) -> Result<(u32, usize), String> {
    let (radix, start, end) = match escape {
        [] => return Err("a backslash ends the literal".into()),
        [b'0'..=b'7', ..] => (8, 0, count_digits(&escape[..escape.len().min(3)], 8)),
        [b'x', digits @ ..] => (16, 1, 1 + count_digits(digits, 16)),
        [letter, ..] => {
            let known = b"abfnrtveE".iter().position(|known| known == letter);
            return Ok((
                known.map_or(*letter, |index| b"\x07\x08\x0c\n\r\t\x0b\x1b\x1b"[index]).into(),
                1,
            ));
        }
    };
    if start == end {
        return Err("`\\x` needs hexadecimal digits".into());
    }
    Ok((digits_value(&escape[start..end], radix).ok_or_else(|| out_of_range(&escape[..end]))?, end))
}

fn out_of_range(escape: &[u8]) -> String {
    format!("escape sequence `\\{}` is out of range", escape.escape_ascii())
}

fn digits_value(digits: &[u8], radix: u32) -> Option<u32> {
    digits.iter().try_fold(0u32, |value, &byte| {
        value.checked_mul(radix)?.checked_add(char::from(byte).to_digit(radix)?)
    })
}

/// The character and length of the `u` or `U` escape that follows a backslash (C11 6.4.3).
pub(crate) fn universal_character(escape: &[u8]) -> Option<(char, usize)> {
    let length = match escape.first()? {
        b'u' => 5,
        b'U' => 9,
        _ => return None,
    };
    Some((char::from_u32(digits_value(escape.get(1..length)?, 16)?)?, length))
}
