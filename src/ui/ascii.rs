//! Redraws a finished frame in ASCII, a character for a cell, so that the layout stays as it is.

use ratatui::buffer::Buffer;

use super::Theme;

/// Names of keys, with the arrows in words where they would become `<` and `>`, which are keys too.
pub fn key_names(names: &str, theme: &Theme) -> String {
    if !theme.is_ascii {
        return names.to_owned();
    }
    names.replace('←', "Left").replace('→', "Right").replace('↑', "Up").replace('↓', "Down")
}

pub fn to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            let first = cell.symbol().chars().next().unwrap_or(' ');
            cell.set_char(stand_in(first));
        }
    }
}

/// Marks that differ in meaning stay different. What is left over comes from a user's text.
fn stand_in(character: char) -> char {
    match character {
        ' '..='~' => character,

        '─' => '-',
        '│' => '|',
        '┌'..='┼' => '+',

        '█' => '#',
        '▓' => '%',
        '▒' => '=',
        '░' => ':',
        '▄' => '_',

        '→' | '►' => '>',
        '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '▼' => 'V',

        '×' => 'x',
        '−' | '–' | '—' => '-',
        '≠' => '!',
        '…' => '~',
        '·' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_keeps_its_column() {
        let mut buffer = Buffer::with_lines(["┌─┐█░ 3×3 → 地 e\u{301} ж|"]);
        to_ascii(&mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["+-+#: 3x3 > ?  e ?|"]));
    }
}
