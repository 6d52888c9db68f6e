//! Merging another device's games into the games in play here.

use std::collections::BTreeMap;

use crate::board::BoardState;
use crate::game::GameInPlay;
use crate::past::game::{Moment, PastGame};
use crate::past::join::{Change, changes};
use crate::past::line::Line;
use crate::state::State;

/// A game that was in play on the other device.
struct Arrival {
    game: GameInPlay,
    was_shown: bool,
}

pub(crate) struct Merge<'a> {
    state: &'a mut State,
    moment: Moment,
    arrivals: BTreeMap<Line, Arrival>,
    incoming: Vec<PastGame>,
}

/// The record of a game that comes with a restore, so that no earlier reset covers it.
pub(crate) fn arrived(game: PastGame, moment: Moment) -> PastGame {
    PastGame { arrived: Some(moment.stamp), ..game }
}

fn line_of(game: &GameInPlay, moment: Moment) -> Line {
    Line::of(&PastGame::new(game, moment))
}

/// A game that has been counted keeps its id, which ties it to its first ending.
fn take_id(game: &mut GameInPlay, id: &str) {
    if game.counted.is_none() {
        id.clone_into(&mut game.id);
    }
}

impl<'a> Merge<'a> {
    pub fn new(state: &'a mut State, moment: Moment, past_games: Vec<PastGame>) -> Self {
        Self { state, moment, arrivals: BTreeMap::new(), incoming: past_games }
    }

    pub fn add_game_in_play(&mut self, game: GameInPlay, was_shown: bool) {
        let record = PastGame::new(&game, self.moment);
        if game.outcome().is_some() {
            // The first format kept an ending after an undo only on the board.
            if game.used_undo {
                self.incoming.push(record);
            }
        } else if game.is_under_way() || !was_shown {
            self.arrivals.entry(Line::of(&record)).or_insert(Arrival { game, was_shown });
            self.incoming.push(record);
        }
    }

    /// Says how many games were new or longer. `here` has the records of every related game.
    pub fn finish(mut self, mut here: Vec<PastGame>) -> usize {
        here.extend(self.state.unfinished_records(self.moment));
        let (mut new, known): (Vec<Change>, Vec<Change>) =
            changes(here, std::mem::take(&mut self.incoming))
                .into_iter()
                .partition(|change| change.is_new);
        for change in known {
            self.update(change);
        }
        let caught_up = self.catch_up(&mut new);
        // The shown game goes first, so that it has the board if that is free.
        new.sort_by_key(|change| {
            !self.arrivals.get(&change.line).is_some_and(|game| game.was_shown)
        });
        caught_up + new.into_iter().filter_map(|change| self.add(change)).count()
    }

    fn file(&mut self, record: PastGame) {
        self.state.unfiled.push(arrived(record, self.moment));
    }

    /// A line that is here already, with a new id or something learnt about it.
    fn update(&mut self, change: Change) {
        let is_same = |game: &&mut GameInPlay| {
            game.outcome().is_none() && line_of(game, self.moment) == change.line
        };
        let playing = self.state.games_mut().find(is_same);
        match playing {
            Some(game) => {
                take_id(game, &change.game.id);
                game.used_undo |= change.game.used_undo;
                game.used_help |= change.game.used_help;
            }
            None => self.file(change.game),
        }
    }

    /// Plays on each game here that went further on the other device, and says how many did.
    fn catch_up(&mut self, new: &mut Vec<Change>) -> usize {
        let mut finished = Vec::new();
        let mut count = 0;
        for game in self.state.games_mut().filter(|game| game.outcome().is_none()) {
            let line = line_of(game, self.moment);
            let longer = new.iter().enumerate().filter(|(_, change)| change.line.covers(&line));
            let likeliest = longer.min_by_key(|(_, change)| {
                (!self.arrivals.contains_key(&change.line), change.game.id != game.id)
            });
            let Some((index, _)) = likeliest else {
                let mill = self.arrivals.get(&line).and_then(|same| same.game.board.open_mill);
                if game.board.open_mill.is_none() && mill.is_some() {
                    game.board.open_mill = mill;
                    game.redo.clear();
                }
                continue;
            };
            let Change { line, game: record, .. } = new.remove(index);
            match self.arrivals.remove(&line) {
                Some(arrival) => continue_as(game, arrival.game),
                None => continue_to(game, &record),
            }
            take_id(game, &record.id);
            count += 1;
            if record.outcome.is_some() {
                game.counted = game.counted.or(record.outcome);
                game.ending_is_kept = true;
                finished.push(record);
            }
        }
        self.state.other_games.retain(|game| game.outcome().is_none());
        for record in finished {
            self.file(record);
        }
        count
    }

    /// Puts a new game in play if it was in play and there is room, or else with the past games.
    fn add(&mut self, change: Change) -> Option<()> {
        let Some(Arrival { mut game, was_shown }) = self.arrivals.remove(&change.line) else {
            self.file(change.game);
            return Some(());
        };
        take_id(&mut game, &change.game.id);
        if was_shown && !self.state.game.is_under_way() {
            self.state.game = game;
        } else if !was_shown && self.state.require_room_for_a_game().is_ok() {
            self.state.other_games.push(game);
        } else if game.has_been_played() {
            self.file(change.game);
        } else {
            return None;
        }
        Some(())
    }
}

fn continue_as(game: &mut GameInPlay, longer: GameInPlay) {
    *game = GameInPlay {
        used_undo: game.used_undo || longer.used_undo,
        used_help: game.used_help || longer.used_help,
        counted: game.counted.or(longer.counted),
        ..longer
    };
}

fn continue_to(game: &mut GameInPlay, longer: &PastGame) {
    let Some(replayed) = longer.replay() else { return };
    game.declared = longer.outcome.filter(|_| replayed.outcome().is_none());
    game.board = BoardState::new(replayed);
    game.redo.clear();
    game.used_undo |= longer.used_undo;
    game.used_help |= longer.used_help;
}
