//! The list of past games, a page at a time.

use merels_rules::{Game, Outcome, Side, Variant};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::game::counting::Counting;
use crate::game::result_for;
use crate::game::setup::level_name::LevelName;
use crate::game::setup::names::Names;
use crate::past::game::PastGame;
use crate::past::levels::{is_against, levels_in};
use crate::view::points::{Men, men_of};
use crate::view::turn::Traces;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Opponent {
    Person,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Unfinished,
    /// For the player, or for White of two people.
    #[serde(untagged)]
    Finished(Value),
}

/// A field that is null matches every game.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HistoryFilter {
    variant: Option<Variant>,
    opponent: Option<Opponent>,
    /// The computer's level.
    against: Option<LevelName>,
    ending: Option<Ending>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct HistoryRow {
    id: String,
    /// Milliseconds since 1970.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    ended_at: u64,
    variant: Variant,
    against: Option<LevelName>,
    player: Option<Side>,
    friend: Option<Side>,
    names: Names,
    ending: Ending,
    outcome: Option<Outcome>,
    /// Who made the first turn.
    first: Side,
    counting: Counting,
    turns: usize,
    /// The last position.
    men: Men,
    traces: Traces,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HistoryPage {
    /// All the games, and those that the filter matches.
    kept: usize,
    matching: usize,
    /// Of each thing that a filter can ask for, those that some game has.
    variants: Vec<Variant>,
    opponents: Vec<Opponent>,
    endings: Vec<Ending>,
    /// Those that were played against in the filter's variant.
    levels: Vec<LevelName>,
    rows: Vec<HistoryRow>,
}

impl Opponent {
    fn matches(self, game: &PastGame) -> bool {
        game.level.is_none() && self == game.friend.map_or(Self::Person, |_| Self::Friend)
    }
}

impl Ending {
    const ALL: [Self; 4] = [
        Self::Finished(Value::Win),
        Self::Finished(Value::Draw),
        Self::Finished(Value::Loss),
        Self::Unfinished,
    ];

    fn of(game: &PastGame) -> Self {
        let result = |outcome| result_for(game.own_side().unwrap_or(Side::White), outcome);
        game.outcome.map(result).map_or(Self::Unfinished, Self::Finished)
    }

    /// When two people share the device, a win or a loss is not the player's.
    fn matches(self, game: &PastGame) -> bool {
        let is_decisive = matches!(self, Self::Finished(Value::Win | Value::Loss));
        self == Self::of(game) && (!is_decisive || game.own_side().is_some())
    }
}

impl HistoryRow {
    fn new(game: &PastGame) -> Self {
        let played = game.replay().unwrap_or_else(|| Game::new(game.rules));
        Self {
            id: game.id.clone(),
            ended_at: game.ended_at,
            variant: game.rules.variant,
            against: game.level_name(),
            player: game.own_side(),
            friend: game.friend,
            names: game.names.clone(),
            ending: Ending::of(game),
            outcome: game.outcome,
            first: played.positions()[0].to_move(),
            counting: game.counting(),
            turns: game.turns.split_whitespace().count(),
            men: men_of(game.rules.board(), &played.position()),
            traces: Traces::of(game.rules.board(), &played.position()),
        }
    }
}

/// Those of `choices` that match some game.
fn found<T: Copy>(choices: &[T], all: &[PastGame], matches: fn(T, &PastGame) -> bool) -> Vec<T> {
    choices.iter().copied().filter(|&choice| all.iter().any(|game| matches(choice, game))).collect()
}

impl HistoryFilter {
    fn matches(self, game: &PastGame) -> bool {
        self.variant.is_none_or(|variant| variant == game.rules.variant)
            && self.opponent.is_none_or(|opponent| opponent.matches(game))
            && self.against.is_none_or(|level| is_against(game, level))
            && self.ending.is_none_or(|ending| ending.matches(game))
    }

    pub(crate) fn page(self, all: &[PastGame], skip: usize, count: usize) -> HistoryPage {
        let matching = all.iter().filter(|game| self.matches(game));
        HistoryPage {
            kept: all.len(),
            matching: matching.clone().count(),
            variants: found(&Variant::ALL, all, |variant, game| variant == game.rules.variant),
            opponents: found(&[Opponent::Person, Opponent::Friend], all, Opponent::matches),
            endings: found(&Ending::ALL, all, Ending::matches),
            levels: levels_in(all.iter(), self.variant),
            rows: matching.skip(skip).take(count).map(HistoryRow::new).collect(),
        }
    }
}
