//! The measured sizes, and the file that keeps them for later comparison.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::reading;
use crate::project::Project;
use crate::recipe::Route;
use crate::report;

pub const BASELINE: &str = "stages/sizes.json";
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Sizes {
    pub version: u32,
    pub variants: Vec<Variant>,
    pub stages: Vec<TccStage>,
    /// What there is to read before tcc2. Baselines of the first release lack it.
    #[serde(default)]
    pub reading: Vec<reading::Part>,
}

/// The lines and bytes of one program.
#[derive(Serialize, Deserialize)]
pub struct Variant {
    pub name: String,
    pub c: usize,
    pub clean: usize,
    pub preproc: usize,
    pub sh: usize,
    pub runtime: usize,
    pub blank: usize,
    pub awk: usize,
    /// `sh` divided by `c`, `clean` and `preproc`, unless that is 0.
    pub r_c: Option<f64>,
    pub r_clean: Option<f64>,
    pub r_preproc: Option<f64>,
    pub sh_bytes: usize,
    pub awk_bytes: usize,
    pub elf_bytes: usize,
    /// The lines of each function of the two scripts.
    #[serde(skip)]
    pub functions: BTreeMap<String, usize>,
}

#[derive(Serialize, Deserialize)]
pub struct TccStage {
    pub route: String,
    pub stage: String,
    pub bytes: usize,
    pub ratio_to_tcc2: Option<f64>,
}

impl Sizes {
    pub fn to_baseline(&self) -> Result<Vec<u8>> {
        Ok(report::json(self)?.into_bytes())
    }

    pub fn from_baseline(project: &Project, routes: &[Route]) -> Result<Self> {
        let text = String::from_utf8_lossy(project.file(BASELINE)?);
        let json: serde_json::Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).context(BASELINE)?;
        ensure!(
            json["version"] == VERSION,
            "{BASELINE} is not of version {VERSION}; `size --update` rewrites it"
        );
        let mut sizes: Self = serde_json::from_value(json).context(BASELINE)?;
        sizes.stages.retain(|stage| routes.iter().any(|route| route.to_string() == stage.route));
        Ok(sizes)
    }
}
