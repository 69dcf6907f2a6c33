//! A walk through the grid, whole or in part.

use super::recurrence::{MIN_POINTS, points_to_enter};
use super::{Block, Grid, Move, Pos};

/// The cells visited, never none, with the running total after each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    cells: Vec<Pos>,
    totals: Vec<i64>,
}

impl Route {
    /// Stands on the first cell.
    pub fn start(grid: &Grid) -> Self {
        Self { cells: vec![Pos::START], totals: vec![grid.get(Pos::START).into()] }
    }

    /// The route from the start to `end`, found backwards from the move that enters each cell.
    pub fn leading_to(grid: &Grid, end: Pos, entered_by: impl Fn(Pos) -> Move) -> Self {
        let previous = |&pos: &Pos| pos.before(entered_by(pos));
        let mut cells: Vec<_> = std::iter::successors(Some(end), previous).collect();
        cells.reverse();
        Self::through(grid, cells)
    }

    /// Visits `cells`, each of which is a move from the last.
    pub fn through(grid: &Grid, cells: Vec<Pos>) -> Self {
        let mut totals = Vec::with_capacity(cells.len());
        let mut total = 0;
        for &pos in &cells {
            total += i64::from(grid.get(pos));
            totals.push(total);
        }
        Self { cells, totals }
    }

    /// Walks to the goal, asking `choose` wherever both moves are open.
    pub fn follow(grid: &Grid, choose: impl Fn(Pos) -> Move) -> Self {
        let mut route = Self::start(grid);
        route.retrace(grid, Block::whole(grid.size()), choose);
        route
    }

    /// Like [`Self::follow`] after the values in `edited` changed, but keeps the part that still
    /// holds. On a large grid, checking old moves is far quicker than finding them one by one.
    pub fn retrace(&mut self, grid: &Grid, edited: Block, choose: impl Fn(Pos) -> Move) {
        let goal = grid.size().goal();
        let next_move = |pos: Pos| {
            if pos.row == goal.row {
                Move::Right
            } else if pos.col == goal.col {
                Move::Down
            } else {
                choose(pos)
            }
        };
        if edited.first == Pos::START {
            *self = Self::start(grid);
        }
        let moves = self.cells.iter().zip(&self.cells[1..]);
        let valid_moves = moves
            .take_while(|&(&from, &to)| !edited.contains(to) && to == from.after(next_move(from)));
        self.truncate(1 + valid_moves.count());
        while self.end() != goal {
            self.advance(grid, next_move(self.end()));
        }
    }

    /// The part of the route up to and including `pos`, a cell of it.
    pub fn up_to(&self, pos: Pos) -> Self {
        let last = self.index(pos);
        Self { cells: self.cells[..=last].into(), totals: self.totals[..=last].into() }
    }

    /// This route through a part of the grid that begins at `origin`, as one through the whole.
    pub fn shifted(&self, origin: Pos) -> Self {
        let cells = self.cells.iter().map(|pos| pos.shifted(origin)).collect();
        Self { cells, totals: self.totals.clone() }
    }

    /// Takes a move, which must stay inside the grid.
    pub fn advance(&mut self, grid: &Grid, step: Move) {
        let next = self.end().after(step);
        self.totals.push(self.total() + i64::from(grid.get(next)));
        self.cells.push(next);
    }

    /// Takes the last move back, if there is one.
    pub fn retreat(&mut self) {
        self.truncate(self.index(self.end()).max(1));
    }

    /// Where `pos`, a cell of the route, is among its cells.
    fn index(&self, pos: Pos) -> usize {
        pos.diagonal() - self.cells[0].diagonal()
    }

    fn truncate(&mut self, len: usize) {
        self.cells.truncate(len);
        self.totals.truncate(len);
    }

    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    pub fn end(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let index = pos.diagonal().checked_sub(self.cells[0].diagonal());
        index.and_then(|index| self.cells.get(index)) == Some(&pos)
    }

    /// The move by which the route leaves `pos`.
    pub fn move_from(&self, pos: Pos) -> Option<Move> {
        if !self.contains(pos) {
            return None;
        }
        pos.move_to(*self.cells.get(self.index(pos) + 1)?)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.cells.iter().filter_map(|&pos| self.move_from(pos))
    }

    /// Whether it never steps to the smaller of two neighbours.
    pub fn is_greedy(&self, grid: &Grid) -> bool {
        self.cells.iter().zip(self.moves()).all(|(&from, step)| {
            let passed_over = grid.size().neighbour(from, step.other());
            passed_over.is_none_or(|other| grid.get(other) <= grid.get(from.after(step)))
        })
    }

    /// The sum of the values passed.
    pub fn total(&self) -> i64 {
        self.total_at(self.end())
    }

    /// The sum of the values up to and including `pos`, a cell of the route.
    pub fn total_at(&self, pos: Pos) -> i64 {
        self.totals[self.index(pos)]
    }

    /// The points after each cell, for someone who starts with `start`.
    pub fn points(&self, start: i64) -> impl ExactSizeIterator<Item = i64> + Clone {
        self.totals.iter().map(move |total| start + total)
    }

    /// The first cell after which the points are at their lowest.
    pub fn tightest(&self) -> Pos {
        let lowest = self.cells.iter().zip(&self.totals).min_by_key(|&(_, total)| total);
        lowest.map_or(Pos::START, |(&pos, _)| pos)
    }

    /// The least start that survives this route.
    pub fn need(&self) -> i64 {
        points_to_enter(self.total_at(self.tightest()), MIN_POINTS)
    }
}
