//! Finding where the shown game turned, once it is over.

use merels_study::Narrator;

use crate::app::core::Core;
use crate::app::host::Host;
use crate::app::job::{Job, Reply, Step};
use crate::app::search::Search;
use crate::app::ticket::Ticket;
use crate::view::story::Moment;

/// The turn that lost the game, or that last let a win go in a drawn one.
pub fn turning_point(host: &dyn Host, revision: u32) -> Reply<Option<Moment>> {
    let mut core = host.core();
    core.game_at(revision)?.require_advice_allowed()?;
    review_further(&mut core)
}

/// Each step is kept, so a review that was called off carries on from there.
fn review_further(core: &mut Core) -> Reply<Option<Moment>> {
    let shown = &core.state.game;
    let Some(outcome) = shown.outcome() else { return Ok(Step::Done(None)) };
    let game = &shown.board.game;
    let begun = core.ending_review.take().filter(|(revision, _)| *revision == core.revision);
    let begin = || (core.revision, Narrator::new(game.clone(), Some(outcome)));
    let (_, narrator) = core.ending_review.insert(begun.unwrap_or_else(begin));
    if narrator.is_complete() || game.turns().is_empty() {
        let index = narrator.story().turned_at;
        return Ok(Step::Done(index.map(|index| Moment::new(game, index))));
    }
    let search = Search::Review { step: Box::new(narrator.next_step()) };
    let ticket = Ticket::for_ending(core);
    let job = Job::new(core, ticket, search, |mut core, _, taken| {
        if let Some((_, narrator)) = &mut core.ending_review {
            narrator.take(taken);
        }
        review_further(&mut core)
    });
    Ok(job.into())
}
