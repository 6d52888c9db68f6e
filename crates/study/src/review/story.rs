//! A game as a player would tell it: who stood better, the mistakes, and where it turned.

use merels_rules::{Game, Outcome, Phase, Position, Reason, Rules, Side, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::reasons::explanation::Explanation;
use crate::reasons::feat::Feat;
use crate::review::reviewer::{Review, Verdict};
use crate::tactics::{has_lost, lead, room};

/// A person can be expected to see a line of so many moves.
const VISIBLE_MOVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Among the game's turns, from 0.
    pub index: usize,
    pub better: Turn,
    /// The player's value before the turn and after it. They are equal if it cost only a man.
    pub values: [Value; 2],
    /// `None` if the loss is too deep to show.
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// After each turn, from -100 where Black has won to 100 where White has.
    pub curve: Vec<i8>,
    pub mistakes: Vec<Mistake>,
    /// The turn that the story leads with. It is known only once the review is complete.
    pub turned_at: Option<usize>,
    /// White's best turn, and Black's.
    pub feats: [Option<Feat>; 2],
}

impl Mistake {
    /// `game`, which it is one of, up to where its explanation's line begins.
    pub fn start_of_line(&self, game: &Game) -> Game {
        let is_missed =
            self.explanation.as_ref().is_some_and(|found| found.cause.is_missed_chance());
        game.up_to(self.index + usize::from(!is_missed))
    }

    /// Whether a person could have seen it, as opposed to a table or a long search.
    pub fn is_visible(&self) -> bool {
        self.explanation.as_ref().is_some_and(|found| found.moves() <= VISIBLE_MOVES)
    }

    /// Whether it let a win go, or a man that was there to be won.
    pub fn is_missed_chance(&self) -> bool {
        self.values[0] == Value::Win
            || self.explanation.as_ref().is_some_and(|found| found.cause.is_missed_chance())
    }
}

impl Story {
    pub(crate) fn new(
        game: &Game,
        outcome: Option<Outcome>,
        review: &Review,
        mistakes: Vec<Mistake>,
        feats: [Option<Feat>; 2],
    ) -> Self {
        let reached = review.turns.iter().zip(&game.positions()[1..]);
        let curve = reached.map(|(verdict, position)| standing(game.rules(), position, verdict));
        let turned_at = match outcome.filter(|_| review.complete) {
            Some(Outcome { winner: None, reason }) => win_let_go(review, reason),
            Some(Outcome { winner: Some(winner), .. }) if is_won_throughout(review, winner) => {
                giveaway_of_the_lead(game, &mistakes, winner.opponent()).map(|found| found.index)
            }
            _ => review.decided_at.map(|decided| losing_turn(game, &mistakes, decided)),
        };
        Self { curve: curve.collect(), mistakes, turned_at, feats }
    }

    pub fn mistake_at(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }
}

/// The value gives the band that the curve is in, and men and room its height there.
fn standing(rules: Rules, position: &Position, verdict: &Verdict) -> i8 {
    let side = verdict.side;
    let room = |side| match position.phase(rules, side) {
        Phase::Flying => 6,
        _ => room(rules, position, side),
    };
    let edge = lead(position, side) as f32 + (room(side) - room(side.opponent())) as f32 / 8.0;
    let height = match verdict.value {
        _ if has_lost(rules, position) => 100.0,
        Value::Win => 60.0 + 35.0 * ((edge - 1.5) / 2.0).tanh(),
        Value::Draw => 22.0 * (edge / 1.5).tanh(),
        Value::Loss => -60.0 + 35.0 * ((edge + 1.5) / 2.0).tanh(),
    };
    (if side == Side::White { height } else { -height }).round() as i8
}

/// No turn decided such a game, as when White makes no error in Twelve.
fn is_won_throughout(review: &Review, winner: Side) -> bool {
    let keeps_the_win = |turn: &Verdict| {
        turn.error.is_none()
            && turn.value == if turn.side == winner { Value::Win } else { Value::Loss }
    };
    review.turns.iter().all(keeps_the_win)
}

/// The mistakes with which `loser` gave a man away in plain sight.
fn giveaways<'a>(
    game: &Game,
    mistakes: &'a [Mistake],
    loser: Side,
) -> impl Iterator<Item = &'a Mistake> {
    mistakes.iter().filter(move |mistake| {
        game.positions()[mistake.index].to_move() == loser
            && mistake.is_visible()
            && !mistake.explanation.as_ref().is_some_and(|found| found.cause.is_missed_chance())
    })
}

/// The one after which `loser` fell behind in men for good.
fn giveaway_of_the_lead<'a>(
    game: &Game,
    mistakes: &'a [Mistake],
    loser: Side,
) -> Option<&'a Mistake> {
    let last_level = game.positions().iter().rposition(|position| lead(position, loser) >= 0)?;
    giveaways(game, mistakes, loser).find(|mistake| {
        let line = mistake.explanation.as_ref().map_or(0, |found| found.line.len());
        (mistake.index..=mistake.index + line).contains(&last_level)
    })
}

/// The deciding turn, unless that is beyond a person's sight and the loser gave a man away.
fn losing_turn(game: &Game, mistakes: &[Mistake], decided: usize) -> usize {
    let loser = game.positions()[decided].to_move();
    let deciding = mistakes.iter().find(|mistake| mistake.index == decided);
    let told = match deciding {
        Some(mistake) if mistake.is_visible() => deciding,
        _ => giveaway_of_the_lead(game, mistakes, loser).or_else(|| {
            let has_a_reason = deciding.is_some_and(|mistake| mistake.explanation.is_some());
            giveaways(game, mistakes, loser)
                .find(|mistake| !has_a_reason && mistake.index > decided)
        }),
    };
    told.map_or(decided, |mistake| mistake.index)
}

/// In a drawn game, the turn that last let a win go.
fn win_let_go(review: &Review, reason: Reason) -> Option<usize> {
    win_cut_short(review, reason).or_else(|| {
        review
            .turns
            .iter()
            .rposition(|turn| turn.error.as_ref().is_some_and(|error| error.was == Value::Win))
    })
}

/// Values ignore the draw rules, so a win that one of those ended shows as no error.
fn win_cut_short(review: &Review, reason: Reason) -> Option<usize> {
    let last = review.turns.last().filter(|last| last.value != Value::Draw)?;
    let winner = if last.value == Value::Win { last.side } else { last.side.opponent() };
    let mut winners_turns =
        review.turns.iter().enumerate().rev().filter(|(_, turn)| turn.side == winner);
    let found = match reason {
        Reason::Repetition => winners_turns.next(),
        Reason::QuietMoves => winners_turns.take_while(|(_, turn)| turn.out_of_reach).last(),
        _ => None,
    };
    found.map(|(index, _)| index)
}
