//! Random programs of tangled control flow, side effects and wrapping arithmetic must print the
//! same as scripts as they do natively. `SPROUT_SEEDS=N` tries more of them.

use fastrand::Rng;
use sprout_tests::{Hosts, Run, Scratch, Target};

const FUNCTIONS: usize = 5;
const LABELS: usize = 6;

const PRELUDE: &str = "
#include <setjmp.h>
#include <stdio.h>
int fuel;
unsigned trace, global, words[8];
short half;
signed char bytes[16];
jmp_buf escape;
unsigned note(unsigned value) { trace = trace * 31 + value; global ^= value; return value >> 3; }
int is_small(int value) { return value >= 0 && value < 40; }
";

struct Generator {
    rng: Rng,
    labels_placed: usize,
    /// The values that the innermost switch has not used yet.
    cases: Vec<i32>,
    in_loop: bool,
}

impl Generator {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.usize(..choices.len())]
    }

    fn place(&mut self, depth: u32) -> String {
        match self.rng.u32(..8) {
            0 => format!("words[{} & 7]", self.expression(depth)),
            1 => format!("bytes[{} & 15]", self.expression(depth)),
            _ => self.pick(&["a", "b", "c", "d", "global", "half", "*p", "pair[1]"]).into(),
        }
    }

    fn expression(&mut self, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            let constants = ["0", "1", "7", "255", "-3", "65536", "0x7fffffff", "0x80000000"];
            let variables = ["a", "b", "c", "d", "global", "*p"];
            let is_constant = self.rng.u32(..3) == 0;
            return self.pick(if is_constant { &constants } else { &variables }).into();
        };
        let inner = self.rng.u32(..=depth);
        let [x, y] = [depth, inner].map(|depth| self.expression(depth));
        match self.rng.u32(..20) {
            0..4 => format!("((unsigned){x} {} {y})", self.pick(&["+", "-", "*", "&", "|", "^"])),
            4..6 => format!("({x} {} {y})", self.pick(&["<", "<=", ">", "==", "!="])),
            6..9 => format!("({x} {} {y})", self.pick(&["&&", "||"])),
            9 => format!("({x} ? {y} : {})", self.expression(inner)),
            10 => format!("({x} {} ({y} & 31))", self.pick(&[">>", "+ 0u <<", "+ 0u >>"])),
            11 => format!("(b ? {x} {} b : {y})", self.pick(&["/", "%"])),
            12 => format!("({x} {} (({y} & 0xfff) + 1))", self.pick(&["/", "%"])),
            13 => {
                let unary = ["(int)", "(signed char)", "(unsigned short)", "!", "~", "0u - "];
                format!("({}{x})", self.pick(&unary))
            }
            14 => format!("{}({x})", self.pick(&["note", "is_small"])),
            15 => {
                format!("({} {} (unsigned){x})", self.place(inner), self.pick(&["=", "+=", "^="]))
            }
            16 => format!("({})", self.pick(&["a++", "--a", "global--", "(*p)++", "d++"])),
            17 => {
                let callee = self.rng.usize(..FUNCTIONS);
                let callee =
                    if self.rng.bool() { format!("f{callee}") } else { "table[a & 1]".into() };
                format!("(depth < 3 && fuel-- > 0 ? {callee}(depth + 1, {x}, {y}) : 2)")
            }
            _ => self.place(inner),
        }
    }

    fn block(&mut self, depth: u32) -> String {
        let statements: String = (0..self.rng.u32(1..4)).map(|_| self.labelled(depth)).collect();
        format!("{{\n{statements}}}")
    }

    fn labelled(&mut self, depth: u32) -> String {
        let mut labels = String::new();
        if self.labels_placed < LABELS && self.rng.u32(..8) == 0 {
            labels = format!("l{}: ", self.labels_placed);
            self.labels_placed += 1;
        }
        if let Some(case) = self.cases.pop_if(|_| self.rng.u32(..10) == 0) {
            labels.push_str(&case_label(case));
        }
        labels + &self.statement(depth) + "\n"
    }

    fn statement(&mut self, depth: u32) -> String {
        let value = self.expression(2);
        match self.rng.u32(..if depth == 0 { 9 } else { 17 }) {
            0..3 => format!("{} = {};", self.place(1), self.expression(3)),
            3 | 4 => format!("note({value});"),
            5 => format!("if ({value} && fuel-- > 0) goto l{};", self.rng.usize(..LABELS)),
            6 | 7 if self.in_loop => format!("if ({value}) {};", self.pick(&["break", "continue"])),
            6 => format!("if ({value} % 64 == 9) longjmp(escape, 1);"),
            7 | 8 => format!("if ({value} % 8 == 3) return {};", self.expression(1)),
            9 | 10 => format!("if ({value}) {}", self.block(depth - 1)),
            11 | 12 => {
                let [first, second, third] = [(); 3].map(|()| self.block(depth - 1));
                let other = self.expression(2);
                format!("if ({value}) {first} else if ({other}) {second} else {third}")
            }
            13 | 14 => self.switch(&value, depth - 1),
            _ => self.looped(&value, depth - 1),
        }
    }

    fn switch(&mut self, value: &str, depth: u32) -> String {
        let mut cases: Vec<_> = (-1..5).collect();
        self.rng.shuffle(&mut cases);
        let outer = std::mem::replace(&mut self.cases, cases);
        let mut arms = String::new();
        while let Some(case) = self.cases.pop_if(|_| self.rng.u32(..6) > 0) {
            let (body, end) = (self.block(depth), self.pick(&["", " break;"]));
            arms.push_str(&format!("{}{body}{end}\n", case_label(case)));
        }
        self.cases = outer;
        format!("switch ({value} & 7) {{\n{arms}}}")
    }

    fn looped(&mut self, test: &str, depth: u32) -> String {
        let outer = std::mem::replace(&mut self.in_loop, true);
        let body = self.block(depth);
        self.in_loop = outer;
        match self.rng.u32(..4) {
            0 => format!("while ({test} && fuel-- > 0) {body}"),
            1 => format!("do {body} while (fuel-- > 0 && {test});"),
            2 => format!("for (c = 0; c < 3 && fuel-- > 0; c = c % 8 + 1) {body}"),
            _ => format!("for (; fuel-- > 0 && a % 4; a++, {test}) {body}"),
        }
    }

    fn function(&mut self, index: usize) -> String {
        self.labels_placed = 0;
        let body: String = (0..4).map(|_| self.labelled(3)).collect();
        let labels: String =
            (self.labels_placed..LABELS).map(|label| format!("l{label}: ")).collect();
        format!(
            "unsigned f{index}(int depth, unsigned a, unsigned b) {{\n\
             int c = {index}; unsigned char d = b; unsigned pair[2] = {{ a, 5 }};\n\
             signed char *p = bytes + a % 16;\n{body}{labels}return note(a + b + c + d + pair[1]);\n}}\n"
        )
    }

    fn program(&mut self) -> String {
        let prototypes: String = (0..FUNCTIONS)
            .map(|index| format!("unsigned f{index}(int, unsigned, unsigned);\n"))
            .collect();
        let functions: String = (0..FUNCTIONS).map(|index| self.function(index)).collect();
        let run = |index| {
            let (a, b) = (self.rng.u32(..), self.rng.u32(..50));
            let call = format!("note(f{}(0, {a}u, {b}))", index % FUNCTIONS);
            format!("fuel = 20; if (!setjmp(escape)) {call}; printf(\"%d\\n\", (int)trace);\n")
        };
        let runs: String = (0..2 * FUNCTIONS).map(run).collect();
        format!(
            "{PRELUDE}{prototypes}unsigned (*table[])(int, unsigned, unsigned) = {{ f0, f1 }};\n\
             {functions}int main(void) {{\n{runs}}}\n"
        )
    }
}

