//! The past games as a whole: the archive's records, and those still waiting in the state.

use std::collections::BTreeSet;

use crate::app::host::{Host, Lent};
use crate::game::GameInPlay;
use crate::past::archive::{Archive, GAMES_PREFIX, Volume};
use crate::past::game::PastGame;
use crate::past::join::join;
use crate::past::line::Line;
use crate::past::rated_counts::RatedCounts;
use crate::refusal::{Refusal, file_refusal};
use crate::saved::state::State;
use crate::storage::notice::Notice;

/// It holds the archive, and borrows the core only for moments, so play goes on meanwhile.
pub(crate) struct Library<'a> {
    host: &'a dyn Host,
    pub archive: Lent<'a, Archive>,
}

/// Moves games that have ended to the archive. A host calls this after each request.
/// It says whether any were moved.
pub fn file_past_games(host: &dyn Host) -> bool {
    let has_unfiled = !host.core().state.unfiled.is_empty();
    // Whoever has the archive will file them, and until then they are safe in the state.
    has_unfiled
        && host
            .archive_if_free()
            .is_some_and(|archive| archive.is_newest_loaded() && Library { host, archive }.file())
}

impl<'a> Library<'a> {
    /// A command that this refuses is sent again, so it must not have changed anything yet.
    pub fn open(host: &'a dyn Host) -> Result<Self, Refusal> {
        let archive = host.archive();
        archive.require_loaded(GAMES_PREFIX)?;
        Ok(Self { host, archive })
    }

    /// Says whether the archive now has them all.
    fn file(&mut self) -> bool {
        let unfiled = {
            let core = self.host.core();
            // A game must not be filed while the saved state still has it in play.
            if !core.is_saved() {
                return false;
            }
            core.state.unfiled.clone()
        };
        if unfiled.is_empty() {
            return true;
        }
        let added = self.archive.add(&unfiled);
        let mut core = self.host.core();
        core.tell(self.archive.notices.drain(..));
        core.filing_trouble = added.err().map(Notice::from);
        if core.filing_trouble.is_none() {
            core.state.unfiled.drain(..unfiled.len());
            // A launch would find a single one in the newest volume, and spare it.
            if unfiled.len() > 1 {
                core.save();
            }
        }
        core.filing_trouble.is_none()
    }

    /// The archive's records, with what was deleted from it.
    pub fn volumes(&mut self) -> Volume {
        let volumes = self.archive.read_all();
        self.host.core().tell(self.archive.notices.drain(..));
        volumes
    }

    /// Every past game once, oldest first, and the state that goes with them.
    pub fn games_and_state(&mut self) -> (Vec<PastGame>, State) {
        let records = self.volumes().games;
        self.joined_with_state(records)
    }

    /// The same, from the archive's `records`.
    pub fn joined_with_state(&self, mut records: Vec<PastGame>) -> (Vec<PastGame>, State) {
        let state = self.host.core().state.clone();
        records.extend_from_slice(&state.unfiled);
        records.retain(|record| !state.is_void(record));
        // A game that was left can be back in play, after a restore.
        let playing: BTreeSet<Line> = state.open_games().map(Line::of_game_in_play).collect();
        records.retain(|record| {
            // Two friends may since have taken back some of its turns.
            let is_back = || {
                let is_same = |game: &GameInPlay| game.id == record.id;
                record.exchange.is_some() && state.open_games().any(is_same)
            };
            record.outcome.is_some() || !(is_back() || Line::of(record).is_covered_by_any(&playing))
        });
        let records = records.into_iter().map(|record| record.with_reset(state.statistics_since));
        let games = join(records.collect());
        let now = &mut self.host.core().state;
        // Unless a game has ended meanwhile. The next save stores it.
        if now.last_stamp == state.last_stamp {
            now.rated_counts = Some(RatedCounts::of(&games));
        }
        (games, state)
    }

    /// Saves the state's count of rated games, after the past games have changed.
    pub fn recount(&mut self) {
        let (_, before) = self.games_and_state();
        let mut core = self.host.core();
        if core.state.rated_counts != before.rated_counts {
            core.save();
        }
    }

    pub fn games(&mut self) -> Vec<PastGame> {
        self.games_and_state().0
    }

    /// Lets `edit` change or drop the records of each volume.
    pub fn edit(&mut self, edit: impl Fn(&mut Vec<PastGame>)) -> Result<(), Refusal> {
        self.host.core().save_if_behind();
        if !self.file() {
            return Err(Refusal::NotSaved);
        }
        // Twice, so that neither the state nor its backup holds a record as it was.
        for _ in 0..2 {
            self.host.core().require_saved()?;
        }
        let edited = self.archive.edit(edit);
        self.host.core().tell(self.archive.notices.drain(..));
        edited.map_err(file_refusal)
    }
}
