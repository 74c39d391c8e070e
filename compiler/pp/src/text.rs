//! A file's text after translation phases 1 and 2: no byte order mark, `\n` for every line
//! ending, and no line splices. Doing this once keeps all three out of the lexer.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::OnceLock;

use memchr::{memchr, memchr_iter, memchr2, memmem};

use crate::limits;

/// Reads an input of about `expected` bytes, and refuses one that is too large or never ends.
pub fn read_source(input: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let limit = limits::SOURCE_BYTES as u64;
    if expected <= limit {
        let mut bytes = Vec::with_capacity(expected as usize + 1);
        if input.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("it is larger than {} MiB", limit >> 20)))
}

pub(crate) struct Text {
    pub bytes: Cow<'static, [u8]>,
    /// The offsets at which a splice was taken out, and so a line of the file begins.
    splices: Vec<u32>,
    line_starts: OnceLock<Vec<u32>>,
}

impl Text {
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, trigraphs: bool) -> Self {
        let mut bytes = without_byte_order_mark(bytes.into());
        if trigraphs && memmem::find(&bytes, b"??").is_some() {
            bytes = replace_trigraphs(&bytes).into();
        }
        let splices = join_lines(&mut bytes);
        Text { bytes, splices, line_starts: OnceLock::new() }
    }

    pub fn is_binary(&self) -> bool {
        memchr(0, &self.bytes).is_some()
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let mut starts = vec![0];
            starts.extend(memchr_iter(b'\n', &self.bytes).map(|end| end as u32 + 1));
            starts.extend(&self.splices);
            starts.sort();
            starts
        })
    }

    /// The line of the file, from 1, that holds an offset.
    pub fn line_of(&self, offset: usize) -> u32 {
        self.line_starts().partition_point(|&start| start as usize <= offset) as u32
    }

    /// Where a line lies, with its newline unless it ends in a splice or ends the file.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let starts = self.line_starts();
        let end = starts.get(line as usize).map_or(self.bytes.len(), |&next| next as usize);
        starts[line as usize - 1] as usize..end
    }
}

fn without_byte_order_mark(bytes: Cow<'static, [u8]>) -> Cow<'static, [u8]> {
    let from_utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units).into_bytes().into()
    };
    match &*bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec().into(),
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => bytes,
    }
}

fn replace_trigraphs(mut bytes: &[u8]) -> Vec<u8> {
    let mut replaced = Vec::with_capacity(bytes.len());
    while let [first, rest @ ..] = bytes {
        if let [b'?', b'?', third, after @ ..] = bytes
            && let Some(index) = memchr(*third, b"=(/)'<!>-")
        {
            replaced.push(b"#[\\]^{|}~"[index]);
            bytes = after;
        } else {
            replaced.push(*first);
            bytes = rest;
        }
    }
    replaced
}

/// Removes splices and carriage returns in place, and returns where the splices were.
fn join_lines(bytes: &mut Cow<'static, [u8]>) -> Vec<u32> {
    let mut splices = Vec::new();
    // `bytes[..kept]` is final, and `bytes[unmoved..]` is still where it was read.
    let (mut kept, mut unmoved, mut searched) = (0, 0, 0);
    while let Some(distance) = memchr2(b'\\', b'\r', &bytes[searched..]) {
        let at = searched + distance;
        searched = at + 1;
        let is_splice = bytes[at] == b'\\';
        if is_splice {
            // Blanks after the backslash cannot be seen, so they are forgiven.
            let blanks =
                bytes[searched..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            match bytes[searched + blanks..] {
                [b'\r', b'\n', ..] => searched += blanks + 2,
                [b'\r' | b'\n', ..] => searched += blanks + 1,
                _ => continue,
            }
        } else if bytes.get(searched) != Some(&b'\n') {
            bytes.to_mut()[at] = b'\n';
            continue;
        }
        bytes.to_mut().copy_within(unmoved..at, kept);
        kept += at - unmoved;
        unmoved = searched;
        if is_splice {
            splices.push(kept as u32);
        }
    }
    if kept != unmoved {
        bytes.to_mut().drain(kept..unmoved);
    }
    splices
}
