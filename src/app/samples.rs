//! The grids in `assets/samples`. Each file starts with two comment lines: a topic, then a lesson.

use super::document::Batch;
use crate::model::{Grid, Progress};
use crate::text::{self, ReadOptions};

pub struct Sample {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! sample {
    ($name:literal) => {
        Sample { name: $name, text: include_str!(concat!("../../assets/samples/", $name, ".txt")) }
    };
}

pub const EXAMPLE: Sample = sample!("example");

pub const SAMPLES: [Sample; 9] = [
    EXAMPLE,
    sample!("late-treasure"),
    sample!("rich-goal"),
    sample!("two-routes"),
    sample!("wall"),
    sample!("forward-trap"),
    sample!("max-sum-trap"),
    sample!("greedy-trap"),
    sample!("long-way"),
];

impl Sample {
    pub fn topic(&self) -> &'static str {
        self.comment(0)
    }

    pub fn lesson(&self) -> &'static str {
        self.comment(1)
    }

    fn comment(&self, line: usize) -> &'static str {
        self.text.lines().nth(line).unwrap_or_default().trim_start_matches("# ")
    }

    pub fn batch(&self) -> Batch {
        Batch::named(self.name, self.grid())
    }

    fn grid(&self) -> Grid {
        let readings = text::read(self.text.into(), ReadOptions::BARE_ROWS, &Progress::default());
        readings.expect("the samples are well formed").all[0].grids().remove(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::WrongMethod;
    use crate::model::recurrence;

    #[test]
    fn each_sample_has_the_answer_that_its_lesson_rests_on() {
        let answers = SAMPLES.map(|sample| recurrence::fill(&sample.grid())[0][0]);
        assert_eq!(answers, [7, 7, 3, 4, 4, 3, 2, 3, 13]);
    }

    #[test]
    fn each_method_has_a_sample_that_traps_it() {
        for method in WrongMethod::ALL {
            let name = format!("{}-trap", method.name());
            let sample = SAMPLES.iter().find(|sample| sample.name == name).unwrap();
            let grid = &sample.grid();
            assert!(method.route(grid).need() > recurrence::fill(grid)[0][0], "{name}");
        }
    }
}
