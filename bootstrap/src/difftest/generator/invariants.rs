//! Loops full of sums that may or may not be the same in every turn, or linear in the counter.

use super::scope::Access;
use super::{Feature, Generator};

const MOST_TURNS: u32 = 4;

impl Generator {
    /// It may not turn at all. Most of its statements call nothing, so that globals can stay put.
    pub(super) fn summing_loop(&mut self) {
        let (counter, stride, first) = (self.local(), self.local(), self.local());
        let (total, mut names) = (self.place(), vec![stride.clone(), first.clone()]);
        names.extend((0..3).map(|_| self.subject()));
        let ty = self.dice.pick(&["int", "int", "unsigned", "short"]);
        let step = self.dice.pick(&[stride.as_str(), "1", "-2"]).to_owned();
        let turns = self.dice.below(MOST_TURNS + 1);
        self.braces("", |this| {
            this.line(format!("int {stride} = 1 + {};", this.index(5, 0)));
            this.line(format!("{ty} {counter}, {first} = {};", this.leaf()));
            let end = format!("({ty})({first} + {turns} * {step})");
            let head =
                format!("for ({counter} = {first}; {counter} != {end}; {counter} += {step})");
            this.braces(&head, |this| {
                this.scope.add_scalar(&counter, Access::ReadOnly);
                this.scope.repeats *= u64::from(turns.max(1));
                this.scope.exits.extend(["break;".into(), "continue;".into()]);
                for _ in 0..this.dice.between(1, 5) {
                    this.summing_statement(&total, &counter, &names);
                }
            });
            this.show(&total);
        });
    }

    fn summing_statement(&mut self, total: &str, counter: &str, names: &[String]) {
        let (sum, name) = (self.sum(counter, names, 3), self.dice.pick(names));
        let add = format!("{total} = {total} * 3 + {sum};");
        match self.dice.below(12) {
            0 => self.statement(),
            1 => self.line(format!("{};", self.update(&self.place()))),
            2 => self.line(format!("if ({}) continue;", self.condition(0))),
            3 => self.line(format!("if ({}) {add}", self.condition(0))),
            4 => self.line(format!("if ({name} > 0) {total} += {sum} / {name};")),
            5 => self.line(format!("if ({name} >= 0 && {name} < 32) {total} += {sum} >> {name};")),
            6 if self.has(Feature::Library) => self.show(&sum),
            _ => self.line(add),
        }
    }

    fn sum(&self, counter: &str, names: &[String], depth: u32) -> String {
        let part = || self.sum(counter, names, depth - 1);
        match self.dice.below(if depth == 0 { 4 } else { 14 }) {
            0 => counter.into(),
            1 if depth == 0 => self.leaf(),
            1..4 => self.dice.pick(names),
            4..7 => format!("({} + {})", part(), part()),
            7 | 8 => format!("({} - {})", part(), part()),
            9 | 10 => format!("({} * {})", part(), self.dice.pick(names)),
            11 => format!("({} * {})", part(), self.constant()),
            12 => format!("({} << {})", part(), self.dice.below(32)),
            _ => format!("({} {} {})", part(), self.operator(), part()),
        }
    }
}
