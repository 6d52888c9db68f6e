//! The records of past games, a hundred to a volume, so that neither launching nor saving slows
//! as they add up.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notebook::volumes::Notebook;
use crate::past::deleted::DeletedGame;
use crate::past::game::PastGame;
use crate::past::line::Line;
use crate::past::replayed::ReplayedGame;
use crate::refusal::Refusal;
use crate::storage::document::{self, Damaged, Untouchable};
use crate::storage::medium::Storage;
use crate::storage::notice::Notice;
use crate::storage::salvage::objects;

/// The start of the name of each volume.
pub const GAMES_PREFIX: &str = "games-";
pub(crate) const GAMES_PER_VOLUME: usize = 100;
const QUICK_VOLUMES: usize = 3;

/// One document's records, or those of several.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Volume {
    pub games: Vec<PastGame>,
    /// A deletion is noted in the save that makes it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted_games: Vec<DeletedGame>,
}

impl Volume {
    fn of_games(games: &[PastGame]) -> Self {
        Self { games: games.to_vec(), ..Self::default() }
    }

    fn room(&self) -> usize {
        GAMES_PER_VOLUME.saturating_sub(self.games.len() + self.deleted_games.len())
    }

    /// The same records, as documents of the usual size.
    fn split(&self) -> impl Iterator<Item = Self> + Clone {
        let deleted = self.deleted_games.chunks(GAMES_PER_VOLUME);
        let deleted =
            deleted.map(|games| Self { deleted_games: games.to_vec(), ..Self::default() });
        deleted.chain(self.games.chunks(GAMES_PER_VOLUME).map(Self::of_games))
    }
}

/// A host keeps this apart from the core, so that no tap waits while it is read.
pub struct Archive {
    storage: Arc<dyn Storage>,
    /// Hashes of the records that have been replayed, which is the slow part of reading.
    sound_records: HashSet<u64>,
    /// What reading has found that the player has yet to be told.
    pub(crate) notices: Vec<Notice>,
    /// The past games as last listed, so that scrolling reads nothing.
    pub(crate) history: Vec<PastGame>,
    /// The past games as the table of moves last replayed them.
    pub(crate) replayed: Option<Vec<ReplayedGame>>,
    /// It is lent with the past games, since it too can take a while to read.
    pub(crate) notebook: Notebook,
}

fn volume_name(number: u64) -> String {
    format!("{GAMES_PREFIX}{number:04}")
}

fn volume_numbers(storage: &dyn Storage) -> io::Result<BTreeSet<u64>> {
    document::numbers(storage, GAMES_PREFIX)
}

