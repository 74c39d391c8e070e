//! SHA-256 sums, and lists of them in the format that `sha256sum -c` reads.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

/// Hexadecimal sums by file name.
pub type Sums = BTreeMap<String, String>;

pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Reads `SUM  NAME` lines as (name, sum), skipping blank lines and `#` comments.
/// `origin` names the list in errors.
pub fn parse<C: FromIterator<(String, String)>>(origin: &str, list: &[u8]) -> Result<C> {
    let text = String::from_utf8_lossy(list);
    let lines = text.trim_start_matches('\u{feff}').lines().enumerate();
    lines
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(index, line)| {
            parse_line(line).with_context(|| {
                format!("{origin}:{}: expected a SHA-256 sum, two spaces and a name", index + 1)
            })
        })
        .collect()
}

/// Reads a list that opens with `comment`, which names its format and version.
pub fn parse_versioned<C: FromIterator<(String, String)>>(
    origin: &str,
    list: &[u8],
    comment: &str,
) -> Result<C> {
    let text = String::from_utf8_lossy(list);
    let opens_well = text.lines().next().is_some_and(|line| line.ends_with(comment));
    ensure!(
        opens_well,
        "{origin} is damaged or from another version: it should open with \"# {comment}\""
    );
    parse(origin, list)
}

fn parse_line(line: &str) -> Option<(String, String)> {
    let (sum, rest) = line.split_once(' ')?;
    let name = rest.strip_prefix([' ', '*'])?;
    let is_sum = sum.len() == 64 && sum.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_sum && !name.is_empty()).then(|| (name.to_owned(), sum.to_ascii_lowercase()))
}

/// Writes a list under one line of comment.
pub fn print<'a>(
    comment: &str,
    sums: impl IntoIterator<Item = (&'a String, &'a String)>,
) -> String {
    let lines = sums.into_iter().map(|(name, sum)| format!("{sum}  {name}\n"));
    format!("# {comment}\n{}", lines.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    const OF_ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    #[test]
    fn a_list_survives_an_editor_that_adds_a_bom_and_crlf() {
        let sums = Sums::from([("a name.c".to_owned(), sha256(b"abc"))]);
        let text = print("comment", &sums);
        assert_eq!(text, format!("# comment\n{OF_ABC}  a name.c\n"));
        let saved = format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
        assert_eq!(parse::<Sums>("list", saved.as_bytes()).unwrap(), sums);
    }

    #[test]
    fn a_bad_line_is_located() {
        let error = parse::<Sums>("list", b"# comment\n1234  short\n").unwrap_err();
        assert!(error.to_string().starts_with("list:2: "), "{error}");
    }
}
