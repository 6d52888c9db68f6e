//! The first step of Master and Perfect: where the tables know every turn's value, they narrow the
//! turns to those that keep it, and the search then chooses among them.

use std::cmp::Reverse;

use merels_rules::{Game, Position, Rules, Turn};
use merels_tables::{Entry, TableError, Tables, Value};

use crate::evaluation::network::Layers;

/// The bonus, in hundredths of a man, for a drawing turn to which every reply would lose.
const TRAP_BONUS: usize = 120;
/// Less, where no table vouches for the turn itself.
const LIKELY_TRAP_BONUS: usize = 30;

/// What is left for the search to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    /// The tables do not know the position.
    Everything,
    ChooseAmongEquals,
    /// The tables give no distance here, so the search must look for the next removal itself.
    SeekRemoval,
}

pub(crate) struct Shortlist {
    /// Each turn with its bonus.
    pub turns: Vec<(Turn, i32)>,
    pub task: Task,
}

impl Shortlist {
    pub fn new(turns: impl IntoIterator<Item = Turn>, task: Task) -> Self {
        Self { turns: turns.into_iter().map(|turn| (turn, 0)).collect(), task }
    }

    /// Every turn, each with a bonus for the share of replies that the network takes to be errors.
    pub fn with_likely_traps(game: &Game, network: Layers) -> Self {
        let rules = game.rules();
        let bonus = |turn: Turn| {
            let next = game.position().after(rules, turn);
            let replies = next.turns(rules).into_iter().map(|reply| next.after(rules, reply));
            let errs = |reached: Position| {
                !reached.has_too_few_men() && network.outlook(&reached).is_likely_win()
            };
            (turn, share(replies.map(errs), LIKELY_TRAP_BONUS))
        };
        Self { turns: game.legal_turns().into_iter().map(bonus).collect(), task: Task::Everything }
    }
}

/// `whole`, times the share of `errors` that are true.
fn share(errors: impl ExactSizeIterator<Item = bool>, whole: usize) -> i32 {
    let replies = errors.len().max(1);
    (whole * errors.filter(|&errs| errs).count() / replies) as i32
}

/// Each turn with the entry of the position that it leads to, if the tables have them all.
fn replies(
    tables: &mut Tables,
    rules: Rules,
    position: &Position,
) -> Result<Option<Vec<(Turn, Entry)>>, TableError> {
    let known =
        |turn| Ok(tables.probe(rules, &position.after(rules, turn))?.map(|entry| (turn, entry)));
    position.turns(rules).into_iter().map(known).collect()
}

/// The winner's turns before the next removal, if this is the first of them and the tables say.
fn delay(turn: Turn, entry: Entry) -> Option<u16> {
    if turn.takes() { Some(0) } else { entry.resistance.map(|turns| u16::from(turns) + 1) }
}

fn keep_best<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let best = items.iter().map(&key).max();
    items.retain(|item| Some(key(item)) == best);
}

fn draws_at_once(game: &Game, turn: Turn) -> bool {
    let mut game = game.clone();
    game.play(turn).is_ok() && game.outcome().is_some_and(|outcome| outcome.winner.is_none())
}

/// `None` if some turn leads out of the tables.
pub(crate) fn from_tables(
    tables: &mut Tables,
    game: &Game,
) -> Result<Option<Shortlist>, TableError> {
    let (rules, position) = (game.rules(), game.position());
    let Some(mut turns) = replies(tables, rules, &position)? else { return Ok(None) };
    keep_best(&mut turns, |(_, entry)| entry.value.reversed());
    let value = turns.first().map_or(Value::Loss, |(_, entry)| entry.value.reversed());
    let moving = position.hand(position.to_move()) == 0;
    let mut has_distances =
        tables.probe(rules, &position)?.is_some_and(|entry| entry.resistance.is_some());
    let mut replies_to =
        |turn| replies(tables, rules, &position.after(rules, turn)).map(Option::unwrap_or_default);
    match value {
        Value::Win => {
            keep_best(&mut turns, |&(turn, _)| !draws_at_once(game, turn));
            // A removal comes first, then the least resistance. An unknown one comes last.
            let known = |count: Option<u16>| Reverse(count.unwrap_or(u16::MAX));
            keep_best(&mut turns, |&(turn, entry)| known(delay(turn, entry)));
            keep_best(&mut turns, |(_, entry)| known(entry.resistance.map(u16::from)));
            has_distances = turns.iter().any(|&(turn, entry)| delay(turn, entry).is_some());
        }
        Value::Draw => {
            let with_bonus = |(turn, _)| {
                let errors =
                    replies_to(turn)?.into_iter().map(|(_, entry)| entry.value == Value::Win);
                Ok((turn, share(errors, TRAP_BONUS)))
            };
            let turns = turns.into_iter().map(with_bonus).collect::<Result<_, TableError>>()?;
            return Ok(Some(Shortlist { turns, task: Task::ChooseAmongEquals }));
        }
        Value::Loss => {
            keep_best(&mut turns, |&(turn, _)| draws_at_once(game, turn));
            if has_distances {
                let with_delay = |(turn, entry)| {
                    let wins = replies_to(turn)?
                        .into_iter()
                        .filter(|(_, entry)| entry.value == Value::Loss);
                    Ok((turn, entry, wins.filter_map(|(win, entry)| delay(win, entry)).min()))
                };
                let mut delays =
                    turns.into_iter().map(with_delay).collect::<Result<Vec<_>, TableError>>()?;
                keep_best(&mut delays, |&(turn, _, delay): &(Turn, _, _)| (turn.is_quiet(), delay));
                turns = delays.into_iter().map(|(turn, entry, _)| (turn, entry)).collect();
            }
        }
    }
    let task = if moving && !has_distances { Task::SeekRemoval } else { Task::ChooseAmongEquals };
    Ok(Some(Shortlist::new(turns.into_iter().map(|(turn, _)| turn), task)))
}
