//! The part of a call tree that fits a given height.
//!
//! The innermost calls of the stack come first. A finished call is one row, and opens to show its
//! own calls while there is room, the shallowest and latest first.

use super::{Guide, Part, TreeRow};
use crate::explain::overlay::Mark;
use crate::model::Count;
use crate::model::method::calls::{Call, Calls, State};
use crate::text::counted;

/// Deeper outlines would be too wide to stand beside a grid.
const MAX_DEPTH: usize = 9;

struct Node {
    call: Call,
    /// One for each level below the first row.
    guides: Vec<Guide>,
    state: NodeState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum NodeState {
    Waiting,
    Running,
    /// Finished, with its calls left out.
    Closed,
    Open,
}

pub fn rows(part: Part, calls: &Calls, run: &State, height: usize) -> Vec<TreeRow> {
    let mut rows = Vec::new();
    for levels in (1..=run.stack.len().min(MAX_DEPTH)).rev() {
        let mut nodes = stack_nodes(calls, run, levels);
        let hidden = run.stack.len() - levels;
        let room = if hidden > 0 { height.saturating_sub(1) } else { height };
        if nodes.len() > room {
            continue;
        }
        if hidden > 0 {
            let text = format!("… {} waiting", counted(Count::from(hidden), "more call"));
            rows.push(TreeRow { guides: Vec::new(), text, notes: Vec::new(), mark: Mark::Faded });
        }
        open_finished(calls, &mut nodes, room);
        rows.extend(nodes.into_iter().map(|node| row(part, calls, node, run.has_answered())));
        break;
    }
    rows
}

/// The innermost `levels` calls of the stack, each with the calls that it has finished.
fn stack_nodes(calls: &Calls, run: &State, levels: usize) -> Vec<Node> {
    let stack = &run.stack[run.stack.len() - levels..];
    let mut nodes = vec![Node { call: stack[0], guides: Vec::new(), state: NodeState::Running }];
    for next in &stack[1..] {
        let caller = nodes.len() - 1;
        nodes[caller].state = NodeState::Waiting;
        for child in children(calls, &nodes[caller]) {
            if child.call == *next {
                nodes.push(Node { state: NodeState::Running, ..child });
                break;
            }
            nodes.push(child);
        }
    }
    if run.has_answered() {
        nodes.extend(children(calls, &nodes[nodes.len() - 1]));
    }
    nodes
}

fn children(calls: &Calls, parent: &Node) -> Vec<Node> {
    let mut children = Vec::new();
    let mut asked = calls.children(parent.call).peekable();
    while let Some(call) = asked.next() {
        let mut guides = parent.guides.clone();
        if let Some(guide) = guides.last_mut() {
            *guide = if *guide == Guide::Branch { Guide::Through } else { Guide::Blank };
        }
        guides.push(if asked.peek().is_some() { Guide::Branch } else { Guide::LastBranch });
        children.push(Node { call, guides, state: NodeState::Closed });
    }
    children
}

fn open_finished(calls: &Calls, nodes: &mut Vec<Node>, room: usize) {
    for depth in 1..MAX_DEPTH {
        for index in (0..nodes.len()).rev() {
            let node = &nodes[index];
            if node.guides.len() == depth && node.state == NodeState::Closed {
                let children = children(calls, node);
                if nodes.len() + children.len() <= room {
                    nodes[index].state = NodeState::Open;
                    nodes.splice(index + 1..index + 1, children);
                }
            }
        }
    }
}

fn row(part: Part, calls: &Calls, node: Node, answered: bool) -> TreeRow {
    let Node { call, guides, state } = node;
    let name = part.in_whole(call.pos);
    let text = match state {
        NodeState::Waiting => name.to_string(),
        NodeState::Running if !answered => name.to_string(),
        _ => format!("{} = {}", name, part.solution.dp(call.pos)),
    };
    let mut notes = Vec::new();
    if calls.is_hit(call) {
        notes.push("hit".into());
        let saved = calls.saved_by_hit(call.pos);
        if saved != Count::Exact(0) {
            notes.push(format!("saves {saved}"));
        }
    } else if call.is_repeat {
        notes.push("again".into());
    }
    if state == NodeState::Closed && calls.calls_within(call) > 1 {
        notes.push(format!("[{}]", counted(Count::from(calls.calls_within(call)), "call")));
    }
    let mark = if state == NodeState::Running {
        Mark::Current
    } else if call.is_repeat && !calls.is_hit(call) {
        Mark::Repeat
    } else {
        Mark::Plain
    };
    TreeRow { guides, text, notes, mark }
}
