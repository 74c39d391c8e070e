//! The stages of the bootstrap, defined once, as data. `workshop` runs them, and `script` prints them
//! as `stages/bootstrap.sh` and `stages/install.sh`.
//!
//! Every route works in a folder of its own and names files by relative paths, so that no folder's
//! name can reach an artifact.

mod arch;
pub mod runtime_core;
pub mod script;
mod stage;
mod toolchain;

use std::fmt;

use crate::project::{Project, RUNTIME};
use crate::sources;
pub use arch::Arch;
pub use stage::{Action, List, Origin, Product, Program, Stage, Word};
use stage::{built, compile, plain, plain_words};
pub use toolchain::{tcc_patches, toolchain};

pub const SEED_SOURCE: &str = "stages/seed/start.c";
/// germ-min never overflows an `int`, so the seeds need not wrap each sum.
pub const SEED_OPTIONS: &str = "--plain -fno-wrapv -nostdlib";
pub const GERM_MIN_SOURCE: &str = "stages/germ/min.c";
pub const GERM_SOURCE: &str = "stages/germ/full.c";
pub const TOOL_SOURCES: &str = "stages/tools";
/// The programs that the script needs and a shell lacks.
pub const SCRIPT_TOOLS: [&str; 3] = ["mkdir", "cp", "sha256sum"];
/// The folders of the output that belong to no route.
pub const SEED: &str = "seed";
pub const TOOLS: &str = "tools";
pub const TOOLCHAIN: &str = "toolchain";
/// Where a route keeps its copy of TCC's source.
pub const TCC: &str = "tcc";

/// A way to get the first TCC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Route {
    /// sprout compiles TCC
    Sprout,
    /// A shell runs the seed, which builds germ, which compiles TCC
    Sh,
    /// The same, from the awk seed
    Awk,
    /// The system's C compiler ($CC, or else cc) compiles TCC
    Host,
}

impl Route {
    /// The routes whose every byte the project determines.
    pub const DEFAULT: [Self; 3] = [Self::Sprout, Self::Sh, Self::Awk];

