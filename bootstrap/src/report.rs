//! Tables, and printing them.

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use comfy_table::{CellAlignment, Table, presets};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Text,
    Markdown,
}

/// Lays out rows under a header. Columns of figures are aligned to the right.
pub fn table(style: Style, header: &[&str], rows: &[Vec<String>]) -> String {
    let is_figure = |cell: &String| {
        cell.trim_start_matches(['+', '-'])
            .chars()
            .next()
            .is_none_or(|first| first.is_ascii_digit())
    };
    let is_numeric = |column: usize| {
        column > 0 && header[column] != "SHA-256" && rows.iter().all(|row| is_figure(&row[column]))
    };
    if style == Style::Markdown {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = (0..header.len())
            .map(|column| if is_numeric(column) { "--:" } else { "---" }.to_owned());
        let body =
            rows.iter().map(|row| line(row.iter().map(|cell| escape_markdown(cell)).collect()));
        return line(header.iter().map(|title| title.to_string()).collect())
            + &line(rule.collect())
            + &body.collect::<String>();
    }
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if is_numeric(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

fn escape_markdown(cell: &str) -> String {
    let escape = |letter: char| match letter {
        '|' | '\\' | '*' | '_' | '`' | '<' | '[' | '~' | '&' => format!("\\{letter}"),
        '\n' => " ".to_owned(),
        _ => letter.to_string(),
    };
    cell.chars().map(escape).collect()
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

pub fn json(value: &impl serde::Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}
