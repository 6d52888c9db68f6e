//! A game with its variations and notes.

pub(crate) mod annotated;
pub(crate) mod editing;
pub(crate) mod note;
mod parts;

use merels_rules::{Game, Position, Rules, Turn};

use crate::tree::note::Note;
pub use crate::tree::parts::Part;

/// A move of one tree, or its start. It keeps its id through every change.
pub type MoveId = usize;
pub const START: MoveId = 0;

#[derive(Clone, Debug)]
struct Node {
    /// The move before it and the turn from there. The start has neither.
    origin: Option<(MoveId, Turn)>,
    position: Position,
    /// The first carries the line on, and the others are its variations.
    next: Vec<MoveId>,
    note: Note,
}

#[derive(Clone, Debug)]
pub struct Tree {
    rules: Rules,
    /// Moves that were cut stay here, so that they can be put back.
    nodes: Vec<Node>,
    /// The game's last move: whatever follows it is a variation. An analysis has the start here.
    end: MoveId,
}

impl Tree {
    pub fn new(game: &Game) -> Self {
        let position = game.positions()[0];
        let start = Node { origin: None, position, next: Vec::new(), note: Note::default() };
        let mut tree = Self { rules: game.rules(), nodes: vec![start], end: START };
        tree.end = tree.add_line(game.turns());
        tree
    }

    pub fn end(&self) -> MoveId {
        self.end
    }

    pub(crate) fn leave_open(&mut self) {
        self.end = START;
    }

    pub fn parent(&self, id: MoveId) -> Option<MoveId> {
        self.nodes[id].origin.map(|(parent, _)| parent)
    }

    pub fn turn(&self, id: MoveId) -> Option<Turn> {
        self.nodes[id].origin.map(|(_, turn)| turn)
    }

    pub fn next(&self, id: MoveId) -> &[MoveId] {
        &self.nodes[id].next
    }

    pub fn note(&self, id: MoveId) -> &Note {
        &self.nodes[id].note
    }

    pub fn note_mut(&mut self, id: MoveId) -> &mut Note {
        &mut self.nodes[id].note
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn position(&self, id: MoveId) -> Position {
        self.nodes[id].position
    }

    /// How many moves it has ever held.
    pub(crate) fn moves_made(&self) -> usize {
        self.nodes.len() - 1
    }

    fn child(&self, id: MoveId, turn: Turn) -> Option<MoveId> {
        self.next(id).iter().copied().find(|&child| self.turn(child) == Some(turn))
    }

    /// The move of each of `turns`, for as long as the tree has them.
    pub fn follow<'a>(&'a self, turns: &'a [Turn]) -> impl Iterator<Item = MoveId> + 'a {
        turns.iter().scan(START, |id, &turn| {
            *id = self.child(*id, turn)?;
            Some(*id)
        })
    }

    pub fn find(&self, turns: &[Turn]) -> Option<MoveId> {
        turns.iter().try_fold(START, |id, &turn| self.child(id, turn))
    }

    fn ancestry(&self, id: MoveId) -> impl Iterator<Item = MoveId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// The turns from the start to a move. `None` if the tree lacks it, or it has been cut.
    pub fn line_to(&self, id: MoveId) -> Option<Vec<Turn>> {
        self.nodes.get(id)?;
        Some(self.turns_to(id)).filter(|turns| self.find(turns) == Some(id))
    }

    /// The same, for a move that has been cut too.
    pub(crate) fn turns_to(&self, id: MoveId) -> Vec<Turn> {
        let mut turns: Vec<Turn> = self.ancestry(id).filter_map(|id| self.turn(id)).collect();
        turns.reverse();
        turns
    }

    /// The last move of the line that `id` is in.
    pub fn end_of_line(&self, id: MoveId) -> MoveId {
        let onward =
            |&id: &MoveId| self.next(id).first().copied().filter(|_| id != self.end || id == START);
        std::iter::successors(Some(id), onward).last().unwrap_or(id)
    }

    pub fn is_on_main_line(&self, id: MoveId) -> bool {
        self.ancestry(self.end_of_line(START)).any(|main| main == id)
    }

    /// The move for `turn` after `parent`, which is made if it is new. The turn must be legal.
    pub(crate) fn add(&mut self, parent: MoveId, turn: Turn) -> MoveId {
        self.child(parent, turn).unwrap_or_else(|| {
            let (id, position) =
                (self.nodes.len(), self.position(parent).after(self.rules(), turn));
            let origin = Some((parent, turn));
            self.nodes.push(Node { origin, position, next: Vec::new(), note: Note::default() });
            self.nodes[parent].next.push(id);
            id
        })
    }

    /// Adds whichever of these legal turns are new, and gives the move of the last.
    pub fn add_line(&mut self, turns: &[Turn]) -> MoveId {
        turns.iter().fold(START, |id, &turn| self.add(id, turn))
    }

    /// Adds the moves and notes from `source` on in `other` at `id`, which has the same position.
    pub(crate) fn graft(&mut self, id: MoveId, other: &Self, source: MoveId) {
        let mut pending = vec![(id, source)];
        while let Some((id, source)) = pending.pop() {
            self.nodes[id].note.merge(other.note(source));
            for &next in other.next(source) {
                pending.extend(other.turn(next).map(|turn| (self.add(id, turn), next)));
            }
        }
    }

    fn set_rank(&mut self, id: MoveId, rank: usize) {
        let Some(parent) = self.parent(id) else { return };
        let next = &mut self.nodes[parent].next;
        next.retain(|&other| other != id);
        next.insert(rank.min(next.len()), id);
    }

    /// Makes the line to `id` the main one, and a game end there.
    pub fn end_at(&mut self, id: MoveId) {
        for id in self.ancestry(id).collect::<Vec<_>>() {
            self.set_rank(id, 0);
        }
        self.end = id;
    }

    /// Puts the variation that `id` is in, in the place of the line that it branches from.
    pub(crate) fn promote(&mut self, id: MoveId) {
        let is_game = self.end != START;
        let branches = |&id: &MoveId| {
            let parent = self.parent(id);
            parent.is_some_and(|parent| self.next(parent)[0] != id || is_game && parent == self.end)
        };
        let Some(head) = self.ancestry(id).find(branches) else { return };
        let leaves_game = self.parent(head).is_some_and(|parent| self.is_on_main_line(parent));
        self.set_rank(head, 0);
        if is_game && leaves_game {
            self.end = self.end_of_line(head);
        }
    }

    /// Takes a move out, with all that follows it. It gives the move's rank, for `put_back`.
    pub(crate) fn cut(&mut self, id: MoveId) -> Option<usize> {
        let parent = self.parent(id)?;
        let rank = self.next(parent).iter().position(|&other| other == id)?;
        if self.ancestry(self.end).any(|main| main == id) {
            self.end = parent;
        }
        self.nodes[parent].next.remove(rank);
        Some(rank)
    }

    /// Undoes a cut, and keeps whatever has been added since. It gives the move's id from now on.
    pub(crate) fn put_back(&mut self, id: MoveId, rank: usize) -> MoveId {
        let (before, place) = (self.clone(), self.add_line(&self.turns_to(id)));
        self.graft(place, &before, id);
        let takes_games_place = rank == 0 && self.end != START;
        if !takes_games_place {
            self.set_rank(place, rank);
            self.end_at(self.end);
        }
        place
    }
}
