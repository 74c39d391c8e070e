//! `sprout` under another name: cargo rebuilds only a package's own binaries before its tests.

fn main() -> std::process::ExitCode {
    eprintln!("the compiler is not linked into the tests yet");
    std::process::ExitCode::FAILURE
}
