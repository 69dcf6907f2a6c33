//! Grid to text.

use std::io::{self, Write};

use super::{Form, ReadOptions, SIGNATURE, Style, read};
use crate::model::{Grid, Progress, Size};

/// A new file for `grid`, and the style used: `style` itself, or `rows` under our signature where
/// the file would fit two forms.
pub fn write(grid: &Grid, mut style: Style) -> (Vec<u8>, Style) {
    let needs_signature = is_ambiguous(grid, style);
    if needs_signature && style.form != Form::Csv {
        style.form = Form::Rows;
    }
    let mut layout = Layout::new(style, grid.size());
    if needs_signature {
        layout.before = format!("{SIGNATURE}{}", style.line_end.as_str());
    }
    (style.encoding.encode(layout.text(grid)), style)
}

/// Writes `grid` in `form` and nothing else, as a judge would feed it to a program.
pub fn write_exact(out: &mut impl Write, grid: &Grid, form: Form) -> io::Result<()> {
    Layout::new(form.into(), grid.size()).write(out, grid)
}

/// `grid` as `[[1,2],[3,4]]`.
pub fn literal(grid: &Grid) -> String {
    Layout { after: "]]".into(), ..Layout::new(Form::Json.into(), grid.size()) }.text(grid)
}

/// Whether `grid`, in `style` and with no signature, fits another form too.
pub fn is_ambiguous(grid: &Grid, style: Style) -> bool {
    // Only a thin grid can be confused with a size, and it is small enough to ask the reader.
    if grid.size().rows() > 1 && grid.size().cols() > 2 {
        return false;
    }
    let text = Layout::new(style, grid.size()).text(grid);
    let readings = read(text.into(), ReadOptions::default(), &Progress::default());
    !readings.is_ok_and(|readings| readings.all[0].choice.form.is_none())
}

/// The text around and between the values of a grid.
pub(super) struct Layout {
    pub before: String,
    pub gap: String,
    pub row_gap: String,
    pub after: String,
    /// The width to which each column is padded on the left. It is empty for no padding.
    pub widths: Vec<usize>,
}

impl Layout {
    pub fn new(style: Style, size: Size) -> Self {
        let gap = char::from(style.separator.byte()).to_string();
        let end = style.line_end.as_str();
        let size_line = format!("{}{gap}{}{end}", size.rows(), size.cols());
        let [open, close] = [style.brackets.opener(), style.brackets.closer()].map(char::from);
        let (before, row_gap, after) = match style.form {
            Form::Rows | Form::Csv => (String::new(), end.into(), end.into()),
            Form::Sized => (size_line, end.into(), end.into()),
            Form::Multi => (format!("1{end}{size_line}"), end.into(), end.into()),
            Form::Json => {
                (format!("{open}{open}"), format!("{close},{open}"), format!("{close}{close}{end}"))
            }
        };
        Self { before, gap, row_gap, after, widths: Vec::new() }
    }

