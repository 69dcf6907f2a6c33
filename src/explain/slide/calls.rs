//! The slides of recursion, with and without a memo.

use std::borrow::Cow;
use std::rc::Rc;

use super::{Part, Picture, Slide, Tree, tree};
use crate::explain::listing::Statement;
use crate::explain::overlay::{Content, Label, Mark};
use crate::explain::words::signed;
use crate::model::method::calls::{Call, CallEvent, Calls, State};
use crate::model::{Count, Method, Move, Pos, Route, Solution};
use crate::text::counted;

const RECURSION_INTRO: &str = "need(i,j) is the least to enter a cell with. It asks both neighbours \
    what they need, every time, and remembers nothing.";
const MEMO_INTRO: &str = "The same recursion, but each answer is written down, and looked up when its cell is asked again.";

pub fn slide<'a>(part: Part<'a>, calls: &'a Calls, number: u64) -> Slide<'a> {
    let solution = part.solution;
    let state = Rc::new(calls.at(number));
    let mut slide = blank(solution, calls, Rc::clone(&state));
    slide.overlay.names.other_route = "call stack";
    let for_tree = Rc::clone(&state);
    let rows = move |height| tree::rows(part, calls, &for_tree, height);
    slide.pictures.push(Picture::Tree(Tree(Box::new(rows))));
    let (Some(&call), Some(event)) = (state.stack.last(), state.event) else {
        slide.title = "Nothing is asked yet".into();
        slide.sentence = if calls.has_memo() { MEMO_INTRO } else { RECURSION_INTRO }.into();
        return slide;
    };

    let pos = call.pos;
    let cell = solution.derivation(pos);
    if call.is_repeat {
        slide.overlay.focus_on(pos, Mark::Repeat);
    }
    let name = part.in_whole(pos);
    match event {
        CallEvent::Begin => {
            slide.overlay.focus_on(pos, Mark::Current);
            slide.title = format!("Calling need{name}");
            if let Some(caller) = state.stack.iter().nth_back(1)
                && let Some(step) = caller.pos.move_to(pos)
            {
                slide.title = format!("{} asks {step}: need{name}", part.in_whole(caller.pos));
                slide.statement =
                    if step == Move::Down { Statement::Down } else { Statement::Right };
                // The marked line is the one that makes the call, so `i` and `j` are the caller's.
                slide.indices = Some(caller.pos);
            }
        }
        CallEvent::Hit => {
            slide.work_on(pos, Mark::Current);
            slide.title = format!("A hit: need{name} is {}", cell.dp);
            slide.statement = Statement::Hit;
        }
        CallEvent::Return | CallEvent::Goal => {
            slide.derive(cell);
            slide.title = format!("need{name} returns {}", cell.dp);
            slide.statement =
                if event == CallEvent::Goal { Statement::Goal } else { Statement::Combine };
        }
    }
    if number == calls.steps() {
        slide.sentence = conclusion(solution, calls, &state);
    } else {
        slide.sentence = sentence(part, calls, &state, call, event);
        let stack = state.stack.iter().map(|call| call.pos).collect();
        slide.overlay.other_route = Some(Cow::Owned(Route::through(solution.grid(), stack)));
    }
    slide
}

/// A slide with its labels and its cost.
fn blank<'a>(solution: &'a Solution, calls: &'a Calls, state: Rc<State<'a>>) -> Slide<'a> {
    let method = if calls.has_memo() { Method::Memo } else { Method::Recursion };
    let mut slide = Slide::new(method, solution);
    slide.cost = counted(Count::from(state.calls), "call");
    if calls.has_memo() {
        slide.cost += &format!(", {}", counted(Count::from(state.repeats()), "hit"));
        slide.overlay.names.meaning = "what the memo has";
        slide.overlay.set_labels(move |pos| memo_label(solution, &state, pos));
    } else {
        slide.overlay.names.quantity = "asked";
        slide.overlay.names.meaning = "how often";
        slide.overlay.set_labels(move |pos| match state.times_asked(pos) {
            0 => Label::default(),
            times => Label { content: Content::Times(times), ..Label::default() },
        });
    }
    slide
}

fn memo_label(solution: &Solution, state: &State, pos: Pos) -> Label<'static> {
    let label = Label::number(solution.dp(pos)).shown_if(state.remembers(pos));
    if label.content == Content::Blank && state.is_on_stack(pos) {
        return label.replaced_by(Content::Waiting);
    }
    let hit = state.stack.last().filter(|_| state.event == Some(CallEvent::Hit));
    let is_spared = hit.is_some_and(|hit| pos.row >= hit.pos.row && pos.col >= hit.pos.col);
    if is_spared { label.marked(Mark::Faded) } else { label }
}

fn sentence(part: Part, calls: &Calls, state: &State, call: Call, event: CallEvent) -> String {
    let pos = call.pos;
    let name = part.in_whole(pos);
    let cell = part.solution.derivation(pos);
    let kept = if calls.has_memo() { "goes in the memo" } else { "is handed up, and forgotten" };
    let times = || counted(Count::from(state.times_asked(pos)), "time");
    match event {
        CallEvent::Begin if call.is_repeat => format!(
            "{name} again: asked {} now. The same {} will find the same answer.",
            times(),
            counted(Count::from(calls.calls_within(call)), "call")
        ),
        CallEvent::Begin => {
            let asked: Vec<_> =
                calls.children(call).map(|child| part.in_whole(child.pos).to_string()).collect();
            format!(
                "{name} adds {}. To answer, it will ask {} in turn.",
                signed(cell.value),
                asked.join(" and ")
            )
        }
        CallEvent::Goal if call.is_repeat => {
            format!("The goal again: asked {} now, and it still needs {}.", times(), cell.dp)
        }
        CallEvent::Goal => format!("The goal asks nobody. Its {} {kept}.", cell.dp),
        CallEvent::Hit => match calls.saved_by_hit(pos) {
            Count::Exact(0) => format!("{name} again, and the memo has its {}.", cell.dp),
            saved => format!(
                "{name} again, and the memo has its {}. That cuts off a branch of {}.",
                cell.dp,
                counted(saved, "call")
            ),
        },
        CallEvent::Return => {
            let heard = match (cell.down, cell.right) {
                (Some(down), Some(right)) => format!("Down needs {down}, right {right}."),
                (Some(down), None) => format!("Down needs {down}."),
                (None, _) => format!("Right needs {}.", cell.onward()),
            };
            format!("{heard} The {} {kept}.", cell.dp)
        }
    }
}

fn conclusion(solution: &Solution, calls: &Calls, state: &State) -> String {
    let made = counted(Count::from(state.calls), "call");
    let repeats = Count::from(state.repeats());
    let cells = counted(Count::from(solution.size().cells()), "cell");
    if state.repeats() == 0 {
        format!("{made} for {cells}. With a single route, no cell is asked again.")
    } else if calls.has_memo() {
        let without = Count::of_recursion(solution.size());
        format!("{made}, {repeats} of them answered by the memo. Without it: {without}.")
    } else {
        format!("{made} for {cells}: {repeats} of them asked a cell again.")
    }
}
