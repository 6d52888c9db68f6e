//! All that is saved together, in one atomic step: everything but the filed past games.

mod friendships;

use std::collections::BTreeMap;
use std::iter::once;
use std::mem;

use merels_rules::{Side, Variant};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::friends::friend::Friends;
use crate::friends::rounds::round_of;
use crate::game::GameInPlay;
use crate::game::family::new_game_id;
use crate::game::level_streak::LevelStreak;
use crate::game::setup::choice::{ColourChoice, GameSetup, LastChoice};
use crate::game::setup::names::{LastNames, Names};
use crate::game::setup::our_rules::OurRules;
use crate::game::setup::seat::{Seat, Seats};
use crate::past::game::{LATEST_STAMP, Moment, PastGame};
use crate::past::rated_counts::RatedCounts;
use crate::refusal::{MOST_GAMES_IN_PLAY, Refusal};
use crate::saved::keeping::Keeping;
use crate::saved::setting_edits::SettingEdits;
use crate::saved::settings::Settings;
use crate::saved::solution::SolutionChoice;
use crate::storage::document::is_default;
use crate::study::learning::Learning;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct State {
    /// The game that is shown.
    pub game: GameInPlay,
    /// Open games that wait their turn on the board, the one shown longest ago first.
    #[serde(default)]
    pub other_games: Vec<GameInPlay>,
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "is_default")]
    pub setting_edits: SettingEdits,
    /// None until the player has chosen a game. See `last_choice`.
    #[serde(default)]
    pub choice: Option<LastChoice>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub our_rules: OurRules,
    #[serde(default, rename = "lastNames")]
    pub names: LastNames,
    #[serde(default, skip_serializing_if = "is_default")]
    pub friends: Friends,
    #[serde(default)]
    pub solution: SolutionChoice,
    #[serde(default, skip_serializing_if = "is_default")]
    pub twelve_solution: SolutionChoice,
    #[serde(default, rename = "progress")]
    pub learning: Learning,
    #[serde(default, rename = "run")]
    pub level_streak: Option<LevelStreak>,
    /// Every reading of the past games sets this right. Earlier releases did not keep it.
    #[serde(default)]
    pub rated_counts: Option<RatedCounts>,
    pub next_alternating_side: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keeping: Keeping,
    /// Games that were here before this stamp were reset out of the statistics.
    pub statistics_since: u64,
    /// The highest stamp that this device has given or seen. The first format has none.
    #[serde(default)]
    pub last_stamp: Option<u64>,
    /// Past games on their way to the archive. A game gets here in the save that ends it.
    pub unfiled: Vec<PastGame>,
    /// By a game's id, the stamp up to which its records are void.
    #[serde(default, skip_serializing_if = "is_default")]
    pub voided: BTreeMap<String, u64>,
}

impl State {
    pub fn new(random: &mut impl Rng) -> Self {
        let setup = GameSetup::default();
        let seats = Seats::new(Side::White, Seat::opposite(setup));
        Self {
            game: GameInPlay::new(new_game_id(random), setup, seats),
            other_games: Vec::new(),
            settings: Settings::default(),
            setting_edits: SettingEdits::default(),
            choice: None,
            our_rules: OurRules::default(),
            names: LastNames::default(),
            friends: Friends::default(),
            solution: SolutionChoice::default(),
            twelve_solution: SolutionChoice::default(),
            learning: Learning::default(),
            level_streak: None,
            rated_counts: Some(RatedCounts::default()),
            next_alternating_side: Side::White,
            keeping: Keeping::default(),
            statistics_since: 0,
            last_stamp: None,
            unfiled: Vec::new(),
            voided: BTreeMap::new(),
        }
    }

    pub fn is_sound(&self) -> bool {
        self.learning.is_sound() && self.unfiled.iter().all(PastGame::is_sound)
    }

