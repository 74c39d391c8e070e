//! Declares variables, arrays, unions and pointers, and writes them before they enter the scope.

use super::scope::{Access, Extent, FUNCTION, Pointer, Region, STATIC};
use super::types::Integer;
use super::{Feature, Generator};

impl Generator {
    pub(super) fn globals(&mut self) {
        for _ in 0..self.dice.between(1, 4) {
            self.static_variable();
        }
        if self.has(Feature::Arrays) || self.has(Feature::Pointers) {
            for element in self.palette.clone() {
                self.global_array(element);
            }
        }
        if self.has(Feature::Records) {
            for _ in 0..self.dice.between(1, 3) {
                self.define_record();
            }
        }
    }

    fn global_array(&mut self, element: Integer) {
        let (name, count) = (self.name("a"), self.dice.between(4, 9));
        let values = self.constants(self.dice.between(count - 2, count));
        self.line(format!("{element} {name}[{count}] = {{{values}}};"));
        self.scope.add_region(&name, element, count);
        if self.sometimes(Feature::Pointers, 35) {
            let (pointer, extent) = (self.name("p"), Extent { element, count: 2 });
            let offset = self.dice.below(count - 1);
            self.line(format!("{element} *{pointer} = {name} + {offset};"));
            self.scope.pointers.push(Pointer { name: pointer.clone(), extent, level: STATIC });
            // A caller may have lent it a local, so no other global may copy it.
            self.scope.regions.push(Region { start: pointer, extent, level: FUNCTION });
        }
    }

    fn static_variable(&mut self) {
        let (name, ty) = (self.name("g"), self.variable_type());
        let value =
            if self.dice.chance(75) { format!(" = {}", self.constant()) } else { "".into() };
        self.line(format!("static {ty} {name}{value};"));
        self.add_variable(&name, ty, Access::Shared);
    }

    /// Sometimes lets pointers reach the variable too.
    pub(super) fn add_variable(&mut self, name: &str, ty: Integer, mut access: Access) {
        if Integer::COMMON.contains(&ty) && self.sometimes(Feature::Pointers, 25) {
            self.scope.add_region(&format!("(&{name})"), ty, 1);
            access = Access::Shared;
        }
        self.scope.add_scalar(name, access);
    }

    pub(super) fn declaration(&mut self) {
        let in_union = if self.has(Feature::Arrays) { 2 } else { 0 };
        let declare = self.dice.weighted::<fn(&mut Self)>(&[
            (10, Self::local_variable),
            (1, Self::static_variable),
            (self.weight(Feature::Arrays, 4), Self::local_array),
            (self.weight(Feature::DynamicStack, 3), Self::dynamic_array),
            (self.weight(Feature::Punning, in_union), Self::local_union),
            (self.weight(Feature::Pointers, 6), Self::local_pointer),
            (self.weight(Feature::Records, 6), Self::local_record),
        ]);
        declare(self);
        if let Some(place) = self.element(1).filter(|_| self.dice.chance(40)) {
            self.scope.favourites.push(place);
        }
    }

    fn local_variable(&mut self) {
        let (name, ty) = (self.local(), self.variable_type());
        match self.dice.below(12) {
            0 => self.line(format!("volatile {ty} {name} = {};", self.value())),
            1 => {
                self.line(format!("{ty} {name};"));
                self.line(format!("if ({}) {name} = {};", self.condition(1), self.value()));
                self.line(format!("else {name} = {};", self.value()));
            }
            2..5 => self.line(format!("{ty} {name} = {};", self.constant())),
            _ => self.line(format!("{ty} {name} = {};", self.value())),
        }
        self.add_variable(&name, ty, Access::Private);
    }

    fn local_array(&mut self) {
        let (name, element, count) = (self.local(), self.element_type(), self.dice.between(2, 8));
        if self.dice.chance(40) {
            let values: Vec<_> = (0..self.dice.between(1, count)).map(|_| self.leaf()).collect();
            self.line(format!("{element} {name}[{count}] = {{{}}};", values.join(", ")));
            self.scope.add_region(&name, element, count);
        } else {
            self.line(format!("{element} {name}[{count}];"));
            self.fill(&name, Extent { element, count });
        }
    }

    fn dynamic_array(&mut self) {
        let (name, element, count) = (self.local(), self.element_type(), self.dice.between(2, 7));
        if self.dice.chance(50) {
            self.line(format!("{element} {name}[{count} + zero];"));
        } else {
            self.line(format!("{element} *{name} = __builtin_alloca({});", count * element.size));
        }
        self.fill(&name, Extent { element, count });
    }

    fn local_union(&mut self) {
        let name = self.local();
        let views = [self.element_type(), self.dice.pick(&Integer::COMMON)];
        let [first, second] = views.map(|element| Extent { element, count: 8 / element.size });
        let width = self.dice.between(1, 31);
        self.line(format!(
            "union {{ {} a[{}]; {} b[{}]; struct {{ unsigned low : {width}; int high : {}; }} c; }} {name};",
            first.element,
            first.count,
            second.element,
            second.count,
            32 - width
        ));
        self.write_all(&format!("{name}.a"), first);
        self.scope.add_region(&format!("{name}.a"), first.element, first.count);
        self.scope.add_region(&format!("{name}.b"), second.element, second.count);
        let field = self.dice.pick(&["low", "high"]);
        self.scope.add_scalar(&format!("{name}.c.{field}"), Access::Shared);
    }

