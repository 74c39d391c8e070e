//! The preprocessor through its public interface: text in, text or diagnostics out.

mod conditionals;
mod diagnostics;
mod includes;
mod lexing;
mod literals;
mod macros;
mod printing;

use std::path::Path;

use sprout_ir::Target;
use sprout_pp::{Diagnostics, Options, TokenKind, Unit, preprocess};

fn options() -> Options {
    Options::new(Target::I386)
}

fn run_at(path: &Path, source: impl AsRef<[u8]>, options: &Options) -> (Unit, Diagnostics) {
    let mut diagnostics = Diagnostics::default();
    (preprocess(path, source.as_ref().to_vec(), options, &mut diagnostics), diagnostics)
}

fn run(source: impl AsRef<[u8]>, options: &Options) -> (Unit, Diagnostics) {
    run_at(Path::new("t.c"), source, options)
}

/// The tokens of a unit that had no diagnostics, with one space between each two.
#[track_caller]
fn spelled((unit, diagnostics): (Unit, Diagnostics)) -> String {
    assert_eq!(diagnostics.render(unit.sources(), false), "");
    let tokens = unit.tokens().filter(|token| token.kind != TokenKind::End);
    tokens
        .map(|token| String::from_utf8_lossy(unit.names().text(token.text)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Checks that `source` gives the tokens that `expected` is written as.
#[track_caller]
fn check(source: &str, expected: &str) {
    assert_eq!(
        spelled(run(source, &options())),
        spelled(run(expected, &options())),
        "for {source:?}"
    );
}

/// Checks that `source` has exactly one diagnostic, an error whose message holds `expected`.
#[track_caller]
fn refuse(source: impl AsRef<[u8]>, expected: &str) {
    let (_, diagnostics) = run(source, &options());
    let messages: Vec<_> = diagnostics.iter().map(|diagnostic| diagnostic.message()).collect();
    assert!(
        diagnostics.has_errors() && matches!(messages[..], [only] if only.contains(expected)),
        "got {messages:?}"
    );
}
