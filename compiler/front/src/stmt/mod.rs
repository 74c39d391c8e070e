//! Statements (C11 6.8). Blocks only scope names, so their statements join the enclosing list.

mod flow;
mod labels;
mod switch;

pub use labels::Labels;
pub use switch::SwitchCases;

use crate::decl::Attributes;
use crate::lower::Operand;
use crate::parser::{Parser, Result};
use crate::types::Type;
use sprout_ir::{Block, Branch, ExprId, LabelId, Loop, LoopTest, Stmt};
use sprout_pp::{Keyword, Punct, Reported, TokenKind};

impl Parser<'_> {
    /// Parses the items of a block, and its `}`.
    pub fn block_items(&mut self, out: &mut Block) -> Result<()> {
        self.items_with_value(out, false).map(drop)
    }

    /// With `wants_value`, a last item that is an expression is returned instead of being run.
    fn items_with_value(&mut self, out: &mut Block, wants_value: bool) -> Result<Option<Operand>> {
        let shadowed = self.local_label_declarations()?;
        let mut value = None;
        while !self.at(Punct::CloseBrace) {
            if self.must_stop() {
                return if self.diagnostics.has_errors() {
                    Err(Reported)
                } else {
                    self.expected("`}`")
                };
            }
            self.recovering(|this| this.block_item(out, wants_value.then_some(&mut value)));
        }
        self.advance();
        self.restore_labels(shadowed);
        Ok(value)
    }

    fn block_item(
        &mut self,
        out: &mut Block,
        last_value: Option<&mut Option<Operand>>,
    ) -> Result<()> {
        let is_labelled = self.statement_labels(out)?;
        if is_labelled && self.at(Punct::CloseBrace) {
            self.extension(self.previous_span(), "a label at the end of a block");
            return Ok(());
        }
        self.skip_extension_keywords();
        if self.at_keyword(Keyword::Attribute) {
            // `__attribute__((fallthrough));` is a statement.
            if self.token_after_attributes(self.position).kind == TokenKind::Punct(Punct::Semicolon)
            {
                self.attributes(&mut Attributes::default())?;
            }
        }
        if self.starts_declaration() {
            if is_labelled {
                self.extension(self.token.span, "a label before a declaration");
            }
            return self.declaration(out, false);
        }
        self.unlabeled_statement(out, last_value)
    }

    /// A statement that is part of another, and so has a scope of its own.
    fn substatement(&mut self) -> Result<Block> {
        let mut out = self.open_block();
        self.statement_labels(&mut out)?;
        self.attributes(&mut Attributes::default())?;
        self.nested(|this| {
            this.scoped(|this| match this.eat(Punct::OpenBrace) {
                true => this.block_items(&mut out),
                false => this.unlabeled_statement(&mut out, None),
            })
        })?;
        Ok(self.close_block(out))
    }

    /// A roomy block to gather statements in.
    pub fn open_block(&mut self) -> Block {
        self.spare_blocks.pop().unwrap_or_default()
    }

    /// The same statements, in one allocation of their exact size.
    pub fn close_block(&mut self, mut roomy: Block) -> Block {
        let mut exact = Block::with_capacity(roomy.len());
        exact.append(&mut roomy);
        self.spare_blocks.push(roomy);
        exact
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (arrays, names) = (self.body.stack_marks.len(), self.body.variably_modified.len());
        self.scopes.enter();
        let value = parse(self)?;
        self.scopes.leave();
        self.body.stack_marks.truncate(arrays);
        self.body.variably_modified.truncate(names);
        Ok(value)
    }

    fn unlabeled_statement(
        &mut self,
        out: &mut Block,
        last_value: Option<&mut Option<Operand>>,
    ) -> Result<()> {
        use Keyword::{Break, Continue, Do, For, Goto, If, Return, Switch, While};
        let kind = self.token.kind;
        let keyword = match kind {
            TokenKind::Keyword(
                keyword @ (Break | Continue | Do | For | Goto | If | Return | Switch | While),
            ) => keyword,
            TokenKind::Keyword(Keyword::Asm) => return self.barrier(out),
            _ if self.eat(Punct::OpenBrace) => {
                return self.nested(|this| this.scoped(|this| this.block_items(out)));
            }
            _ if self.eat(Punct::Semicolon) => return Ok(()),
            _ => return self.expression_statement(out, last_value),
        };
        let (span, earlier) = (self.advance().span, self.body.temporaries_in_use());
        match keyword {
            If => self.scoped(|this| this.if_statement(out))?,
            While | Do | For => self.scoped(|this| this.loop_statement(keyword, out))?,
            Switch => self.scoped(|this| this.switch_statement(out))?,
            Return => self.return_statement(out)?,
            Goto => self.goto_statement(out)?,
            _ => {
                let (jump, place) = match keyword {
                    Break => (self.body.break_target.map(Stmt::Break), "a loop or switch"),
                    _ => (self.body.continue_target.map(Stmt::Continue), "a loop"),
                };
                let message = || format!("`{}` is not inside {place}", keyword.spelling());
                out.push(jump.ok_or_else(|| self.error(span, message()))?);
                self.expect(Punct::Semicolon)?;
            }
        }
        self.release_temporaries(earlier);
        Ok(())
    }

    fn expression_statement(
        &mut self,
        out: &mut Block,
        last_value: Option<&mut Option<Operand>>,
    ) -> Result<()> {
        let earlier = self.body.temporaries_in_use();
        let operand = self.expression()?;
        self.check_readable(operand)?;
        self.expect(Punct::Semicolon)?;
        match last_value.filter(|_| self.at(Punct::CloseBrace)) {
            Some(value) => *value = Some(operand),
            None => {
                self.discard(operand, out);
                self.release_temporaries(earlier);
            }
        }
        Ok(())
    }

    /// The inside of GNU C's `({ … })`.
    pub fn statement_expression(&mut self) -> Result<Operand> {
        if self.body.is_file_scope() {
            return self.fail(self.token.span, "a statement expression must be inside a function");
        }
        let (span, mut statements) = (self.advance().span, Block::new());
        self.body.irregularities.note_not_integer(span);
        let (switch, outer) = (self.body.switch.take(), self.enter_label_region());
        let value = self.scoped(|this| this.items_with_value(&mut statements, true));
        self.leave_label_region(outer);
        self.body.switch = switch;
        let value =
            value?.unwrap_or_else(|| Operand::word(Type::VOID, self.code.constant(0), span));
        Ok(Operand { span, ..self.after_statements(statements, value) })
    }

    fn condition(&mut self) -> Result<ExprId> {
        let earlier = self.body.temporaries_in_use();
        let operand = self.expression()?;
        let condition = self.test(operand)?;
        self.release_temporaries(earlier);
        Ok(condition)
    }

    fn if_statement(&mut self, out: &mut Block) -> Result<()> {
        let (mut branches, mut otherwise) = (Vec::with_capacity(1), Block::new());
        loop {
            let condition = self.parenthesized(Self::condition)?;
            branches.push(Branch { condition, body: self.substatement()? });
            if !self.eat_keyword(Keyword::Else) {
                break;
            }
            if !self.eat_keyword(Keyword::If) {
                otherwise = self.substatement()?;
                break;
            }
        }
        self.code.push_if(branches, otherwise, out);
        Ok(())
    }

    fn loop_statement(&mut self, keyword: Keyword, out: &mut Block) -> Result<()> {
        let label = self.code.add_label(Default::default());
        let (mut test, step) = match keyword {
            Keyword::While => (LoopTest::Before(self.parenthesized(Self::condition)?), None),
            Keyword::For => self.parenthesized(|this| this.for_clauses(out))?,
            _ => (LoopTest::Forever, None),
        };
        let body = self.jump_target_body(label, Some(label))?;
        if keyword == Keyword::Do {
            if !self.eat_keyword(Keyword::While) {
                return self.expected("`while`");
            }
            test = LoopTest::After(self.parenthesized(Self::condition)?);
            self.expect(Punct::Semicolon)?;
        }
        self.code.push_loop(Loop { label, test, body, step }, out);
        Ok(())
    }

    fn for_clauses(&mut self, out: &mut Block) -> Result<(LoopTest, Option<ExprId>)> {
        if self.starts_declaration() {
            self.declaration(out, true)?;
        } else if !self.eat(Punct::Semicolon) {
            self.expression_statement(out, None)?;
        }
        let test = match self.at(Punct::Semicolon) {
            true => LoopTest::Forever,
            false => LoopTest::Before(self.condition()?),
        };
        self.expect(Punct::Semicolon)?;
        if self.at(Punct::CloseParen) {
            return Ok((test, None));
        }
        let step = self.expression()?;
        let step = self.word(step);
        Ok((test, self.code.side_effects(step)))
    }

    /// The body of a loop or switch.
    fn jump_target_body(&mut self, label: LabelId, continues: Option<LabelId>) -> Result<Block> {
        let outer = (self.body.break_target, self.body.continue_target);
        (self.body.break_target, self.body.continue_target) = (Some(label), continues);
        let body = self.substatement();
        (self.body.break_target, self.body.continue_target) = outer;
        body
    }

    fn return_statement(&mut self, out: &mut Block) -> Result<()> {
        let result = self.body.function.map_or(Type::VOID, |(_, result)| result);
        let (span, is_void) = (self.previous_span(), self.types.is_void(result));
        let mut returned = None;
        if self.at(Punct::Semicolon) {
            if !is_void {
                self.violation(
                    span,
                    "return-type",
                    format!("`return` needs a value of type `{}`", self.describe(result)),
                );
            }
        } else if is_void {
            let operand = self.expression()?;
            if !self.types.is_void(operand.ty) {
                self.violation(span, "return-type", "a `void` function cannot return a value");
            } else {
                self.extension(span, "returning an expression from a `void` function");
            }
            self.discard(operand, out);
        } else {
            let operand = self.expression()?;
            let value = self.coerce(operand, result)?;
            match self.body.result_pointer {
                Some(pointer) => {
                    let storing = self.store_result(pointer, value);
                    self.code.discard(storing, out);
                }
                None => returned = Some(self.word(value)),
            }
        }
        if returned.is_none() && self.code.returns_value {
            returned = Some(self.code.constant_of(self.code.result, 0));
        }
        out.push(Stmt::Return(returned));
        self.expect(Punct::Semicolon)
    }
}
