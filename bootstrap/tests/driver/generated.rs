//! The committed files that `regenerate` writes are not stale. `verify` and `size` test the rest.

use sprout_bootstrap::recipe::{self, script};
use sprout_bootstrap::verify::inputs;
use sprout_tests::{Run, Scratch, have, root, slow_tests_wanted};

use crate::{checkout, driver, edit, project};

const ADVICE: &str = "is stale: run `cargo xtask regenerate`";

#[test]
fn the_scripts_are_what_the_recipe_prints() {
    let project = project();
    for (name, text) in script::print(&project) {
        assert!(project.file(name).unwrap() == text.as_bytes(), "{name} {ADVICE}");
    }
}

#[test]
fn the_inputs_are_locked() {
    let project = project();
    let list = inputs::print(&inputs::current(&project));
    assert!(project.file(inputs::FILE).unwrap() == list, "{} {ADVICE}", inputs::FILE);
}

#[test]
fn the_seeds_are_what_sprout_makes_of_germ() {
    let scratch = Scratch::new();
    for (seed, system) in [("germ.sh", "system.sh"), ("germ.awk", "system.awk")] {
        let sources = format!("{} stages/seed/{system}", recipe::SEED_SOURCE);
        let mut sprout = driver(&scratch, &format!("sprout {} {sources} -o", recipe::SEED_OPTIONS));
        sprout.arg(scratch.join(seed)).current_dir(root()).run().succeeds();
        let committed = format!("stages/seed/{seed}");
        assert!(project().file(&committed).unwrap() == scratch.read(seed), "{committed} {ADVICE}");
    }
}

#[test]
fn the_scripts_pass_shellcheck() {
    if have("shellcheck") {
        Scratch::new()
            .command("shellcheck")
            .args(["-s", "sh", "-S", "warning"])
            .args(script::print(&project()).map(|(name, _)| root().join(name)))
            .run()
            .succeeds();
    }
}

#[test]
fn regenerate_restores_every_generated_file() {
    if !slow_tests_wanted() {
        return;
    }
    let checkout = checkout();
    let generated = [
        "bootstrap.sh",
        "install.sh",
        "seed/germ.sh",
        "seed/germ.awk",
        "lock.sha256",
        "inputs.sha256",
        "sizes.json",
    ]
    .map(|name| format!("stages/{name}"));
    generated.iter().for_each(|name| edit(&checkout, name, |bytes| bytes.truncate(10)));
    driver(&checkout, "regenerate").run().succeeds();
    for name in generated {
        assert!(project().file(&name).unwrap() == checkout.read(&name), "{name} {ADVICE}");
    }
}

#[test]
fn regenerate_needs_a_checkout() {
    driver(&Scratch::new(), "regenerate").run().exits(1).says("needs a checkout");
}