fn case_label(case: i32) -> String {
    if case < 0 { "default: ".into() } else { format!("case {case}: ") }
}

#[test]
fn random_programs_print_what_they_print_natively() {
    let Some(native) = Target::I386.fastest_host() else { return };
    let seeds = std::env::var("SPROUT_SEEDS").map_or(12, |count| count.parse().unwrap());
    let scratch = Scratch::new();
    for seed in 0..seeds {
        let rng = Rng::with_seed(seed);
        let source = Generator { rng, labels_placed: 0, cases: vec![], in_loop: false }.program();
        let program = scratch.compile(Target::I386, &source, &[]);
        let expected = scratch.on(native, &program).run().succeeds().text();
        let flags: &[&str] = match seed % 6 {
            0 | 3 => &[],
            1 => &["--plain"],
            4 => &["--plain", "--frames-in-memory"],
            _ => &["--frames-in-memory"],
        };
        for target in [Target::Sh, Target::Awk] {
            let program = scratch.compile(target, &source, flags);
            for host in target.hosts() {
                let outcome = scratch.on(host, &program).run();
                let story =
                    format_args!("seed {seed} on {} {flags:?}\n{outcome}\n{source}", host.name);
                assert_eq!(outcome.text(), expected, "{story}");
            }
        }
    }
}
