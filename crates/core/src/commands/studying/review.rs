//! Reviewing the game on the study board, and keeping what that shows about the player's own.

use merels_rules::{Game, Phase};
use merels_study::Puzzle;

use crate::app::core::Core;
use crate::app::host::{Host, Lent};
use crate::app::job::{Job, Reply, Step};
use crate::app::library::Library;
use crate::app::search::Search;
use crate::app::ticket::Ticket;
use crate::commands::playing::help::clear_advice;
use crate::game::family::family;
use crate::past::game::PastGame;
use crate::past::line::Line;
use crate::study::review::ReviewView;

pub fn review(host: &dyn Host, since: Option<usize>) -> Reply<ReviewView> {
    let mut core = host.core();
    let reviewed = core.study_board.analysis()?.game().clone();
    clear_advice(&mut core, &reviewed, None)?;
    let review = &core.study_board.analysis()?.review;
    if review.verdicts.complete {
        return conclude(core, host, since);
    }
    let search = Search::Review { step: Box::new(review.narrator.next_step()) };
    let ticket = Ticket::for_subject(&core);
    let job = Job::new(&mut core, ticket, search, move |mut core, host, taken| {
        core.study_board.analysis()?.review.take(taken);
        conclude(core, host, since)
    });
    Ok(job.into())
}

/// A complete review comes here again if the past games had yet to be loaded at its last step.
fn conclude(mut core: Lent<Core>, host: &dyn Host, since: Option<usize>) -> Reply<ReviewView> {
    let analysis = core.study_board.analysis()?;
    let review = analysis.review.view(since);
    let (Some(index), Some(own)) = (analysis.review.verdicts.decided_at, analysis.own()) else {
        return Ok(Step::Done(review));
    };
    let (own, game) = (own.clone(), analysis.game().clone());
    drop(core);
    learn_from(host, own, &game, index, review)
}

fn is_unreviewed(record: &PastGame, own: &PastGame) -> bool {
    record.decided_in.is_none()
        && family(&record.id) == family(&own.id)
        && Line::of(record) == Line::of(own)
}

/// Notes the phase of a finished game's deciding turn, and keeps the turn if it was the player's.
fn learn_from(
    host: &dyn Host,
    own: PastGame,
    game: &Game,
    index: usize,
    review: ReviewView,
) -> Reply<ReviewView> {
    let Some(outcome) = own.outcome else { return Ok(Step::Done(review)) };
    if !Library::open(host)?.games().iter().any(|game| is_unreviewed(game, &own)) {
        return Ok(Step::Done(review));
    }
    let position = game.positions()[index];
    let phase = position.phase(game.rules(), position.to_move());
    if own.player != Some(position.to_move()) || outcome.winner == own.player {
        note_deciding_phase(host, &own, phase);
        return Ok(Step::Done(review));
    }
    let search = Search::Puzzle { game: game.up_to(index), played: game.turns()[index] };
    let mut core = host.core();
    let job = Job::new(
        &mut core,
        Ticket::ALWAYS,
        search,
        move |mut core, host, puzzle: Option<Box<Puzzle>>| {
            if let Some(puzzle) = puzzle {
                let today = core.clock.today();
                core.state.learning.add_mistake(&puzzle, today);
                core.save();
            }
            drop(core);
            note_deciding_phase(host, &own, phase);
            Ok(Step::Done(review))
        },
    );
    Ok(job.into())
}

fn note_deciding_phase(host: &dyn Host, own: &PastGame, phase: Phase) {
    // If saving fails the player is being told so, and the next review tries again.
    let _ = Library::open(host).and_then(|mut library| {
        library.edit(|records| {
            for record in records.iter_mut().filter(|record| is_unreviewed(record, own)) {
                record.decided_in = Some(phase);
            }
        })
    });
}
