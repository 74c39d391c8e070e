//! The stages after tcc2: the patched TCC that is installed, with its libraries and licences.

use std::path::Path;

use super::stage::{Action, List, Origin, Product, Stage, Word, output, plain, plain_words};
use super::{Arch, TOOL_SOURCES, TOOLCHAIN, arch, copy_runtime, tcc_main_file};
use crate::project::{LICENSE, Project, RUNTIME, is_for_sprout_alone};

const RUNTIME_HEADERS_ONLY: &str = "-nostdinc -I runtime/include";

/// The C library as TCC compiles it, without the start file.
fn library_sources(project: &Project) -> Vec<String> {
    let sources = project.list(RUNTIME, &[".c", ".S"]);
    let is_replaced = |file: &str| sources.contains(&format!("linux/{file}"));
    let is_wanted = |name: &&String| match name.split_once('/') {
        Some(("libc" | "math" | "wide", file)) => !is_replaced(file),
        Some(("linux" | "tcc", _)) => true,
        _ => false,
    };
    let is_linked_apart = |name: &str| {
        let belongs_to =
            |arch: Arch| name == arch.start_file() || arch.tcc_helpers().contains(&name);
        name == arch::RELOCATOR || Arch::ALL.into_iter().any(belongs_to)
    };
    sources
        .iter()
        .filter(is_wanted)
        .map(|name| format!("runtime/{name}"))
        .filter(|name| !is_linked_apart(name))
        .collect()
}

/// Arguments with which an unpatched TCC makes a program that needs no loader.
fn linked_by_tcc(project: &Project, arch: Arch, program: Vec<Word>) -> Vec<Word> {
    let linking = arch.unpatched_linking().iter().copied().map(plain);
    linking.chain(with_library(project, arch, program)).collect()
}

fn with_library(project: &Project, arch: Arch, program: Vec<Word>) -> Vec<Word> {
    let words = [arch.start_file()]
        .iter()
        .chain(arch.tcc_helpers())
        .map(|&name| name.to_owned())
        .chain(library_sources(project))
        .collect();
    let library = Word::List(List { name: "library_sources", words });
    [plain_words("-nostdlib"), plain_words(RUNTIME_HEADERS_ONLY), vec![library], program].concat()
}

/// tcc2 builds a patched TCC, which builds itself and its libraries. Follows any route.
/// `user_patches` are paths from the working folder, applied after the project's own.
pub fn toolchain(project: &Project, arch: Arch, user_patches: &[String]) -> Vec<Stage> {
    let tool = vec![Word::Project(format!("{TOOL_SOURCES}/patch.c"))];
    let own = tcc_patches(project);
    let series =
        own.iter().map(|name| format!("series/{name}")).chain(user_patches.iter().cloned());
    let apply = |patch| {
        Action::Run(
            arch.program("patch"),
            [plain_words("-p1 -d tcc -i"), vec![plain(format!("../{patch}"))]].concat(),
        )
    };
    let mut runtime_files = project.list(RUNTIME, &[".c", ".S", ".h"]);
    runtime_files.retain(|name| !is_for_sprout_alone(name));
    let mut actions = vec![
        copy_runtime(List { name: "runtime_files", words: runtime_files }),
        output(arch.program("tcc2"), linked_by_tcc(project, arch, tool), "patch"),
        Action::Copy {
            from: Origin::Project("patches".into()),
            files: List { name: "patches", words: own.clone() },
            to: "series".into(),
        },
    ];
    actions.extend(series.map(apply));
    let patching = Stage {
        name: "patches".into(),
        purpose: "Each patch opens with its reason.",
        actions,
        products: Vec::new(),
    };
    vec![patching, patched_compiler(project, arch), libraries(project, arch), licenses()]
}