impl Archive {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            notebook: Notebook::new(Arc::clone(&storage)),
            storage,
            sound_records: HashSet::new(),
            notices: Vec::new(),
            history: Vec::new(),
            replayed: None,
        }
    }

    /// Takes the place of `earlier`, whose storage someone else has since written to.
    pub fn succeed(&mut self, earlier: Self) {
        self.notebook.undoable = earlier.notebook.undoable;
    }

    /// Comes before any reading of the documents whose names start with `prefix`.
    pub(crate) fn require_loaded(&self, prefix: &str) -> Result<(), Refusal> {
        if self.storage.is_loaded(prefix) { Ok(()) } else { Err(Refusal::NotLoaded) }
    }

    /// Whether the games are at hand, and so few that reading them keeps no tap waiting.
    pub(crate) fn is_quick_to_read(&self) -> bool {
        self.storage.is_loaded(GAMES_PREFIX)
            && volume_numbers(&*self.storage).is_ok_and(|numbers| numbers.len() <= QUICK_VOLUMES)
    }

    /// Whether all that `add` reads is there to be read.
    pub(crate) fn is_newest_loaded(&self) -> bool {
        match self.newest_number() {
            Ok(newest) => newest.is_none_or(|number| self.storage.is_loaded(&volume_name(number))),
            Err(error) => error.kind() != io::ErrorKind::WouldBlock,
        }
    }

    /// It leaves one that has read nothing.
    pub(crate) fn take_notebook(&mut self) -> Notebook {
        std::mem::replace(&mut self.notebook, Notebook::new(Arc::clone(&self.storage)))
    }

    fn newest_number(&self) -> io::Result<Option<u64>> {
        Ok(volume_numbers(&*self.storage)?.last().copied())
    }

    /// Saving twice changes the backup too, so damage to either file loses and revives nothing.
    fn save(&self, number: u64, volume: &Volume) -> io::Result<()> {
        (0..2).try_for_each(|_| document::save(&*self.storage, &volume_name(number), volume))
    }

    fn load(&mut self, number: u64) -> Result<Volume, Untouchable> {
        let mut is_sound = |game: &PastGame| {
            let mut hasher = DefaultHasher::new();
            (game.rules, game.level, game.player, &game.start, &game.turns).hash(&mut hasher);
            let hash = hasher.finish();
            self.sound_records.contains(&hash) || game.is_sound() && self.sound_records.insert(hash)
        };
        let loaded = document::load(&*self.storage, &volume_name(number), |volume: &Volume| {
            volume.games.iter().all(&mut is_sound)
        })?;
        let (volume, notice) = salvage(loaded.sound, &loaded.damaged);
        self.notices.extend(notice);
        if loaded.needs_saving {
            // If this fails, the same editions are there to be read next time.
            let _ = self.save(number, &volume);
        }
        Ok(volume)
    }

    /// Every record. A volume that cannot be read leaves a notice.
    pub(crate) fn read_all(&mut self) -> Volume {
        let numbers = volume_numbers(&*self.storage).unwrap_or_else(|error| {
            self.notices.push(Notice::unreadable(&error));
            BTreeSet::new()
        });
        let mut all = Volume::default();
        for number in numbers {
            match self.load(number) {
                Ok(volume) => {
                    all.games.extend(volume.games);
                    all.deleted_games.extend(volume.deleted_games);
                }
                Err(Untouchable::Newer) => self.notices.push(Notice::NewerGames),
                Err(Untouchable::Unreadable(error)) => {
                    self.notices.push(Notice::unreadable(&error))
                }
            }
        }
        all
    }

    pub(crate) fn read_newest(&mut self) -> Vec<PastGame> {
        let newest = self.newest_number().ok().flatten();
        newest.and_then(|number| self.load(number).ok()).unwrap_or_default().games
    }

    /// Adds `records` to the newest volume, and to new ones after it.
    pub(crate) fn add(&mut self, records: &[PastGame]) -> io::Result<()> {
        let mut number = self.newest_number()?.unwrap_or(1);
        let mut volume = self.load(number).unwrap_or_else(|_| {
            number += 1;
            Volume::default()
        });
        // An attempt that was cut short may have added some, and a redo can repeat an ending.
        let is_there = |record: &PastGame| {
            let repeats =
                |kept: &PastGame| kept.id == record.id && Line::of(kept) == Line::of(record);
            volume.games.contains(record) || record.later_ending && volume.games.iter().any(repeats)
        };
        let mut missing: Vec<PastGame> =
            records.iter().filter(|record| !is_there(record)).cloned().collect();
        let room = volume.room().min(missing.len());
        if room > 0 {
            volume.games.extend(missing.drain(..room));
            self.save(number, &volume)?;
        }
        let mut volumes = (number + 1..).zip(missing.chunks(GAMES_PER_VOLUME));
        volumes.try_for_each(|(number, games)| self.save(number, &Volume::of_games(games)))
    }

    /// Puts `records` in volumes of their own, and keeps those only if `then` succeeds too.
    pub(crate) fn add_volumes_and<T>(
        &mut self,
        records: &Volume,
        then: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        let first = self.newest_number()?.map_or(1, |newest| newest + 1);
        let volumes = (first..).zip(records.split());
        let saved = volumes.clone().try_for_each(|(number, volume)| self.save(number, &volume));
        saved.and_then(|()| then()).inspect_err(|_| {
            for (number, _) in volumes {
                // One that stays holds only sound games, which the player asked for.
                let _ = self.storage.remove(&volume_name(number));
            }
        })
    }

    /// Lets `edit` change or drop the records of each volume, and saves those that it changed.
    /// What it drops is noted as deleted.
    pub(crate) fn edit(&mut self, edit: impl Fn(&mut Vec<PastGame>)) -> io::Result<()> {
        self.history.clear();
        for number in volume_numbers(&*self.storage)? {
            match self.load(number) {
                Ok(before) => {
                    let mut after = before.clone();
                    edit(&mut after.games);
                    if after != before {
                        let left: Vec<_> = after.games.iter().map(DeletedGame::of).collect();
                        let dropped = before.games.iter().map(DeletedGame::of);
                        after.deleted_games.extend(dropped.filter(|game| !left.contains(game)));
                        self.save(number, &after)?;
                    }
                }
                Err(Untouchable::Unreadable(error)) => return Err(error),
                Err(Untouchable::Newer) => {}
            }
        }
        Ok(())
    }
}

/// The games of a volume's sound edition, and every sound one from its damaged editions.
fn salvage(sound: Option<Volume>, damaged: &[Damaged]) -> (Volume, Option<Notice>) {
    let has_sound_edition = sound.is_some();
    let mut volume = sound.unwrap_or_default();
    let Some(newest) = damaged.first() else { return (volume, None) };
    let Volume { games, deleted_games } = &mut volume;
    let mut seen = 0;
    for edition in damaged {
        let salvaged = PastGame::salvage(&edition.text);
        seen = salvaged.seen.max(seen);
        let known: BTreeSet<Line> = games.iter().map(Line::of).collect();
        games.extend(salvaged.games.into_iter().filter(|game| !known.contains(&Line::of(game))));
        let known = deleted_games.clone();
        deleted_games.extend(objects(&edition.text).filter(|game| !known.contains(game)));
    }
    let path = newest.path.clone();
    let notice = match (games.len(), seen.saturating_sub(games.len())) {
        (_, 0) if has_sound_edition => Notice::Restored { path },
        (0, 0) => Notice::Unrecoverable { path },
        (kept, lost) => Notice::GamesSetAside { path, kept, lost },
    };
    (volume, Some(notice))
}
