//! Branches, switches, `goto` and `setjmp`.

use super::scope::{Access, FUNCTION, STATIC, Value};
use super::types::Integer;
use super::{Feature, Generator};

impl Generator {
    pub(super) fn branch(&mut self) {
        self.braces(&format!("if ({})", self.condition(self.complexity)), Self::body);
        while self.dice.chance(15) {
            self.braces(&format!("else if ({})", self.condition(1)), Self::body);
        }
        if self.dice.chance(45) {
            self.braces("else", Self::body);
        }
    }

    /// Takes a variable through the values around a bound. On one side of a comparison with that
    /// bound, arithmetic then just fits its type, or just fails to.
    pub(super) fn brink(&mut self) {
        let ty = self.dice.pick(&[Integer::INT, Integer::INT, self.element_type()]);
        let narrowed = self.dice.pick(&[ty, ty, self.element_type()]);
        let (least, greatest) = narrowed.limits();
        let edge = self.dice.pick(&[least, greatest, greatest, 0]);
        let amount = i64::from(self.dice.pick(&[1, 1, 2, 3, 8, 255, 65_536]));
        let (turning_point, operation) = match self.dice.below(8) {
            0 | 1 => (edge - amount, format!("+ {amount}")),
            2 | 3 => (edge + amount, format!("- {amount}")),
            4 => (edge / amount, format!("* {amount}")),
            5 => (edge >> (amount % 32), format!("<< {}", amount % 32)),
            6 => (-edge, "* -1".into()),
            _ => (edge, format!("{} {amount}", self.dice.pick(&["/", "%", "&"]))),
        };
        let (step, name) = (self.local(), self.local());
        let unknown = if self.sometimes(Feature::Unknowns, 70) { " ^ zero" } else { "" };
        let first = ty.literal(turning_point - 2 + self.dice.jitter(1));
        let steps = self.dice.between(3, 5);
        self.braces(&format!("for (int {step} = 0; {step} < {steps}; {step}++)"), |this| {
            this.scope.repeats *= u64::from(steps);
            this.line(format!("{ty} {name} = ({first} + {step}){unknown};"));
            this.add_variable(&name, ty, Access::Private);
            let test = this.comparison_near(&name, ty, turning_point);
            for head in [format!("if ({test})"), "else".into()] {
                this.braces(&head, |this| {
                    // Whatever changes the variable must undo what the comparison told.
                    if this.dice.chance(25) {
                        this.statement();
                    }
                    this.show(&format!("(({narrowed})({name} {operation}))"));
                });
            }
        });
    }

    fn comparison_near(&self, name: &str, ty: Integer, value: i64) -> String {
        let (relation, near) = (self.relation(), value + self.dice.jitter(1));
        let bound = ty.literal(near);
        match self.dice.below(10) {
            0 => format!("{bound} {relation} {name}"),
            1 => format!("!({name} {relation} {bound})"),
            2 => format!("{name} + 1 {relation} {}", ty.literal(near + 1)),
            3 => format!("({}){name} {relation} {bound}", self.dice.pick(&Integer::COMMON)),
            4 => format!("(unsigned){name} - {bound} < 2"),
            5 => format!("{name} {relation} {bound} + {}", self.index(2, 0)),
            6 => {
                let operator = self.dice.pick(&["&&", "||"]);
                format!(
                    "{name} {relation} {bound} {operator} {}",
                    self.comparison_near(name, ty, value)
                )
            }
            _ => format!("{name} {relation} {bound}"),
        }
    }

    pub(super) fn switch(&mut self) {
        let base = if self.sometimes(Feature::EdgeValues, 30) { self.edge() - 3 } else { -2 };
        let selector = match self.dice.below(3) {
            0 => format!("(int){}", self.subject()),
            _ => format!("(int){} + {}", self.index(8, 1), Integer::INT.literal(base)),
        };
        let values = (base..base + 8).filter(|_| self.dice.chance(55));
        let mut labels: Vec<_> =
            values.map(|v| format!("case {}:", Integer::INT.literal(v))).collect();
        if self.dice.chance(70) {
            labels.insert(self.dice.between(0, labels.len() as u32) as usize, "default:".into());
        }
        self.braces(&format!("switch ({selector})"), |this| {
            this.scope.exits.push("break;".into());
            for label in labels {
                this.line(format!("{label};"));
                if this.dice.chance(80) {
                    this.statement();
                }
                if this.dice.chance(55) {
                    this.line("break;");
                }
            }
        });
    }

