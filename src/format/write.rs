//! Grid to text.

use std::io::{self, Write};

use super::style::{Encoding, Style};
use super::{Form, SIGNATURE, read};
use crate::model::{Grid, Progress};

/// Writes a whole file that reads back as `grid` with no form named, and returns the style used:
/// `style` itself, or `rows` where `style` would be ambiguous.
pub fn write(out: &mut impl Write, grid: &Grid, style: &Style) -> io::Result<Style> {
    let mut style = style.clone();
    if style.form != Form::Rows && is_ambiguous(grid, &style) {
        style.form = Form::Rows;
    }
    out.write_all(style.encoding.byte_order_mark())?;
    let mut writer = Writer::new(out, &style);
    if style.form == Form::Rows {
        writer.line.extend(SIGNATURE.bytes());
        writer.end_line()?;
    }
    writer.grid(grid)?;
    Ok(style)
}

/// Writes `grid` in `form` and nothing else, as a judge would feed it to a program.
pub fn write_exact(out: &mut impl Write, grid: &Grid, form: Form) -> io::Result<()> {
    Writer::new(out, &form.into()).grid(grid)
}

/// `grid` as `[[1,2],[3,4]]`.
pub fn literal(grid: &Grid) -> String {
    let mut text = String::from_utf8(in_memory(grid, &Form::Json.into())).expect("it is ASCII");
    text.pop();
    text
}

/// Whether `grid`, in `style` and with no comment line, fits another form too.
pub fn is_ambiguous(grid: &Grid, style: &Style) -> bool {
    // Only a thin grid can be confused with a size, and it is small enough to ask the reader.
    let thin = grid.size().rows() == 1 || grid.size().cols() <= 2;
    thin && read(in_memory(grid, style), None, &Progress::default()).is_err()
}

fn in_memory(grid: &Grid, style: &Style) -> Vec<u8> {
    let mut bytes = style.encoding.byte_order_mark().to_vec();
    let written = Writer::new(&mut bytes, style).grid(grid);
    written.expect("writing to memory does not fail");
    bytes
}

/// Gathers a row at a time in ASCII, and sends it on in the style's encoding.
struct Writer<'a, W> {
    out: W,
    style: &'a Style,
    line: Vec<u8>,
}

impl<'a, W: Write> Writer<'a, W> {
    fn new(out: W, style: &'a Style) -> Self {
        let line = Vec::new();
        Self { out, style, line }
    }

    fn grid(&mut self, grid: &Grid) -> io::Result<()> {
        let form = self.style.form;
        if form == Form::Json {
            return self.literal(grid);
        }
        if form == Form::Multi {
            self.row([1])?;
        }
        if matches!(form, Form::Sized | Form::Multi) {
            self.row([grid.size().rows(), grid.size().cols()])?;
        }
        grid.rows().try_for_each(|row| self.row(row))
    }

    fn literal(&mut self, grid: &Grid) -> io::Result<()> {
        let (open, close) = self.style.brackets.pair();
        for (index, row) in grid.rows().enumerate() {
            self.line.push(if index == 0 { open } else { b',' });
            self.line.push(open);
            self.numbers(row);
            self.line.push(close);
            self.send()?;
        }
        self.line.push(close);
        self.end_line()
    }

    fn row(&mut self, numbers: impl IntoIterator<Item: itoa::Integer>) -> io::Result<()> {
        self.numbers(numbers);
        self.end_line()
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item: itoa::Integer>) {
        let mut digits = itoa::Buffer::new();
        for number in numbers {
            self.line.extend(digits.format(number).as_bytes());
            self.line.push(self.style.separator.byte());
        }
        self.line.pop();
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.line.extend(self.style.line_end.bytes());
        self.send()
    }

    fn send(&mut self) -> io::Result<()> {
        let ascii = self.line.iter();
        match self.style.encoding {
            Encoding::Utf8 | Encoding::Utf8Bom => {}
            Encoding::Utf16Le => self.line = ascii.flat_map(|&byte| [byte, 0]).collect(),
            Encoding::Utf16Be => self.line = ascii.flat_map(|&byte| [0, byte]).collect(),
        }
        self.out.write_all(&self.line)?;
        self.line.clear();
        Ok(())
    }
}
