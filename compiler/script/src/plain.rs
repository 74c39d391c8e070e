//! What the two kinds of plain script share: the opening comment, and lines of limited width.

use crate::Options;

pub const WIDTH: usize = 100;

/// Stands for a space at which a line must not be broken, such as one inside quotes.
pub const FIXED_SPACE: &str = "\u{a0}";

/// Two spaces indent; a continued line gets more.
const CONTINUATION: &str = "    ";

const NAMES: &str = "\
# How to read it beside the C. The functions come in the order of the source, then the tables of
# constants, globals and static data, then the runtime, which does input and output.
#   _name           The C function, constant or variable `name`; for an array or a struct, its
#                   address. A number at the end tells things of one name apart.
#   _Type__member   The offset of a member, in bytes.
#   _SIZEOF_Type    The size of a type. An int, a long and a pointer each take a word of 4 bytes.
#   _CHAR_x         A character constant.
#   _TEXT_words     The address of a string literal.
#   t1, t2          Temporaries.
# Every value is a signed 32-bit number, and memory starts as zeros. A `for` is a `while` with its
# step at the end. host_descend and host_ascend count the cost of recursive calls, to stop before
# the host's stack is full. GOTO, LEAVE and UNWIND, where they occur, say which label, loop or
# setjmp a jump is on its way to. Under -fno-wrapv, signed sums and products are not wrapped.
";

/// The opening comment, after the line that names the outside commands.
pub fn introduction(options: &Options, conventions: &str) -> String {
    let list = |title: &str, items: &[String]| {
        let words = items.iter().map(|item| item.as_bytes().escape_ascii().to_string());
        let lines = crate::sh::fill_within(WIDTH - 4, [title.into()].into_iter().chain(words));
        // Some awks join a comment that ends in a backslash to the next line.
        let line =
            |line: &str| format!("# {line}{}\n", if line.ends_with('\\') { " ." } else { "" });
        lines.lines().map(line).collect::<String>()
    };
    let (sources, flags) = (list("Sources:", &options.sources), list("Options:", &options.flags));
    format!("{sources}{flags}#\n{NAMES}{conventions}")
}

/// Breaks a line of code that is too long with backslashes, by preference after one of `joints`.
pub fn push_line(indent: usize, code: &str, joints: &[&str], out: &mut String) {
    let mut line = "  ".repeat(indent);
    let mut words = code.split(' ').peekable();
    let width = |text: &str| text.chars().count();
    let is_short = width(&line) + width(code) <= WIDTH;
    let mut is_fresh = true;
    while let Some(word) = words.next() {
        line.extend([if std::mem::take(&mut is_fresh) { "" } else { " " }, word]);
        let Some(next) = words.peek().filter(|_| !is_short) else { continue };
        let is_joint = |word: &str| joints.iter().any(|joint| word.ends_with(joint));
        let mut needed = width(next) + 1;
        if is_joint(word) {
            let mut is_over = false;
            let clause =
                words.clone().take_while(|word| !std::mem::replace(&mut is_over, is_joint(word)));
            needed = clause.map(|word| width(word) + 1).sum();
        }
        if width(&line) + needed + " \\".len() > WIDTH {
            out.extend([&line.replace(FIXED_SPACE, " "), " \\\n"]);
            (line, is_fresh) = ("  ".repeat(indent) + CONTINUATION, true);
        }
    }
    out.extend([&line.replace(FIXED_SPACE, " "), "\n"]);
}

/// A string of the host, as quoted pieces between which a line may be broken.
pub fn quoted(bytes: &[u8], quote: fn(&[u8]) -> String, may_split: bool) -> String {
    let size = if may_split { WIDTH / 2 } else { usize::MAX };
    let pieces = bytes.chunks(size).chain(bytes.is_empty().then_some(bytes));
    pieces.map(|piece| quote(piece).replace(' ', FIXED_SPACE)).collect::<Vec<_>>().join(" ")
}
