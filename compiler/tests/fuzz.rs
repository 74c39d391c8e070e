//! Seeded mutation fuzzing: whatever the bytes, each phase gives a result or an error, never a panic.
//!
//! `SPROUT_FUZZ_ROUNDS` and `SPROUT_FUZZ_SEED` make a longer or a different run. A failing input
//! is left in cargo's temporary folder.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use sprout_ir::{Module, Target};
use sprout_middle::{Input, LinkOptions, object};
use sprout_pp::{Diagnostics, Keyword, Options, Punct};

const DIRECTIVES: &str = include_str!("fuzz/directives.c");
const PROGRAMS: [&str; 2] =
    [include_str!("fuzz/declarations.c"), include_str!("fuzz/statements.c")];

const OBJECT_HEADER: usize = 14;

const FRAGMENTS: &[&str] = &[
    "\n",
    "\\\n",
    "\r",
    "\"",
    "'",
    "/*",
    "//",
    "\\u00e9",
    "??/",
    "é",
    "0",
    "1",
    "-1",
    "31",
    "64",
    "0x7fffffff",
    "4294967296",
    "1e999",
    "0.5f",
    "'\\xff'",
    "L\"w\"",
    "\"\"",
    "{}",
    "[]",
    "()",
    "[0]",
    "(void)",
    "\n#define ",
    "\n#if ",
    "\n#else\n",
    "\n#endif\n",
    "\n#line ",
    "defined",
    "__VA_ARGS__",
    "__VA_OPT__(",
    "_Pragma(",
    "__LINE__",
    "__has_include(",
];

#[test]
fn the_preprocessor_survives_mutated_text() {
    fuzz(
        "preprocessor.c",
        3_000,
        |random| mutated_text(DIRECTIVES, random),
        |source, target| {
            let mut diagnostics = Diagnostics::default();
            let options = Options { text_only: true, ..Options::new(target) };
            let unit = sprout_pp::preprocess(
                Path::new("fuzz.c"),
                source.to_vec(),
                &options,
                &mut diagnostics,
            );
            assert_eq!(
                diagnostics.has_errors(),
                diagnostics
                    .render(unit.sources(), false)
                    .lines()
                    .any(|line| line.starts_with("error"))
            );
            unit.print(true, &mut std::io::sink()).unwrap();
            unit.print_definitions(&mut std::io::sink()).unwrap();
            !diagnostics.has_errors()
        },
    );
}

#[test]
fn the_compiler_survives_mutated_programs() {
    let make = |random: &mut Rng| mutated_text(PROGRAMS[random.usize(..PROGRAMS.len())], random);
    fuzz("parser.c", 1_500, make, |source, target| compile(source, target).is_some_and(generate));
}

#[test]
fn the_linker_survives_mutated_objects() {
    let encoded = |source: &str| {
        Target::ALL.map(|target| object::encode(&compile(source.as_bytes(), target).unwrap()))
    };
    let objects = PROGRAMS.map(encoded).concat();
    let make = |random: &mut Rng| {
        let mut bytes = mutated_bytes(objects[random.usize(..objects.len())].clone(), random);
        // With a true checksum at the end of the header, the damage reaches the decoder.
        if let Some(([.., a, b, c, d], body)) = bytes.split_first_chunk_mut::<OBJECT_HEADER>() {
            [*a, *b, *c, *d] = crc32fast::hash(body).to_le_bytes();
        }
        bytes
    };
    fuzz("object.o", 1_500, make, |bytes, _| {
        object::target_of(bytes)
            .and_then(|target| object::decode(bytes, target).ok())
            .is_some_and(generate)
    });
}

