//! Labels and `goto`, with GNU C's local labels and label addresses.

use crate::decl::Attributes;
use crate::parser::{Parser, Result};
use rustc_hash::FxHashMap;
use sprout_ir::{Block, CaseRange, Intrinsic, LabelId, Stmt, Switch, SwitchArm, VarId};
use sprout_pp::{Keyword, Name, Punct, Span, Token, TokenKind};
use std::ops::Range;

#[derive(Default)]
pub struct Labels {
    by_name: FxHashMap<Name, LabelId>,
    placed: FxHashMap<LabelId, Placement>,
    jumps: Vec<Jump>,
    /// The tokens of each statement expression. No jump may enter one.
    regions: Vec<Range<usize>>,
    current_region: Option<usize>,
    /// The labels whose address was taken, in order of first mention. An address is the
    /// label's number plus one.
    addressed: Vec<LabelId>,
    /// Where every `goto *` leads, with its operand in the variable.
    dispatch: Option<(LabelId, VarId)>,
}

impl Labels {
    pub fn in_statement_expression(&self) -> bool {
        self.current_region.is_some()
    }
}

struct Placement {
    span: Span,
    region: Option<usize>,
    /// The last of `Body::variably_modified` at the label.
    array: Option<usize>,
}

struct Jump {
    label: LabelId,
    name: Token,
    /// The token position that the jump starts from.
    from: usize,
    /// `Body::variably_modified` at the jump.
    arrays: Vec<usize>,
}

fn address_of(label: LabelId) -> i32 {
    label.0 as i32 + 1
}

impl Parser<'_> {
    fn label_named(&mut self, name: Name) -> LabelId {
        if let Some(&label) = self.body.labels.by_name.get(&name) {
            return label;
        }
        let label = self.code.add_label(self.ir_name(name));
        self.body.labels.by_name.insert(name, label);
        label
    }

    /// Parses any labels before a statement, and tells whether there were some.
    #[inline]
    pub(super) fn statement_labels(&mut self, out: &mut Block) -> Result<bool> {
        let start = self.position;
        loop {
            let label = match self.token.kind {
                TokenKind::Keyword(Keyword::Case | Keyword::Default) => self.case_label()?,
                TokenKind::Identifier if self.next_is(Punct::Colon) => self.named_label()?,
                _ => return Ok(self.position != start),
            };
            out.push(Stmt::Label(label));
        }
    }

    fn named_label(&mut self) -> Result<LabelId> {
        let name = self.advance();
        self.advance();
        self.attributes(&mut Attributes::default())?;
        let label = self.label_named(name.text);
        let (region, array) =
            (self.body.labels.current_region, self.body.variably_modified.last().copied());
        match self.body.labels.placed.insert(label, Placement { span: name.span, region, array }) {
            None => Ok(label),
            Some(Placement { span: earlier, .. }) => self.conflict(
                name.span,
                format!("label `{}` is defined twice", self.spelling(name.text)),
                earlier,
            ),
        }
    }

    /// `(__label__ name,+ ;)*`. Returns the meanings that the names had before.
    pub(super) fn local_label_declarations(&mut self) -> Result<Vec<(Name, Option<LabelId>)>> {
        let mut shadowed = Vec::new();
        while self.eat_keyword(Keyword::Label) {
            self.extension(self.previous_span(), "a local label");
            loop {
                let name = self.identifier()?.text;
                shadowed.push((name, self.body.labels.by_name.remove(&name)));
                if !self.eat(Punct::Comma) {
                    break;
                }
            }
            self.expect(Punct::Semicolon)?;
        }
        Ok(shadowed)
    }

    pub(super) fn restore_labels(&mut self, shadowed: Vec<(Name, Option<LabelId>)>) {
        for (name, label) in shadowed.into_iter().rev() {
            match label {
                Some(label) => self.body.labels.by_name.insert(name, label),
                None => self.body.labels.by_name.remove(&name),
            };
        }
    }

    /// Returns the region to go back to.
    pub(super) fn enter_label_region(&mut self) -> Option<usize> {
        let labels = &mut self.body.labels;
        labels.regions.push(self.position..self.position);
        labels.current_region.replace(labels.regions.len() - 1)
    }

    pub(super) fn leave_label_region(&mut self, outer: Option<usize>) {
        let labels = &mut self.body.labels;
        if let Some(region) = std::mem::replace(&mut labels.current_region, outer) {
            labels.regions[region].end = self.position;
        }
    }

    fn jump_target(&mut self, from: usize) -> Result<LabelId> {
        let name = self.identifier()?;
        let label = self.label_named(name.text);
        self.body.labels.jumps.push(Jump {
            label,
            name,
            from,
            arrays: self.body.variably_modified.clone(),
        });
        Ok(label)
    }

    pub(super) fn goto_statement(&mut self, out: &mut Block) -> Result<()> {
        let label = if self.eat(Punct::Star) {
            self.extension(self.previous_span(), "`goto *`");
            let operand = self.expression()?;
            let target = self.coerce(operand, crate::types::Type::VOID_POINTER)?;
            let target = self.word(target);
            let (label, var) = *self.body.labels.dispatch.get_or_insert_with(|| {
                (
                    self.code.add_label("dispatch".into()),
                    self.code.add_var_of(self.code.pointer, "target".into()),
                )
            });
            out.push(Stmt::Eval(self.code.set(var, target)));
            label
        } else {
            self.jump_target(self.position)?
        };
        out.push(Stmt::Goto(label));
        self.expect(Punct::Semicolon)
    }

    /// The operand of `&&`.
    pub fn label_address(&mut self) -> Result<i32> {
        if self.body.is_file_scope() {
            return self
                .fail(self.token.span, "a label's address can be taken only inside a function");
        }
        // The jump will come from the function's end, outside every statement expression.
        let label = self.jump_target(usize::MAX)?;
        self.body.labels.addressed.push(label);
        Ok(address_of(label))
    }

    /// Checks every jump, and ends the body with the switch that serves `goto *`.
    pub fn finish_labels(&mut self, body: &mut Block) {
        let Labels { placed, jumps, regions, mut addressed, dispatch, .. } =
            std::mem::take(&mut self.body.labels);
        for Jump { label, name, from, arrays } in jumps {
            let fault = match placed.get(&label) {
                None => "is not defined",
                Some(Placement { array: Some(array), .. }) if !arrays.contains(array) => {
                    "is in the scope of a variable-length array, which no jump may enter"
                }
                Some(Placement { region: Some(region), .. })
                    if !regions[*region].contains(&from) =>
                {
                    "is inside a statement expression, which no jump may enter"
                }
                Some(_) => continue,
            };
            self.error(name.span, format!("label `{}` {fault}", self.spelling(name.text)));
        }
        let Some((label, target)) = dispatch else { return };
        addressed.sort();
        addressed.dedup();
        let arms = addressed.into_iter().map(|label| SwitchArm {
            cases: vec![CaseRange { low: address_of(label), high: address_of(label) }],
            is_default: false,
            body: vec![Stmt::Goto(label)],
        });
        let (value, arms) = (self.code.get(target), arms.collect());
        let switch = Switch { label: self.code.add_label(Default::default()), value, arms };
        let trap = Stmt::Eval(self.intrinsic(Intrinsic::Trap, &[]));
        body.extend([Stmt::Return(None), Stmt::Label(label), Stmt::Switch(Box::new(switch)), trap]);
    }
}
