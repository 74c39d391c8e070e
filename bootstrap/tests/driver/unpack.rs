//! stages/tools/unpack.c, against the tar, gzip and bzip2 crates.

use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, symlink};

use fastrand::Rng;
use sprout_tests::{Outcome, Run, Scratch};
use tar::{EntryType, Header};

use crate::{build_tool, native, tarball};

fn with_tool() -> Scratch {
    let scratch = Scratch::new();
    build_tool(&scratch, "unpack");
    fs::create_dir(scratch.join("out")).unwrap();
    scratch
}

fn unpack(scratch: &Scratch, archive: &[u8], options: &[&str]) -> Outcome {
    scratch.write("archive", archive);
    native(scratch, "unpack").args(options).args(["archive", "out"]).run()
}

fn gzip(bytes: &[u8], level: u32) -> Vec<u8> {
    let builder = flate2::GzBuilder::new().filename("name").comment("comment").extra([1, 2]);
    let mut encoder = builder.write(Vec::new(), flate2::Compression::new(level));
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(bytes: &[u8], level: u32) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::new(level));
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Noise, runs and repeats, so that every kind of symbol occurs.
fn contents(random: &mut Rng, size: usize) -> Vec<u8> {
    let mut bytes = vec![0];
    while bytes.len() < size {
        let (length, start) = (random.usize(1..600), random.usize(..bytes.len()));
        match random.u8(..3) {
            0 => bytes.extend((0..length).map(|_| random.u8(..))),
            1 => bytes.extend(vec![random.u8(..); length]),
            _ => bytes.extend_from_within(start..bytes.len().min(start + length)),
        }
    }
    bytes.truncate(size);
    bytes
}

/// Empty members, with names that the tar crate would refuse to write.
fn members(members: &[(EntryType, &str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for &(kind, name, link) in members {
        let mut header = Header::new_ustar();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_link_name_literal(link).unwrap();
        header.set_entry_type(kind);
        header.set_size(0);
        header.set_mode(0o4755);
        header.set_mtime(1234);
        header.set_cksum();
        archive.append(&header, &[][..]).unwrap();
    }
    archive.into_inner().unwrap()
}

#[test]
fn random_files_survive_each_compression() {
    let (scratch, mut random) = (with_tool(), Rng::with_seed(1));
    let long_name = format!("{0}/{0}/a b", "n".repeat(120));
    for size in [0, 1, 511, 512, 5000, 300_000] {
        let bytes = contents(&mut random, size);
        let plain = tarball(&[(&format!("top/{long_name}"), &bytes)]);
        let (head, tail) = plain.split_at(random.usize(1..30));
        for archive in [
            plain.clone(),
            gzip(&plain, 0),
            gzip(&plain, 9),
            [gzip(head, 1), gzip(tail, 1)].concat(),
            bzip2(&plain, 1),
            [bzip2(head, 9), bzip2(tail, 9)].concat(),
        ] {
            unpack(&scratch, &archive, &["-s1"]).succeeds();
            assert!(scratch.read(&format!("out/{long_name}")) == bytes, "{size} bytes");
            fs::remove_file(scratch.join("out").join(&long_name)).unwrap();
        }
    }
}

#[test]
fn links_modes_times_and_extended_names_are_kept() {
    let scratch = with_tool();
    let mut extended = tar::Builder::new(Vec::new());
    extended.append_pax_extensions([("path", &b"a/real"[..])]).unwrap();
    let archive = members(&[
        (EntryType::Regular, "short", ""),
        (EntryType::Link, "hard", "a/real"),
        (EntryType::Symlink, "b/soft", "../a/real"),
    ]);
    unpack(&scratch, &[extended.get_ref().clone(), archive].concat(), &[]).succeeds();
    let file = scratch.join("out/b/soft").metadata().unwrap();
    assert_eq!((file.mode() & 0o7777, file.mtime(), file.nlink()), (0o755, 1234, 2));
}

#[test]
fn nothing_leads_outside_the_folder() {
    use EntryType::{Char, Link, Regular, Symlink};
    let scratch = with_tool();
    let absolute = scratch.join("outside").display().to_string();
    for (member, reason) in [
        ((Regular, "../outside", ""), "lies outside"),
        ((Regular, "a/../../outside", ""), "lies outside"),
        ((Regular, &absolute, ""), "lies outside"),
        ((Symlink, "link", &absolute), "leads outside"),
        ((Symlink, "./a//link", "../../outside"), "leads outside"),
        ((Symlink, "a/link", "other/../.."), "leads outside"),
        ((Link, "link", "../archive"), "leads outside"),
        ((Char, "device", ""), "is no file"),
    ] {
        unpack(&scratch, &members(&[(Regular, "first", ""), member]), &[]).exits(1).says(reason);
        assert_eq!(fs::read_dir(scratch.join("out")).unwrap().count(), 0);
    }
    symlink("..", scratch.join("out/up")).unwrap();
    unpack(&scratch, &members(&[(Regular, "up/outside", "")]), &[]).exits(1).says("symbolic link");
    assert!(!scratch.join("outside").exists());
}

#[test]
fn damage_is_refused_or_harmless() {
    let (scratch, mut random) = (with_tool(), Rng::with_seed(2));
    let bytes = contents(&mut random, 3000);
    let plain = tarball(&[("file", &bytes)]);
    unpack(&scratch, &plain[..2048], &[]).exits(1).says("cut off");
    unpack(&scratch, &[b'x'; 2048], &[]).exits(1).says("no tar archive");
    for archive in [gzip(&plain, 9), bzip2(&plain, 9)] {
        unpack(&scratch, &archive[..archive.len() - 1], &[]).exits(1).says("cut off");
        for _ in 0..150 {
            let mut damaged = archive.clone();
            let limit = if random.bool() { 120 } else { archive.len() };
            damaged[random.usize(..limit)] ^= 1 << random.u8(..8);
            let outcome = unpack(&scratch, &damaged, &[]);
            match fs::read(scratch.join("out/file")) {
                Ok(unpacked) => assert!(unpacked == bytes, "{outcome}"),
                Err(_) => drop(outcome.exits(1).says("unpack: archive: ")),
            }
            fs::remove_file(scratch.join("out/file")).ok();
        }
    }
}
