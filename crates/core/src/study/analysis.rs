//! A game or an analysis to step through, one line of its tree at a time.

mod saved;
mod views;

use std::sync::Arc;

use merels_records::{Annotated, MoveId, Record};
use merels_rules::{Game, Turn};
use merels_study::Mistake;

use crate::clock::Clock;
use crate::game::board::{BoardState, Moved, Tap};
use crate::notebook::entry::Entry;
use crate::notebook::notes::{Notes, NotesEdit};
use crate::notebook::volumes::Notebook;
use crate::past::game::PastGame;
use crate::refusal::Refusal;
use crate::study::action::StudyBoardAction;
pub(crate) use crate::study::analysis::saved::{Place, SavedAnalysis};
pub(crate) use crate::study::analysis::views::StudyView;
use crate::study::review::GrowingReview;
use crate::study::source::Source;

pub(crate) struct Analysis {
    /// The line on the board, as far as it is shown.
    pub board: BoardState,
    /// The rest of that line, the next turn last.
    ahead: Vec<Turn>,
    pub notes: Notes,
    /// The player's own game, if that is what was opened.
    own: Option<PastGame>,
    source: Option<Source>,
    /// Its record names no variant.
    is_guess: bool,
    pub review: GrowingReview,
    /// The mistake whose proof was last asked for.
    proving: Option<usize>,
}

impl Analysis {
    /// Opens at the game's end.
    pub fn new(record: Record) -> Self {
        Self::of_notes(Notes::new(Annotated::new(record)))
    }

    fn of_notes(notes: Notes) -> Self {
        let record = &notes.game.record;
        Self {
            board: BoardState::new(record.game.clone()),
            ahead: Vec::new(),
            review: GrowingReview::new(record),
            notes,
            own: None,
            source: None,
            is_guess: false,
            proving: None,
        }
    }

    /// Opens where it was left.
    pub fn of_entry(entry: Entry) -> Option<Self> {
        let mut analysis = Self::of_notes(Notes::of_entry(entry)?);
        let place = analysis.notes.saved_place().unwrap_or(analysis.notes.game.tree.end());
        analysis.go_to_move(place).ok()?;
        Some(analysis)
    }

    pub fn of_own(
        game: PastGame,
        entry: Option<Entry>,
        clock: &dyn Clock,
    ) -> Result<Self, Refusal> {
        let mut notes = Notes::on_own_game(game.id.clone(), Annotated::new(game.record(clock)?));
        if let Some(entry) = entry {
            notes.adopt(entry);
        }
        Ok(Self { own: Some(game), ..Self::of_notes(notes) })
    }

    /// The source's game, or else the `entry` that has been made of it.
    pub fn of_source(source: Source, entry: Option<Entry>) -> Result<Self, Refusal> {
        let opened = source.games.get(source.index).ok_or(Refusal::NotFound)?;
        let is_guess = opened.is_guess;
        let kept = entry.and_then(Self::of_entry);
        let analysis = kept.unwrap_or_else(|| Self::of_notes(Notes::new(opened.game)));
        Ok(Self { source: Some(source), is_guess, ..analysis })
    }

    /// Its source, which then knows this game's entry too.
    pub fn source_with_entry(&self) -> Option<Source> {
        let mut source = self.source.clone()?;
        source.kept.extend(self.notes.entry.as_ref().map(|entry| (source.index, entry.id.clone())));
        Some(source)
    }

    /// Notes the ids that games of `source` have been given, if it is still this one's.
    pub fn note_kept(
        &mut self,
        source: &Source,
        ids: impl Iterator<Item = (usize, String)>,
        notebook: &Notebook,
    ) {
        let is_same = |own: &&mut Source| Arc::ptr_eq(&own.games, &source.games);
        let Some(own) = self.source.as_mut().filter(is_same) else { return };
        own.kept.extend(ids);
        if self.notes.entry.is_none() {
            self.notes.entry = own.kept.get(&own.index).and_then(|id| notebook.get(id)).cloned();
        }
    }

    /// The player's own game, unless an edit has made another line the game.
    pub fn own(&self) -> Option<&PastGame> {
        self.own.as_ref().filter(|_| self.notes.is_on_own_game())
    }

    pub fn game(&self) -> &Game {
        &self.notes.game.record.game
    }

    fn line(&self) -> Game {
        let mut line = self.board.game.clone();
        let replayed = self.ahead.iter().rev().try_for_each(|&turn| line.play_past_draws(turn));
        debug_assert!(replayed.is_ok());
        line
    }

    fn show(&mut self, line: &Game, turns: usize) {
        self.board = BoardState::new(line.up_to(turns));
        self.ahead = line.turns()[self.board.game.turns().len()..].iter().rev().copied().collect();
    }

    /// The game up to where `step` leads, if it is a step to a move.
    pub fn game_after(&self, step: &StudyBoardAction) -> Option<Game> {
        match *step {
            StudyBoardAction::GoTo { turns, .. } => Some(self.line().up_to(turns)),
            StudyBoardAction::GoToGame { turns } => Some(self.game().up_to(turns)),
            StudyBoardAction::GoToMove { id } => self.notes.game.game_to(id),
            _ => None,
        }
    }

