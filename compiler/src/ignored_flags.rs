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
    "-Bsymbolic",
    "-Bsymbolic-functions",
    "--enable-new-dtags",
    "--disable-new-dtags",
    "--hash-style",
    "-export-dynamic",
    "--no-whole-archive",
];

/// Each is about shared libraries, or as `-z` about how a program is loaded.
pub const LINKER_FLAGS_WITH_VALUE: &[&str] = &[
    "-z",
    "-rpath",
    "--rpath",
    "-rpath-link",
    "-soname",
    "--soname",
    "-version-script",
    "--version-script",
    "-retain-symbols-file",
];

pub fn accepts(flag: &str) -> bool {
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

pub fn first_refused_by_linker(words: &[String], makes_library: bool) -> Option<String> {
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        let (flag, joined) =
            word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
        if LINKER_FLAGS_WITH_VALUE.contains(&flag) {
            match joined.or_else(|| words.next()) {
                Some("relro" | "now" | "lazy" | "noexecstack" | "defs") => {}
                Some(_) if flag != "-z" => {}
                Some(value) => return Some(format!("{flag},{value}")),
                None => return Some(flag.into()),
            }
        } else if !(LINKER_FLAGS.contains(&flag)
            || makes_library && matches!(flag, "--whole-archive" | "--default-symver"))
        {
            return Some(word.into());
        }
    }
    None
}
