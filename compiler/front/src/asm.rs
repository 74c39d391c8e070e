//! The uses of `asm` that need no assembler: a symbol's name, and an empty barrier.

use crate::parser::{Parser, Result};
use sprout_ir::Block;
use sprout_pp::{Keyword, Punct, TokenKind};

impl Parser<'_> {
    /// `asm ( string )` after a declarator. Returns the position of the string.
    pub fn assembler_label(&mut self) -> Result<usize> {
        let span = self.advance().span;
        let position = self.position + 1;
        let (name, _) = self.parenthesized(Self::string_bytes)?;
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
        if name.is_empty() || !name.iter().all(is_plain) {
            return self.fail(span, "an assembler label must be letters, digits, `_`, `$` and `.`");
        }
        Ok(position)
    }

    pub fn label_at(&mut self, position: usize) -> Result<sprout_ir::Name> {
        let resume = self.position;
        self.seek(position);
        let bytes = self.string_bytes();
        self.seek(resume);
        Ok(sprout_ir::Name::new(String::from_utf8_lossy(&bytes?.0)))
    }

    /// `asm qualifier* ( "" [: outputs [: inputs [: clobbers]]] ) ;` only evaluates its operands.
    pub fn barrier(&mut self, out: &mut Block) -> Result<()> {
        let start = self.position;
        self.advance();
        while self.eat_keyword(Keyword::Volatile) || self.eat_keyword(Keyword::Inline) {}
        let mut is_barrier =
            self.eat(Punct::OpenParen) && self.string_bytes()?.0.trim_ascii().is_empty();
        for section in ["outputs", "inputs", "clobbers"] {
            if !(is_barrier && self.eat(Punct::Colon)) {
                break;
            }
            while self.token.kind == TokenKind::String {
                let (constraint, _) = self.string_bytes()?;
                // Only an output that is also read keeps a known value.
                is_barrier &= section != "outputs" || constraint.starts_with(b"+");
                if section != "clobbers" {
                    let operand = self.parenthesized(Self::expression)?;
                    self.discard(operand, out);
                }
                self.eat(Punct::Comma);
            }
        }
        if !is_barrier {
            self.seek(start);
            return self.unsupported("inline assembly");
        }
        self.code.has_volatile_access = true;
        self.expect(Punct::CloseParen)?;
        self.expect(Punct::Semicolon)
    }
}
