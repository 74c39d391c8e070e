//! Random choices. The stream is PCG32, so a seed means the same on every machine.

use std::cell::RefCell;

use oorandom::Rand32;

pub struct Dice(RefCell<Rand32>);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(RefCell::new(Rand32::new(seed.into())))
    }

    pub fn word(&self) -> u32 {
        self.0.borrow_mut().rand_u32()
    }

    pub fn below(&self, bound: u32) -> u32 {
        self.0.borrow_mut().rand_range(0..bound)
    }

    /// Both ends included.
    pub fn between(&self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// From `-distance` to `distance`.
    pub fn jitter(&self, distance: u32) -> i64 {
        i64::from(self.below(2 * distance + 1)) - i64::from(distance)
    }

    pub fn chance(&self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Clone>(&self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize].clone()
    }

    pub fn any<T: Clone>(&self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| self.pick(&items))
    }

    /// Favours the last few, so that what was just declared gets used.
    pub fn recent<T: Clone>(&self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        let skipped = if self.chance(55) { items.len().saturating_sub(3) } else { 0 };
        self.any(items.into_iter().skip(skipped))
    }

    pub fn weighted<T: Copy>(&self, choices: &[(u32, T)]) -> T {
        let mut roll = self.below(choices.iter().map(|(weight, _)| weight).sum());
        for &(weight, choice) in choices {
            if roll < weight {
                return choice;
            }
            roll -= weight;
        }
        unreachable!("the roll is below the sum of the weights")
    }
}
