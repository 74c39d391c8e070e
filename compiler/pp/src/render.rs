//! Shows diagnostics as rustc does: the source line, then the macro and include trails.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::lexer::token_length;
use crate::limits;
use crate::sources::Sources;
use crate::token::Span;

/// How many steps of a long trail are shown at each of its ends.
const TRAIL_ENDS: usize = 3;

/// How many bytes of a very long line are shown on each side of the token.
const CONTEXT: usize = 60;
const LONG_LINE: usize = 1_000;
const LONG_MESSAGE: usize = 400;

impl Diagnostics {
    /// Everything that was reported, or an empty string.
    pub fn render(&self, sources: &Sources, colour: bool) -> String {
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let mut reports: Vec<_> =
            self.iter().map(|diagnostic| groups(diagnostic, sources)).collect();
        let mut note =
            |text: String| reports.push(vec![Group::with_title(Level::NOTE.primary_title(text))]);
        if self.warnings > limits::WARNINGS {
            note(format!("{} more warnings are not shown", self.warnings - limits::WARNINGS));
        }
        if self.is_full() {
            note(format!("stopped after {} errors", limits::ERRORS));
        }
        reports.iter().map(|report| renderer.render(report) + "\n\n").collect()
    }
}

fn groups<'a>(diagnostic: &'a Diagnostic, sources: &'a Sources) -> Vec<Group<'a>> {
    let level = if diagnostic.is_error { Level::ERROR } else { Level::WARNING };
    let mut title = shortened(&diagnostic.message);
    if let Some(option) = diagnostic.option {
        title += &format!(" [-W{option}]");
    }
    let (own_labels, other_labels): (Vec<_>, Vec<_>) =
        diagnostic.labels.iter().partition(|(span, _)| *span == diagnostic.span);
    let mut groups = Vec::new();
    Excerpt::new(sources, diagnostic.span).add_to(
        &mut groups,
        level,
        title,
        own_labels.first().map(|(_, label)| label.as_str()),
    );

    let includes =
        std::iter::successors(Some(diagnostic.span), |&span| sources.locate(span).0.included_at);
    let include_notes = ends_of(includes.skip(1).collect()).into_iter().map(|span| {
        let (path, line) = sources.position(span);
        Level::NOTE.message(format!("included from {}:{line}", path.replace(char::is_control, "?")))
    });
    let help = diagnostic.help.as_deref().map(|help| Level::HELP.message(shortened(help)));
    let main = groups.pop().map(|main| main.elements(include_notes).elements(help));
    groups.extend(main);

    let mut note =
        |text, span| Excerpt::new(sources, span).add_to(&mut groups, Level::NOTE, text, None);
    for (expansion, spelling) in ends_of(sources.trail(diagnostic.span).collect()).into_iter().rev()
    {
        let name = Excerpt::new(sources, expansion.definition);
        note(format!("in the expansion of `{}`", &name.line[name.token.clone()]), spelling);
    }
    for (span, label) in other_labels {
        note(shortened(label), *span);
    }
    groups
}

fn ends_of<T>(mut trail: Vec<T>) -> Vec<T> {
    if trail.len() > 2 * TRAIL_ENDS {
        trail.drain(TRAIL_ENDS..trail.len() - TRAIL_ENDS);
    }
    trail
}

/// A message may quote a token of any length.
fn shortened(message: &str) -> String {
    if message.len() <= LONG_MESSAGE {
        return message.to_owned();
    }
    let head = message.floor_char_boundary(LONG_MESSAGE / 2);
    let tail = message.floor_char_boundary(message.len() - LONG_MESSAGE / 4);
    format!("{}...{}", &message[..head], &message[tail..])
}

/// One source line with one token marked.
struct Excerpt<'a> {
    path: &'a str,
    number: usize,
    line: String,
    token: Range<usize>,
    /// The token's column, when `line` is only a part of the line and cannot tell it.
    cut_column: Option<usize>,
}

impl<'a> Excerpt<'a> {
    fn new(sources: &'a Sources, span: Span) -> Self {
        let (inclusion, offset) = sources.locate(span);
        let text = &inclusion.text;
        let physical_line = text.line_of(offset);
        let range = text.line_range(physical_line);
        let (mut before, rest) = text.bytes[range.clone()].split_at(offset - range.start);
        let rest = rest.strip_suffix(b"\n").unwrap_or(rest);
        let (mut token, mut after) = rest.split_at(token_length(rest));
        let mut cut_column = None;
        let mut line = String::new();
        if range.len() > LONG_LINE {
            token = &token[..token.len().min(CONTEXT)];
            after = &rest[token.len()..rest.len().min(token.len() + CONTEXT)];
            if before.len() > CONTEXT {
                cut_column = Some(String::from_utf8_lossy(before).chars().count() + 1);
                before = &before[before.len() - CONTEXT..];
                line += "...";
            }
        }
        line += &String::from_utf8_lossy(before);
        let start = line.len();
        line += &String::from_utf8_lossy(token);
        let marked = start..line.len();
        line += &String::from_utf8_lossy(after);
        if token.len() + after.len() < rest.len() {
            line += "...";
        }
        let (path, number) = inclusion.presumed(physical_line);
        Excerpt { path, number: number as usize, line, token: marked, cut_column }
    }

    /// Shows the excerpt under a title.
    fn add_to(
        self,
        groups: &mut Vec<Group<'a>>,
        level: Level<'a>,
        title: String,
        label: Option<&str>,
    ) {
        let mark = AnnotationKind::Primary.span(self.token).label(label.map(shortened));
        let snippet = Snippet::source(self.line).line_start(self.number).annotation(mark);
        let title = level.clone().primary_title(title);
        match self.cut_column {
            Some(column) => groups.extend([
                title.element(Origin::path(self.path).line(self.number).char_column(column)),
                Group::with_level(level).element(snippet),
            ]),
            None => groups.push(title.element(snippet.path(self.path))),
        }
    }
}
