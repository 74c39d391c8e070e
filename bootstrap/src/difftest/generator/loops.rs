//! Loops, each with its own reason to end.

use super::scope::{Access, Extent};
use super::types::Integer;
use super::{Feature, Generator};

const MOST_TURNS: u32 = 6;

impl Generator {
    /// The body leaves the counter alone. It may start near the edge of its type, and wrap.
    pub(super) fn counted_loop(&mut self) {
        let ty = self.dice.pick(&[Integer::INT, Integer::INT, self.element_type()]);
        let (first, relation, bound, step, values) = loop {
            let (least, greatest) = ty.limits();
            let origin = if self.sometimes(Feature::EdgeValues, 40) {
                self.dice.pick(&[least, greatest])
            } else {
                0
            };
            let near = || ty.wrap(origin + self.dice.jitter(6));
            let first = if self.dice.chance(50) { origin } else { near() };
            let (relation, bound) = (self.dice.pick(&["<", "<", "<=", ">", ">=", "!="]), near());
            let step = self.dice.pick(&[1, 1, 1, 1, -1, -1, 2, 3, -2]);
            let values: Vec<i64> = std::iter::successors(Some(first), |v| Some(ty.wrap(v + step)))
                .take_while(|&value| holds(value, relation, bound))
                .take(MOST_TURNS as usize + 1)
                .collect();
            let is_dull = values.len() < 2 && self.dice.chance(95);
            if values.len() <= MOST_TURNS as usize && !is_dull {
                break (first, relation, bound, step, values);
            }
        };
        let name = self.local();
        let [start, bound] = [first, bound].map(|value| {
            let unknown = self.sometimes(Feature::Unknowns, 30);
            if unknown { format!("({} ^ zero)", ty.literal(value)) } else { ty.literal(value) }
        });
        let test = format!("{name} {relation} {bound}");
        let advance = match step {
            1 => format!("{name}++"),
            -1 => format!("--{name}"),
            _ => format!("{name} += {step}"),
        };
        let low = values.iter().copied().fold(first, i64::min);
        let high = values.iter().copied().fold(first, i64::max);
        let body = |this: &mut Self| {
            this.scope.add_scalar(&name, Access::Counter(low, high));
            this.loop_body(values.len() as u32);
        };
        self.braces("", |this| {
            this.line(format!("{ty} {name} = {start};"));
            if !values.is_empty() && this.dice.chance(20) {
                this.braces("do", body);
                this.line(format!("while ({advance}, {test});"));
            } else {
                this.braces(&format!("for ({name} = {start}; {test}; {advance})"), body);
            }
            if this.dice.chance(50) {
                this.show(&name);
            }
        });
    }

    /// The body changes the counter or the bound, but only so as to bring the end nearer.
    pub(super) fn hurried_loop(&mut self) {
        let (counter, bound) = (self.local(), self.local());
        self.braces("", |this| {
            this.line(format!("int {counter}, {bound} = {} + 2;", this.index(MOST_TURNS - 1, 1)));
            this.scope.add_scalar(&bound, Access::ReadOnly);
            this.braces(
                &format!("for ({counter} = 0; {counter} < {bound}; {counter}++)"),
                |this| {
                    this.scope.add_scalar(&counter, Access::ReadOnly);
                    let change = this.dice.pick(&[
                        format!("{counter}++"),
                        format!("{counter} += {}", this.index(4, 0)),
                        format!("{counter} = {bound} + 200"),
                        format!("{counter} = 2147483646"),
                        format!("{bound}--"),
                        format!("{bound} /= 2"),
                    ]);
                    this.line(format!("if ({}) {change};", this.condition(0)));
                    this.loop_body(MOST_TURNS);
                },
            );
            this.show(&counter);
        });
    }

    /// Looks counted, but the body and its callees may do anything to the counter and the bound.
    pub(super) fn fuelled_loop(&mut self) {
        let (fuel, turns) = (self.name("fuel"), self.dice.between(2, MOST_TURNS));
        let (counter, bound) = (self.place(), self.dice.pick(&[self.place(), turns.to_string()]));
        let head = match self.dice.below(6) {
            0 => format!("while ({})", self.condition(1)),
            1 => format!("while ({counter}--)"),
            2 => format!("for (; {}; {})", self.condition(0), self.update(&counter)),
            3 => format!("for ({counter} = {bound}; {counter} >= 0; {counter}--)"),
            _ => format!("for ({counter} = 0; {counter} < {bound}; {counter}++)"),
        };
        self.braces("", |this| {
            this.line(format!("int {fuel} = {turns};"));
            this.braces(&head, |this| {
                this.line(format!("if ({fuel}-- == 0) break;"));
                this.scope.favourites.push(counter.clone());
                if this.dice.chance(50) {
                    this.line(format!("if ({}) {};", this.condition(0), this.update(&counter)));
                }
                this.loop_body(turns);
            });
            this.show(&counter);
        });
    }

    /// Walks a pointer over memory, perhaps by steps that are not whole elements.
    pub(super) fn pointer_loop(&mut self) {
        let (cursor, start) = (self.local(), self.local());
        let extent = Extent { element: self.element_type(), count: 4 };
        let ty = extent.element;
        let head = match self.dice.below(5) {
            0 | 1 if self.has(Feature::OddAddresses) && ty.size > 1 => format!(
                "for (; {cursor} <= {start} + 3; {cursor} = (void *)((char *){cursor} + {}))",
                ty.size - 1
            ),
            2 => format!("for ({cursor} += 4; {cursor} != {start} && ({cursor}--, 1);)"),
            3 if self.has(Feature::WrappedIndexes) && ty.size > 1 => {
                format!("for (; {cursor} < {start} + 4; {cursor} += AROUND({}) + 1)", ty.size)
            }
            _ => format!("for (; {cursor} < {start} + 4; {cursor}++)"),
        };
        self.braces("", |this| {
            let address = this.address(extent, this.scope.level);
            this.line(format!("{ty} *{start} = {address}, *{cursor} = {start};"));
            this.braces(&head, |this| {
                this.scope.add_region(&cursor, ty, 1);
                this.scope.favourites.push(format!("(*{cursor})"));
                this.scope.add_scalar(
                    &format!("(int)((char *){cursor} - (char *){start})"),
                    Access::ReadOnly,
                );
                this.loop_body(MOST_TURNS);
            });
        });
    }

    fn loop_body(&mut self, turns: u32) {
        self.scope.repeats *= u64::from(turns.max(1));
        self.scope.exits.extend(["break;".into(), "continue;".into()]);
        self.body();
    }
}

fn holds(left: i64, relation: &str, right: i64) -> bool {
    match relation {
        "<" => left < right,
        "<=" => left <= right,
        ">" => left > right,
        ">=" => left >= right,
        _ => left != right,
    }
}
