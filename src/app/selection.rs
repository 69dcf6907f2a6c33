//! The cells that an edit applies to.

use crate::model::{Axis, Block, Pos, Size};

/// A rectangle that reaches from a fixed cell to the cursor. With none, edits apply to the cursor's cell.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub anchor: Pos,
    pub shape: Shape,
    /// Any move of the cursor extends it, as in Vim. Otherwise a plain move ends it.
    pub follows_cursor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Cells,
    Rows,
    All,
}

impl Selection {
    pub fn block(self, cursor: Pos, size: Size) -> Block {
        match self.shape {
            Shape::Cells => Block::between(self.anchor, cursor),
            Shape::Rows => Block::between(
                Axis::Col.with(self.anchor, 0),
                Axis::Col.with(cursor, size.cols() - 1),
            ),
            Shape::All => Block::whole(size),
        }
    }
}
