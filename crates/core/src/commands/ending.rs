//! Finding where the shown game turned, once it is over.

use merels_rules::{Game, Side};
use merels_study::Reviewer;
use serde::Serialize;

use crate::app::Core;
use crate::host::Host;
use crate::job::{Job, Reply, Step};
use crate::search::Search;
use crate::study::turning::turned_at;
use crate::ticket::Ticket;
use crate::view::points::{Men, Proposal, men_of};

/// The turn that lost the game, or that last let a win go in a drawn one.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurningPoint {
    /// Among the game's turns, from 0.
    index: usize,
    side: Side,
    turn: Proposal,
    /// As they stood after it.
    men: Men,
}

impl TurningPoint {
    fn new(game: &Game, index: usize) -> Self {
        Self {
            index,
            side: game.positions()[index].to_move(),
            turn: Proposal::new(&game.up_to(index), game.turns()[index]),
            men: men_of(game.rules().board(), &game.positions()[index + 1]),
        }
    }
}

pub fn turning_point(host: &dyn Host, revision: u32) -> Reply<Option<TurningPoint>> {
    let mut core = host.core();
    core.game_at(revision)?;
    review_further(&mut core)
}

/// Each step is kept, so a review that was called off carries on from there.
fn review_further(core: &mut Core) -> Reply<Option<TurningPoint>> {
    let shown = &core.state.game;
    let Some(outcome) = shown.outcome() else { return Ok(Step::Done(None)) };
    let game = &shown.board.game;
    let begun = core.ending_reviewer().cloned();
    let reviewer = begun.unwrap_or_else(|| Reviewer::new(game.clone(), Some(outcome)));
    if reviewer.is_complete() || game.turns().is_empty() {
        let index = turned_at(&reviewer.review(), Some(outcome));
        return Ok(Step::Done(index.map(|index| TurningPoint::new(game, index))));
    }
    let search = Search::Review { reviewer: Box::new(reviewer) };
    let ticket = Ticket::for_ending(core);
    let job = Job::new(core, ticket, search, |mut core, _, reviewer: Box<Reviewer>| {
        core.ending_review = Some((core.revision, *reviewer));
        review_further(&mut core)
    });
    Ok(job.into())
}
