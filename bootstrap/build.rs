//! `include_dir!` does not notice files that are added or removed, so cargo has to.

fn main() {
    println!("cargo::rerun-if-changed=embedded/stages");
    println!("cargo::rerun-if-changed=embedded/patches");
}
