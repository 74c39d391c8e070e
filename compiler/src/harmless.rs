//! The flags of other compilers that cannot change what a program means, and so are accepted.

const FLAGS: &[&str] = &[
    "-msse",
    "-msse2",
    "-mno-mmx",
    "-pipe",
    "-static",
    "-static-libgcc",
    "-pie",
    "-no-pie",
    "-rdynamic",
    "-pedantic",
    "-pedantic-errors",
    "-fsigned-char",
    "-fno-unsigned-char",
    "-fno-short-enums",
    "-fno-trapv",
    "-fhosted",
    "-Qunused-arguments",
];

const PREFIXES: &[&str] =
    &["-O", "-march=", "-mtune=", "-mpreferred-stack-boundary=", "-mfpmath=", "--param="];

/// Each is harmless as `-fNAME`, `-fno-NAME`, and with `=VALUE` or `-MORE` after it.
const FEATURES: &[&str] = &[
    "PIC",
    "pic",
    "PIE",
    "pie",
    "align",
    "asynchronous-unwind-tables",
    "builtin",
    "cf-protection",
    "common",
    "data-sections",
    "debug-prefix-map",
    "delete-null-pointer-checks",
    "diagnostics",
    "excess-precision",
    "fast-math",
    "fat-lto-objects",
    "float-store",
    "fp-contract",
    "function-sections",
    "ident",
    "inline",
    "jump-tables",
    "lto",
    "math-errno",
    "max-errors",
    "message-length",
    "omit-frame-pointer",
    "optimize-sibling-calls",
    "plt",
    "semantic-interposition",
    "stack-clash-protection",
    "stack-protector",
    "strict-aliasing",
    "strict-overflow",
    "tree",
    "unroll",
    "unwind-tables",
    "visibility",
];

/// What `-Wl,` may pass: requests that a static, whole-program link meets or has no use for.
const LINKER_FLAGS: &[&str] = &[
    "--as-needed",
    "--no-as-needed",
    "--gc-sections",
    "--start-group",
    "--end-group",
    "-(",
    "-)",
    "--no-undefined",
    "--export-dynamic",
    "-E",
    "-O1",
    "-O2",
    "-s",
    "--strip-all",
    "-static",
    "-Bstatic",
    "-Bdynamic",
    "--warn-common",
    "--sort-common",
    "--build-id",
    "-Bsymbolic-functions",
];

pub fn accepts(flag: &str) -> bool {
    if let Some(passed) = flag.strip_prefix("-Wl,") {
        return linker_accepts(passed);
    }
    let feature = flag.strip_prefix("-fno-").or(flag.strip_prefix("-f")).unwrap_or("");
    let is_feature = |name| {
        feature
            .strip_prefix(name)
            .is_some_and(|rest: &str| rest.is_empty() || rest.starts_with(['=', '-']))
    };
    FLAGS.contains(&flag)
        || PREFIXES.iter().any(|prefix| flag.starts_with(prefix))
        || FEATURES.iter().any(is_feature)
}

fn linker_accepts(passed: &str) -> bool {
    let mut words = passed.split(',');
    while let Some(word) = words.next() {
        let accepted = match word {
            "-z" => matches!(words.next(), Some("relro" | "now" | "noexecstack" | "defs")),
            "-rpath" => words.next().is_some(),
            _ => {
                LINKER_FLAGS.contains(&word)
                    || word.starts_with("-rpath=")
                    || word.starts_with("--build-id=")
            }
        };
        if !accepted {
            return false;
        }
    }
    true
}
