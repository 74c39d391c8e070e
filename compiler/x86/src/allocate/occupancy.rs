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

/// Most ranges are this short, and are handled as a whole window with no loop to mispredict.
const WINDOW: usize = 8;
const GROUP: usize = 32;

/// For each length, which positions of a window lie within it.
const WINDOW_MASKS: [[RegSet; WINDOW]; WINDOW] = {
    let mut masks = [[0; WINDOW]; WINDOW];
    let mut cell = 0;
    while cell < WINDOW * WINDOW {
        let (last, position) = (cell / WINDOW, cell % WINDOW);
        masks[last][position] = if position <= last { RegSet::MAX } else { 0 };
        cell += 1;
    }
    masks
};

#[derive(Default)]
pub struct Occupancy {
    /// The first level has a set for each position. Each further one holds the unions of groups in
    /// the one before, so that long ranges are quick to query.
    levels: [Vec<RegSet>; 4],
    /// How many levels are filled.
    depth: usize,
}

fn union(sets: &[RegSet]) -> RegSet {
    sets.iter().fold(0, |all, set| all | set)
}

impl Occupancy {
    pub fn reset(&mut self, positions: usize) {
        self.levels[0].clear();
        self.levels[0].resize(positions + WINDOW, 0);
        self.depth = 1;
    }

    /// Prepares for long queries.
    pub fn summarise(&mut self) {
        while let ([.., below], [level, ..]) = self.levels.split_at_mut(self.depth)
            && below.len() > 4 * GROUP
        {
            level.clear();
            level.extend(below.chunks(GROUP).map(union));
            self.depth += 1;
        }
    }

    #[inline]
    pub fn at(&self, position: Position) -> RegSet {
        self.levels[0][position as usize]
    }

    /// For use before `summarise`.
    #[inline]
    pub fn take_at(&mut self, position: Position, set: RegSet) {
        self.levels[0][position as usize] |= set;
    }

    /// What is taken anywhere in `range`.
    #[inline]
    pub fn within(&self, range: Range) -> RegSet {
        let (start, last) = (range.start as usize, range.end as usize);
        let Some(masks) = WINDOW_MASKS.get(last - start) else {
            return self.within_long(start, last + 1);
        };
        let window = &self.levels[0][start..start + WINDOW];
        window.iter().zip(masks).fold(0, |all, (taken, mask)| all | taken & mask)
    }

    fn within_long(&self, mut start: usize, mut end: usize) -> RegSet {
        let (mut level, mut taken) = (0, 0);
        while end - start > 2 * GROUP && level + 1 < self.depth {
            let (first, last) = (start.div_ceil(GROUP), end / GROUP);
            let sets = &self.levels[level];
            taken |= union(&sets[start..first * GROUP]) | union(&sets[last * GROUP..end]);
            (start, end, level) = (first, last, level + 1);
        }
        taken | union(&self.levels[level][start..end])
    }

    #[inline]
    pub fn take(&mut self, range: Range, set: RegSet) {
        let (mut start, mut last) = (range.start as usize, range.end as usize);
        if let (Some(masks), 1) = (WINDOW_MASKS.get(last - start), self.depth) {
            let window = &mut self.levels[0][start..start + WINDOW];
            return window.iter_mut().zip(masks).for_each(|(taken, mask)| *taken |= set & mask);
        }
        for level in &mut self.levels[..self.depth] {
            level[start..last + 1].iter_mut().for_each(|taken| *taken |= set);
            (start, last) = (start / GROUP, last / GROUP);
        }
    }

    /// Long ranges may go on seeing `set` as taken, which is safe.
    pub fn release(&mut self, range: Range, set: RegSet) {
        let positions = range.start as usize..range.end as usize + 1;
        self.levels[0][positions].iter_mut().for_each(|taken| *taken &= !set);
    }
}