    pub(super) fn leave(&mut self) {
        let exit = match (self.dice.any(&self.scope.exits), self.scope.result) {
            (Some(exit), _) if self.dice.chance(85) => exit.clone(),
            (_, Some(result)) => self.return_statement(result),
            _ => return self.show(&self.value()),
        };
        self.line(format!("if ({}) {exit}", self.condition(1)));
    }

    pub(super) fn return_statement(&self, result: Value) -> String {
        format!("return {};", self.argument(result))
    }

    /// Jumps forwards, backwards and into blocks. Those that go backwards use up fuel.
    pub(super) fn gotos(&mut self) {
        let labels: Vec<_> = (0..self.dice.between(1, 3)).map(|_| self.name("L")).collect();
        let (fuel, turns) = (self.name("fuel"), self.dice.below(4));
        self.braces("", |this| {
            this.line(format!("int {fuel} = {turns};"));
            this.scope.repeats *= u64::from(turns + 1);
            this.scope.exits.extend(labels.iter().rev().map(|label| format!("goto {label};")));
            for (index, label) in labels.iter().enumerate() {
                let ahead = this.dice.pick(&labels[index..]);
                this.line(format!("if ({}) goto {ahead};", this.condition(0)));
                this.statement();
                this.scope.exits.pop();
                let land = |this: &mut Self| {
                    this.line(format!("{label}:;"));
                    this.statement();
                };
                match this.dice.below(4) {
                    0 => this.braces(&format!("if ({})", this.condition(0)), land),
                    1 => this.braces(&format!("while ({fuel}-- > 0)"), land),
                    _ => land(this),
                }
                if this.dice.chance(50) {
                    let (condition, target) = (this.condition(0), this.dice.pick(&labels));
                    this.line(format!("if (({condition}) && {fuel}-- > 0) goto {target};"));
                }
            }
        });
    }

    /// Locals that change between `setjmp` and `longjmp` are lost unless they are volatile, so the
    /// code between the two cannot name the others.
    pub(super) fn catch(&mut self) {
        let (buffer, outer, kept) = (self.name("buffer"), self.name("outer"), self.local());
        self.charge(300);
        self.braces("", |this| {
            this.line(format!("jmp_buf {buffer}, *{outer} = handler;"));
            this.line(format!("volatile int {kept} = {};", this.leaf()));
            this.line(format!("handler = &{buffer};"));
            this.braces(&format!("if (setjmp({buffer}) == 0)"), |this| {
                let scope = &mut this.scope;
                scope.seal();
                scope.scalars.retain(|scalar| scalar.level == STATIC);
                scope.regions.retain(|region| region.level == STATIC);
                scope.pointers.retain(|pointer| pointer.level == STATIC);
                scope.records.retain(|record| record.level == STATIC);
                scope.favourites.clear();
                scope.add_scalar(&kept, Access::Private);
                this.body();
                this.call();
                this.throw();
                this.line(format!("handler = {outer};"));
            });
            this.braces("else", |this| {
                this.line(format!("handler = {outer};"));
                this.statements();
            });
            this.show(&kept);
        });
    }

    pub(super) fn throw(&mut self) {
        self.line(format!(
            "if (handler && ({})) longjmp(*handler, {});",
            self.condition(0),
            self.index(3, 0)
        ));
    }

    /// Points a global at a local for a while. A `longjmp` would leave it dangling.
    pub(super) fn lend_local(&mut self) {
        let globals = self.scope.pointers.iter().filter(|pointer| pointer.level == STATIC);
        let Some(global) = self.dice.any(globals).filter(|_| !self.has(Feature::Setjmp)).cloned()
        else {
            return self.branch();
        };
        let (name, saved) = (&global.name, self.name("saved"));
        self.braces("", |this| {
            this.scope.seal();
            this.line(format!("void *{saved} = {name};"));
            this.line(format!("{name} = {};", this.address(global.extent, FUNCTION)));
            this.call();
            this.statements();
            this.line(format!("{name} = {saved};"));
        });
    }
}
