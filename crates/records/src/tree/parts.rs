//! A tree in the order in which it is written, and the limits on that.

use super::{MoveId, START, Tree};
use crate::{DEEPEST_VARIATION, MOST_MOVES, MOST_NOTE_BYTES, MOST_TURNS, RecordFault};

/// One thing in a tree, in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// With the count of turns before it.
    Move(MoveId, usize),
    /// The game's last move once more, at the head of a variation that goes on from it.
    Repeat(MoveId, usize),
    Open,
    Close,
}

impl Tree {
    /// The main line, with each variation after the move that it replaces.
    pub fn parts(&self) -> Vec<Part> {
        enum Task {
            Emit(Part),
            /// The moves after this one, of which the first has this many turns before it.
            After(MoveId, usize),
            /// The same, even past the game's end.
            Beyond(MoveId, usize),
        }
        let (mut parts, mut tasks) = (Vec::new(), vec![Task::After(START, 0)]);
        while let Some(task) = tasks.pop() {
            let (id, played) = match task {
                Task::Emit(part) => {
                    parts.push(part);
                    continue;
                }
                Task::After(id, played) if id == self.end && id != START => {
                    if !self.next(id).is_empty() {
                        parts.extend([Part::Open, Part::Repeat(id, played - 1)]);
                        tasks.extend([Task::Emit(Part::Close), Task::Beyond(id, played)]);
                    }
                    continue;
                }
                Task::After(id, played) | Task::Beyond(id, played) => (id, played),
            };
            let Some((&main, others)) = self.next(id).split_first() else { continue };
            parts.push(Part::Move(main, played));
            tasks.push(Task::After(main, played + 1));
            for &other in others.iter().rev() {
                tasks.extend([Task::Emit(Part::Close), Task::After(other, played + 1)]);
                tasks.extend([Part::Move(other, played), Part::Open].map(Task::Emit));
            }
        }
        parts
    }

    /// Holds it to the limits within which it can be written and read again.
    pub(crate) fn check(&self, parts: &[Part], other_bytes: usize) -> Result<(), RecordFault> {
        let (mut moves, mut depth) = (0, 0);
        let mut bytes = other_bytes + self.note(START).comment().len();
        for &part in parts {
            match part {
                Part::Move(_, MOST_TURNS..) => return Err(RecordFault::TooLong),
                Part::Move(id, _) => {
                    moves += 1;
                    bytes += self.note(id).comment().len();
                }
                Part::Repeat(..) => {}
                Part::Open if depth == DEEPEST_VARIATION => return Err(RecordFault::TooDeep),
                Part::Open => depth += 1,
                Part::Close => depth -= 1,
            }
        }
        if moves > MOST_MOVES {
            Err(RecordFault::TooManyMoves)
        } else if bytes > MOST_NOTE_BYTES {
            Err(RecordFault::TooMuchText)
        } else {
            Ok(())
        }
    }
}
