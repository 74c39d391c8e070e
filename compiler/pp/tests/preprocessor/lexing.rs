//! Translation phases 1 to 3.

use sprout_pp::{Edition, Keyword, Options, Punct, Standard, TokenKind};

use crate::{options, refuse, run, spelled};

#[track_caller]
fn splits(source: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(spelled(run(source, &options())), expected);
}

fn strict(edition: Edition) -> Options {
    Options { standard: Standard { edition, strict: true }, ..options() }
}

#[test]
fn the_longest_token_wins() {
    splits("a+++++b x<<=1>>=2 ..a... p->-q", "a ++ ++ + b x <<= 1 >>= 2 . . a ... p -> - q");
    splits("1.e+5-.5p-x 0xe+1 1..2+3", "1.e+5 - .5p-x 0xe+1 1..2 + 3");
    splits(r#"L"a"u8"b"u'c'U'\''M"d"u8'e'"#, r#"L"a" u8"b" u'c' U'\'' M "d" u8 'e'"#);
}

#[test]
fn every_punctuator_and_keyword_is_classified() {
    let kind =
        |spelling: &str| run(format!("x {spelling}"), &options()).0.tokens().nth(1).unwrap().kind;
    for &(spelling, punct) in Punct::SPELLINGS {
        assert_eq!(kind(spelling), TokenKind::Punct(punct));
    }
    for &(spelling, keyword) in Keyword::SPELLINGS {
        assert_eq!(kind(spelling), TokenKind::Keyword(keyword));
    }
}

#[test]
fn strict_dialects_reserve_fewer_words() {
    let keywords = |options: &Options| {
        let (unit, _) = run("asm typeof inline restrict __inline__", options);
        unit.tokens().filter(|token| matches!(token.kind, TokenKind::Keyword(_))).count()
    };
    assert_eq!(
        [keywords(&options()), keywords(&strict(Edition::C99)), keywords(&strict(Edition::C89))],
        [5, 3, 1]
    );
}

#[test]
fn comments_are_spaces() {
    splits("a/**/b /*/ c */ d // e\nf \"/*\" '//' /***/ g", "a b d f \"/*\" '//' g");
    splits("/*\n*/ # /*\n*/ define A 1 /*\n*/ 2\nA", "1 2");
}

#[test]
fn a_splice_may_fall_anywhere() {
    let source = "#define S(x) #x /* c */\nS(<<=) \"a\\n\" 0x1p+3 // d\nend";
    for (at, splice) in
        (0..=source.len()).flat_map(|at| ["\\\n", "\\\r\n", "\\ \t\n"].map(|splice| (at, splice)))
    {
        splits([&source[..at], splice, &source[at..]].concat(), "\"<<=\" \"a\\n\" 0x1p+3 end");
    }
    splits("a\\\n\\\n__LINE__ __LINE__\n__LINE__", "a__LINE__ 3 4");
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let clean = "#define A \\\n 1\n#if A\n__LINE__ A \"é\"\n#endif\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    for saved in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        clean.trim_end().into(),
        [b"/* caf\xe9 */", clean.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        splits(saved, "4 1 \"é\"");
    }
}

#[test]
fn digraphs_are_directives_and_operators() {
    splits("%:define J(a, b) a %:%: b %:a\n%:if 0\nx\n%:else\nJ(<, :)\n%:endif", "<: \"<\"");
}

#[test]
fn trigraphs_need_a_strict_dialect() {
    let source = "\"???!\" a??/\nb";
    assert_eq!(spelled(run(source, &strict(Edition::C99))), "\"?|\" ab");
    splits(source, "\"???!\" a ? ? / b");
}

#[test]
fn identifiers_may_be_extended() {
    splits("#define größe 1\n$a$ gr\\u00f6\\U000000dfe größe 変数", "$a$ 1 1 変数");
}

#[test]
fn a_first_line_may_name_an_interpreter() {
    splits("#!/usr/bin/env -S sprout run\n__LINE__", "2");
    refuse("\n#!/bin/sh", "unknown directive `#!`");
}

#[test]
fn what_is_no_token_is_refused() {
    refuse("a @ b", "stray `@`");
    refuse("a\u{a0}b", "stray `\\u{a0}`");
    refuse("a“b", "stray `“`");
    refuse(b"caf\xe9", "stray byte `\\xe9`");
    refuse("\"abc\n", "missing closing `\"`");
    refuse("'\\'", "missing closing `'`");
    refuse("a /* b", "never ends");
    refuse("#define A /* b", "never ends");
    refuse(b"\x7fELF\0\0", "binary file");
}