    fn local_pointer(&mut self) {
        let (name, extent) = (self.local(), self.pointer_extent());
        let (ty, address) = (extent.element, self.address(extent, self.scope.level));
        let (declaration, place) = match self.dice.below(10) {
            0 => (format!("{ty} *{name}[2] = {{0, {address}}};"), format!("{name}[1]")),
            1 => (
                format!("struct {{ char tag; {ty} *to; }} {name} = {{1, {address}}};"),
                format!("{name}.to"),
            ),
            2 => (
                format!("{ty} *{name}_at = {address}, **{name} = &{name}_at;"),
                format!("(*{name})"),
            ),
            3 if self.has(Feature::OddAddresses) => (
                format!(
                    "struct __attribute__((packed)) {{ char tag; {ty} *to; }} {name} = {{1, {address}}};"
                ),
                format!("{name}.to"),
            ),
            _ => (format!("{ty} *{name} = {address};"), name),
        };
        self.line(declaration);
        self.add_pointer(&place, &place, extent);
    }

    /// `start` reads the pointer `name` with its proper type.
    pub(super) fn add_pointer(&mut self, name: &str, start: &str, extent: Extent) {
        self.scope.add_region(start, extent.element, extent.count);
        self.scope.pointers.push(Pointer { name: name.into(), extent, level: self.scope.level });
    }

    /// Blocks have few sizes, so that `malloc` hands out what was just freed, for another type.
    pub(super) fn heap_block(&mut self) {
        let bytes = self.dice.pick(&[8, 8, 12]);
        let elements = match self.dice.below(3) {
            0 => vec![self.element_type()],
            1 => vec![self.element_type(), self.element_type()],
            _ => vec![Integer::INT, self.dice.pick(&[Integer::BYTE, Integer::BYTE, Integer::CHAR])],
        };
        for element in elements {
            let name = self.local();
            let count = bytes / element.size;
            self.charge(600);
            self.braces("", |this| {
                if this.dice.chance(15) {
                    this.line(format!("{element} *{name} = calloc({count}, {});", element.size));
                    this.scope.add_region(&name, element, count);
                } else {
                    this.line(format!("{element} *{name} = malloc({bytes});"));
                    this.fill(&name, Extent { element, count });
                }
                if this.dice.chance(12) {
                    this.charge(600);
                    this.line(format!("{name} = realloc({name}, {});", bytes * 3));
                }
                let region = this.scope.regions.last().expect("it was just added").clone();
                if this.dice.chance(65) {
                    this.statements();
                }
                this.show_region(&region);
                this.line(format!("free({name});"));
            });
        }
    }

    /// Writes fresh memory, or only a part of it, and adds that part to the scope.
    fn fill(&mut self, name: &str, mut extent: Extent) {
        let mut start = name.to_owned();
        if self.dice.chance(35) {
            let skipped = self.dice.below(extent.count);
            extent.count = self.dice.between(1, extent.count - skipped);
            start = format!("({name} + {skipped})");
        }
        self.write_all(&start, extent);
        self.scope.add_region(&start, extent.element, extent.count);
    }

    fn write_all(&mut self, start: &str, extent: Extent) {
        let (bytes, counter) = (extent.bytes(), self.local());
        let sources = self.scope.regions.iter().filter(|region| region.extent.bytes() >= bytes);
        let (start, Extent { element, count }) = match (self.dice.below(8), self.dice.any(sources))
        {
            (0, Some(source)) if self.has(Feature::Library) => {
                self.charge(40 * u64::from(bytes));
                let source = self.bytes_in(source, bytes);
                return self.line(format!("memcpy({start}, {source}, {bytes});"));
            }
            (1, _) if self.has(Feature::Library) => {
                self.charge(30 * u64::from(bytes));
                return self.line(format!("memset({start}, {}, {bytes});", self.leaf()));
            }
            (2, _) if self.has(Feature::Punning) => (
                format!("((unsigned char *){start})"),
                Extent { element: Integer::BYTE, count: bytes },
            ),
            _ => (start.to_owned(), extent),
        };
        if count <= 2 {
            for index in 0..count {
                self.write_fresh(&format!("{start}[{index}]"), element);
            }
            return;
        }
        self.braces(
            &format!("for (int {counter} = 0; {counter} < {count}; {counter}++)"),
            |this| {
                this.scope.repeats *= u64::from(count);
                this.scope.add_scalar(&counter, Access::Counter(0, i64::from(count) - 1));
                this.write_fresh(&format!("{start}[{counter}]"), element);
            },
        );
    }

    /// Gives every bit of an unwritten integer a value, perhaps a few at a time.
    pub(super) fn write_fresh(&mut self, place: &str, ty: Integer) {
        let mask = self.dice.pick(&[0x0f, 0x55, 0x70, 0x01]);
        let [some, others] = [mask, !mask].map(|bits| ty.literal(ty.wrap(bits)));
        let piecewise = self.sometimes(Feature::PiecewiseWrites, 65);
        self.line(match self.dice.below(3) {
            _ if !piecewise => format!("{place} = {};", self.expression(1)),
            0 => format!("{place} &= {some}; {place} |= {some};"),
            _ => format!("{place} |= {some}; {place} |= {others};"),
        });
    }
}
