//! The slides that a document shows of one grid.

use super::Steps;
use crate::explain::slide::{Slide, Slides};
use crate::model::{Grid, Solution};

pub struct Series {
    solution: Solution,
    slides: Slides,
    steps: Steps,
}

impl Series {
    pub fn new(grid: &Grid, steps: Steps) -> Self {
        let solution = Solution::new(grid.clone());
        Self { slides: Slides::new(steps.method, &solution), solution, steps }
    }

    /// The number of the method's last step, whether or not it is shown.
    pub fn last(&self) -> u64 {
        self.slides.last()
    }

    pub fn slides(&self) -> impl Iterator<Item = Slide<'_>> {
        let numbers = self.steps.only.map_or(0..=self.last(), |step| step..=step);
        numbers.map(|number| self.slides.slide(&self.solution, self.steps.order, number))
    }
}
