//! The tiles, the heat map and the chart, by the colours that they leave on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};

use super::rig::Rig;
use crate::app::Action;
use crate::model::{Grid, Pos, Size};
use crate::ui::Theme;

/// Each cell's value tells its place: -1102 is at (1,2). So the cheapest route is along the top.
fn numbered(rows: usize, cols: usize) -> Rig {
    Rig::on_grid(Grid::from_fn(Size::new(rows, cols).unwrap(), value))
}

fn value(pos: Pos) -> i32 {
    -(1000 + 100 * pos.row as i32 + pos.col as i32)
}

/// The colours of the upper and the lower half of a character.
fn halves(buffer: &Buffer, at: Position) -> [Color; 2] {
    let cell = &buffer[at];
    match cell.symbol() {
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        _ => [cell.bg, cell.bg],
    }
}

fn has_background(rig: &Rig, text: &str, style: Style) -> bool {
    Some(rig.cell(text).bg) == style.bg
}

#[test]
fn just_the_routes_tiles_have_its_colour_and_a_click_on_any_tile_goes_there() {
    for (rows, cols, width, height) in
        [(3, 3, 80, 24), (7, 5, 80, 24), (6, 8, 120, 36), (14, 3, 100, 24), (3, 3, 160, 50)]
    {
        let mut rig = numbered(rows, cols);
        rig.sized(width, height);
        for pos in rig.grid().size().positions().skip(1) {
            let text = value(pos).to_string();
            let is_on_route = pos.row == 0 || pos.col == cols - 1;
            rig.act(Action::Click(Pos::START));
            assert_eq!(has_background(&rig, &text, rig.theme.route.fill.style), is_on_route);
            assert_eq!(rig.click(&text).app.cx.cursor, pos);
            assert!(has_background(&rig, &format!("[{text}"), rig.theme.tiles.cursor.style));
        }
    }
}

#[test]
fn the_route_is_joined_across_the_gaps() {
    for (width, height) in [(80, 24), (100, 22), (120, 36), (160, 50)] {
        let mut rig = numbered(3, 3);
        rig.sized(width, height).keys("o o Down Down");
        let colour = rig.theme.route.fill.style.bg.unwrap();
        let [(left, top), (right, _), (_, bottom)] =
            ["-1000", "-1002", "-1202"].map(|text| rig.find(text));
        let across = (left..right).map(|x| halves(&rig.buffer, (x, top).into()));
        let down = (top..bottom).map(|y| halves(&rig.buffer, (right + 2, y).into()));
        assert!(across.chain(down).flatten().all(|half| half == colour), "{}", rig.text());
    }
}

#[test]
fn tiles_grow_with_the_window_and_seven_rows_have_them_at_80x24() {
    let mut rig = numbered(3, 3);
    let pitches = [(80, 24), (120, 36), (160, 50)]
        .map(|(width, height)| rig.sized(width, height).find("-1102").1 - rig.find("-1002").1);
    assert!(pitches[0] < pitches[1] && pitches[1] < pitches[2], "{pitches:?}");

    let mut rig = Rig::on_grid(Grid::blank(Size::new(7, 7).unwrap()));
    for keys in ["", "c", "t"] {
        rig.keys(keys).shows("lower number: dp").shows("start").shows("goal");
        assert_eq!(rig.app.cx.view.viewport.page.rows(), 7);
    }
}

#[test]
fn hiding_the_answer_leaves_the_tiles_in_their_columns_and_size() {
    let mut rig = numbered(4, 4);
    let places = |rig: &Rig| ["-1001", "-1303"].map(|text| rig.find(text));
    let [first, last] = places(rig.sized(120, 36));
    let [new_first, new_last] = places(rig.keys("x"));
    assert_eq!(
        (new_first.0, new_last.0, new_last.1 - new_first.1),
        (first.0, last.0, last.1 - first.1)
    );
}

#[test]
fn a_wrong_route_shows_where_it_meets_the_cheapest_and_where_it_runs_out() {
    let mut rig = Rig::on("-2 -4 13 / 0 -1 2 / -2 -7 -10");
    rig.keys("c");
    let Theme { route, other, tiles, .. } = &rig.theme;
    for (text, fill) in
        [("+13", route.fill), ("-1 ", other.fill), ("[+2]", tiles.cursor), ("-10×", tiles.lost)]
    {
        assert!(has_background(&rig, text, fill.style), "{text} in\n{}", rig.text());
    }
}

#[test]
fn a_selection_is_tinted_around_the_cursor_and_shaded_without_colour() {
    let mut rig = numbered(3, 3);
    rig.keys("Down v Down Right");
    let tiles = &rig.theme.tiles;
    for (text, fill) in
        [("-1100", tiles.selected), ("[-1201", tiles.cursor), ("-1202", rig.theme.route.fill)]
    {
        assert!(has_background(&rig, text, fill.style), "{text}");
    }
    rig.theme = Theme::monochrome();
    rig.draw().shows("░-1100░").shows("░[-1201]░").hides("░-1000");
}

#[test]
fn without_colour_the_route_is_reversed_and_has_arrows() {
    let mut rig = numbered(3, 3);
    rig.theme = Theme::monochrome();
    rig.draw().shows("[-1000]");
    let is_reversed = |text| rig.cell(text).modifier.contains(Modifier::REVERSED);
    assert!(is_reversed("-1001") && is_reversed("-1102") && !is_reversed("-1101"));
    let reversed = rig.buffer.content.iter().filter(|it| it.modifier.contains(Modifier::REVERSED));
    let arrows: String = reversed.map(|it| it.symbol()).filter(|it| "→↓".contains(it)).collect();
    assert_eq!(arrows, "→→↓↓");
}

#[test]
fn the_heat_map_misses_no_cell() {
    for (side, odd) in [(200, Pos::new(77, 131)), (700, Pos::new(350, 1)), (700, Pos::new(698, 5))]
    {
        let size = Size::new(side, side).unwrap();
        let mut rig = Rig::on_grid(Grid::from_fn(size, |pos| if pos == odd { -500 } else { 0 }));
        let hottest = rig.theme.heat[7].style.bg.unwrap();
        for (keys, least, greatest) in [("z", "dp 1 ", " 501"), ("v", "values -500 ", " 0 ")] {
            let (_, legend) = rig.keys(keys).shows(greatest).find(least);
            let mut map = rig.buffer.area.positions().filter(|at| at.y < legend);
            assert!(map.any(|at| halves(&rig.buffer, at).contains(&hottest)), "{odd} {keys}");
        }
        rig.keys("v -900 Enter").shows(" 901");
    }
}

#[test]
fn the_chart_draws_17_higher_than_9_or_not_at_all() {
    let mut rig = Rig::on("-8 -8");
    for height in 14..40 {
        rig.sized(80, height);
        let text = rig.text();
        let Some(y) = text
            .lines()
            .position(|line| line.contains(" 17 ") && line.contains(" 9 ") && line.ends_with('1'))
        else {
            assert!(height < 20, "{text}");
            continue;
        };
        let line = text.lines().nth(y).unwrap();
        let bar = |number: &str| {
            let x = line[..line.rfind(number).unwrap()].chars().count() as u16 + 1;
            let column = (0..y as u16).map(|y| rig.buffer[(x, y)].symbol());
            column
                .map(|symbol| [" ", "▄", "█"].iter().position(|&it| it == symbol).unwrap_or(0))
                .sum::<usize>()
        };
        assert!(bar(" 17") > bar(" 9") || bar(" 17") == 0, "{text}");
        assert!(bar(" 17") > 0 || height < 22, "{text}");
    }
}
