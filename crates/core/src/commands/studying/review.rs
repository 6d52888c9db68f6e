//! Reviewing the game on the study board, and keeping what that shows about the player's own.

use merels_rules::{Game, Phase};
use merels_study::{Mistake, Puzzle};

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
    let (verdicts, story) = (&analysis.review.verdicts, &analysis.review.story);
    let Some(own) = analysis.own().filter(|_| verdicts.complete).cloned() else {
        return Ok(Step::Done(review));
    };
    let turning = story.turned_at.and_then(|index| story.mistake_at(index)).cloned();
    let (game, decided_at) = (analysis.game().clone(), verdicts.decided_at);
    drop(core);
    learn_from(host, own, game, decided_at, turning, review)
}

fn is_unreviewed(record: &PastGame, own: &PastGame) -> bool {
    record.decided_in.is_none()
        && family(&record.id) == family(&own.id)
        && Line::of(record) == Line::of(own)
}

/// Notes the phase of a finished game's deciding turn. If the player lost, the turning point that
/// the result names becomes a puzzle.
fn learn_from(
    host: &dyn Host,
    own: PastGame,
    game: Game,
    decided_at: Option<usize>,
    turning: Option<Mistake>,
    review: ReviewView,
) -> Reply<ReviewView> {
    let Some(winner) = own.outcome.map(|outcome| outcome.winner) else {
        return Ok(Step::Done(review));
    };
    let has_news = decided_at.is_some() || (winner.is_some() && turning.is_some());
    if !has_news || !Library::open(host)?.games().iter().any(|game| is_unreviewed(game, &own)) {
        return Ok(Step::Done(review));
    }
    let deciding = decided_at.map(|index| game.positions()[index]);
    let phase = deciding.map(|position| position.phase(game.rules(), position.to_move()));
    let is_players = |mistake: &Mistake| {
        own.player == Some(game.positions()[mistake.index].to_move()) && winner != own.player
    };
    let Some(mistake) = turning.filter(is_players) else {
        note_deciding_phase(host, &own, phase);
        return Ok(Step::Done(review));
    };
    let search = Search::Puzzle { game, mistake };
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

fn note_deciding_phase(host: &dyn Host, own: &PastGame, phase: Option<Phase>) {
    let Some(phase) = phase else { return };
    // If saving fails the player is being told so, and the next review tries again.
    let _ = Library::open(host).and_then(|mut library| {
        library.edit(|records| {
            for record in records.iter_mut().filter(|record| is_unreviewed(record, own)) {
                record.decided_in = Some(phase);
            }
        })
    });
}
