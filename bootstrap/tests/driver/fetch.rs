//! Downloads, from a server on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;

use sprout_bootstrap::chain::{self, Pin};
use sprout_bootstrap::sums::sha256;
use sprout_tests::{Run, Scratch};

use crate::{checkout, driver, project};

const TARBALL: &str = "the pinned bytes";

/// Starts a server whose answer depends on the first folder of the path. It also poses as a proxy.
fn serve() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            let mut stream = &stream.unwrap();
            let lines = BufReader::new(stream).lines().map_while(Result::ok);
            let asked: String = lines.take_while(|line| !line.is_empty()).collect();
            let (status, body) = match asked.split('/').nth(1) {
                // A proxy is asked for the whole address, http://...
                Some("good" | "") => ("200 OK", TARBALL),
                Some("cut") => ("200 OK", &TARBALL[..5]),
                Some("wrong") => ("200 OK", "the others bytes"),
                _ => ("404 Not Found", ""),
            };
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", TARBALL.len())
                .ok();
        }
    });
    address
}

/// A checkout whose one target needs two small tarballs.
fn with_pins(more: &str) -> Scratch {
    let scratch = checkout();
    scratch.write(chain::PLAN, "target small\n");
    for name in ["musl", "busybox"] {
        let sum = sha256(TARBALL.as_bytes());
        let pin = format!("# A comment\nfile={name}.tar\nsha256={sum}\ndebian=pool\n{more}\n");
        scratch.write(&format!("stages/packages/{name}/source"), pin);
    }
    scratch
}

fn fetch(scratch: &Scratch, mirror: &str) -> Command {
    let mut fetch =
        driver(scratch, &format!("fetch --to small --sources 's r c' --mirror {mirror}"));
    for name in ["all_proxy", "http_proxy", "https_proxy", "no_proxy"] {
        fetch.env_remove(name).env_remove(name.to_uppercase());
    }
    fetch
}

#[test]
fn only_a_whole_and_right_download_is_kept() {
    let (scratch, server) = (with_pins(""), serve());
    for (folder, reason) in [("cut", "cut off"), ("wrong", "not the pinned"), ("absent", "404")] {
        let outcome = fetch(&scratch, &format!("{server}/{folder}")).run();
        outcome.exits(1).says(&format!("{folder}/pool/musl.tar")).says(reason);
        assert!(!scratch.join("s r c").exists());
    }
    fetch(&scratch, &format!("{server}/good/")).run().succeeds();
    assert_eq!(scratch.read("s r c/musl.tar"), TARBALL.as_bytes());
    assert_eq!(fs::read_dir(scratch.join("s r c")).unwrap().count(), 2);

    // What is there needs no server, but is checked again and never overwritten.
    fetch(&scratch, &format!("{server}/absent")).run().succeeds();
    scratch.write("s r c/musl.tar", "mine");
    fetch(&scratch, &format!("{server}/good")).run().exits(1).says("not the source of musl");
    assert_eq!(scratch.read("s r c/musl.tar"), b"mine");
}

#[test]
fn upstream_stands_in_for_the_mirror() {
    let server = serve();
    let scratch = with_pins(&format!("upstream={server}/good/file"));
    fetch(&scratch, &format!("{server}/wrong")).run().succeeds();
    assert_eq!(scratch.read("s r c/busybox.tar"), TARBALL.as_bytes());
}

#[test]
fn the_proxy_variables_are_honoured() {
    let (scratch, server) = (with_pins(""), serve());
    let mut fetch = fetch(&scratch, &format!("{server}/absent"));
    fetch.env("http_proxy", &server).env("no_proxy", "127.0.0.1").run().exits(1).says("404");
    fetch.env_remove("no_proxy").run().succeeds();
}

#[test]
fn an_unknown_target_is_wrong_usage() {
    driver(&Scratch::new(), "fetch --to clang").run().exits(2).says("there are tcc, ").says("gcc3");
}

#[test]
fn each_target_has_its_pins_and_its_lock() {
    let project = project();
    for (target, packages) in chain::targets(&project).unwrap() {
        let locked_as = target.trim_end_matches("-again");
        project.file(&format!("stages/lock-{locked_as}.sha256")).unwrap();
        for package in packages {
            assert!(Pin::read(&project, &package).unwrap().debian.is_some(), "{package}");
        }
    }
}