    /// The shown game first.
    pub fn games(&self) -> impl Iterator<Item = &GameInPlay> {
        once(&self.game).chain(&self.other_games)
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut GameInPlay> {
        once(&mut self.game).chain(&mut self.other_games)
    }

    /// The shown game first, and then the one that was shown last.
    pub fn open_games(&self) -> impl Iterator<Item = &GameInPlay> {
        once(&self.game).chain(self.other_games.iter().rev()).filter(|game| game.is_open())
    }

    /// Until their games have been counted, the player of an earlier release keeps the rating.
    pub fn has_rating(&self, variant: Variant) -> bool {
        self.rated_counts.as_ref().is_none_or(|counts| counts.has_rating(variant))
    }

    /// The games in play that would change a rating which the player can see.
    pub fn rated_games(&self) -> impl Iterator<Item = &GameInPlay> {
        let at_stake = self.games().filter(|game| game.is_rating_at_stake(self.settings.coach));
        at_stake.filter(|game| self.has_rating(game.setup.rules.variant))
    }

    /// Every later moment will come after `stamp`.
    pub fn note_stamp(&mut self, stamp: u64) {
        self.last_stamp = self.last_stamp.max(Some(stamp));
    }

    /// A moment after all that came before, whatever the clock says.
    pub fn next_moment(&mut self, time: u64) -> Moment {
        let next = self.last_stamp.unwrap_or(0).saturating_add(1);
        let stamp = time.min(LATEST_STAMP).max(next).max(self.statistics_since);
        self.note_stamp(stamp);
        Moment { time, stamp }
    }

    pub fn last_choice(&self) -> LastChoice {
        self.choice.unwrap_or(LastChoice::new(self.game.setup, None))
    }

    /// Earlier versions kept house rules only in the last choice.
    pub fn our_rules(&self) -> OurRules {
        let mut ours = self.our_rules.clone();
        let mut last = OurRules::default();
        self.choice.into_iter().for_each(|choice| last.note(choice.setup.rules));
        ours.fill_from(last);
        ours
    }

    pub fn note_choice(&mut self, setup: GameSetup) {
        self.our_rules = self.our_rules();
        self.our_rules.note(setup.rules);
        self.choice = Some(LastChoice::new(setup, Some(self.last_choice())));
    }

    pub fn new_game(&mut self, setup: GameSetup, random: &mut impl Rng) -> GameInPlay {
        let side = match setup.colour {
            ColourChoice::White => Side::White,
            ColourChoice::Black => Side::Black,
            ColourChoice::Random => Side::BOTH[usize::from(random.random::<bool>())],
            ColourChoice::Alternating => self.next_alternating_side,
        };
        if setup.colour == ColourChoice::Alternating && Seat::opposite(setup) != Seat::Person {
            self.next_alternating_side = side.opponent();
        }
        GameInPlay::new(new_game_id(random), setup, Seats::new(side, Seat::opposite(setup)))
    }

    /// The next game of its kind starts from these names. The computer's games have none.
    pub fn give_names(&mut self, game: &mut GameInPlay, names: Names) {
        match game.seats.friend() {
            Some(friend) => self.names.own = names.of(friend.opponent()).clone(),
            None if game.seats == Seats::TWO_PEOPLE => self.names.pair = names.clone(),
            None => return,
        }
        game.names = names;
    }

    /// It joins the past games, unless it was never played or is there already.
    fn put_away(&mut self, left: GameInPlay, time: u64) {
        let left = left.without_unsent();
        let is_unseated = self.friends.of(&left.id).is_some_and(|friend| {
            friend.is_taken || (left.exchange.is_invited && round_of(&left.id) == 0)
        });
        if is_unseated {
            self.friends.remove(&left.id);
        } else if left.outcome().is_none() && left.has_been_played() {
            let moment = self.next_moment(time);
            self.unfiled.push(PastGame::new(&left, moment));
        }
    }

    pub fn replace_game(&mut self, game: GameInPlay, time: u64) {
        let left = mem::replace(&mut self.game, game);
        self.put_away(left, time);
    }

    fn take_other_game(&mut self, id: &str) -> Result<GameInPlay, Refusal> {
        let index = self.other_games.iter().position(|game| game.id == id);
        Ok(self.other_games.remove(index.ok_or(Refusal::NotFound)?))
    }

    /// The game that was shown before this one, or else a new one.
    fn next_to_show(&mut self, random: &mut impl Rng) -> GameInPlay {
        self.choice = Some(self.last_choice());
        self.other_games.pop().unwrap_or_else(|| Self::new(random).game)
    }

    pub fn leave_game(
        &mut self,
        id: &str,
        time: u64,
        random: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if self.game.id == id {
            let next = self.next_to_show(random);
            self.replace_game(next, time);
        } else {
            let left = self.take_other_game(id)?;
            self.put_away(left, time);
        }
        Ok(())
    }

    pub fn require_room_for_a_game(&self) -> Result<(), Refusal> {
        let open = self.open_games().count();
        if open < MOST_GAMES_IN_PLAY { Ok(()) } else { Err(Refusal::TooManyGames) }
    }

    /// Shows `game`, and keeps the one that was shown in play, unless it is over.
    pub fn add_game(&mut self, game: GameInPlay) {
        let shown = mem::replace(&mut self.game, game);
        // An ending that came with the new game has yet to be kept.
        if shown.is_open() || (shown.seats.friend().is_some() && !shown.ending_is_kept) {
            self.other_games.push(shown);
        }
    }

    /// A blank board gives way.
    pub fn switch_to(&mut self, game: GameInPlay) {
        if self.game.is_blank() {
            self.game = game;
        } else {
            self.add_game(game);
        }
    }

    /// Shows `game`, in place of the one with its id if that is in play.
    pub fn put_on_board(&mut self, game: GameInPlay) -> Result<(), Refusal> {
        if self.show_game(&game.id).is_ok() {
            self.game = game;
        } else {
            self.require_room_for_a_game()?;
            self.switch_to(game);
        }
        Ok(())
    }

    pub fn show_game(&mut self, id: &str) -> Result<(), Refusal> {
        if self.game.id != id {
            let game = self.take_other_game(id)?;
            self.switch_to(game);
        }
        Ok(())
    }

    /// Adds a game that is over, and has yet to be counted, to the past games.
    pub fn keep_ending(&mut self, game: &GameInPlay, time: u64) {
        if game.counted.is_none() && !game.is_too_short() {
            self.keeping.gather(1);
            self.level_streak = LevelStreak::after(self.level_streak, game);
        }
        if let Some(next) = game.next_level().filter(|_| self.last_choice().setup == game.setup) {
            self.note_choice(next.setup);
        }
        let had_coach = self.settings.coach && game.setup.level.is_some() && !game.used_help;
        let record = PastGame { had_coach, ..PastGame::new(game, self.next_moment(time)) };
        if let Some(counts) = &mut self.rated_counts {
            counts.add(&record);
        }
        self.unfiled.push(record);
    }

    pub fn date_games(&mut self, time: u64) {
        self.games_mut().for_each(|game| game.date(time));
    }

    /// Adds each game that has just ended to the past games.
    pub fn keep_endings(&mut self, time: u64) {
        let ended: Vec<GameInPlay> = self.games_mut().filter_map(GameInPlay::take_ending).collect();
        for game in ended {
            self.keep_ending(&game, time);
        }
        self.other_games.retain(GameInPlay::is_open);
    }
}
