//! Output with a literal format, as awk's own `printf`.

use super::Printer;
use super::code::Code;
use super::statement::narrowed;
use crate::host::{PRINT, PUT};
use crate::tree::{Call, Callee, Expr, Kind, Range, Stmt};
use sprout_ir::Width;

/// Calls are joined only while the format and its values stay this short.
const MAX_JOINED: usize = 80;

/// The codes that `%c` prints as one byte in every awk and locale.
const ASCII: Range = Range { low: 1, high: 127 };

/// The descriptor, the pieces and whether they are characters, if `stmt` can be a `printf`.
fn output_of(stmt: &Stmt) -> Option<(i32, &[Expr], bool)> {
    let Stmt::Call(Call { callee: Callee::Host(name), args, .. }, None) = stmt else { return None };
    let (fd, pieces) = args.split_first()?;
    let is_character = name == PUT && pieces.iter().all(|code| code.range.within(ASCII));
    let fd = fd.as_constant().filter(|fd| matches!(fd, 1 | 2))?;
    (name == PRINT || is_character).then_some((fd, pieces, is_character))
}

impl<'a> Printer<'a> {
    /// One `printf` for the statements at the start of `block` that print parts of a line, and
    /// their number.
    pub fn print(&mut self, block: &'a [Stmt]) -> Option<(String, usize)> {
        let (fd, ..) = output_of(block.first()?)?;
        let (mut format, mut values, mut count) = (Vec::new(), Vec::new(), 0);
        for (to, pieces, is_character) in block.iter().map_while(output_of) {
            let is_full = format.ends_with(b"\n") || format.len() + values.len() * 8 > MAX_JOINED;
            // A call could print, or change a value before it.
            let calls = pieces.iter().any(Expr::has_call);
            if count > 0 && (to != fd || is_full || calls) {
                break;
            }
            for piece in pieces {
                values.extend(self.piece(piece, is_character, &mut format));
            }
            count += 1;
            if calls {
                break;
            }
        }
        values.insert(0, self.text(&format));
        if fd == 1 {
            return Some((Code::call("printf", &values).text, count));
        }
        let args = [2.into(), Code::atom("\"%s\""), Code::call("sprintf", &values)];
        Some((self.helper("output", &args).text, count))
    }

    /// Spares the call for a character that is most likely ASCII.
    pub fn put_character(&mut self, stmt: &'a Stmt) -> Option<[String; 2]> {
        let Stmt::Call(call @ Call { callee: Callee::Host(name), args, .. }, None) = stmt else {
            return None;
        };
        let [fd, code] = &args[..] else { return None };
        let code = narrowed(code, Width::U8);
        if !self.is_hot
            || name != PUT
            || fd.as_constant() != Some(1)
            || !code.is_atom()
            || code.range.within(ASCII)
        {
            return None;
        }
        let code = self.value(code);
        let quick = format!("if ({code} > 0 && {code} < 128) printf(\"%c\", {code})");
        Some([quick, format!("else {}", self.call(call))])
    }

    fn piece(&mut self, piece: &'a Expr, is_character: bool, format: &mut Vec<u8>) -> Option<Code> {
        if let Kind::Text(text) = &piece.kind {
            format.extend(text.split(|&byte| byte == b'%').collect::<Vec<_>>().join(&b"%%"[..]));
            return None;
        }
        if is_character || piece.range.low > i32::MIN.into() {
            format.extend(if is_character { b"%c" } else { b"%d" });
            return Some(self.copy(piece));
        }
        // mawk's %d stops short of the least word, and %f would show the sign of a zero.
        format.extend(b"%.0f");
        Some(self.value(piece).infix("+", 0))
    }
}
