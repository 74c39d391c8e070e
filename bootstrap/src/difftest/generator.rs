//! Writes a random C program from a seed, aimed at what a compiler to scripts may wrongly assume.
//!
//! A program always ends, never traps, and prints the same wherever `int` has 32 bits, signed
//! arithmetic wraps, and little-endian memory can be read at any address under any type:
//!
//! - Expressions have no side effects, so the order of evaluation cannot show. The few statements
//!   that nest one say why they may.
//! - Only what the [`Scope`] lists is read, and it lists only what has been written.
//! - No address is printed, and no pointer outlives its object.
//! - Each loop and recursion has a known bound, by which its lines are charged to a budget.

mod addresses;
mod arrays;
mod calls;
mod control;
mod declarations;
mod dice;
mod expressions;
mod invariants;
mod loops;
mod records;
mod scope;
mod statements;
mod types;

use std::cell::Cell;

use calls::Function;
use dice::Dice;
use records::Layout;
use scope::Scope;
use types::Integer;

/// What a run may cost, in characters of C executed: a fair measure of a shell's work.
const BUDGET: u64 = 60_000;

/// Each program has only some of these. One odd address can make a whole-program analysis give up,
/// and then its precise answers go untested.
#[derive(Clone, Copy, PartialEq)]
enum Feature {
    Arrays,
    Pointers,
    /// Memory is used under more than one type.
    Punning,
    OddAddresses,
    /// Pointers travel through integers, memory, calls and `...`.
    Laundering,
    WrappedIndexes,
    Heap,
    /// `alloca` and variable-length arrays.
    DynamicStack,
    Records,
    /// Fresh memory is often set a few bits at a time, so each step reads what was there before.
    PiecewiseWrites,
    Library,
    /// Values that the compiler cannot know.
    Unknowns,
    EdgeValues,
    BitOperations,
    Guards,
    UnrulyLoops,
    Switch,
    Goto,
    Setjmp,
    Recursion,
    FunctionPointers,
    Variadics,
    ManyParameters,
    LongLong,
}

/// With the percentage of programs that have each.
const FEATURES: [(Feature, u32); 24] = [
    (Feature::Arrays, 80),
    (Feature::Pointers, 65),
    (Feature::Punning, 45),
    (Feature::OddAddresses, 35),
    (Feature::Laundering, 35),
    (Feature::WrappedIndexes, 20),
    (Feature::Heap, 45),
    (Feature::DynamicStack, 15),
    (Feature::Records, 45),
    (Feature::PiecewiseWrites, 45),
    (Feature::Library, 30),
    (Feature::Unknowns, 60),
    (Feature::EdgeValues, 75),
    (Feature::BitOperations, 65),
    (Feature::Guards, 60),
    (Feature::UnrulyLoops, 50),
    (Feature::Switch, 40),
    (Feature::Goto, 30),
    (Feature::Setjmp, 12),
    (Feature::Recursion, 40),
    (Feature::FunctionPointers, 30),
    (Feature::Variadics, 20),
    (Feature::ManyParameters, 15),
    (Feature::LongLong, 10),
];

pub fn program(seed: u32) -> String {
    let mut generator = Generator::new(seed);
    generator.globals();
    generator.functions();
    let prelude = include_str!("generator/prelude.c");
    format!("/* Seed {seed}. */\n{prelude}\n{}", generator.text)
}

struct Generator {
    dice: Dice,
    features: Vec<Feature>,
    /// The types of this program's arrays and pointers, and of most of its variables.
    palette: Vec<Integer>,
    /// How deep expressions nest.
    complexity: u32,
    /// How many statements a block may have.
    block_length: u32,
    layouts: Vec<Layout>,
    functions: Vec<Function>,
    scope: Scope,
    text: String,
    indentation: usize,
    names_made: u32,
    /// The cost of one call of the current function so far, and what it may grow to.
    spent: Cell<u64>,
    allowance: u64,
}

impl Generator {
    fn new(seed: u32) -> Self {
        let dice = Dice::new(seed);
        let sparse = dice.chance(30);
        let features = FEATURES
            .into_iter()
            .filter(|&(_, share)| dice.chance(if sparse { share / 2 } else { share }))
            .map(|(feature, _)| feature)
            .collect();
        let mut palette = vec![Integer::INT];
        for _ in 0..dice.between(1, 4) {
            let ty = dice.pick(&Integer::COMMON);
            if !palette.contains(&ty) {
                palette.push(ty);
            }
        }
        Self {
            features,
            palette,
            complexity: dice.pick(&[1, 1, 2, 2, 3]),
            block_length: dice.pick(&[2, 3, 4, 6, 8]),
            dice,
            layouts: Vec::new(),
            functions: Vec::new(),
            scope: Scope::default(),
            text: String::new(),
            indentation: 0,
            names_made: 0,
            spent: Cell::new(0),
            allowance: BUDGET,
        }
    }

    fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    fn sometimes(&self, feature: Feature, percent: u32) -> bool {
        self.has(feature) && self.dice.chance(percent)
    }

    /// The weight of a choice that needs a feature.
    fn weight(&self, feature: Feature, weight: u32) -> u32 {
        if self.has(feature) { weight } else { 0 }
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names_made += 1;
        format!("{prefix}{}", self.names_made)
    }

    /// Locals of every type share a few names, as a compiler may give those of one name one variable.
    fn local(&mut self) -> String {
        self.scope.locals += 1;
        format!("v{}", self.scope.locals)
    }

    /// Writes a line, indented by its braces, and charges for it.
    fn line(&mut self, line: impl AsRef<str>) {
        let line = line.as_ref();
        self.charge(line.len() as u64);
        self.indentation -= usize::from(line.starts_with('}'));
        self.text += &format!("{}{line}\n", "  ".repeat(self.indentation));
        self.indentation += usize::from(line.ends_with('{'));
    }

    fn charge(&self, cost: u64) {
        self.spent.set(self.spent.get() + cost * self.scope.repeats);
    }

    fn can_afford(&self, cost: u64) -> bool {
        self.spent.get() + cost * self.scope.repeats <= self.allowance
    }

    /// Forgets afterwards whatever `write` does to the scope.
    fn scoped(&mut self, write: impl FnOnce(&mut Self)) {
        let outer = self.scope.clone();
        write(self);
        self.scope = outer;
    }

    /// Writes `head { ... }`.
    fn braces(&mut self, head: &str, write: impl FnOnce(&mut Self)) {
        self.line(format!("{head} {{").trim_start());
        self.scoped(|this| {
            this.scope.level += 1;
            write(this);
        });
        self.line("}");
    }
}
