//! Structs, some of whose members are never written: bit-fields, arrays and packed members.

use super::scope::{Access, Record};
use super::types::Integer;
use super::{Feature, Generator};

/// The members of one struct type that the program uses.
pub type Layout = Vec<Member>;

#[derive(Clone)]
pub struct Member {
    name: String,
    ty: Integer,
    shape: Shape,
}

#[derive(Clone, Copy)]
enum Shape {
    Plain,
    Bits(u32),
    Array(u32),
}

impl Generator {
    /// Defines a type, and one global of it.
    pub(super) fn define_record(&mut self) {
        let layout = self.layouts.len();
        let packed = self.sometimes(Feature::OddAddresses, 50);
        let attribute = if packed { "__attribute__((packed)) " } else { "" };
        // Bit-fields that just fill one integer may be kept in one variable.
        let unit = self.dice.chance(45).then(|| self.dice.pick(&Integer::COMMON));
        let mut used = Vec::new();
        self.line(format!("struct {attribute}S{layout} {{"));
        let count = self.dice.between(2, if unit.is_some() { 3 } else { 5 });
        let mut bits_left = unit.map_or(0, |unit| 8 * unit.size);
        for index in 0..count {
            let (name, ty) = (format!("m{index}"), unit.unwrap_or_else(|| self.element_type()));
            let shape = match self.dice.below(6) {
                _ if unit.is_some() => {
                    let is_last = index + 1 == count;
                    let width =
                        if is_last { bits_left } else { self.dice.between(1, bits_left / 2) };
                    bits_left -= width;
                    Shape::Bits(width)
                }
                0 | 1 => Shape::Bits(self.dice.between(1, 8 * ty.size)),
                2 => Shape::Array(self.dice.between(2, 4)),
                _ => Shape::Plain,
            };
            self.line(match shape {
                Shape::Plain => format!("{ty} {name};"),
                Shape::Bits(width) => format!("{ty} {name} : {width};"),
                Shape::Array(count) => format!("{ty} {name}[{count}];"),
            });
            if used.is_empty() || self.dice.chance(80) {
                used.insert(
                    self.dice.between(0, used.len() as u32) as usize,
                    Member { name, ty, shape },
                );
            }
        }
        let name = self.name("s");
        self.line(format!("}} {name} = {{{}}};", self.constants(2)));
        self.layouts.push(used);
        self.add_record(&name, layout);
    }

    pub(super) fn any_layout(&self) -> usize {
        self.dice.below(self.layouts.len() as u32) as usize
    }

    pub(super) fn record(&self, layout: usize) -> String {
        let fitting = self.scope.records.iter().filter(|record| record.layout == layout);
        self.dice.recent(fitting).expect("each layout has a global").name.clone()
    }

    pub(super) fn local_record(&mut self) {
        let (mut name, layout) = (self.local(), self.any_layout());
        let ty = format!("struct S{layout}");
        match self.dice.below(10) {
            0 => self.line(format!("{ty} {name} = {};", self.record(layout))),
            1 => self.line(format!("{ty} {name} = {{{}}};", self.leaf())),
            2 if self.has(Feature::Pointers) => {
                let (first, second) = (self.record(layout), self.record(layout));
                self.line(format!("{ty} *{name} = {} ? &{first} : &{second};", self.condition(0)));
                name = format!("(*{name})");
            }
            storage => {
                let (declarator, place) = match storage {
                    3 => (format!("{name}[2]"), format!("{name}[1]")),
                    4 if self.has(Feature::Heap) => {
                        self.charge(300);
                        (format!("*{name} = malloc(sizeof({ty}))"), format!("(*{name})"))
                    }
                    5 if self.has(Feature::OddAddresses) => {
                        self.line(format!("char {name}_bytes[sizeof({ty}) + 3];"));
                        let offset = self.index(4, 0);
                        (
                            format!("*{name} = (void *)({name}_bytes + {offset})"),
                            format!("(*{name})"),
                        )
                    }
                    _ => (name.clone(), name),
                };
                self.line(format!("{ty} {declarator};"));
                self.write_members(&place, layout);
                name = place;
            }
        }
        self.add_record(&name, layout);
    }

    /// A struct that nothing copies or points to, which a compiler may keep in variables.
    pub(super) fn brief_record(&mut self) {
        let layout = self.any_layout();
        self.braces("", |this| {
            let (name, known) = (this.local(), this.scope.scalars.len());
            this.line(format!("struct S{layout} {name};"));
            this.write_members(&name, layout);
            this.add_record(&name, layout);
            for member in this.scope.scalars.split_off(known) {
                this.show(&member.name);
            }
        });
    }

    fn write_members(&mut self, record: &str, layout: usize) {
        for Member { name, ty, shape } in self.layouts[layout].clone() {
            match shape {
                Shape::Array(count) => {
                    (0..count).for_each(|i| self.write_fresh(&format!("{record}.{name}[{i}]"), ty));
                }
                Shape::Plain | Shape::Bits(_) => self.write_fresh(&format!("{record}.{name}"), ty),
            }
        }
    }

    pub(super) fn add_record(&mut self, record: &str, layout: usize) {
        self.scope.records.push(Record { name: record.into(), layout, level: self.scope.level });
        for Member { name, ty, shape } in self.layouts[layout].clone() {
            let place = format!("{record}.{name}");
            match shape {
                Shape::Plain => self.add_variable(&place, ty, Access::Shared),
                Shape::Bits(_) => self.scope.add_scalar(&place, Access::Shared),
                Shape::Array(count) => self.scope.add_region(&place, ty, count),
            }
        }
    }

    pub(super) fn copy_record(&mut self) {
        let layout = self.any_layout();
        let [to, first, second] = [(); 3].map(|()| self.record(layout));
        self.charge(100);
        if self.dice.chance(25) {
            self.line(format!("{to} = {} ? {first} : {second};", self.condition(0)));
        } else {
            self.line(format!("{to} = {first};"));
        }
    }
}
