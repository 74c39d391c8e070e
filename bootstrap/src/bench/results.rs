//! The bench's figures with their ratios, as tables or JSON.

use serde::Serialize;

use super::measure::{Amount, Figure};
use super::rows::{Goal, Row};
use crate::report::{self, Style};

#[derive(Serialize)]
pub struct Results {
    rows: Vec<Line>,
    groups: Vec<Summary>,
}

/// Every ratio is ours divided by the peer's, so lower is better.
#[derive(Serialize)]
pub struct Line {
    name: String,
    group: String,
    ours: Figure,
    peer: Option<Figure>,
    ratio: Option<f64>,
    memory_ratio: Option<f64>,
    #[serde(skip)]
    goal: Option<Goal>,
}

#[derive(Serialize)]
struct Summary {
    group: String,
    geometric_mean: f64,
    worst: f64,
    goal: Option<Goal>,
}

impl Line {
    pub fn new(row: &Row, figures: Vec<Figure>) -> Self {
        let mut figures = figures.into_iter();
        let (ours, peer) = (figures.next().expect("ours is always measured"), figures.next());
        let ratio = peer.as_ref().map(|peer| value(&ours) / value(peer));
        let memory_ratio = peer.as_ref().and_then(|peer| Some(peak(&ours)? / peak(peer)?));
        Self {
            name: row.name(),
            group: row.group.clone(),
            ours,
            peer,
            ratio,
            memory_ratio,
            goal: row.goal,
        }
    }

    fn cells(&self) -> Vec<String> {
        let peer = self.peer.as_ref();
        let memory = |figure| peak(figure).map(|bytes| format!("{:.1} MB", bytes / 1e6));
        let optional = [
            peer.map(|peer| peer.name.clone()),
            peer.map(amount),
            self.ratio.map(ratio),
            memory(&self.ours),
            peer.and_then(memory),
        ];
        let cells = [self.name.clone(), amount(&self.ours)].into_iter();
        cells.chain(optional.map(Option::unwrap_or_default)).collect()
    }
}

impl Results {
    pub fn new(rows: Vec<Line>) -> Self {
        let groups = rows.chunk_by(|a, b| a.group == b.group).filter_map(summarise).collect();
        Self { rows, groups }
    }

    pub fn text(&self) -> String {
        let header = ["Row", "Ours", "Peer", "Peer's", "Ratio", "Our peak", "Peer's peak"];
        let rows = report::table(
            Style::Text,
            &header,
            &self.rows.iter().map(Line::cells).collect::<Vec<_>>(),
        );
        if self.groups.is_empty() {
            return rows;
        }
        let cells = |summary: &Summary| {
            let Summary { group, geometric_mean, worst, goal } = summary;
            let goal = match *goal {
                Some(Goal::Each(limit)) => verdict("each", *worst, limit),
                Some(Goal::Mean(limit)) => verdict("mean", *geometric_mean, limit),
                None => String::new(),
            };
            vec![group.clone(), ratio(*geometric_mean), ratio(*worst), goal]
        };
        let header = ["Group", "Geometric mean", "Worst", "Goal"];
        let groups =
            report::table(Style::Text, &header, &self.groups.iter().map(cells).collect::<Vec<_>>());
        format!("{rows}\n{groups}\nA ratio is ours divided by the peer's: lower is better.\n")
    }
}

fn summarise(group: &[Line]) -> Option<Summary> {
    let ratios = group.iter().map(|line| line.ratio).collect::<Option<Vec<f64>>>()?;
    Some(Summary {
        group: group[0].group.clone(),
        geometric_mean: ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64),
        worst: ratios.into_iter().fold(0.0, f64::max),
        goal: group[0].goal,
    })
}

fn verdict(what: &str, measured: f64, limit: f64) -> String {
    format!("{what} at most {}: {}", ratio(limit), if measured <= limit { "met" } else { "missed" })
}

fn value(figure: &Figure) -> f64 {
    match figure.amount {
        Amount::Time { median_seconds, .. } => median_seconds,
        Amount::Size { bytes } => bytes as f64,
    }
}

fn peak(figure: &Figure) -> Option<f64> {
    match figure.amount {
        Amount::Time { peak_bytes, .. } => Some(peak_bytes as f64),
        Amount::Size { .. } => None,
    }
}

fn amount(figure: &Figure) -> String {
    match figure.amount {
        Amount::Time { median_seconds: seconds @ 1.0.., .. } => format!("{seconds:.2} s"),
        Amount::Time { median_seconds: seconds, .. } => format!("{:.2} ms", seconds * 1e3),
        Amount::Size { bytes } => format!("{bytes} B"),
    }
}

fn ratio(ratio: f64) -> String {
    format!("{ratio:.3}")
}
