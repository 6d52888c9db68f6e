//! Setting a position up, and taking it to the analysis board.

use merels_records::Record;
use merels_rules::Game;

use crate::app::core::Core;
use crate::app::host::Host;
use crate::commands::studying::opening::{same_entry, show};
use crate::refusal::Refusal;
use crate::study::analysis::Analysis;
use crate::study::set_up::{SetUp, SetUpEdit, SetUpView};
use crate::study::study_board::StudyBoardView;

/// The game whose board is on screen.
fn shown_game(core: &Core) -> &Game {
    let studied = core.study_board.board().ok().filter(|_| core.study_board.is_shown);
    &studied.unwrap_or(&core.state.game.board).game
}

pub fn set_up(host: &dyn Host, edit: SetUpEdit) -> Result<SetUpView, Refusal> {
    let mut core = host.core();
    let shown = shown_game(&core);
    let begun = core.bookmarks.marks.value.set_up.unwrap_or_else(|| SetUp::of(shown));
    let set_up = begun.edited(edit, shown)?;
    core.bookmarks.marks.change(|marks| marks.set_up = Some(set_up));
    Ok(set_up.view())
}

/// Setting it up was work, so the position goes into the notebook at once.
pub(crate) fn analyse(host: &dyn Host) -> Result<StudyBoardView, Refusal> {
    let game = {
        let core = host.core();
        core.bookmarks.marks.value.set_up.ok_or(Refusal::NotFound)?.game(shown_game(&core))?
    };
    let is_start = game == Game::new(game.rules());
    let mut analysis = Analysis::new(Record::new(game));
    if !is_start {
        let same = same_entry(host, &analysis.notes.game.to_string())?;
        analysis.notes.keep(&[], same)?;
    }
    let view = show(host, analysis)?;
    host.core().bookmarks.marks.change(|marks| marks.set_up = None);
    Ok(view)
}