    pub fn uses_germ(self) -> bool {
        matches!(self, Self::Sh | Self::Awk)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Sorts artifacts into the order in which they are built.
pub fn build_order(name: &str) -> (usize, &str) {
    let stages = ["germ.sh", "germ.awk", "germ-min", "germ", "tcc0", "tcc1", "tcc2"];
    let file = name.rsplit('/').next().unwrap_or(name);
    let file = if name.starts_with(TOOLS) { "tcc0" } else { file };
    (stages.iter().position(|stage| *stage == file).unwrap_or(stages.len()), name)
}

/// sprout translates germ-min into the two seeds, each with its own hand-written system calls.
pub fn seeds() -> Vec<Stage> {
    let translate = |language| {
        let sources = [SEED_SOURCE.into(), format!("stages/seed/system.{language}")];
        let words = [plain_words(SEED_OPTIONS), sources.map(Word::Project).into()].concat();
        let purpose = "The seed is germ-min as a script.";
        compile(SEED, &format!("germ.{language}"), purpose, Program::Sprout, words)
    };
    ["sh", "awk"].map(translate).into()
}

/// Where the project keeps the product of `seeds` that has this name.
pub fn committed_seed(name: &str) -> String {
    format!("stages/{name}")
}

/// From a route's root of trust to tcc2.
pub fn route(project: &Project, route: Route, arch: Arch) -> Vec<Stage> {
    let seed = |name: &str| Word::Project(committed_seed(&format!("{SEED}/{name}")));
    let germ = match route {
        Route::Sh => germ(route, Program::Shell, vec![seed("germ.sh")]),
        Route::Awk => germ(route, Program::Awk, vec![plain("-f"), seed("germ.awk"), plain("--")]),
        Route::Sprout => Vec::new(),
        // TCC does not need this germ. It shows that germ's bytes owe nothing to sprout.
        Route::Host => germ(route, Program::HostCompiler, plain_words("-w")),
    };
    germ.into_iter().chain(tcc_stages(project, route, arch)).collect()
}

/// Like `route`, but sprout compiles germ-min, which is quicker than running a seed. germ and all
/// that follows come out the same.
pub fn route_without_seed(project: &Project, route: Route) -> Vec<Stage> {
    let germ = route.uses_germ().then(|| germ(route, Program::Sprout, Vec::new()));
    germ.into_iter().flatten().chain(tcc_stages(project, route, Arch::I386)).collect()
}

fn germ(route: Route, program: Program, mut words: Vec<Word>) -> Vec<Stage> {
    let germ_min = if route == Route::Host { Program::BuiltForHost } else { Program::Built };
    let route = &route.to_string();
    words.push(Word::Project(GERM_MIN_SOURCE.into()));
    let mut min = compile(
        route,
        "germ-min",
        "The seed compiles its own C source to an i386 program.",
        program,
        words,
    );
    min.actions.push(Action::MakeExecutable("germ-min".into()));
    let source = vec![Word::Project(GERM_SOURCE.into())];
    vec![
        min,
        compile(
            route,
            "germ",
            "The full germ knows enough C for TCC.",
            germ_min("germ-min".into()),
            source,
        ),
    ]
}

/// germ builds the tools of the script.
pub fn tools() -> Vec<Stage> {
    let tool = |name| {
        let headers = runtime_core::INCLUDE_PATH
            .map(|folder| [plain("-I"), Word::Project(format!("{RUNTIME}/{folder}"))]);
        let sources = [format!("{RUNTIME}/core.c"), format!("{TOOL_SOURCES}/{name}.c")];
        let words = [headers.concat(), sources.map(Word::Project).into()].concat();
        compile(TOOLS, name, "", built("germ"), words)
    };
    let mut tools = Vec::from(SCRIPT_TOOLS.map(tool));
    tools[0].purpose = "What this script needs beyond the shell, it builds.";
    tools
}

fn tcc_stages(project: &Project, route: Route, arch: Arch) -> Vec<Stage> {
    let stage =
        |name, purpose, builder, words| compile(&route.to_string(), name, purpose, builder, words);
    let by_germ = [core_headers(), vec![plain("runtime/core.c")], first_tcc(Arch::I386)].concat();
    let mut stages = vec![gather_sources(project, arch)];
    let (builder, words, tcc0) = match (route, arch) {
        (Route::Sprout, Arch::I386) => (Program::Sprout, first_tcc(arch), built("tcc0")),
        (Route::Sprout, Arch::X86_64) => {
            (Program::Sprout, [vec![plain("-m64")], first_tcc(arch)].concat(), arch.program("tcc0"))
        }
        (Route::Sh | Route::Awk, Arch::I386) => (built("germ"), by_germ, built("tcc0")),
        (Route::Sh | Route::Awk, Arch::X86_64) => {
            let purpose =
                "TCC's code for x86-64 has an array of variable length, which germ lacks.";
            stages.push(stage("tcc-i386", purpose, built("germ"), by_germ));
            (built("tcc-i386"), linked_with_core(Arch::I386, arch), built("tcc0"))
        }
        (Route::Host, _) => {
            let words = [vec![plain("-w")], first_tcc(arch), vec![plain("-lm")]].concat();
            (Program::HostCompiler, words, Program::BuiltForHost("tcc0".into()))
        }
    };
    let itself = || linked_with_core(arch, arch);
    stages.extend([
        stage("tcc0", "Unpatched TCC.", builder, words),
        stage(
            "tcc1",
            "TCC built by TCC. If tcc0 is right, no trace of its compiler is left.",
            tcc0,
            itself(),
        ),
        stage(
            "tcc2",
            "Once more, to show that this is a fixed point.",
            arch.program("tcc1"),
            itself(),
        ),
    ]);
    stages
}

/// Copying only the checked files keeps a configured folder's `config.h` out of the build.
fn gather_sources(project: &Project, arch: Arch) -> Stage {
    let tcc_files = List { name: "tcc_files", words: sources::pinned_sums().into_keys().collect() };
    let core_files = runtime_core::files(project, arch);
    let core_files = core_files.iter().map(|path| path[RUNTIME.len() + 1..].to_owned()).collect();
    let actions = vec![
        Action::Copy { from: Origin::Tcc, files: tcc_files, to: TCC.into() },
        Action::CheckTccSource,
        Action::WriteLine {
            path: format!("{TCC}/config.h"),
            line: r#"#define TCC_VERSION "0.9.27""#,
        },
        copy_runtime(List { name: "core_files", words: core_files }),
    ];
    let purpose = "Work on copies, so that no folder's name reaches a result.";
    Stage { name: "sources".into(), purpose, actions, products: Vec::new() }
}

fn copy_runtime(files: List) -> Action {
    Action::Copy { from: Origin::Project(RUNTIME.into()), files, to: "runtime".into() }
}

/// tcc0, tcc1 and tcc2 only have to build TCC. TCC's own switch leaves out backtraces and bounds
/// checks, and with them all use of signals.
fn first_tcc(arch: Arch) -> Vec<Word> {
    [vec![plain("-DCONFIG_TCCBOOT")], tcc_main_file(arch)].concat()
}

fn core_headers() -> Vec<Word> {
    let words = runtime_core::INCLUDE_PATH.map(|folder| format!("-Iruntime/{folder}")).into();
    vec![Word::List(List { name: "core_headers", words })]
}

/// Arguments that make a first TCC, which runs on `arch` and compiles for `target`.
fn linked_with_core(arch: Arch, target: Arch) -> Vec<Word> {
    let linking = arch.unpatched_linking().iter().copied().map(plain).collect();
    let words = runtime_core::sources(arch, target).into_iter().map(str::to_owned).collect();
    let sources = vec![Word::List(List { name: "core_sources", words })];
    [linking, plain_words("-nostdlib -nostdinc"), core_headers(), sources, first_tcc(target)]
        .concat()
}

fn tcc_main_file(arch: Arch) -> Vec<Word> {
    let words =
        [arch.tcc_macro(), "-DONE_SOURCE=1", "-DCONFIG_TCC_STATIC"].map(str::to_owned).into();
    vec![Word::List(List { name: "tcc_macros", words }), plain(format!("{TCC}/tcc.c"))]
}
