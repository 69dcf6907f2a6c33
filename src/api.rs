//! The public API. It wraps the internal types, so that they are free to change.

use crate::model::{self, Pos, Progress, Recipe, Size};
use crate::text::{self, ReadOptions, Readings};

/// A rectangle of values. Cells are `(row, col)`, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub(crate) model::Grid);

/// A grid's dp table and a cheapest route.
#[derive(Clone, Debug)]
pub struct Solution(model::Solution);

/// Why there is no grid. The message is for people, and its wording may change.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Reads every grid in `text`, in any of the forms that `minpoints solve` reads.
///
/// # Errors
///
/// If there is no grid, a grid is malformed or past a limit, or the text is in doubt. Rows under a
/// line `# minpoints` never are.
///
/// ```
/// let error = minpoints::read("1 2\n3 x").unwrap_err();
/// assert!(error.to_string().starts_with("input:2:3:"));
/// ```
pub fn read(text: impl AsRef<[u8]>) -> Result<Vec<Grid>, Error> {
    let readings = text::read(text.as_ref().into(), ReadOptions::default(), &Progress::default());
    let reading =
        readings.and_then(Readings::only).map_err(|error| Error(error.describe("input")))?;
    Ok(reading.grids().into_iter().map(Grid).collect())
}

/// The grid that `minpoints generate --rows ROWS --cols COLS --seed SEED` prints: a puzzle with
/// values from -10 to 10, or a uniform grid where the size leaves no room for one.
///
/// # Errors
///
/// If the size is empty or past a limit.
///
/// ```
/// let grid = minpoints::generate(3, 4, 42)?;
/// assert_eq!((grid.rows(), grid.cols(), grid.get(0, 0)), (3, 4, Some(-4)));
/// # Ok::<(), minpoints::Error>(())
/// ```
pub fn generate(rows: usize, cols: usize, seed: u64) -> Result<Grid, Error> {
    let size = Size::new(rows, cols).map_err(Error::new)?;
    let recipe = Recipe { size, seed, ..Recipe::default() };
    let generated = recipe.generate(&Progress::default()).map_err(Error::new)?;
    Ok(Grid(generated.grid))
}

impl Grid {
    /// A grid of these rows.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or there are no cells, more than 100,000 a side or more than
    /// 25,000,000 in all, or a value is beyond ±1,000,000,000.
    ///
    /// ```
    /// use minpoints::Grid;
    /// assert_eq!(Grid::from_rows(&[[-3, 5]])?.solve().answer(), 4);
    /// assert!(Grid::from_rows(&[vec![1, 2], vec![3]]).is_err());
    /// assert!(Grid::from_rows(&[[i32::MIN]]).is_err());
    /// # Ok::<(), minpoints::Error>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[i32]>]) -> Result<Self, Error> {
        model::Grid::from_rows(rows).map(Self).map_err(Error::new)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.size().rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.0.size().cols()
    }

    /// A cell's value, or `None` outside the grid.
    pub fn get(&self, row: usize, col: usize) -> Option<i32> {
        let pos = Pos::new(row, col);
        self.0.size().contains(pos).then(|| self.0.get(pos))
    }

    /// Fills the dp table and traces the route.
    pub fn solve(&self) -> Solution {
        Solution(model::Solution::new(self.0.clone()))
    }
}

impl Solution {
    /// The fewest points that one can start with.
    pub fn answer(&self) -> i64 {
        self.0.answer()
    }

    /// The least one can hold just before entering a cell and still finish, or `None` outside
    /// the grid.
    pub fn dp(&self, row: usize, col: usize) -> Option<i64> {
        let pos = Pos::new(row, col);
        self.0.size().contains(pos).then(|| self.0.dp(pos))
    }

    /// The cells of a cheapest route: the one that follows the smaller dp, and goes right on a tie.
    pub fn route(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.route().cells().iter().map(|pos| (pos.row, pos.col))
    }

    /// The points after each cell of the route, for someone who starts with the answer.
    pub fn points(&self) -> impl Iterator<Item = i64> {
        self.0.route().points(self.answer())
    }
}
