//! Compares files and folders.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::explain;
use super::tree::{Entry, Tree};
use crate::recipe;
use crate::sums::sha256;

#[derive(Serialize)]
pub struct Difference {
    pub file: String,
    /// The sums on the two sides. A side that lacks the file has none.
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub explanation: String,
}

/// Each side is a folder's name, and its files.
pub fn differences(left: (&str, &Tree), right: (&str, &Tree)) -> Vec<Difference> {
    let compare = |name: &str| {
        let [left_name, right_name] =
            [left.0, right.0].map(|folder| Path::new(folder).join(name).display().to_string());
        difference(name, (&left_name, left.1.get(name)), (&right_name, right.1.get(name)))
    };
    in_build_order(left.1.keys().chain(right.1.keys()).map(String::as_str))
        .into_iter()
        .filter_map(compare)
        .collect()
}

pub fn difference(
    file: &str,
    left: (&str, Option<&Entry>),
    right: (&str, Option<&Entry>),
) -> Option<Difference> {
    let explanation = match (left.1, right.1) {
        _ if left.1 == right.1 => return None,
        (Some(old), Some(new)) if old.kind != new.kind => {
            let (old_kind, new_kind) = (old.kind.description(), new.kind.description());
            format!("{} is {old_kind}, and {} is {new_kind}.\n", left.0, right.0)
        }
        (Some(old), Some(new)) => explain::difference((left.0, &old.bytes), (right.0, &new.bytes)),
        (None, _) => format!("Only {} exists.\n", right.0),
        (_, None) => format!("{} does not exist.\n", right.0),
    };
    Some(Difference {
        file: file.into(),
        expected: left.1.map(|entry| sha256(&entry.bytes)),
        actual: right.1.map(|entry| sha256(&entry.bytes)),
        explanation,
    })
}

pub fn in_build_order<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names
        .map(recipe::build_order)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|(_, name)| name)
        .collect()
}
