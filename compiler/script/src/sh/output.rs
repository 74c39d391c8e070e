//! Makes printing to standard output cheaper in code that can run many times. There text is added
//! to `$out` in place, and one test after each stretch of such code decides whether to send it.

use super::arithmetic::Word;
use super::function::{Commands, Printer};
use crate::host::{PRINT, PUT, PUT_CELLS, PUT_STRING};
use crate::tree::{Block, Call, Callee, Expr, Script, Stmt};

const PUT_NUMBER: &str = "__host_put_number";

/// These four are printed in place, and are no functions of the script.
const SAY: &str = "__host_say";
const SAY_BYTE: &str = "__host_say_byte";
const CLAIM: &str = "__host_claim";
const SPILL: &str = "__host_spill";

/// Keeps lines short.
const MAX_JOINED: usize = 8;

/// What else the script does with its output.
#[derive(Clone, Copy)]
pub struct Streams {
    /// `$out` may hold the text of a file.
    opens_files: bool,
}

impl Streams {
    pub fn of(script: &Script) -> Streams {
        let calls = |name: &str| script.host_calls.iter().any(|called| called == name);
        Streams { opens_files: calls("__sys_open") || calls("__host_popen") }
    }
}

pub fn specialise(block: &mut Block, streams: Streams) {
    let mut in_stretch = false;
    let mut end_of_text = 0;
    for stmt in std::mem::take(block) {
        let Some(call) = quick_form(&stmt) else {
            let is_brief = matches!(stmt, Stmt::Set(..) | Stmt::Store { .. });
            if !is_brief && std::mem::take(&mut in_stretch) {
                block.insert(end_of_text, action(SPILL));
            }
            block.push(stmt);
            continue;
        };
        if !std::mem::replace(&mut in_stretch, true) && streams.opens_files {
            block.push(action(CLAIM));
        }
        match block.last_mut() {
            Some(Stmt::Call(earlier, _)) if can_join(earlier, &call) => {
                earlier.args.extend(call.args)
            }
            _ => block.push(Stmt::Call(call, None)),
        }
        end_of_text = block.len();
    }
    if in_stretch {
        block.insert(end_of_text, action(SPILL));
    }
}

fn action(name: &str) -> Stmt {
    Stmt::Call(Call::host(name, Vec::new()), None)
}

fn host_name(call: &Call) -> &str {
    match &call.callee {
        Callee::Host(name) => name,
        Callee::Function(_) => "",
    }
}

fn can_join(earlier: &Call, later: &Call) -> bool {
    [earlier, later].into_iter().all(|call| host_name(call) == SAY)
        && earlier.args.len() < MAX_JOINED
        && !later.args.iter().any(Expr::may_trap)
}

/// What adds the statement's text to `$out`, if it prints to standard output.
fn quick_form(stmt: &Stmt) -> Option<Call> {
    let Stmt::Call(call, None) = stmt else { return None };
    let (_, args) = call.args.split_first().filter(|(fd, _)| fd.as_constant() == Some(1))?;
    let name = match host_name(call) {
        PRINT => SAY,
        PUT => SAY_BYTE,
        PUT_STRING => "__host_say_string",
        PUT_CELLS => "__host_say_cells",
        PUT_NUMBER => {
            let [value, letter, width, padding] = args else { return None };
            let flag = if padding.as_constant()? == b'0'.into() { "0" } else { "" };
            let width = match width.as_constant()? {
                0 => String::new(),
                width => format!("{flag}{width}"),
            };
            let format = format!("%{width}{}", char::from(letter.as_constant()? as u8));
            let args = vec![Expr::text(format.as_bytes()), value.clone()];
            return Some(Call::host("__host_say_number", args));
        }
        _ => return None,
    };
    Some(Call::host(name, args.to_vec()))
}

impl Printer<'_> {
    /// The code of a call that is printed in place.
    pub fn output_in_place(&mut self, call: &Call) -> Option<Commands> {
        Some(match host_name(call) {
            SAY => {
                let pieces = call.args.iter().map(|arg| match self.word(arg) {
                    // Bare digits would run into the name of a variable.
                    Word::Number(number) => format!("'{number}'"),
                    Word::Other(text) => text,
                });
                Commands::assignment(format!("out=$out{}", pieces.collect::<String>()))
            }
            SAY_BYTE => Commands::assignment(self.append_byte(&call.args[0])),
            CLAIM => Commands::other("case $out_fd in 1) ;; *) flush; out_fd=1;; esac"),
            SPILL => Commands::other("case $((${#out} > HOLD)) in 1) flush;; esac"),
            _ => return None,
        })
    }

    /// An escape has three octal digits. One sum yields them all if its length is known.
    fn append_byte(&mut self, byte: &Expr) -> String {
        let (first, code) = if byte.is_atom() {
            (String::new(), self.term(byte).to_string())
        } else {
            let (value, scratch) = (self.word(byte), self.scratch());
            (format!("{scratch}={value} "), scratch)
        };
        let digits = match (byte.range.low, byte.range.high) {
            (64.., _) => format!("$(({code}+{code}/8*2+{code}/64*20))"),
            (8.., ..64) => format!("0$(({code}+{code}/8*2))"),
            _ => format!("$(({code}/64))$(({code}/8%8))$(({code}%8))"),
        };
        format!("{first}out=$out\\\\0{digits}")
    }
}
