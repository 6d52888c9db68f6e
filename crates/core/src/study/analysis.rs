//! A game to step through, with one variation at a time.

use std::sync::Arc;

use merels_engine::Level;
use merels_records::{Collection, Record};
use merels_rules::{Game, Outcome, Side, Turn};
use merels_study::{Mistake, Narrator, Review, Story};
use serde::Serialize;

use crate::board::{BoardState, Moved, Tap};
use crate::clock::Clock;
use crate::level_name::LevelName;
use crate::past::game::PastGame;
use crate::refusal::Refusal;
use crate::view::game::GameView;
use crate::view::story::StoryView;

pub(crate) struct Analysis {
    /// The line on the board, as far as it is shown.
    pub board: BoardState,
    /// The rest of that line, the next turn last.
    ahead: Vec<Turn>,
    record: Record,
    /// The player's own game, if that is what this is.
    pub own: Option<PastGame>,
    /// The text that the game was read from, and its number there.
    pub source: Option<(Arc<Collection>, usize)>,
    pub narrator: Narrator,
    /// How many steps the narrator has taken, so that two which overlap count once.
    pub review_steps: usize,
    pub review: Review,
    story: Story,
    /// The mistake whose proof was last asked for.
    proving: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct StudyView {
    /// The game's own turns.
    turns: Vec<String>,
    /// How many of them the line on the board shares, if it is a variation.
    fork: Option<usize>,
    /// The index of the mistake whose reason that variation proves, if it does.
    proves: Option<usize>,
    outcome: Option<Outcome>,
    white: Option<String>,
    black: Option<String>,
    /// Of the player's own game.
    id: Option<String>,
    level: Option<Level>,
    rating: Option<u16>,
    against: Option<LevelName>,
    player: Option<Side>,
    /// Its index among the games that were read with it, and their count.
    number: Option<(usize, usize)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    #[serde(flatten)]
    pub review: Review,
    /// The turn that the story leads with: where the game was lost, or a win last let go.
    turned_at: Option<usize>,
    #[serde(flatten)]
    story: StoryView,
}

impl Analysis {
    /// Opens at the game's end.
    pub fn new(record: Record) -> Self {
        Self {
            board: BoardState::new(record.game.clone()),
            ahead: Vec::new(),
            narrator: Narrator::new(record.game.clone(), record.outcome()),
            record,
            own: None,
            source: None,
            review_steps: 0,
            review: Review::default(),
            story: Story::default(),
            proving: None,
        }
    }

    pub fn of_own(game: PastGame, clock: &dyn Clock) -> Result<Self, Refusal> {
        let record = game.record(clock)?;
        Ok(Self { own: Some(game), ..Self::new(record) })
    }

    pub fn of_collection(games: Arc<Collection>, index: usize) -> Result<Self, Refusal> {
        let record = games.get(index).ok_or(Refusal::NotFound)?;
        Ok(Self { source: Some((games, index)), ..Self::new(record) })
    }

    pub fn of_file(bytes: &[u8]) -> Result<Self, Refusal> {
        Self::of_collection(Arc::new(Collection::read(bytes)?), 0)
    }

    pub fn game(&self) -> &Game {
        &self.record.game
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

    pub fn go_to(&mut self, turns: usize) {
        self.show(&self.line(), turns);
    }

    pub fn go_to_game(&mut self, turns: usize) {
        self.proving = None;
        self.show(&self.game().clone(), turns);
    }

    pub fn take_step(&mut self, narrator: Narrator) {
        self.review_steps += 1;
        self.review = narrator.review();
        self.story = narrator.story();
        self.narrator = narrator;
    }

    pub fn mistake(&self, index: usize) -> Result<&Mistake, Refusal> {
        self.story.mistake_at(index).ok_or(Refusal::NotFound)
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
        let (line, start) = self.proof(self.story.mistake_at(self.proving?)?)?;
        self.proving.filter(|_| self.board.game.turns().len() >= start && self.line() == line)
    }

    pub fn show_better(&mut self, index: usize) -> Result<(), Refusal> {
        self.proving = None;
        let verdict = self.review.turns.get(index).ok_or(Refusal::NotFound)?;
        let mut line = self.game().up_to(index);
        let board = line.rules().board();
        let texts = verdict.error.iter().flat_map(|error| &error.better);
        let mut turns: Vec<Turn> =
            texts.map(|text| board.parse_turn(text)).collect::<Result<_, _>>()?;
        // A reason holds beside its own better turn, which may not be the search's first choice.
        match self.story.mistake_at(index) {
            Some(mistake) if turns.first() != Some(&mistake.better) => turns = vec![mistake.better],
            None if turns.is_empty() => return Err(Refusal::NotFound),
            _ => {}
        }
        turns.into_iter().try_for_each(|turn| line.play_past_draws(turn))?;
        self.show(&line, index + 1);
        Ok(())
    }

    /// A turn that the game or the line has next only steps along it.
    pub fn tap(&mut self, tap: Tap) -> Result<(), Refusal> {
        let line = self.line();
        if self.board.tap(tap)? == Moved::ClosedMill {
            return Ok(());
        }
        let played = self.board.game.turns();
        match [self.game().clone(), line].iter().find(|line| line.turns().starts_with(played)) {
            Some(line) => self.show(line, played.len()),
            None => self.ahead.clear(),
        }
        Ok(())
    }

    fn fork(&self) -> Option<usize> {
        let line = self.line();
        let shared =
            line.turns().iter().zip(self.game().turns()).take_while(|(a, b)| a == b).count();
        (line != *self.game()).then_some(shared)
    }

    /// The game, or the variation if one is on the board.
    pub fn record(&self) -> Record {
        if self.fork().is_some() { Record::new(self.line()) } else { self.record.clone() }
    }

    pub fn review_view(&self) -> ReviewView {
        ReviewView {
            review: self.review.clone(),
            turned_at: self.story.turned_at,
            story: StoryView::new(self.game(), &self.story),
        }
    }

    pub fn board_view(&self, id: String) -> GameView {
        GameView::of_board(id, &self.board, &self.ahead)
    }

    pub fn view(&self) -> StudyView {
        let (own, board) = (self.own.as_ref(), self.game().rules().board());
        let name = |name: &Option<String>| name.clone().filter(|_| own.is_none());
        StudyView {
            turns: self.game().turns().iter().map(|&turn| board.turn_text(turn)).collect(),
            fork: self.fork(),
            proves: self.proof_shown(),
            outcome: self.record.outcome(),
            white: name(&self.record.white),
            black: name(&self.record.black),
            id: own.map(|game| game.id.clone()),
            level: own.and_then(|game| game.level),
            rating: own.and_then(|game| game.rating),
            against: own.and_then(PastGame::level_name),
            player: own.and_then(|game| game.player),
            number: self.source.as_ref().map(|(games, index)| (*index, games.count())),
        }
    }
}
