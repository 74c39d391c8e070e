//! `switch`: its body is parsed with a label for each case, then cut into arms at those labels.

use crate::lower::{Operand, Operator};
use crate::parser::{Parser, Result};
use crate::types::Type;
use sprout_ir::{Block, Branch, CaseRange, ExprId, LabelId, NEAR, Stmt, Switch, SwitchArm};
use sprout_pp::{Keyword, Punct, Span, TokenKind};

pub struct SwitchCases {
    label: LabelId,
    /// The promoted type of the controlling expression.
    ty: Type,
    /// The length of `Body::variably_modified` at the switch.
    arrays: usize,
    /// In rising order of label.
    cases: Vec<Case>,
}

#[derive(Clone, Copy)]
struct Case {
    label: LabelId,
    span: Span,
    /// Inclusive; `None` for `default`.
    range: Option<(i128, i128)>,
}

/// Adds a case to an arm. An unsigned range can be two when its values are read as signed.
fn add_case(arm: &mut SwitchArm, range: Option<(i128, i128)>) {
    match range.filter(|(low, high)| low <= high).map(|(low, high)| (low as i32, high as i32)) {
        None => arm.is_default |= range.is_none(),
        Some((low, high)) if low <= high => arm.cases.push(CaseRange { low, high }),
        Some((low, high)) => {
            arm.cases.extend([CaseRange { low, high: i32::MAX }, CaseRange { low: i32::MIN, high }])
        }
    }
}

fn cut_into_arms(body: Block, cases: &[Case]) -> Vec<SwitchArm> {
    let mut arms: Vec<SwitchArm> = Vec::new();
    let mut is_nested = vec![true; cases.len()];
    for stmt in body {
        let case = match stmt {
            Stmt::Label(label) => cases.binary_search_by_key(&label, |case| case.label).ok(),
            _ => None,
        };
        if arms.last().is_none_or(|arm| case.is_some() && !arm.body.is_empty()) {
            arms.push(SwitchArm::default());
        }
        let last = arms.len() - 1;
        match case {
            Some(index) => {
                is_nested[index] = false;
                add_case(&mut arms[last], cases[index].range);
            }
            None => arms[last].body.push(stmt),
        }
    }
    let nested =
        cases.iter().zip(is_nested).filter(|(_, is_nested)| *is_nested).map(|(case, _)| {
            let mut arm = SwitchArm { body: vec![Stmt::Goto(case.label)], ..SwitchArm::default() };
            add_case(&mut arm, case.range);
            arm
        });
    arms.splice(0..0, nested);
    arms
}

impl Parser<'_> {
    pub(super) fn switch_statement(&mut self, out: &mut Block) -> Result<()> {
        let operand = self.parenthesized(Self::expression)?;
        let control = self.integer_rvalue(operand)?;
        let label = self.code.add_label(Default::default());
        let outer = self.body.switch.replace(SwitchCases {
            label,
            ty: control.ty,
            arrays: self.body.variably_modified.len(),
            cases: Vec::new(),
        });
        let body = self.jump_target_body(label, self.body.continue_target);
        let own = std::mem::replace(&mut self.body.switch, outer);
        let (body, mut cases) = (body?, own.map(|own| own.cases).unwrap_or_default());
        self.check_distinct(&cases)?;
        let mut bounds = cases.iter().filter_map(|case| case.range).flat_map(<[_; 2]>::from);
        let has_far_case =
            self.size_of(control.ty) == 8 && bounds.any(|bound| bound.abs() >= NEAR.into());
        let value = match self.types.is_in_memory(control.ty) || has_far_case {
            true => self.number_cases(control, &mut cases, out),
            false => self.word(control),
        };
        out.push(Stmt::Switch(Box::new(Switch {
            label,
            value,
            arms: cut_into_arms(body, &cases),
        })));
        Ok(())
    }

    /// `case constant [... constant] :` or `default :`
    pub(super) fn case_label(&mut self) -> Result<LabelId> {
        let keyword = self.advance();
        let Some(SwitchCases { label: switch, ty, arrays, .. }) = self.body.switch else {
            return self.fail(
                keyword.span,
                format!("`{}` is not inside a switch", self.spelling(keyword.text)),
            );
        };
        if self.body.variably_modified.len() > arrays {
            self.error(
                keyword.span,
                "this case is in the scope of a variable-length array, which no jump may enter",
            );
        }
        let mut range = None;
        if keyword.kind == TokenKind::Keyword(Keyword::Case) {
            let low = self.case_value(ty)?;
            self.note_case(switch, low as i32);
            range = Some((low, if self.eat_range_dots() { self.case_value(ty)? } else { low }));
        }
        self.expect(Punct::Colon)?;
        let label = self.code.add_label(Default::default());
        if let Some(switch) = &mut self.body.switch {
            switch.cases.push(Case { label, span: keyword.span, range });
        }
        Ok(label)
    }

    fn case_value(&mut self, ty: Type) -> Result<i128> {
        let (value, _, span) = self.integer_constant()?;
        let converted = self.integer_operand(ty, value, span);
        Ok(self.integer_value(converted).unwrap_or(value))
    }

    fn check_distinct(&mut self, cases: &[Case]) -> Result<()> {
        let is_empty = |case: &&Case| case.range.is_some_and(|(low, high)| low > high);
        let mut sorted: Vec<_> = cases.iter().filter(|case| !is_empty(case)).collect();
        sorted.sort_by_key(|case| case.range);
        for pair in sorted.windows(2) {
            let message = match (pair[0].range, pair[1].range) {
                (None, None) => "this switch has two `default` labels".into(),
                (Some((_, high)), Some((low, _))) if low <= high => {
                    format!("duplicate case value {low}")
                }
                _ => continue,
            };
            let (first, second) = if pair[0].label < pair[1].label { (0, 1) } else { (1, 0) };
            return self.conflict(pair[second].span, message, pair[first].span);
        }
        Ok(())
    }

    /// A switch that the IR cannot hold becomes one on the number of the case that matches.
    fn number_cases(&mut self, control: Operand, cases: &mut [Case], out: &mut Block) -> ExprId {
        let (saving, control) = self.save(control);
        self.code.discard(saving, out);
        let (chosen, mut branches) = (self.code.add_temporary(), Vec::new());
        let choose = |this: &mut Self, number| {
            let number = this.code.constant(number);
            vec![Stmt::Eval(this.code.set(chosen, number))]
        };
        for (number, range) in (1..).zip(cases.iter_mut().filter_map(|case| case.range.as_mut())) {
            let mut compare = |operator, bound| {
                let bound = self.integer_operand(control.ty, bound, control.span);
                let holds = self.calculate(operator, control, bound);
                self.word(holds)
            };
            let condition = match *range {
                (low, high) if low == high => compare(Operator::Equal, low),
                (low, high) => {
                    let (above, below) =
                        (compare(Operator::GreaterEqual, low), compare(Operator::LessEqual, high));
                    self.code.and(above, below)
                }
            };
            branches.push(Branch { condition, body: choose(self, number) });
            *range = (number.into(), number.into());
        }
        let none = choose(self, 0);
        self.code.push_if(branches, none, out);
        self.code.get(chosen)
    }
}
