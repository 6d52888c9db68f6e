//! The tree of what is on the study board: changing it, and its entry in the notebook.

use merels_records::{Annotated, Cut, Mark, MoveId, Record, RecordError, START};
use merels_rules::{Game, Turn};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::game::family::new_game_id;
use crate::notebook::drafts::Drafts;
use crate::notebook::entry::{Entry, OwnGame};
use crate::refusal::Refusal;
use crate::storage::edits::Sitting;

/// What a game is called, who played it, and when. Each is as the player or a file wrote it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Details {
    name: Option<String>,
    white: Option<String>,
    black: Option<String>,
    date: Option<String>,
}

impl Details {
    pub(crate) fn of(game: &Annotated) -> Self {
        let Record { white, black, date, .. } = &game.record;
        let name = game.name().map(str::to_owned);
        Self { name, white: white.clone(), black: black.clone(), date: date.clone() }
    }

    fn put_on(self, game: &mut Annotated) {
        let tidy = |text: Option<String>| {
            let text = text?.replace(char::is_control, " ");
            Some(text.trim().to_owned()).filter(|text| !text.is_empty())
        };
        game.set_name(tidy(self.name));
        game.record.white = tidy(self.white);
        game.record.black = tidy(self.black);
        game.record.date = tidy(self.date);
    }
}

/// A change to the notes, at the move that the board shows.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum NotesEdit {
    /// Adds the board's turns to the tree, if they are new.
    AddLine,
    /// At the start, this is about the whole game.
    Comment {
        text: String,
    },
    Mark {
        mark: Option<Mark>,
    },
    /// Raises the move's variation by one level. That can make it the game.
    Promote,
    /// The move, and all that follows it.
    Delete,
    /// Undoes the latest deletion, wherever it was.
    UndoDelete,
    Describe {
        details: Details,
    },
}

pub(crate) struct Notes {
    pub game: Annotated,
    /// As last saved. Nothing is, until the player changes or keeps it.
    pub entry: Option<Entry>,
    /// The player's own game that these began as notes on.
    origin: Option<OwnGame>,
    /// The edits to `entry` since it was opened.
    sitting: Option<Sitting>,
    is_changed: bool,
    cuts: Vec<Cut>,
}

impl Notes {
    pub fn new(game: Annotated) -> Self {
        Self { game, entry: None, origin: None, sitting: None, is_changed: false, cuts: Vec::new() }
    }

    pub fn on_own_game(id: String, game: Annotated) -> Self {
        Self { origin: Some(OwnGame::new(id, &game.record.game)), ..Self::new(game) }
    }

    pub fn of_entry(entry: Entry) -> Option<Self> {
        let notes = Self::new(entry.open()?);
        let own = entry.own_game.clone().map(|id| OwnGame::new(id, &notes.game.record.game));
        Some(Self { origin: own.or(entry.former_game.clone()), entry: Some(entry), ..notes })
    }

    /// Whether they are notes on the player's own game, and its moves are still the game.
    pub fn is_on_own_game(&self) -> bool {
        self.origin.as_ref().is_some_and(|own| own.is(&self.game.record.game))
    }

    /// Takes over the notes of an entry on this game, which may have been played on since.
    pub fn adopt(&mut self, entry: Entry) {
        let start = self.game.record.game.up_to(0);
        let Some(mut noted) = entry.open().filter(|noted| noted.record.game.up_to(0) == start)
        else {
            return;
        };
        let played = &self.game.record;
        let end = noted.tree.add_line(played.game.turns());
        noted.tree.end_at(end);
        (noted.record.game, noted.record.result) = (played.game.clone(), played.result);
        (self.game, self.entry) = (noted, Some(entry));
    }

    pub fn can_undo_delete(&self) -> bool {
        !self.cuts.is_empty()
    }

    /// The move at which its entry was left.
    pub fn saved_place(&self) -> Option<MoveId> {
        let board = self.game.record.game.rules().board();
        let turns = self.entry.as_ref()?.place.as_ref()?.split_whitespace();
        let turns: Vec<Turn> = turns.map_while(|turn| board.parse_turn(turn).ok()).collect();
        Some(self.game.tree.follow(&turns).last().unwrap_or(START))
    }

    /// Makes the edit after `shown`, and gives the move to show then.
    pub fn edit(&mut self, shown: &[Turn], edit: NotesEdit) -> Result<MoveId, Refusal> {
        let (mut game, mut cuts) = (self.game.clone(), self.cuts.clone());
        let is_in_place = !matches!(edit, NotesEdit::UndoDelete | NotesEdit::Describe { .. });
        let known = game.tree.follow(shown).last().unwrap_or(START);
        let mut id = if is_in_place { game.tree.add_line(shown) } else { known };
        match edit {
            NotesEdit::AddLine => {}
            NotesEdit::Comment { text } => game.tree.note_mut(id).set_comment(&text),
            NotesEdit::Mark { .. } if id == START => return Err(Refusal::NotFound),
            NotesEdit::Mark { mark } => game.tree.note_mut(id).mark = mark,
            NotesEdit::Promote => game.promote(id),
            NotesEdit::Delete => {
                cuts.push(game.cut(id).ok_or(Refusal::NotFound)?);
                id = game.tree.parent(id).unwrap_or(START);
            }
            NotesEdit::UndoDelete => id = game.put_back(cuts.pop().ok_or(Refusal::NothingToUndo)?),
            NotesEdit::Describe { details } => details.put_on(&mut game),
        }
        game.check().map_err(RecordError::from)?;
        (self.game, self.cuts, self.is_changed) = (game, cuts, true);
        Ok(id)
    }

    /// Has the next save make an entry, with the `shown` line, or else take over the `same` one.
    pub fn keep(&mut self, shown: &[Turn], same: Option<Entry>) -> Result<(), Refusal> {
        self.edit(shown, NotesEdit::AddLine)?;
        self.entry = self.entry.take().or(same);
        Ok(())
    }

    /// Saves any change. Merely looking at an entry saves only its place, which is no edit.
    pub fn save(&mut self, shown: &Game, drafts: &mut Drafts, now: u64, random: &mut impl Rng) {
        let edited = std::mem::take(&mut self.is_changed).then(|| self.edited(now, random));
        let moved = || self.entry.clone().filter(|saved| !self.is_at(saved, shown));
        if let Some(mut entry) = edited.flatten().or_else(moved) {
            entry.place = Some(shown.rules().board().turns_text(shown.turns()));
            self.entry = Some(entry.clone());
            drafts.put(entry);
        }
    }

    /// The entry that the notes now make, unless it is the saved one.
    fn edited(&mut self, now: u64, random: &mut impl Rng) -> Option<Entry> {
        let mut entry = Entry::new(String::new(), now, &self.game);
        match self.origin.clone() {
            Some(own) if self.is_on_own_game() => entry.own_game = Some(own.id),
            former => entry.former_game = former,
        }
        let Some(saved) = &self.entry else {
            self.sitting = None;
            return Some(Entry { id: new_game_id(random), ..entry });
        };
        if saved.text() == entry.text() {
            return None;
        }
        entry.edits = saved.history();
        entry.edits.add(*self.sitting.get_or_insert_with(|| Sitting::new(random)));
        Some(entry.in_place_of(saved))
    }

    fn is_at(&self, saved: &Entry, shown: &Game) -> bool {
        match &saved.place {
            Some(place) => *place == shown.rules().board().turns_text(shown.turns()),
            None => self.game.tree.find(shown.turns()) == Some(self.game.tree.end()),
        }
    }
}
