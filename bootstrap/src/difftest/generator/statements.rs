//! Blocks, and the statements that assign, print and use the library.

use super::expressions::Guarded;
use super::scope::{Access, Extent, Level, Region};
use super::types::Integer;
use super::{Feature, Generator};

/// Blocks this deep hold only simple statements.
const DEEPEST: Level = 5;

impl Generator {
    /// Declarations, then statements.
    pub(super) fn body(&mut self) {
        let known = self.scope.scalars.len();
        for _ in 0..self.dice.below(if self.scope.level == 1 { 5 } else { 2 }) {
            if self.can_afford(300) {
                self.declaration();
            }
        }
        self.statements();
        if let Some(local) = self.dice.any(&self.scope.scalars[known..]) {
            self.show(&local.name.clone());
        }
    }

    /// These declare nothing outside their own braces, so a jump may skip any of them.
    pub(super) fn statements(&mut self) {
        for _ in 0..self.dice.between(1, self.block_length) {
            self.statement();
            if !self.can_afford(0) {
                break;
            }
        }
    }

    pub(super) fn statement(&mut self) {
        let has_room = self.scope.level < DEEPEST && self.can_afford(800);
        let nests = has_room && self.dice.chance(70 - 12 * self.scope.level);
        let write = if nests {
            self.dice.weighted::<fn(&mut Self)>(&[
                (8, Self::branch),
                (8, Self::counted_loop),
                (6, Self::summing_loop),
                (self.weight(Feature::UnrulyLoops, 3), Self::hurried_loop),
                (self.weight(Feature::UnrulyLoops, 4), Self::fuelled_loop),
                (self.weight(Feature::Pointers, 3), Self::pointer_loop),
                (self.weight(Feature::EdgeValues, 6), Self::brink),
                (self.weight(Feature::Switch, 4), Self::switch),
                (self.weight(Feature::Goto, 5), Self::gotos),
                (self.weight(Feature::Setjmp, 5), Self::catch),
                (self.weight(Feature::Records, 5), Self::brief_record),
                (self.weight(Feature::Heap, 6), Self::heap_block),
                (self.weight(Feature::Arrays, 5), Self::table),
                (self.weight(Feature::Heap, 5), Self::ring),
                (self.weight(Feature::Pointers, 2), Self::lend_local),
                (self.weight(Feature::Library, 1), Self::text),
            ])
        } else {
            self.dice.weighted::<fn(&mut Self)>(&[
                (14, Self::assign),
                (8, |this| this.show(&this.value())),
                (4, Self::nested_effect),
                (7, Self::call),
                (2, Self::leave),
                (self.weight(Feature::Guards, 3), Self::guarded_statement),
                (self.weight(Feature::Pointers, 3), Self::move_pointer),
                (self.weight(Feature::Pointers, 3), Self::store_between_loads),
                (self.weight(Feature::Records, 2), Self::copy_record),
                (self.weight(Feature::Library, 3), Self::memory_call),
                (self.weight(Feature::Setjmp, 3), Self::throw),
            ])
        };
        write(self);
    }

    /// An expression that changes `place`.
    pub(super) fn update(&self, place: &str) -> String {
        match self.dice.below(12) {
            0..4 => format!("{place} = {}", self.value()),
            4..7 => format!("{place} {}= {}", self.operator(), self.value()),
            7 => {
                let scaled = self.dice.pick(&["<< 5", "* 31", "* 65599", "<< 16"]);
                format!("{place} += ({place} {scaled}) + {}", self.leaf())
            }
            8 | 9 => {
                let (operator, operand) = self.safe_operand();
                format!("{place} {operator}= {operand}")
            }
            10 => format!("{place}{}", self.dice.pick(&["++", "--"])),
            _ => format!("{}{place}", self.dice.pick(&["++", "--"])),
        }
    }

    fn assign(&mut self) {
        let place = self.place();
        self.line(format!("{};", self.update(&place)));
        if self.dice.chance(35) {
            self.show(&place);
        }
    }

    /// Uses the value of an assignment. Either a sequence point parts it from the rest, or it
    /// changes a private variable that the rest does not name.
    fn nested_effect(&mut self) {
        let effect = format!("({})", self.update(&self.place()));
        let private = self.scope.scalars.iter().filter(|scalar| scalar.access == Access::Private);
        match (self.dice.below(7), self.dice.recent(private).map(|scalar| scalar.name.clone())) {
            (0..3, Some(name)) => self.scoped(|this| {
                this.scope.scalars.retain(|scalar| scalar.name != name);
                this.scope.favourites.clear();
                let effect = format!("({})", this.update(&name));
                match this.dice.recent(this.scope.regions.iter().filter(|r| r.extent.count >= 2)) {
                    Some(Region { start, .. }) if this.dice.chance(50) => {
                        let operator = this.dice.pick(&["=", "+=", "^="]);
                        this.line(format!("{start}[{effect} & 1] {operator} {};", this.value()));
                    }
                    _ => this.show(&format!("({} {} {effect})", this.value(), this.operator())),
                }
            }),
            (3, _) => {
                let [first, second] = [(); 2].map(|()| self.dice.pick(&["&&", "||"]));
                let (before, after) = (self.condition(0), self.condition(0));
                self.show(&format!("(({before}) {first} {effect} {second} ({after}))"));
            }
            (4, _) => self.show(&format!("({effect}, {})", self.value())),
            (5, _) => self.show(&format!("({} ? {effect} : {})", self.condition(0), self.leaf())),
            _ => self.show(&effect),
        }
    }