    pub fn go_to(&mut self, turns: usize) {
        self.show(&self.line(), turns);
    }

    pub fn go_to_game(&mut self, turns: usize) {
        self.proving = None;
        self.show(&self.game().clone(), turns);
    }

    pub fn go_to_move(&mut self, id: MoveId) -> Result<(), Refusal> {
        let game = &self.notes.game;
        let turns = game.tree.line_to(id).ok_or(Refusal::NotFound)?.len();
        let line = game.game_to(game.tree.end_of_line(id)).ok_or(Refusal::NotFound)?;
        self.show(&line, turns);
        Ok(())
    }

    pub fn edit(&mut self, edit: NotesEdit) -> Result<(), Refusal> {
        let changes_lines =
            matches!(edit, NotesEdit::Promote | NotesEdit::Delete | NotesEdit::UndoDelete);
        let id = self.notes.edit(self.board.game.turns(), edit)?;
        if changes_lines { self.go_to_move(id) } else { Ok(()) }
    }

    /// For a game that is no longer the one that was opened.
    pub fn restart_review(&mut self) {
        self.review = GrowingReview::new(&self.notes.game.record);
        self.proving = None;
    }

    pub fn mistake(&self, index: usize) -> Result<&Mistake, Refusal> {
        self.review.story.mistake_at(index).ok_or(Refusal::NotFound)
    }

    /// The game with the line that proves the mistake's reason, and the turns before that line.
    fn proof(&self, mistake: &Mistake) -> Option<(Game, usize)> {
        let mut game = mistake.start_of_line(self.game());
        let start = game.turns().len();
        let line = &mistake.explanation.as_ref()?.line;
        line.iter().all(|&turn| game.play(turn).is_ok()).then_some((game, start))
    }

    pub fn show_why(&mut self, index: usize) -> Result<(), Refusal> {
        let (line, start) = self.proof(self.mistake(index)?).ok_or(Refusal::NotFound)?;
        self.show(&line, start);
        self.proving = Some(index);
        Ok(())
    }

    /// The index of the mistake whose proof was asked for, while the board is within that line.
    pub fn proof_shown(&self) -> Option<usize> {
        let (line, start) = self.proof(self.review.story.mistake_at(self.proving?)?)?;
        self.proving.filter(|_| self.board.game.turns().len() >= start && self.line() == line)
    }

    pub fn show_better(&mut self, index: usize) -> Result<(), Refusal> {
        self.proving = None;
        let verdict = self.review.verdicts.turns.get(index).ok_or(Refusal::NotFound)?;
        let mut line = self.game().up_to(index);
        let board = line.rules().board();
        let texts = verdict.error.iter().flat_map(|error| &error.better);
        let mut turns: Vec<Turn> =
            texts.map(|text| board.parse_turn(text)).collect::<Result<_, _>>()?;
        // A reason holds beside its own better turn, which may not be the search's first choice.
        match self.review.story.mistake_at(index) {
            Some(mistake) if turns.first() != Some(&mistake.better) => turns = vec![mistake.better],
            None if turns.is_empty() => return Err(Refusal::NotFound),
            _ => {}
        }
        turns.into_iter().try_for_each(|turn| line.play_past_draws(turn))?;
        self.show(&line, index + 1);
        Ok(())
    }

    pub fn tap(&mut self, tap: Tap) -> Result<(), Refusal> {
        let mut board = self.board.clone();
        if board.tap(tap)? == Moved::ClosedMill {
            self.board = board;
            return Ok(());
        }
        self.step_to(board.game.turns())
    }

    pub fn play(&mut self, turn: &str) -> Result<(), Refusal> {
        let mut game = self.board.game.clone();
        game.play(game.rules().board().parse_turn(turn)?)?;
        self.step_to(game.turns())
    }

    /// A turn that the game or the line has next only steps along it. A new one joins the tree.
    fn step_to(&mut self, played: &[Turn]) -> Result<(), Refusal> {
        let lines = [self.game().clone(), self.line()];
        if let Some(line) = lines.iter().find(|line| line.turns().starts_with(played)) {
            self.show(line, played.len());
            return Ok(());
        }
        let id = match self.notes.game.tree.find(played) {
            Some(id) => id,
            None => self.notes.edit(played, NotesEdit::AddLine)?,
        };
        self.go_to_move(id)
    }

    fn fork(&self) -> Option<usize> {
        let line = self.line();
        let shared =
            line.turns().iter().zip(self.game().turns()).take_while(|(a, b)| a == b).count();
        (line != *self.game()).then_some(shared)
    }

    /// The game, or the variation if one is on the board.
    pub fn record(&self) -> Record {
        if self.fork().is_some() {
            Record::new(self.line())
        } else {
            self.notes.game.record.clone()
        }
    }
}
