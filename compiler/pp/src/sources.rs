//! The source map: what a [`Span`] means.
//!
//! Each inclusion of a file takes a range of low spans, one for each byte. Each expansion of a
//! macro takes a range of high spans, one for each byte of the definition. So a span alone leads
//! to the token's spelling, the macro calls that produced it, and the `#include`s around those.

use std::sync::Arc;

use crate::limits;
use crate::text::Text;
use crate::token::Span;

const FIRST_EXPANDED: u32 = 1 << 28;

pub struct Sources {
    inclusions: Vec<Inclusion>,
    expansions: Vec<Expansion>,
    next_written: u32,
    next_expanded: u32,
}

pub(crate) struct Inclusion {
    start: u32,
    pub text: Arc<Text>,
    path: String,
    /// The header name in the `#include` that led here.
    pub included_at: Option<Span>,
    pub system: bool,
    line_marks: Vec<LineMark>,
}

/// The effect of a `#line`.
struct LineMark {
    first_line: u32,
    numbered_as: u32,
    path: Arc<str>,
}

#[derive(Clone, Copy)]
pub(crate) struct Expansion {
    start: u32,
    /// The macro's name in its `#define`.
    pub definition: Span,
    /// The macro's name where it is used.
    pub call: Span,
}

impl Inclusion {
    /// The path and number that a line of the file goes by, after any `#line`.
    pub fn presumed(&self, line: u32) -> (&str, u32) {
        match self.line_mark(line) {
            Some(mark) => (&mark.path, mark.numbered_as + (line - mark.first_line)),
            None => (&self.path, line),
        }
    }

    fn line_mark(&self, line: u32) -> Option<&LineMark> {
        self.line_marks[..self.line_marks.partition_point(|mark| mark.first_line <= line)].last()
    }
}

impl Sources {
    pub(crate) fn new() -> Self {
        Sources {
            inclusions: Vec::new(),
            expansions: Vec::new(),
            next_written: 0,
            next_expanded: FIRST_EXPANDED,
        }
    }

    /// The path and line of a token, or of the outermost macro call that produced it.
    pub fn position(&self, span: Span) -> (&str, u32) {
        let (inclusion, offset) = self.locate(span);
        inclusion.presumed(inclusion.text.line_of(offset))
    }

    /// Whether a token is in a system header, or comes from one's macro.
    pub fn is_from_system(&self, span: Span) -> bool {
        let mut places = self.trail(span).map(|(_, spelling)| spelling).chain([span]);
        places.any(|place| self.locate(place).0.system)
    }

    /// The whole lines from one token to another, if both are in one file.
    pub fn text_between(&self, first: Span, last: Span) -> Option<Vec<u8>> {
        let ((inclusion, from), (other, to)) = (self.locate(first), self.locate(last));
        if inclusion.start != other.start || from > to {
            return None;
        }
        let text = &inclusion.text;
        let (start, end) =
            (text.line_range(text.line_of(from)).start, text.line_range(text.line_of(to)).end);
        Some(text.bytes[start..end].trim_ascii_end().to_vec())
    }

    /// The file and offset of a token, or of the outermost macro call that produced it.
    pub(crate) fn locate(&self, span: Span) -> (&Inclusion, usize) {
        let span = self.trail(span).last().map_or(span, |(outermost, _)| outermost.call);
        let inclusion = &self.inclusions[self.inclusion_index(span)];
        (inclusion, ((span.0 - inclusion.start) as usize).min(inclusion.text.bytes.len()))
    }

    fn inclusion_index(&self, written: Span) -> usize {
        self.inclusions.partition_point(|inclusion| inclusion.start <= written.0) - 1
    }

    /// The expansions that produced a token, innermost first, each with where in its definition
    /// the token, or the call that led to it, is written.
    pub(crate) fn trail(&self, mut span: Span) -> impl Iterator<Item = (Expansion, Span)> {
        std::iter::from_fn(move || {
            let expansion = self.expansion(span)?;
            let spelling = Span(expansion.definition.0 + (span.0 - expansion.start));
            span = expansion.call;
            Some((expansion, spelling))
        })
    }

    fn expansion(&self, span: Span) -> Option<Expansion> {
        if span.0 < FIRST_EXPANDED {
            return None;
        }
        self.expansions[..self.expansions.partition_point(|expansion| expansion.start <= span.0)]
            .last()
            .copied()
    }

    pub(crate) fn inclusion_count(&self) -> usize {
        self.inclusions.len()
    }

    pub(crate) fn bytes_included(&self) -> usize {
        self.next_written as usize
    }

    /// Returns the span of the first byte.
    pub(crate) fn include(
        &mut self,
        text: Arc<Text>,
        path: String,
        included_at: Option<Span>,
        system: bool,
    ) -> Span {
        let start = self.next_written;
        self.next_written += text.bytes.len() as u32 + 1;
        self.inclusions.push(Inclusion {
            start,
            text,
            path,
            included_at,
            system,
            line_marks: Vec::new(),
        });
        Span(start)
    }

    /// Returns what to add to a span in the definition to get its span in this expansion,
    /// or nothing when there have been too many.
    #[inline]
    pub(crate) fn expand(&mut self, definition: Span, length: u32, call: Span) -> Option<u32> {
        let start = Some(self.next_expanded).filter(|_| self.expansions.len() < limits::TOKENS)?;
        self.next_expanded = start.checked_add(length)?;
        self.expansions.push(Expansion { start, definition, call });
        Some(start - definition.0)
    }

    /// Renumbers the lines after the directive that ends at `end`.
    pub(crate) fn renumber(&mut self, end: Span, numbered_as: u32, path: Option<Arc<str>>) {
        let index = self.inclusion_index(end);
        let inclusion = &mut self.inclusions[index];
        let first_line = inclusion.text.line_of((end.0 - inclusion.start) as usize) + 1;
        let path = path
            .or_else(|| inclusion.line_marks.last().map(|mark| mark.path.clone()))
            .unwrap_or_else(|| inclusion.path.as_str().into());
        inclusion.line_marks.push(LineMark { first_line, numbered_as, path });
    }
}