fn licenses() -> Stage {
    let (mut actions, mut products) = (Vec::new(), Vec::new());
    for (owner, from, name, file) in [
        ("tcc", Origin::Tcc, "tcc_license", "COPYING"),
        ("sprout", Origin::Project(".".into()), "sprout_license", LICENSE),
    ] {
        let to = format!("{TOOLCHAIN}/share/licenses/{owner}");
        let path = format!("{to}/{file}");
        products.push(Product { name: path.clone(), path });
        actions.push(Action::Copy { from, files: List { name, words: vec![file.into()] }, to });
    }
    Stage {
        name: "licenses".into(),
        purpose: "TCC's licence and the runtime's.",
        actions,
        products,
    }
}

const INSTALLED_TCC: &str = "toolchain/bin/tcc";

fn patched_compiler(project: &Project, arch: Arch) -> Stage {
    let actions = vec![
        Action::MakeFolder(format!("{TOOLCHAIN}/bin")),
        output(
            arch.program("tcc2"),
            linked_by_tcc(project, arch, tcc_main_file(arch)),
            "patched-tcc",
        ),
        output(
            arch.program("patched-tcc"),
            [vec![plain("-static")], with_library(project, arch, tcc_main_file(arch))].concat(),
            INSTALLED_TCC,
        ),
    ];
    let products = vec![Product { path: INSTALLED_TCC.into(), name: INSTALLED_TCC.into() }];
    let purpose = "The compiler to install builds itself, so that the patches hold for it too.";
    Stage { name: "tcc".into(), purpose, actions, products }
}

fn libraries(project: &Project, arch: Arch) -> Stage {
    let installed = |name: &str| format!("{TOOLCHAIN}/lib/tcc/{name}");
    let headers = project.list(&format!("{RUNTIME}/include"), &[".h"]);
    let mut products: Vec<String> =
        headers.iter().map(|name| installed(&format!("include/{name}"))).collect();
    products.extend(["crt1.o", "libc.a", "libm.a", "libtcc1.a"].map(installed));

    // Weak definitions let a program have functions of its own with the library's names.
    let object_file = |source: &str, object: &str| {
        let words = plain_words(&format!("-c -fweak-definitions {RUNTIME_HEADERS_ONLY} {source}"));
        output(arch.program(INSTALLED_TCC), words, object)
    };
    let mut actions = vec![
        Action::Copy {
            from: Origin::Project(format!("{RUNTIME}/include")),
            files: List { name: "headers", words: headers },
            to: installed("include"),
        },
        object_file(arch.start_file(), &installed("crt1.o")),
        // The mathematics is in libc.a, but Makefiles ask for -lm.
        Action::WriteLine { path: installed("libm.a"), line: "!<arch>" },
    ];
    let helpers = arch.tcc_helpers().iter().map(|&name| name.to_owned()).collect();
    for (archive, name, sources) in [
        ("libc.a", "libc_objects", library_sources(project)),
        ("libtcc1.a", "libtcc1_objects", helpers),
    ] {
        let object = |source: &String| Path::new(source).with_extension("o").display().to_string();
        actions.extend(sources.iter().map(|source| object_file(source, &object(source))));
        let objects = Word::List(List { name, words: sources.iter().map(object).collect() });
        // `tcc -ar` would add to what an earlier run of the script has left, whole or not.
        actions.push(Action::WriteLine { path: installed(archive), line: "!<arch>" });
        actions.push(Action::Run(
            arch.program(INSTALLED_TCC),
            vec![plain("-ar"), plain("rcs"), plain(installed(archive)), objects],
        ));
    }
    let products = products.into_iter().map(|path| Product { name: path.clone(), path }).collect();
    Stage { name: "libraries".into(), purpose: "Its headers and libraries.", actions, products }
}

/// The patches to TCC. Those in folders belong to the packages that follow it.
pub fn tcc_patches(project: &Project) -> Vec<String> {
    let mut patches = project.list("patches", &[".patch"]);
    patches.retain(|name| !name.contains('/'));
    patches
}
