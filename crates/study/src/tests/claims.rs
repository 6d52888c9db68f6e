//! Checks what a reason says by the rules alone, with none of the code that found it.

use merels_rules::{Game, HouseRule, Point, Position, Reason, Rules, Turn};

use super::plain::{follows, has_gained, lead, played_out};
use crate::{Cause, Explanation, Stake, after_passing};

/// The plain search is slow, so it checks a line against every defence only up to here.
pub const PLAIN_MOVES: usize = 3;

/// The turns with which the side that has just moved could take a man, if it moved again.
pub fn threatened(rules: Rules, position: &Position) -> Vec<Turn> {
    let passed = after_passing(rules, position).unwrap();
    let turns = passed.turns(rules).into_iter();
    turns.filter(|&turn| passed.wins_a_man(rules, turn)).collect()
}

/// Whether `end`, which finishes with the line, shows what the reason says.
fn shows(found: &Explanation, end: &Game, played: Turn, better: &[Turn]) -> bool {
    let (rules, Explanation { cause, line, mills, .. }) = (end.rules(), found);
    let positions = &end.positions()[end.turns().len() - line.len()..];
    let (side, last) = (positions[0].to_move(), line.len() - 1);
    let closes = |index: usize, mill: &[Point; 3]| {
        mill.contains(&line[index].to().unwrap())
            && positions[index].wins_a_man(rules, line[index])
            && mill.iter().all(|&point| positions[index + 1].men(side).contains(point))
    };
    let threats = || threatened(rules, &positions[last - 1]);
    let closing = line[last].to();
    match cause {
        Cause::OpenMill => last == 0 && closes(0, &mills[0]),
        Cause::WrongMan => takes_the_wrong_man(played, better),
        Cause::DoubleThreat => {
            let gap = |mill: &[Point; 3]| {
                threats().into_iter().find(|turn| mill.contains(&turn.to().unwrap()))
            };
            mills[0] != mills[1]
                && mills.iter().all(|mill| gap(mill).is_some())
                && closes(last, &mills[0])
        }
        Cause::RunningMill => (0..=last).step_by(2).any(|index| {
            let leaves = line[index].from().is_some_and(|from| {
                mills[1].contains(&from)
                    && mills[1].iter().all(|&point| positions[index].men(side).contains(point))
            });
            rules.has(HouseRule::Remake) && leaves && closes(index, &mills[0])
        }),
        Cause::UnstoppableMill => {
            closes(last, &mills[0])
                && threats().iter().any(|turn| turn.to() == closing)
                && positions[last - 1].turns(rules).iter().all(|turn| turn.to() != closing)
        }
        Cause::GiveWay => {
            line[last - 1].from() == closing
                && closes(last, &mills[0])
                && threats().iter().all(|turn| turn.to() == line[last - 1].to())
        }
        Cause::Blockade => end
            .outcome()
            .is_some_and(|end| end.reason == Reason::Blocked && end.winner == Some(side)),
        Cause::Exchange => positions[last].men_left(side) < positions[0].men_left(side),
        Cause::Combination => last > 0 || mills.is_empty(),
        Cause::MissedMan => found.stake != Stake::Game && better.contains(&line[0]),
        Cause::MissedWin => found.stake == Stake::Game && better.contains(&line[0]),
    }
}

pub fn takes_the_wrong_man(played: Turn, better: &[Turn]) -> bool {
    better.iter().any(|&turn| turn != played && turn.step == played.step)
}

/// Checks the reason why `played` is wrong where the `better` turns are right. Its line goes on
/// from `start`.
pub fn check_reason(start: &Game, found: &Explanation, played: Turn, better: &[Turn]) {
    let (end, position) = (played_out(start, &found.line), start.position());
    let about = format!("{found:?} after {played:?} in {}", start.position_text());
    let wanted = lead(&position, position.to_move()) + 1;
    assert!(has_gained(&end, position.to_move(), wanted), "no payoff: {about}");
    assert!(shows(found, &end, played, better), "not shown: {about}");
    assert!(!better.contains(&played), "{about}");
    let is_won = end.outcome().is_some_and(|end| end.winner.is_some());
    assert_eq!(found.stake != Stake::Man, is_won, "{about}");
    if found.moves() <= PLAIN_MOVES {
        let wanted = if found.stake == Stake::Game { i32::MAX } else { wanted };
        let is_forced = follows(start.rules(), &position, found.line[0], wanted, found.moves());
        assert!(is_forced, "not forced: {about}");
    }
}
