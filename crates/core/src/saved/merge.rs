//! Merging another device's games into the games in play here.

use std::collections::{BTreeMap, BTreeSet};

use merels_rules::Turn;

use crate::game::GameInPlay;
use crate::past::game::{Moment, PastGame};
use crate::past::join::{Change, changes};
use crate::past::line::Line;
use crate::saved::state::State;

/// A game that was in play on the other device.
struct Arrival {
    game: GameInPlay,
    was_shown: bool,
}

/// How many games were new here.
pub(crate) struct NewGames {
    pub filed: usize,
    /// Put in play.
    pub placed: usize,
    /// In play already, but played further there.
    pub continued: usize,
}

pub(crate) struct Merge<'a> {
    state: &'a mut State,
    moment: Moment,
    /// Arrivals that have yet to be compared with the games here.
    waiting: Vec<Arrival>,
    arrivals: BTreeMap<Line, Arrival>,
    incoming: Vec<PastGame>,
}

/// The record of a game that comes with a restore, so that no earlier reset covers it.
pub(crate) fn arrived(game: PastGame, moment: Moment) -> PastGame {
    PastGame { arrived: Some(moment.stamp), ..game }
}

/// Whether a game of the other device's state has anything to bring that its past games lack.
pub(crate) fn travels(game: &GameInPlay, was_shown: bool) -> bool {
    if game.is_open() { game.is_under_way() || !was_shown } else { !game.ending_is_kept }
}

/// A game that has been counted keeps its id, which ties it to its first ending.
fn take_id(game: &mut GameInPlay, id: &str) {
    if game.counted.is_none() {
        id.clone_into(&mut game.id);
    }
}

impl<'a> Merge<'a> {
    pub fn new(state: &'a mut State, moment: Moment, past_games: Vec<PastGame>) -> Self {
        Self { state, moment, waiting: Vec::new(), arrivals: BTreeMap::new(), incoming: past_games }
    }

    pub fn add_game_in_play(&mut self, game: GameInPlay, was_shown: bool) {
        self.waiting.push(Arrival { game, was_shown });
    }

    fn admit(&mut self, game: GameInPlay, was_shown: bool) {
        let record = PastGame::new(&game, self.moment);
        if !travels(&game, was_shown) {
            return;
        }
        if game.is_open() {
            self.arrivals.entry(Line::of(&record)).or_insert(Arrival { game, was_shown });
        }
        self.incoming.push(record);
    }

    /// `here` has the records of every related game.
    pub fn finish(mut self, mut here: Vec<PastGame>) -> NewGames {
        self.admit_arrivals(&here);
        self.note_endings_sent();
        here.extend(self.state.open_games().map(|game| PastGame::new(game, self.moment)));
        let lines_here: BTreeSet<Line> = here.iter().map(Line::of).collect();
        let changes = changes(here, std::mem::take(&mut self.incoming));
        let (mut new, known): (Vec<Change>, _) =
            changes.into_iter().partition(|change| change.is_new);
        for change in known {
            self.update(change);
        }
        let continued = self.catch_up(&mut new);
        let mut records = new.into_iter().map(|change| (change.line, change.game)).collect();
        let placed = self.place_arrivals(&lines_here, &mut records);
        let filed = records.len();
        for record in records.into_values() {
            self.file(record);
        }
        NewGames { filed, placed, continued }
    }

    /// What is unsent on either device goes, if the game has gone another way on the other.
    fn admit_arrivals(&mut self, past_here: &[PastGame]) {
        let in_play = self.state.open_games().map(Line::of_game_in_play);
        let here: Vec<Line> = past_here.iter().map(Line::of).chain(in_play).collect();
        for Arrival { mut game, was_shown } in std::mem::take(&mut self.waiting) {
            let own = self.state.games_mut().filter(|own| own.id == game.id);
            own.for_each(|own| learn_names(own, &game));
            // Of two copies of a game with a friend, the one with more moves taken back is the later.
            let own = self.state.game_mut(&game.id).filter(|own| own.is_open() && game.is_open());
            if let Some(own) = own.filter(|own| own.exchange.undos != game.exchange.undos) {
                if game.exchange.undos > own.exchange.undos {
                    continue_as(own, game);
                }
                continue;
            }
            drop_unsent_if_overtaken(&mut game, &here);
            self.admit(game, was_shown);
        }
        let there: Vec<Line> = self.incoming.iter().map(Line::of).collect();
        for game in self.state.games_mut() {
            drop_unsent_if_overtaken(game, &there);
        }
    }

    /// An ending that waits here to be sent may have been sent from the other device.
    fn note_endings_sent(&mut self) {
        for game in self.state.games_mut().filter(|game| game.has_unsent_ending()) {
            let line = Line::of_game_in_play(game);
            let is_same = |record: &PastGame| Line::of(record) == line;
            if !self.arrivals.contains_key(&line) && self.incoming.iter().any(is_same) {
                game.mark_sent();
            }
        }
    }