    fn guarded_statement(&mut self) {
        if self.sometimes(Feature::Pointers, 25) {
            let (name, extent) = (self.local(), self.pointer_extent());
            let address = self.address(extent, self.scope.level);
            return self.braces("", |this| {
                this.line(format!(
                    "{} *{name} = {} ? {address} : 0;",
                    extent.element,
                    this.condition(0)
                ));
                this.show(&format!("({name} && *{name} > 1 ? *{name} : -1)"));
            });
        }
        let Guarded { guard, value } = self.guarded(1);
        self.braces(&format!("if ({guard})"), |this| this.show(&value));
    }

    fn move_pointer(&mut self) {
        let Some(pointer) = self.dice.recent(&self.scope.pointers) else { return self.assign() };
        self.line(format!("{} = {};", pointer.name, self.address(pointer.extent, pointer.level)));
    }

    /// The store may reach what is loaded, under another name or type.
    fn store_between_loads(&mut self) {
        let loaded = self.place();
        self.show(&loaded);
        if self.dice.chance(30) {
            self.call();
        } else {
            let extent = Extent { element: self.element_type(), count: 1 };
            let stored = format!("(*{})", self.address(extent, self.scope.level));
            self.line(format!("{};", self.update(&stored)));
        }
        self.show(&loaded);
    }

    fn memory_call(&mut self) {
        let [Some(to), Some(from)] = [(); 2].map(|()| self.dice.recent(&self.scope.regions)) else {
            return self.assign();
        };
        let most = self.dice.between(1, to.extent.bytes().min(from.extent.bytes()).min(12));
        let (to, from) = (self.bytes_in(to, most), self.bytes_in(from, most));
        let count = if self.dice.chance(70) { most.to_string() } else { self.index(most + 1, 0) };
        self.charge(50 * u64::from(most));
        match self.dice.below(4) {
            0 => self.line(format!("memset({to}, {}, {count});", self.leaf())),
            1 => self.show(&format!("(memcmp({to}, {from}, {count}) {} 0)", self.relation())),
            _ => self.line(format!("memmove({to}, {from}, {count});")),
        }
    }

    /// Bytes that the library writes and reads.
    fn text(&mut self) {
        let (text, cursor, sum) = (self.local(), self.local(), self.place());
        self.charge(2000);
        self.braces("", |this| {
            this.line(format!("char {text}[16], *{cursor} = {text};"));
            if this.dice.chance(30) {
                this.line(format!("sprintf({text}, \"<%d>\", (int){});", this.value()));
            } else {
                this.line(format!("strcpy({text}, \"a%b\\\\c d\" + {});", this.index(4, 0)));
            }
            this.line(format!("{text}[{}] = 'A' + ({} & 15);", this.index(3, 0), this.leaf()));
            this.line(format!("while (*{cursor}) {sum} += ({sum} << 5) + *{cursor}++;"));
            let format = this.dice.pick(&["%s", "%.2s", "%14s", "%-14s"]);
            this.line(format!("printf(\"{format} %d\\n\", {text}, (int)strlen({text}));"));
        });
    }

    /// Prints a value in full: a checksum would wrap it, and so hide one that had left its type.
    /// The label finds the statement from the output.
    pub(super) fn show(&mut self, value: &str) {
        let label = self.name("#");
        let (format, argument) = match self.dice.below(20) {
            0..3 => ("%u", format!("(unsigned){value}")),
            3 => {
                let formats = ["%x", "%08X", "%o", "%#x", "%12u", "%hu", "%hhu", "%.3x"];
                (self.dice.pick(&formats), format!("(unsigned){value}"))
            }
            4 => {
                let formats = ["%5d", "%-5d|", "%05d", "%+d", "% d", "%.4d", "%hd", "%hhd", "%i%%"];
                (self.dice.pick(&formats), format!("(int){value}"))
            }
            5 => ("%c", format!("(int)({value} & 63) + 48")),
            6 => ("%d", format!("{value} {} {}", self.relation(), self.constant())),
            7 => ("%d", format!("(int)({value} {})", self.dice.pick(&["/ 3", "% 10", ">> 4"]))),
            8..12 if self.has(Feature::LongLong) => {
                ("%d", format!("(int)(({}){value} >> 29)", Integer::WIDE[0]))
            }
            _ => ("%d", format!("(int){value}")),
        };
        self.charge(if matches!(format, "%d" | "%u") { 20 } else { 200 });
        self.line(format!("printf(\"{label} {format}\\n\", {argument});"));
    }

    pub(super) fn show_region(&mut self, region: &Region) {
        let (counter, label, count) = (self.local(), self.name("#"), region.extent.count);
        self.braces(
            &format!("for (int {counter} = 0; {counter} < {count}; {counter}++)"),
            |this| {
                this.scope.repeats *= u64::from(count);
                this.line(format!("printf(\"{label} %d\\n\", (int){}[{counter}]);", region.start));
            },
        );
    }
}