/// Feeds `make`'s inputs to `accepts`, which must accept some and refuse others.
fn fuzz(
    name: &str,
    rounds: u64,
    make: impl Fn(&mut Rng) -> Vec<u8> + Sync,
    accepts: impl Fn(&[u8], Target) -> bool + Sync,
) {
    let setting =
        |name| std::env::var(name).ok().map(|value| value.parse::<u64>().expect("a number"));
    let (first, rounds) =
        (setting("SPROUT_FUZZ_SEED").unwrap_or(0), setting("SPROUT_FUZZ_ROUNDS").unwrap_or(rounds));
    let accepted = AtomicU64::new(0);
    let round = |seed| {
        let (input, target) =
            (make(&mut Rng::with_seed(seed)), Target::ALL[seed as usize % Target::ALL.len()]);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            accepted.fetch_add(accepts(&input, target).into(), Ordering::Relaxed)
        }));
        outcome.is_err().then(|| {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{seed}-{name}"));
            std::fs::write(&path, input).unwrap();
            format!("{} for {}", path.display(), target.name())
        })
    };
    let failures: Vec<String> = (first..first + rounds).filter_map(round).take(100).collect();
    assert!(failures.is_empty(), "these inputs cause a panic: {failures:#?}");
    assert!(
        (1..rounds).contains(&accepted.into_inner()),
        "the inputs are all valid, or all invalid"
    );
}

fn compile(source: &[u8], target: Target) -> Option<Module> {
    let mut diagnostics = Diagnostics::default();
    let unit = sprout_pp::preprocess(
        Path::new("fuzz.c"),
        source.to_vec(),
        &Options::new(target),
        &mut diagnostics,
    );
    let options = sprout_front::Options { target, wrapv: true, plain: false, keep_source: true };
    let module = if diagnostics.has_errors() {
        None
    } else {
        sprout_front::compile(&unit, &options, &mut diagnostics)
    };
    diagnostics.render(unit.sources(), false);
    assert_eq!(module.is_none(), diagnostics.has_errors());
    module.inspect(|module| sprout_ir::verify(&module.symbols, module.target).unwrap())
}

/// Takes a module through the remaining phases, any of which may refuse it.
fn generate(module: Module) -> bool {
    let target = module.target;
    let runtime = sprout_cc::library(target, false);
    let options = LinkOptions { target, runtime, entry: "_start", host_provides: &|_| false };
    let Ok(mut program) = sprout_middle::link(vec![Input::Module(module)], &options) else {
        return false;
    };
    sprout_middle::simplify(&mut program);
    sprout_ir::verify(&program.symbols, program.target).unwrap();
    if target.is_script() {
        sprout_script::script(program, &sprout_script::Options::default()).is_ok()
    } else {
        sprout_x86::executable(&program, &sprout_x86::Options { symbols: true }).is_ok()
    }
}

/// Deletes, copies, replaces and inserts words, so that much of the text stays C.
fn mutated_text(text: &str, random: &mut Rng) -> Vec<u8> {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut pieces: Vec<&[u8]> =
        text.as_bytes().chunk_by(|left, right| in_word(left) && in_word(right)).collect();
    for _ in 0..random.usize(1..4) {
        let (at, other) = (random.usize(..pieces.len()), random.usize(..pieces.len()));
        let length = random.usize(1..8).min(pieces.len() - at.max(other));
        let fragment = match random.usize(..3) {
            0 => Keyword::SPELLINGS[random.usize(..Keyword::SPELLINGS.len())].0,
            1 => Punct::SPELLINGS[random.usize(..Punct::SPELLINGS.len())].0,
            _ => FRAGMENTS[random.usize(..FRAGMENTS.len())],
        };
        let alike = |piece: &&[u8]| {
            in_word(&piece[0]) == in_word(&pieces[at][0])
                && piece[0].is_ascii_digit() == pieces[at][0].is_ascii_digit()
        };
        match random.usize(..7) {
            0 => _ = pieces.drain(at..at + length),
            1 => _ = pieces.splice(at..at, pieces[other..other + length].to_vec()),
            2 => _ = pieces.splice(at..at, [b" ", fragment.as_bytes(), b" "]),
            3 => pieces[at] = fragment.as_bytes(),
            _ => pieces[at] = pieces[other..].iter().copied().find(alike).unwrap_or(b" "),
        }
    }
    let text = pieces.concat();
    if random.usize(..10) == 0 { mutated_bytes(text, random) } else { text }
}

fn mutated_bytes(mut bytes: Vec<u8>, random: &mut Rng) -> Vec<u8> {
    let at = random.usize(..bytes.len());
    match random.usize(..8) {
        0 => bytes.truncate(at),
        1 => _ = bytes.remove(at),
        2 => _ = bytes.splice(at..at, [0xff; 4]),
        3 | 4 => bytes[at] = random.u8(..),
        _ => bytes[at] ^= 1 << random.u8(..3),
    }
    bytes
}
