//! Writes a unit back as text (`-E`), which reads as the same tokens on the same lines.

use std::io::{self, Write};

use crate::Unit;
use crate::lexer::{Lexer, flag, token_length};
use crate::literal::quote;
use crate::token::Span;

/// A gap of more lines than this takes a line marker rather than blank lines.
const BLANK_LINES: u32 = 8;

impl Unit {
    pub fn print(&self, line_markers: bool, out: &mut impl Write) -> io::Result<()> {
        let mut pragmas = self.summary().pragmas.iter().peekable();
        // The last token of the open line, and the source line that the open or next line stands for.
        let mut previous: Option<&[u8]> = None;
        let mut position = None;
        let mut joined = Vec::new();
        for (index, token) in self.tokens().enumerate() {
            let pragma_follows = pragmas.peek().is_some_and(|(next, _)| *next == index);
            if (token.has(flag::LINE_START) || token.is_end() || pragma_follows)
                && previous.take().is_some()
            {
                out.write_all(b"\n")?;
                position = position.map(|(path, line)| (path, line + 1));
            }
            while let Some((_, text)) = pragmas.next_if(|(next, _)| *next == index) {
                out.write_all(&[b"#pragma ", &text[..], b"\n"].concat())?;
                position = None;
            }
            if token.is_end() {
                break;
            }
            let text = self.names().text(token.text);
            if let Some(previous) = previous {
                if token.has(flag::SPACE) || would_join(previous, text, &mut joined) {
                    out.write_all(b" ")?;
                }
            } else {
                if line_markers {
                    let wanted = self.sources().position(token.span);
                    move_to(wanted, position, out)?;
                    position = Some(wanted);
                }
                out.write_all(self.indentation(token.span))?;
            }
            out.write_all(text)?;
            previous = Some(text);
        }
        Ok(())
    }

    /// Writes a `#define` for each macro in force at the end of the unit (`-dM`).
    pub fn print_definitions(&self, out: &mut impl Write) -> io::Result<()> {
        for &name in &self.summary().definitions {
            let (inclusion, offset) = self.sources().locate(name);
            out.write_all(
                &[b"#define ", Lexer::line_from(&inclusion.text, offset), b"\n"].concat(),
            )?;
        }
        Ok(())
    }

    fn indentation(&self, span: Span) -> &[u8] {
        let (inclusion, offset) = self.sources().locate(span);
        let before = &inclusion.text.bytes[..offset];
        &before[before
            .iter()
            .rposition(|byte| !matches!(byte, b' ' | b'\t'))
            .map_or(0, |last| last + 1)..]
    }
}

fn move_to(
    (path, line): (&str, u32),
    from: Option<(&str, u32)>,
    out: &mut impl Write,
) -> io::Result<()> {
    match from {
        Some((old_path, old_line))
            if old_path == path && (old_line..=old_line + BLANK_LINES).contains(&line) =>
        {
            (old_line..line).try_for_each(|_| out.write_all(b"\n"))
        }
        _ => out
            .write_all(&[format!("# {line} ").as_bytes(), &quote(path.as_bytes()), b"\n"].concat()),
    }
}

/// Whether two tokens would read as something else with no space between them.
fn would_join(left: &[u8], right: &[u8], joined: &mut Vec<u8>) -> bool {
    match (left, right) {
        (b"/", [b'/', ..]) | (b".", b".") => return true,
        ([b'(' | b')' | b'[' | b',' | b';'], _)
        | (_, [b'(' | b')' | b'[' | b']' | b',' | b';']) => return false,
        _ => {}
    }
    joined.clear();
    joined.extend_from_slice(left);
    joined.extend_from_slice(right);
    token_length(joined) != left.len()
}
