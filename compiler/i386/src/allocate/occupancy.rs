//! Which registers and shared spill words are taken at each position of a function.

use crate::inst::RegSet;

/// Instruction `n` reads at position `2n` and writes at `2n + 1`, so that a register which it
/// reads for the last time can also take its result.
pub type Position = u32;

/// An inclusive run of positions.
#[derive(Clone, Copy)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

const GROUP: usize = 32;
const LEVELS: usize = 4;

/// Each level holds the unions of groups in the one below, so that long ranges are quick to query.
#[derive(Default)]
pub struct Occupancy {
    levels: [Vec<RegSet>; LEVELS],
}

impl Occupancy {
    pub fn reset(&mut self, mut positions: usize) {
        for level in &mut self.levels {
            level.clear();
            level.resize(positions + 1, 0);
            positions /= GROUP;
        }
    }

    #[inline]
    pub fn at(&self, position: Position) -> RegSet {
        self.levels[0][position as usize]
    }

    /// What is taken anywhere in `range`.
    #[inline]
    pub fn within(&self, range: Range) -> RegSet {
        let union = |sets: &[RegSet]| sets.iter().fold(0, |all, set| all | set);
        let (mut start, mut end) = (range.start as usize, range.end as usize + 1);
        let (mut level, mut taken) = (0, 0);
        while end - start > 2 * GROUP && level + 1 < LEVELS {
            let (first, last) = (start.div_ceil(GROUP), end / GROUP);
            let sets = &self.levels[level];
            taken |= union(&sets[start..first * GROUP]) | union(&sets[last * GROUP..end]);
            (start, end, level) = (first, last, level + 1);
        }
        taken | union(&self.levels[level][start..end])
    }

    #[inline]
    pub fn take(&mut self, range: Range, set: RegSet) {
        let (mut start, mut end) = (range.start as usize, range.end as usize);
        self.levels[0][start..end + 1].iter_mut().for_each(|taken| *taken |= set);
        for level in &mut self.levels[1..] {
            // A query never reads a level this short.
            if level.len() <= 2 {
                break;
            }
            (start, end) = (start / GROUP, end / GROUP);
            level[start..end + 1].iter_mut().for_each(|taken| *taken |= set);
        }
    }

    /// Long ranges may go on seeing `set` as taken, which is safe.
    pub fn release(&mut self, range: Range, set: RegSet) {
        let positions = range.start as usize..range.end as usize + 1;
        self.levels[0][positions].iter_mut().for_each(|taken| *taken &= !set);
    }
}
