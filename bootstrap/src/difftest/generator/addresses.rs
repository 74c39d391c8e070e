//! Ways to reach memory: elements, pointers into regions, and detours that hide where one points.

use super::scope::{Access, Extent, Level, Region};
use super::{Feature, Generator};

impl Generator {
    /// Somewhere that an integer can be stored.
    pub(super) fn place(&self) -> String {
        let in_memory = match self.dice.below(10) {
            0..3 => self.element(1),
            3 | 4 => self.dice.recent(&self.scope.favourites).cloned(),
            _ => None,
        };
        in_memory.unwrap_or_else(|| {
            let scalars = self.scope.scalars.iter();
            let writable = scalars.filter(|s| matches!(s.access, Access::Shared | Access::Private));
            self.dice.recent(writable).expect("some global is writable").name.clone()
        })
    }

    pub(super) fn element(&self, depth: u32) -> Option<String> {
        let region = self.dice.recent(&self.scope.regions)?;
        let Region { start, extent: Extent { element, count }, .. } = region;
        let other = Extent { element: self.element_type(), count: 1 };
        if self.has(Feature::Pointers) && self.dice.chance(25) && self.can_hold(region, other) {
            return Some(format!("(*{})", self.address_in(region, other)));
        }
        let index = self.index(*count, depth);
        Some(match self.dice.below(10) {
            0..3 if self.has(Feature::WrappedIndexes) && element.size > 1 => {
                format!("{start}[(int){index} + AROUND({})]", element.size)
            }
            3 => format!("({start} + {count})[(int){index} - {count}]"),
            4 => format!("(*({start} + {index}))"),
            _ => format!("{start}[{index}]"),
        })
    }

    fn can_hold(&self, region: &Region, wanted: Extent) -> bool {
        region.extent.bytes() >= wanted.bytes()
            && (region.extent.element == wanted.element || self.has(Feature::Punning))
    }

    /// A pointer to written memory that lives as long as the blocks of `level`.
    pub(super) fn address(&self, wanted: Extent, level: Level) -> String {
        let one = || {
            let regions = self.scope.regions.iter();
            let fitting = regions.filter(|r| r.level <= level && self.can_hold(r, wanted));
            self.address_in(self.dice.recent(fitting).expect("each type has a global"), wanted)
        };
        if self.dice.chance(15) {
            return format!("({} & 1 ? {} : {})", self.subject(), one(), one());
        }
        one()
    }

    fn address_in(&self, region: &Region, wanted: Extent) -> String {
        let (start, ty) = (&region.start, wanted.element);
        let slack = region.extent.bytes() - wanted.bytes();
        let step = if self.sometimes(Feature::OddAddresses, 60) { 1 } else { ty.size };
        let steps = self.index(slack / step + 1, 0);
        let bytes = if step == 1 { steps.clone() } else { format!("{steps} * {step}") };
        let address = match self.dice.below(6) {
            0 if self.has(Feature::Laundering) => {
                format!("(({ty} *)((uintptr_t){start} + {bytes}))")
            }
            1 if self.has(Feature::Laundering) => format!("(({ty} *)advance({start}, {bytes}))"),
            2 if self.has(Feature::Punning) => format!("(({ty} *)((char *){start} + {bytes}))"),
            _ if step != ty.size => format!("(({ty} *)(void *)((char *){start} + {bytes}))"),
            _ if region.extent.element != ty => format!("(({ty} *){start} + {steps})"),
            3 => format!("(&{start}[{steps}])"),
            _ => format!("({start} + {steps})"),
        };
        if self.sometimes(Feature::Laundering, 35) {
            return format!("(({ty} *){})", self.launder(&address));
        }
        address
    }

    /// The same address, by a detour.
    fn launder(&self, address: &str) -> String {
        self.charge(100);
        match self.dice.below(9) {
            0 => format!("same({address})"),
            1 => format!("same_by_pointer({address})"),
            2 => {
                self.charge(400);
                format!("same_by_bytes({address})")
            }
            3 => format!("same_by_union({address})"),
            4 => format!("last(2, (void *)&zero, (void *){address})"),
            5 => format!("((uintptr_t){address} ^ zero)"),
            6 => format!("~(~(uintptr_t){address} + zero)"),
            7 => format!("((uintptr_t){address} / 4 * 4 + (uintptr_t){address} % 4)"),
            _ => format!("((char *){address} - 3 + (zero + 3))"),
        }
    }

    /// A comparison whose result does not depend on where objects lie.
    pub(super) fn pointer_comparison(&self) -> String {
        let relation = self.relation();
        let made_up = || format!("(char *)(uintptr_t)(unsigned){}", self.leaf());
        let Some(region) = self.dice.recent(&self.scope.regions) else {
            return format!("{} {relation} {}", made_up(), made_up());
        };
        let one = Extent { count: 1, ..region.extent };
        let inside = || self.address_in(region, one);
        match self.dice.below(6) {
            0 => format!("{} {relation} {}", made_up(), made_up()),
            1 => format!("(char *){} {relation} (char *){}", inside(), self.dice.pick(&[0, -1])),
            2 => {
                format!("{} == {}", inside(), self.address(one, self.scope.level))
            }
            3 => format!("(char *){} - (char *){} {relation} 2", inside(), inside()),
            _ => format!("{} {relation} {}", inside(), inside()),
        }
    }

    /// What a pointer variable or parameter may rely on. Every global array is this long.
    pub(super) fn pointer_extent(&self) -> Extent {
        Extent { element: self.element_type(), count: self.dice.pick(&[1, 2, 4]) }
    }

    /// Some bytes of a region, as a `char *`.
    pub(super) fn bytes_in(&self, region: &Region, count: u32) -> String {
        let step = if self.has(Feature::Punning) { 1 } else { region.extent.element.size };
        let offset = self.index((region.extent.bytes() - count) / step + 1, 0);
        format!("(char *){} + {offset} * {step}", region.start)
    }
}
