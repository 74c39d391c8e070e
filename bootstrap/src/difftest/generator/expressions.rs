//! Integer expressions without side effects. Each can be an operand without more parentheses.

use super::scope::Access;
use super::types::Integer;
use super::{Feature, Generator};

/// A value that may only be worked out where its guard holds.
pub struct Guarded {
    pub guard: String,
    pub value: String,
}

impl Generator {
    pub(super) fn value(&self) -> String {
        self.expression(self.complexity)
    }

    pub(super) fn expression(&self, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf() };
        let operand = || self.expression(self.dice.between(0, depth));
        match self.dice.below(24) {
            0..8 => format!("({} {} {})", operand(), self.operator(), self.expression(depth)),
            8..11 => format!("({} {})", self.expression(depth), self.safe_operation()),
            11 => format!("({}{})", self.dice.pick(&["-", "-", "~", "!"]), operand()),
            12 | 13 => format!("(({}){})", self.variable_type(), self.expression(depth)),
            14 => format!("({})", self.condition(depth)),
            15 => format!("({} ? {} : {})", self.condition(depth), operand(), operand()),
            16 => {
                let (a, b) = (operand(), operand());
                let other = self.dice.pick(&[b.clone(), format!("-{a}")]);
                format!("({a} {} {b} ? {a} : {other})", self.relation())
            }
            17 | 18 if self.has(Feature::Guards) => {
                let Guarded { guard, value } = self.guarded(depth);
                format!("({guard} ? {value} : {})", operand())
            }
            19 => self.pure_call().unwrap_or_else(operand),
            20 | 21 => self.element(depth).unwrap_or_else(operand),
            _ => self.leaf(),
        }
    }

    pub(super) fn leaf(&self) -> String {
        let chosen = match self.dice.below(12) {
            0 | 1 => None,
            2 if self.has(Feature::Unknowns) => Some(format!("({} ^ zero)", self.constant())),
            3 => self.element(0),
            4 | 5 => self.dice.recent(&self.scope.favourites).cloned().or_else(|| self.variable()),
            _ => self.variable(),
        };
        chosen.unwrap_or_else(|| self.constant())
    }

    fn variable(&self) -> Option<String> {
        self.dice.recent(&self.scope.scalars).map(|scalar| scalar.name.clone())
    }

    /// A variable if there is one, as those are what a comparison refines.
    pub(super) fn subject(&self) -> String {
        self.variable().unwrap_or_else(|| self.constant())
    }

    /// An operator that takes any operands.
    pub(super) fn operator(&self) -> &'static str {
        if self.sometimes(Feature::BitOperations, 35) {
            return self.dice.pick(&["&", "|", "^"]);
        }
        self.dice.pick(&["+", "+", "+", "-", "-", "*"])
    }

    pub(super) fn relation(&self) -> &'static str {
        self.dice.pick(&["<", "<", "<=", ">", ">", ">=", "==", "!="])
    }

    fn safe_operation(&self) -> String {
        let (operator, operand) = self.safe_operand();
        format!("{operator} {operand}")
    }

    /// An operator, and a right operand with which it cannot trap.
    pub(super) fn safe_operand(&self) -> (&'static str, String) {
        let constant = self.dice.chance(70);
        if self.sometimes(Feature::BitOperations, 60) {
            let operator = self.dice.pick(&["<<", ">>", ">>", "&"]);
            let count = self.dice.pick(&[1, 2, 5, 8, 16, 24, 31, self.dice.below(32)]);
            let operand = match operator {
                "&" => Integer::INT.literal(self.dice.pick(&[(1 << count) - 1, -1 << count])),
                _ if constant => count.to_string(),
                _ => format!("({} & {})", self.leaf(), self.dice.pick(&[3, 7, 31])),
            };
            return (operator, operand);
        }
        let divisor = if constant {
            let divisors = [1, 2, 3, 4, 7, 10, 256, 65_536, -2, -7, 0x7fff_ffff, 0x8000_0000];
            let ty = self.dice.pick(&[Integer::INT, Integer::INT, Integer::UNSIGNED]);
            ty.literal(self.dice.pick(&divisors))
        } else {
            format!("(({} & 7) {})", self.leaf(), self.dice.pick(&["+ 1", "- 9"]))
        };
        (self.dice.pick(&["/", "%"]), divisor)
    }

    /// Unlike the other expressions, this has no parentheses around it.
    pub(super) fn condition(&self, depth: u32) -> String {
        let inner = depth.saturating_sub(1);
        match self.dice.below(16) {
            0..3 if depth > 0 => {
                let operator = self.dice.pick(&["&&", "||"]);
                format!("({}) {operator} ({})", self.condition(inner), self.condition(inner))
            }
            3 if depth > 0 => format!("!({})", self.condition(inner)),
            4 | 5 if self.has(Feature::Guards) => self.guarded_condition(inner),
            6 if self.has(Feature::Pointers) => self.pointer_comparison(),
            7 => self.expression(depth),
            8 => format!("{} & {}", self.subject(), self.dice.between(1, 3)),
            9..13 => format!("{} {} {}", self.subject(), self.relation(), self.constant()),
            _ => format!("{} {} {}", self.expression(depth), self.relation(), self.leaf()),
        }
    }

    /// Uses a guarded value twice, which invites a compiler to work it out once, and too early.
    fn guarded_condition(&self, depth: u32) -> String {
        let Guarded { guard, mut value } = self.guarded(depth);
        let table = self.dice.recent(self.scope.regions.iter().filter(|r| r.extent.count >= 4));
        if let Some(table) = table.filter(|_| self.dice.chance(60)) {
            value = format!("{}[{value} & 3]", table.start);
        }
        let (low, high) = (self.constant(), self.constant());
        if self.dice.chance(70) {
            format!("{guard} && {value} > {low} && {value} != {high}")
        } else {
            format!("!({guard}) || {value} < {low} || {value} == {high}")
        }
    }

    pub(super) fn guarded(&self, depth: u32) -> Guarded {
        let (a, b) = (self.expression(depth), self.subject());
        let division = self.dice.pick(&["/", "%"]);
        let below = |bound: u32| match self.dice.below(3) {
            0 => format!("{b} >= 0 && {b} < {bound}"),
            1 => format!("{b} <= {} && {b} > 0", bound - 1),
            _ => format!("{b} + 0u < {bound} && {b} >= 0"),
        };
        let (guard, value) = match (self.dice.below(8), self.dice.recent(&self.scope.regions)) {
            (0 | 1, Some(region)) => (below(region.extent.count), format!("{}[{b}]", region.start)),
            (0..4, _) => (below(32), format!("({a} {} {b})", self.dice.pick(&["<<", ">>", ">>"]))),
            (4, _) => (format!("{b} > 0"), format!("({a} {division} {b})")),
            (5, _) => (format!("(int){b} < -1"), format!("({a} {division} (int){b})")),
            (6, _) => (format!("{b} && {b} != -1"), format!("({a} {division} {b})")),
            _ => (
                format!("(int){b} != 0 && (int){a} >= -2147483647"),
                format!("((int){a} {division} (int){b})"),
            ),
        };
        Guarded { guard, value }
    }

    /// A value from 0 to `count - 1`.
    pub(super) fn index(&self, count: u32, depth: u32) -> String {
        let counters = self.scope.scalars.iter().filter_map(|scalar| match scalar.access {
            Access::Counter(low, high) if high - low < count.into() => Some((scalar, low, high)),
            _ => None,
        });
        if let Some((counter, low, high)) = self.dice.any(counters).filter(|_| self.dice.chance(70))
        {
            let name = &counter.name;
            return match self.dice.below(4) {
                0 => format!("(int)({} - {name})", Integer::INT.literal(high)),
                _ if low >= 0 && high < count.into() => name.clone(),
                _ => format!("(int)({name} - {})", Integer::INT.literal(low)),
            };
        }
        let operand = || if depth == 0 { self.subject() } else { self.expression(depth - 1) };
        match self.dice.below(8) {
            _ if count == 1 => "0".into(),
            0..3 => format!("({} & {})", operand(), (1 << count.ilog2()) - 1),
            3 => format!("((unsigned){} % {count})", operand()),
            4 if count > 2 => format!("((int){} % {1} + {1} - 1)", operand(), count.div_ceil(2)),
            _ => self.dice.below(count).to_string(),
        }
    }
}
