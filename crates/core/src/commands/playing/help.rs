//! Advice about a rated game's position is help in that game, on whichever board it is asked for.

use merels_rules::{Game, Position, Side, Variant};

use crate::app::core::Core;
use crate::app::host::Host;
use crate::app::screen::View;
use crate::refusal::Refusal;
use crate::study::explorer::images::arrangement;

/// Many games share their first turns, so passing through one of those positions says nothing.
const COMMON_OPENING: u32 = 5;
/// Advice on the turns just played still tells how the game stands.
const RECENT_TURNS: usize = 2;

fn is_past_the_opening(game: &Game, position: &Position) -> bool {
    let placed = |side| u32::from(game.rules().variant.men().saturating_sub(position.hand(side)));
    placed(Side::White) + placed(Side::Black) > COMMON_OPENING
}

/// Whether advice on the `studied` line would bear on the next turn of `playing`.
fn bears_on(studied: &Game, playing: &Game) -> bool {
    let board = playing.rules().board();
    if studied.rules().board() != board {
        return false;
    }
    let now = playing.position();
    let recent = playing.positions().iter().rev().skip(1).take(RECENT_TURNS).copied();
    let recent = recent.filter(|position| is_past_the_opening(playing, position));
    let next = playing.legal_turns().into_iter().map(|turn| now.after(playing.rules(), turn));
    let near: Vec<_> = recent.chain([now]).chain(next).map(|at| arrangement(board, &at)).collect();
    let ends = [0, studied.turns().len()];
    studied.positions().iter().enumerate().any(|(index, position)| {
        (ends.contains(&index) || is_past_the_opening(studied, position))
            && near.contains(&arrangement(board, position))
    })
}

/// Refuses advice on the `studied` line if that would be help in a rated game, other than the
/// one with the id `exempt`.
pub(crate) fn clear_advice(
    core: &mut Core,
    studied: &Game,
    exempt: Option<&str>,
) -> Result<(), Refusal> {
    let helped: Vec<(String, Variant)> = (core.state.games())
        .filter(|game| Some(game.id.as_str()) != exempt && game.is_rating_at_stake(false))
        .filter(|game| bears_on(studied, &game.board.game))
        .map(|game| (game.id.clone(), game.setup.rules.variant))
        .collect();
    for (id, variant) in helped {
        // A newcomer is not asked. With the coach on nobody is, but the help must outlast the coach.
        if core.state.has_rating(variant) && !core.state.settings.coach {
            return Err(Refusal::WouldUnrate(id));
        }
        core.note_help(&id);
    }
    Ok(())
}

pub fn accept_help(host: &dyn Host, id: &str) -> View {
    let mut core = host.core();
    core.note_help(id);
    core.view()
}
