//! Values every legal turn, and every reply to it.

use merels_engine::{Analyst, Appraisal};
use merels_rules::{Game, Position, Rules, Turn};
use merels_tables::Value;
use serde::{Deserialize, Serialize};

use crate::advice::hints::appraise_each;
use crate::refusal::Refusal;
use crate::study::explorer::images::Shape;
use crate::study::explorer::own_games::OwnResults;
use crate::view::points::Proposal;

/// For all the replies together that no table knows.
const REPLY_NODES: u64 = 1_000_000;

/// The turns that lead to one position or its mirror images.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MoveRow {
    turns: Vec<Proposal>,
    /// For the player who would make the turn.
    value: Value,
    exact: bool,
    replies: usize,
    /// The replies after which the opponent has lost.
    losing_replies: usize,
    replies_are_exact: bool,
    /// Absent if the past games were not read.
    own: Option<OwnResults>,
}

/// A row, with one of its turns for the core to find it by.
pub(crate) type Rows = Vec<(Turn, MoveRow)>;

/// Turns with equal shapes together, each group in reading order.
fn groups(rules: Rules, position: Position, turns: Vec<Turn>) -> Vec<Vec<Turn>> {
    let mut groups: Vec<(Shape, Vec<Turn>)> = Vec::new();
    for turn in turns {
        let shape = Shape::of(rules, &position.after(rules, turn));
        match groups.iter_mut().find(|(known, _)| *known == shape) {
            Some((_, group)) => group.push(turn),
            None => groups.push((shape, vec![turn])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// How many of the turns from `position` lose, and whether that is certain.
fn losing_turns(
    analyst: &mut Analyst,
    rules: Rules,
    position: Position,
    nodes_each: u64,
) -> Result<(usize, bool), Refusal> {
    let (mut losing, mut is_exact) = (0, true);
    for group in groups(rules, position, position.turns(rules)) {
        let after = position.after(rules, group[0]);
        let probed = analyst.tables().probe(rules, &after);
        let value = match probed.map_err(|error| Refusal::Solution(error.into()))? {
            Some(entry) => entry.value,
            None => {
                let appraisal = analyst.appraise(rules, after, nodes_each)?;
                is_exact &= appraisal.exact;
                appraisal.value
            }
        };
        losing += if value == Value::Win { group.len() } else { 0 };
    }
    Ok((losing, is_exact))
}

fn row(
    analyst: &mut Analyst,
    game: &Game,
    turns: &[Turn],
    reply: &Appraisal,
    nodes_each: u64,
) -> Result<MoveRow, Refusal> {
    let (rules, after) = (game.rules(), game.position().after(game.rules(), turns[0]));
    let (value, replies) = (reply.value.reversed(), after.turns(rules).len());
    let (losing, replies_are_exact) = match value {
        Value::Win => (replies, reply.exact),
        _ => losing_turns(analyst, rules, after, nodes_each)?,
    };
    Ok(MoveRow {
        turns: turns.iter().map(|&turn| Proposal::new(game, turn)).collect(),
        value,
        exact: reply.exact,
        replies,
        // The turn's own search is the deeper one, and it found a reply that holds.
        losing_replies: losing.min(replies.saturating_sub(usize::from(value != Value::Win))),
        replies_are_exact,
        own: None,
    })
}

/// Best first. Of turns that are worth the same, the one with the most losing replies leads.
pub(crate) fn rows(analyst: &mut Analyst, game: &Game) -> Result<Rows, Refusal> {
    let (rules, position) = (game.rules(), game.position());
    let groups = groups(rules, position, game.legal_turns());
    let firsts: Vec<Turn> = groups.iter().map(|group| group[0]).collect();
    let replies: usize =
        firsts.iter().map(|&turn| position.after(rules, turn).turns(rules).len()).sum();
    let nodes_each = REPLY_NODES / replies.max(100) as u64;
    let mut rows = Vec::new();
    for (group, (turn, reply)) in groups.iter().zip(appraise_each(analyst, game, &firsts)?) {
        rows.push((reply.advantage, turn, row(analyst, game, group, &reply, nodes_each)?));
    }
    let share = |row: &MoveRow| row.losing_replies as f32 / row.replies.max(1) as f32;
    rows.sort_by(|(one, _, a), (other, _, b)| {
        let by_share = || share(b).total_cmp(&share(a));
        one.total_cmp(other).then_with(by_share).then(a.replies.cmp(&b.replies))
    });
    Ok(rows.into_iter().map(|(_, turn, row)| (turn, row)).collect())
}

pub(crate) fn with_own_games(
    rows: Rows,
    game: &Game,
    own: Option<&[(Shape, OwnResults)]>,
) -> Vec<MoveRow> {
    let with_own = |(turn, row): (Turn, MoveRow)| {
        let shape = Shape::of(game.rules(), &game.position().after(game.rules(), turn));
        let found = own.map(|own| own.iter().find(|(known, _)| *known == shape));
        let own = found.map(|found| found.map(|&(_, results)| results).unwrap_or_default());
        MoveRow { own, ..row }
    };
    rows.into_iter().map(with_own).collect()
}
