//! Finding headers, and entering each as often as it should be.

use std::fs;

use sprout_pp::Options;
use tempfile::TempDir;

use crate::{options, refuse, run_at, spelled};

fn tree(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::with_prefix("with space ").unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

fn tokens(root: &TempDir, source: &str, options: &Options) -> String {
    spelled(run_at(&root.path().join("main.c"), source, options))
}

#[test]
fn folders_are_searched_in_order() {
    let next = |name| format!("{name}\n#if __has_include_next(<h>)\n#include_next <h>\n#endif");
    let root = tree(&[
        ("h", &next("beside")),
        ("q/h", &next("quote")),
        ("i/h", &next("user")),
        ("s/h", &next("system")),
        ("l/h", &next("last")),
    ]);
    let options = Options {
        quote_folders: vec![root.path().join("q")],
        include_folders: vec![root.path().join("absent"), root.path().join("i")],
        system_folders: vec![root.path().join("s")],
        embedded_headers: Some(|name| (name == "h").then_some(b"embedded\n#include_next <h>")),
        last_folders: vec![root.path().join("l")],
        ..options()
    };
    assert_eq!(tokens(&root, "#include \"h\"", &options), "beside quote user system embedded last");
    assert_eq!(tokens(&root, "#include <h>", &options), "user system embedded last");
}

#[test]
fn a_quoted_name_is_relative_to_its_includer() {
    let root = tree(&[
        ("sub/a.h", "#include \"b.h\""),
        ("sub/b.h", "inner __INCLUDE_LEVEL__"),
        ("b.h", "outer"),
    ]);
    assert_eq!(tokens(&root, "#include \"sub//a.h\"", &options()), "inner 2");
}

#[test]
fn a_header_name_may_come_from_macros() {
    let root = tree(&[("sub/a.h", "a")]);
    let options = Options { include_folders: vec![root.path().into()], ..options() };
    let source = "#define Q(x) #x\n#define A <sub/a.h>\n#include Q(sub/a.h)\n#include A\n\
        #if __has_include(A) && !__has_include(\"sub\")\nfound\n#endif";
    assert_eq!(tokens(&root, source, &options), "a a found");
}

#[test]
fn only_a_whole_file_guard_skips_a_file() {
    for (header, expected) in [
        ("/**/\n#ifndef G\n#define G\nin\n#endif\n", "in in"),
        ("#ifndef G\n#define G\nin\n#endif\nafter", "in after after in after"),
        ("before\n#ifndef G\n#define G\nin\n#endif", "before in before before in"),
        ("#ifndef G\n#define G\nin\n#else\nagain\n#endif", "in again in"),
    ] {
        let source = "#include \"h\"\n#include \"h\"\n#undef G\n#include \"h\"";
        assert_eq!(tokens(&tree(&[("h", header)]), source, &options()), expected);
    }
}

#[test]
fn pragma_once_knows_a_file_by_any_name() {
    let root = tree(&[("sub/h", "#pragma once\nonce")]);
    std::os::unix::fs::symlink("sub/h", root.path().join("link")).unwrap();
    assert_eq!(
        tokens(
            &root,
            "#include \"sub/h\"\n#include \"sub/../sub/h\"\n#include \"link\"",
            &options()
        ),
        "once"
    );
}

#[test]
fn forced_includes_come_first() {
    let root = tree(&[("a", "#define A 1"), ("b", "A")]);
    let options = Options {
        forced_includes: vec![root.path().join("a"), root.path().join("b")],
        ..options()
    };
    assert_eq!(tokens(&root, "A __LINE__", &options), "1 1 1");
}

#[test]
fn dependencies_are_listed_once() {
    let root = tree(&[("a", "#include <s>"), ("sys/s", "#include \"t\""), ("sys/t", "")]);
    let options = Options { system_folders: vec![root.path().join("sys")], ..options() };
    let (unit, _) = run_at(&root.path().join("main.c"), "#include \"a\"\n#include \"a\"", &options);
    let name =
        |path: &std::path::Path| path.strip_prefix(root.path()).unwrap().display().to_string();
    let listed: Vec<_> =
        unit.dependencies().iter().map(|header| (name(&header.path), header.system)).collect();
    assert_eq!(listed, [("a".into(), false), ("sys/s".into(), true), ("sys/t".into(), true)]);
}

#[test]
fn a_conditional_or_a_call_cannot_cross_a_file_end() {
    for (header, source, message) in [
        ("#if 1", "#include \"h\"", "this conditional has no `#endif`"),
        ("#endif", "#if 1\n#include \"h\"\n#endif", "`#endif` without `#if`"),
        ("f(", "#define f(x)\n#include \"h\"\n)", "the arguments of macro `f` have no closing `)`"),
    ] {
        let root = tree(&[("h", header)]);
        let (_, diagnostics) = run_at(&root.path().join("main.c"), source, &options());
        assert_eq!(diagnostics.iter().map(|error| error.message()).collect::<Vec<_>>(), [message]);
    }
}

#[test]
fn faulty_includes_are_refused() {
    refuse("#include <absent.h>\n@", "cannot find the header `absent.h`");
    refuse("#include", "expected \"FILE\" or <FILE>");
    refuse("#include <a", "expected `>`");
    refuse("#include \"\"", "the header name is empty");
}
