//! What a job's result depends on, so that anyone can ask whether it is still wanted.

use merels_rules::Game;

use crate::app::core::Core;
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Ticket(Condition);

#[derive(Clone, Debug)]
enum Condition {
    Always,
    Game { revision: u32 },
    Reply { revision: u32, suspensions: u32 },
    Hint { revision: u32, suspensions: u32, hints: u32 },
    Ending { revision: u32, suspensions: u32, opened: u32 },
    Subject { opened: u32 },
    StudiedPosition { opened: u32, game: Box<Game> },
}

impl Ticket {
    pub(crate) const ALWAYS: Self = Self(Condition::Always);

    /// Holds until the games in play change.
    pub(crate) fn for_game(core: &Core) -> Self {
        Self(Condition::Game { revision: core.revision })
    }

    /// Holds until they change or the app is suspended.
    pub(crate) fn for_reply(core: &Core) -> Self {
        Self(Condition::Reply { revision: core.revision, suspensions: core.suspensions })
    }

    /// Holds until either of those, or a newer hint.
    pub(crate) fn for_hint(core: &Core) -> Self {
        let &Core { revision, suspensions, hints, .. } = core;
        Self(Condition::Hint { revision, suspensions, hints })
    }

    /// Holds as long as a reply's would, or until something is opened on the study board.
    pub(crate) fn for_ending(core: &Core) -> Self {
        let &Core { revision, suspensions, .. } = core;
        Self(Condition::Ending { revision, suspensions, opened: core.study_board.opened })
    }

    /// Holds until something else is opened on the study board.
    pub(crate) fn for_subject(core: &Core) -> Self {
        Self(Condition::Subject { opened: core.study_board.opened })
    }

    /// Holds while the study board shows the same turns.
    pub(crate) fn for_studied_position(core: &Core) -> Result<Self, Refusal> {
        let game = Box::new(core.study_board.board()?.game.clone());
        Ok(Self(Condition::StudiedPosition { opened: core.study_board.opened, game }))
    }

    /// # Errors
    ///
    /// If the job is no longer wanted. The refusal is the answer to its request.
    pub fn check(&self, core: &Core) -> Result<(), Refusal> {
        let (is_stale, is_stopped) = match &self.0 {
            Condition::Always => (false, false),
            Condition::Game { revision } => (*revision != core.revision, false),
            Condition::Reply { revision, suspensions } => {
                (*revision != core.revision, *suspensions != core.suspensions)
            }
            Condition::Hint { revision, suspensions, hints } => (
                *revision != core.revision,
                *suspensions != core.suspensions || *hints != core.hints,
            ),
            Condition::Ending { revision, suspensions, opened } => (
                *revision != core.revision,
                *suspensions != core.suspensions || *opened != core.study_board.opened,
            ),
            Condition::Subject { opened } => (*opened != core.study_board.opened, false),
            Condition::StudiedPosition { opened, game } => {
                let board = &core.study_board;
                (*opened != board.opened || board.board()?.game != **game, false)
            }
        };
        if is_stale {
            Err(Refusal::Stale)
        } else if is_stopped {
            Err(Refusal::Stopped)
        } else {
            Ok(())
        }
    }
}