    /// Puts in play what was in play there and is new here, and says how many games that was. It
    /// leaves in `records` only those to be filed.
    fn place_arrivals(
        &mut self,
        lines_here: &BTreeSet<Line>,
        records: &mut BTreeMap<Line, PastGame>,
    ) -> usize {
        let mut placed = 0;
        let mut arrivals: Vec<(Line, Arrival)> =
            std::mem::take(&mut self.arrivals).into_iter().collect();
        // The shown game goes first, so that it has the board if that is free.
        arrivals.sort_by_key(|(_, arrival)| !arrival.was_shown);
        let board_line = Line::of_game_in_play(&self.state.game);
        let keeps_board_game = arrivals.iter().any(|(line, _)| *line == board_line);
        for (line, mut arrival) in arrivals {
            if line.is_covered_by_any(lines_here) {
                continue;
            }
            // It has no record of its own if it was taken back from an ending that comes too.
            if let Some(record) = records.get(&line) {
                take_id(&mut arrival.game, &record.id);
            }
            let has_been_played =
                arrival.game.has_been_played() || arrival.game.outcome().is_some();
            let is_in_play = self.put_in_play(arrival, keeps_board_game);
            if is_in_play || !has_been_played {
                records.remove(&line);
            }
            placed += usize::from(is_in_play);
        }
        placed
    }

    fn file(&mut self, record: PastGame) {
        self.state.unfiled.push(arrived(record, self.moment));
    }

    /// A line that is here already, with a new id or something learnt about it.
    fn update(&mut self, change: Change) {
        let is_same =
            |game: &&mut GameInPlay| game.is_open() && Line::of_game_in_play(game) == change.line;
        let playing = self.state.games_mut().find(is_same);
        match playing {
            Some(game) => {
                take_id(game, &change.game.id);
                game.taken_back.join(&change.game.taken_back);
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
            let line = line_with_open_mill(game);
            let longer = new.iter().enumerate().filter(|(_, change)| change.line.covers(&line));
            let likeliest = longer.min_by_key(|(_, change)| {
                (!self.arrivals.contains_key(&change.line), change.game.id != game.id)
            });
            let Some((index, _)) = likeliest else {
                if let Some(same) = self.arrivals.get(&line) {
                    learn_from_same_line(game, &same.game);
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
            if !game.is_open() {
                game.counted = game.counted.or(record.outcome);
                game.ending_is_kept = true;
                finished.push(record);
            }
        }
        for record in finished {
            self.file(record);
        }
        count
    }

    /// Says whether there was room. An unplayed game on the board gives way, unless it is to be kept.
    fn put_in_play(
        &mut self,
        Arrival { game, was_shown }: Arrival,
        keeps_board_game: bool,
    ) -> bool {
        let has_room = self.state.require_room_for_a_game().is_ok();
        let is_board_free = !self.state.game.is_under_way();
        match (was_shown, keeps_board_game) {
            (true, false) if is_board_free => self.state.game = game,
            (true, true) if is_board_free && has_room => self.state.add_game(game),
            _ if has_room => self.state.other_games.push(game),
            _ => return false,
        }
        true
    }
}

/// The line that a longer one must cover. A mill that is already closed is part of it.
fn line_with_open_mill(game: &GameInPlay) -> Line {
    let line = Line::of_game_in_play(game);
    match game.board.open_mill {
        Some(mill) => line
            .followed_by(&format!("{}x", game.setup.rules.board().turn_text(Turn::of(mill.step)))),
        None => line,
    }
}

fn drop_unsent_if_overtaken(game: &mut GameInPlay, others: &[Line]) {
    if !game.is_unsent() {
        return;
    }
    let known = game.clone().without_unsent();
    let (shared, whole) = (Line::of_game_in_play(&known), Line::of_game_in_play(game));
    let differs = |other: &Line| !other.covers(&whole) && !whole.covers(other);
    if others.iter().any(|other| other.covers(&shared) && differs(other)) {
        *game = known;
    }
}

fn learn_from_same_line(game: &mut GameInPlay, same: &GameInPlay) {
    game.exchange.learn_from(&same.exchange);
    learn_names(game, same);
    if let (Some(clocks), Some(other)) = (&mut game.clocks, same.clocks) {
        clocks.catch_up(other);
    }
    let was_undone = |mill: &Turn| game.redo.last().is_some_and(|turn| turn.to() == mill.to());
    if let Some(mill) = same.board.open_mill.filter(|mill| !was_undone(mill)) {
        game.board.open_mill = Some(mill);
        game.redo.clear();
    }
}

/// A renaming there holds only if it came after every renaming here.
fn learn_names(game: &mut GameInPlay, other: &GameInPlay) {
    if other.name_edits.is_newer_than(&game.name_edits) {
        (game.names, game.name_edits) = (other.names.clone(), other.name_edits.clone());
    } else if game.name_edits.is_empty() {
        game.names.fill_from(&other.names);
    }
}

fn continue_as(game: &mut GameInPlay, longer: GameInPlay) {
    learn_names(game, &longer);
    game.taken_back.join(&longer.taken_back);
    *game = GameInPlay {
        names: game.names.clone(),
        name_edits: game.name_edits.clone(),
        taken_back: game.taken_back.clone(),
        used_undo: game.used_undo || longer.used_undo,
        used_help: game.used_help || longer.used_help,
        counted: game.counted.or(longer.counted),
        ..longer
    };
}

fn continue_to(game: &mut GameInPlay, longer: &PastGame) {
    let names = game.names.clone();
    longer.put_on(game);
    if !game.name_edits.is_empty() {
        game.names = names;
    }
    game.used_undo |= longer.used_undo;
    game.used_help |= longer.used_help;
}
