//! A tree of moves with its notes, as lines to lay out one below the other.

use merels_records::{Mark, MoveId, Part, START};
use merels_rules::{Game, Side};
use serde::Serialize;

use crate::notebook::notes::{Details, Notes};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct TreeMove {
    id: MoveId,
    number: usize,
    side: Side,
    turn: String,
    mark: Option<Mark>,
    comment: String,
}

/// Moves that follow each other, with no variation in between.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct TreeLine {
    /// The main line has 0.
    depth: usize,
    /// It begins a variation, and does not take one up again.
    opens: bool,
    moves: Vec<TreeMove>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct NotesView {
    lines: Vec<TreeLine>,
    /// What is said before the first move.
    preface: String,
    /// The moves of the line on the board, those ahead too, as far as the tree has them.
    path: Vec<MoveId>,
    /// The comment and the mark of the position on the board.
    comment: String,
    mark: Option<Mark>,
    details: Details,
    can_promote: bool,
    can_undo_delete: bool,
    /// It is in the notebook.
    is_kept: bool,
    /// So is the line on the board, which one that a review only shows is not.
    is_line_kept: bool,
}

fn lines_of(notes: &Notes) -> Vec<TreeLine> {
    let (game, tree) = (&notes.game.record.game, &notes.game.tree);
    let first_ply = game.positions()[0].to_move() as usize;
    let mut lines = vec![TreeLine { depth: 0, opens: false, moves: Vec::new() }];
    for part in tree.parts() {
        let Some(line) = lines.last_mut() else { break };
        let (depth, opens) = match part {
            Part::Open => (line.depth + 1, true),
            Part::Close => (line.depth - 1, false),
            Part::Repeat(..) => continue,
            Part::Move(id, played) => {
                line.moves.extend(tree.turn(id).map(|turn| TreeMove {
                    id,
                    number: (first_ply + played) / 2 + 1,
                    side: Side::BOTH[(first_ply + played) % 2],
                    turn: game.rules().board().turn_text(turn),
                    mark: tree.note(id).mark,
                    comment: tree.note(id).comment().to_owned(),
                }));
                continue;
            }
        };
        lines.push(TreeLine { depth, opens, moves: Vec::new() });
    }
    lines.retain(|line| !line.moves.is_empty());
    lines
}

impl NotesView {
    pub fn forget_lists(&mut self) {
        (self.lines, self.path) = Default::default();
    }

    /// The board shows `line` after `shown` of its turns.
    pub fn new(notes: &Notes, line: &Game, shown: usize) -> Self {
        let tree = &notes.game.tree;
        let current = tree.find(&line.turns()[..shown]);
        let note = current.map(|id| tree.note(id));
        Self {
            lines: lines_of(notes),
            preface: tree.note(START).comment().to_owned(),
            path: tree.follow(line.turns()).collect(),
            comment: note.map_or("", |note| note.comment()).to_owned(),
            mark: note.and_then(|note| note.mark),
            details: Details::of(&notes.game),
            can_promote: current.is_none_or(|id| !tree.is_on_main_line(id)),
            can_undo_delete: notes.can_undo_delete(),
            is_kept: notes.entry.is_some(),
            is_line_kept: notes.entry.is_some() && tree.find(line.turns()).is_some(),
        }
    }
}