    pub fn text(&self, grid: &Grid) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes, grid).expect("writing to memory does not fail");
        String::from_utf8(bytes).expect("only strings were written")
    }

    fn write(&self, out: &mut impl Write, grid: &Grid) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        let mut line = Vec::new();
        for (index, row) in grid.rows().enumerate() {
            line.clear();
            line.extend(if index == 0 { self.before.bytes() } else { self.row_gap.bytes() });
            for (col, value) in row.into_iter().enumerate() {
                let number = digits.format(value);
                if let Some(width) = self.widths.get(col) {
                    line.resize(line.len() + width.saturating_sub(number.len()), b' ');
                }
                line.extend(number.as_bytes());
                // A copy of unknown length is slow, and most gaps are one byte.
                match *self.gap.as_bytes() {
                    [byte] => line.push(byte),
                    ref bytes => line.extend(bytes),
                }
            }
            out.write_all(&line[..line.len() - self.gap.len()])?;
        }
        out.write_all(self.after.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::{config, grid, small_grids};
    use crate::text::Reading;

    /// One file in each style, as we would write it.
    const FILES: [&[u8]; 11] = [
        b"-1 2 3\n4 5 6\n",
        b"-1|2|3\r4|5|6\r",
        b"\xef\xbb\xbf-1,2,3\r\n4,5,6\r\n",
        b"-1;2;3\n4;5;6\n",
        b"\xff\xfe7\0\t\x008\0\t\x009\0\r\0\n\0",
        b"\xfe\xff\x007\0,\x008\0\n",
        b"[[-1,2,3],[4,5,6]]\n",
        b"{{-1,2,3},{4,5,6}}\n",
        b"((-1,2,3),(4,5,6))\n",
        b"2 3\n-1 2 3\n4 5 6\n",
        b"1\n2 3\n-1 2 3\n4 5 6\n",
    ];

    /// The reading that leaves nothing out, of a text that fits one form.
    fn reopen(bytes: &[u8]) -> Reading {
        let readings = read(bytes.to_vec(), ReadOptions::default(), &Progress::default());
        let whole = readings.unwrap().all.remove(0);
        assert!(whole.holds_only_grid() && whole.choice.form.is_none());
        whole
    }

    #[test]
    fn a_new_file_has_the_style_of_the_old() {
        for file in FILES {
            let reading = reopen(file);
            let (saved, _) = write(&reading.grids()[0], reading.style());
            assert_eq!(saved, file, "{}", file.escape_ascii());
        }
    }

    #[test]
    fn a_grid_from_a_table_with_markup_is_written_as_plain_rows() {
        for page in ["| a | b |\n|---|---|\n| 7 | -2 |\n", "<table><tr><td>7<td>-2</table>\n"] {
            let readings = read(page.into(), ReadOptions::default(), &Progress::default());
            let reading = readings.unwrap().only().unwrap();
            assert_eq!(write(&reading.grids()[0], reading.style()).0, b"7 -2\n", "{page}");
        }
    }

    #[test]
    fn only_a_file_that_would_fit_two_forms_gets_the_signature() {
        for (rows, form, file) in [
            ("5 6 / 7 8", Form::Sized, "# minpoints\n5 6\n7 8\n"),
            ("1 2 / 7 8", Form::Rows, "# minpoints\n1 2\n7 8\n"),
            ("5 6 / 7 8", Form::Rows, "5 6\n7 8\n"),
            ("-5 / 7", Form::Csv, "-5\n7\n"),
            ("1 -5 / 2 0 / 3 0", Form::Csv, "1,-5\n2,0\n3,0\n"),
        ] {
            assert_eq!(write(&grid(rows), form.into()).0, file.as_bytes(), "{rows}");
        }
    }

    #[test]
    fn a_program_is_fed_the_grid_and_nothing_else() {
        let grid = grid("5 6 / 7 8");
        let mut fed = Vec::new();
        write_exact(&mut fed, &grid, Form::Sized).unwrap();
        assert_eq!(fed, b"2 2\n5 6\n7 8\n");
        assert_eq!(literal(&grid), "[[5,6],[7,8]]");
    }

    #[test]
    fn a_stored_style_keeps_its_meaning() {
        let stored = r#"{"form":"csv","separator":"comma","brackets":"square","line_end":"crlf","encoding":"utf8bom"}"#;
        assert_eq!(serde_json::to_string(&reopen(FILES[2]).style()).unwrap(), stored);
    }

    /// Grids whose values look like sizes, counts and row numbers.
    fn grids_like_sizes() -> impl Strategy<Value = Grid> {
        let values = prop::collection::vec(0..=3, 18);
        (1..=3usize, 1..=6usize, any::<bool>(), values).prop_map(|(short, long, tall, values)| {
            let size = if tall { Size::new(long, short) } else { Size::new(short, long) };
            let size = size.unwrap();
            Grid::from_row_major(size, &values[..size.cells()])
        })
    }

    proptest! {
        #![proptest_config(config(512))]

        #[test]
        fn whatever_is_written_reads_back(grid in prop_oneof![small_grids(), grids_like_sizes()]) {
            for file in FILES {
                let (saved, _) = write(&grid, reopen(file).style());
                prop_assert_eq!(&reopen(&saved).grids()[0], &grid);
            }
        }
    }
}
