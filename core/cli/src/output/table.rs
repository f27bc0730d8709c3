//! Columns of text. Unlike the tables of libraries, one of these can be printed in parts as its rows arrive.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::escape;

/// A cell that is wider than this pushes its own row along, and leaves the others alone.
const WIDEST: usize = 48;

#[derive(Clone, Copy)]
pub enum Column {
    Left(&'static str),
    Right(&'static str),
}

pub struct Table<const N: usize> {
    columns: [Column; N],
    widths: [usize; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Table<N> {
    pub fn new(columns: [Column; N]) -> Self {
        let mut table = Self { columns, widths: [0; N], rows: Vec::new() };
        let titles = columns.map(|(Column::Left(title) | Column::Right(title))| title);
        table.push(titles.each_ref().map(|title| title as &dyn Display));
        table
    }

    pub fn push(&mut self, cells: [&dyn Display; N]) {
        let cells = cells.map(|cell| escape::text(&cell.to_string()));
        for (width, cell) in self.widths.iter_mut().zip(&cells) {
            *width = cell.width().min(WIDEST).max(*width);
        }
        self.rows.push(cells);
    }

    /// The lines that were not taken before. Columns only ever grow.
    pub fn take(&mut self) -> String {
        let mut text = String::new();
        for row in self.rows.drain(..) {
            for ((cell, column), width) in row.iter().zip(self.columns).zip(self.widths) {
                let padding = " ".repeat(width.saturating_sub(cell.width()));
                text.extend(match column {
                    Column::Left(_) => [cell.as_str(), &padding, "  "],
                    Column::Right(_) => [&padding, cell.as_str(), "  "],
                });
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}

/// A dash stands for nothing, so that every row has every column.
pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}
