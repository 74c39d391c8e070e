//! Lines of shell text, which can still be added to after a comment has been put on them.

use crate::plain::{self, WIDTH};

#[derive(Default)]
pub struct Lines(Vec<Line>);

struct Line {
    indent: usize,
    code: String,
    comment: String,
    /// Whether the line after may be made part of the same command.
    is_open: bool,
}

impl Lines {
    pub fn push(&mut self, indent: usize, code: String, comment: String) {
        self.0.push(Line { indent, code, comment, is_open: false });
    }

    /// Says whether the last line starts and ends with an assignment. A run of them is quicker as
    /// one command.
    pub fn mark_assignments(&mut self, starts: bool, ends: bool) {
        if let [.., previous, last] = &mut self.0[..] {
            if starts && previous.is_open && previous.indent == last.indent {
                previous.code.push_str(" \\");
            }
            last.is_open = ends && last.comment.is_empty();
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds to the code of the last line.
    pub fn append(&mut self, code: &str) {
        self.0.last_mut().into_iter().for_each(|line| line.code.push_str(code));
    }

    /// If just one line follows line `head`, and both fit in `room`, moves it up there.
    pub fn join_to(&mut self, head: usize, room: usize) -> bool {
        let [first, second] = &self.0[head..] else { return false };
        let fits = first.code.len() + second.code.len() < room;
        if let Some(second) = self.0.pop_if(|_| fits) {
            let first = &mut self.0[head];
            first.code.extend([" ", &second.code]);
            first.comment.push_str(&second.comment);
        }
        fits
    }

    /// A plain script has no comments on its lines.
    pub fn print_plainly(&self, out: &mut String) {
        self.0
            .iter()
            .for_each(|line| plain::push_line(line.indent, &line.code, &["&&", "||", "));"], out));
    }

    pub fn print(&self, out: &mut String) {
        for Line { indent, code, comment, .. } in &self.0 {
            out.extend(std::iter::repeat_n("  ", *indent));
            out.extend([code.as_str(), if comment.is_empty() { "" } else { " #" }, comment, "\n"]);
        }
    }
}

/// Fills lines with words.
pub fn fill(words: impl Iterator<Item = String>) -> String {
    fill_within(WIDTH, words)
}

pub fn fill_within(width: usize, words: impl Iterator<Item = String>) -> String {
    let (mut out, mut line_start) = (String::new(), 0);
    for word in words {
        if out.len() - line_start + word.len() >= width {
            out.push('\n');
            line_start = out.len();
        } else if !out.is_empty() {
            out.push(' ');
        }
        out.push_str(&word);
    }
    out.extend((!out.is_empty()).then_some('\n'));
    out
}
