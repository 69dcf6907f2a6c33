//! How a program gets its grid.

use crate::model::Grid;
use crate::text::{self, Form};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputMode {
    Stdin(StdinLayout),
    /// Our driver reads the grid, and calls the function of this name.
    Call(String),
}

/// A form of stdin. Some judges' differ from ours in where the lines break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StdinLayout {
    Plain(Form),
    /// `sized` or `multi`, with all values on one line.
    OneLine(Form),
    /// `sized` or `multi`, with a line for each of the two sizes.
    SizesApart(Form),
}

impl InputMode {
    pub fn stdin(form: Option<Form>) -> Self {
        Self::Stdin(StdinLayout::Plain(form.unwrap_or(Form::Sized)))
    }

    pub fn has_sizes(&self) -> bool {
        matches!(self, Self::Stdin(layout) if layout.form().has_sizes())
    }

    /// What the process finds on its stdin.
    pub fn encode(&self, grid: &Grid) -> Vec<u8> {
        match self {
            Self::Stdin(layout) => layout.write(grid),
            Self::Call(_) => StdinLayout::Plain(Form::Sized).write(grid),
        }
    }
}

impl StdinLayout {
    /// The commonest first.
    pub const ALL: [Self; 9] = [
        Self::Plain(Form::Sized),
        Self::Plain(Form::Multi),
        Self::OneLine(Form::Multi),
        Self::OneLine(Form::Sized),
        Self::SizesApart(Form::Multi),
        Self::SizesApart(Form::Sized),
        Self::Plain(Form::Json),
        Self::Plain(Form::Rows),
        Self::Plain(Form::Csv),
    ];

    pub fn form(self) -> Form {
        let (Self::Plain(form) | Self::OneLine(form) | Self::SizesApart(form)) = self;
        form
    }

    /// What comes in which order, in words.
    pub fn describe(self) -> String {
        let count = if self.form() == Form::Multi { "a count, then " } else { "" };
        match self {
            Self::Plain(Form::Json) => "nested brackets".into(),
            Self::Plain(Form::Rows) => "a row a line, with no sizes".into(),
            Self::Plain(Form::Csv) => "a row a line, with commas".into(),
            Self::Plain(_) => format!("{count}R C, then a row a line"),
            Self::OneLine(_) => format!("{count}R C, then all values on one line"),
            Self::SizesApart(_) => format!("{count}R and C on a line each, then a row a line"),
        }
    }

    fn write(self, grid: &Grid) -> Vec<u8> {
        let mut text = Vec::new();
        text::write_exact(&mut text, grid, self.form()).expect("writing to memory cannot fail");
        match self {
            Self::Plain(_) => {}
            Self::OneLine(_) => {
                let breaks_from_end = text.iter_mut().rev().filter(|byte| **byte == b'\n');
                for line_break in breaks_from_end.take(grid.size().rows()).skip(1) {
                    *line_break = b' ';
                }
            }
            Self::SizesApart(_) => {
                if let Some(space) = text.iter_mut().find(|byte| **byte == b' ') {
                    *space = b'\n';
                }
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts_differ_only_in_their_line_breaks() {
        let grid = Grid::from_rows(&[[1, -2], [3, 4], [5, 6]]).unwrap();
        for (layout, text) in [
            (StdinLayout::Plain(Form::Sized), "3 2\n1 -2\n3 4\n5 6\n"),
            (StdinLayout::OneLine(Form::Multi), "1\n3 2\n1 -2 3 4 5 6\n"),
            (StdinLayout::SizesApart(Form::Multi), "1\n3\n2\n1 -2\n3 4\n5 6\n"),
        ] {
            assert_eq!(layout.write(&grid), text.as_bytes());
        }
    }
}
