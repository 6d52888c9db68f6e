#[cfg(feature = "shipped")]
use std::path::Path;
use std::path::PathBuf;

use merels_rules::{Position, Rules};

use crate::cache::Cache;
use crate::error::TableError;
use crate::format::{Address, TableFile};
use crate::material::{Material, Solved, is_solved};
use crate::shipped::pack::TablePack;
use crate::value::{Cell, Entry, Value};

const CACHED_CELLS: usize = 16 << 20;
/// Well under the 256 open files that macOS allows by default.
const OPEN_FILES: usize = 64;

/// Looks up exact values. There is no loading step: a look-up reads and unpacks one small block.
pub struct Tables {
    pack: TablePack,
    /// The large games that are completely solved, each with its folder.
    solutions: Vec<(Solved, PathBuf)>,
    files: Cache<Material, TableFile>,
    blocks: Cache<(Material, usize), Vec<Cell>>,
}

#[cfg(feature = "shipped")]
fn check_files(game: Solved, folder: &Path) -> Result<(), TableError> {
    Material::all(game).into_iter().try_for_each(|table| {
        let path = folder.join(table.file_name());
        path.metadata().map(drop).map_err(|error| TableError::from_io(path, error))
    })
}

impl Tables {
    /// The tables inside the program: all of Six, and the first placements and small endings of
    /// Nine and Twelve.
    #[cfg(feature = "shipped")]
    pub fn shipped() -> Self {
        Self::from_pack(TablePack::shipped())
    }

    pub fn from_pack(pack: TablePack) -> Self {
        Self {
            pack,
            solutions: Vec::new(),
            files: Cache::new(OPEN_FILES, |_| 1),
            blocks: Cache::new(CACHED_CELLS, Vec::len),
        }
    }

    /// The shipped tables and the complete solutions in `folder`: Nine's, Twelve's or both. This
    /// only checks that every file is there; each look-up checks what it reads.
    ///
    /// # Errors
    ///
    /// If neither is whole, since a file is missing or cannot be reached.
    #[cfg(feature = "shipped")]
    pub fn with_solution(folder: &Path) -> Result<Self, TableError> {
        let whole = Solved::LARGE.into_iter().filter(|&game| check_files(game, folder).is_ok());
        let solutions: Vec<_> = whole.map(|game| (game, folder.to_owned())).collect();
        if !solutions.is_empty() {
            return Ok(Self { solutions, ..Self::shipped() });
        }
        let is_begun = |&game: &Solved| {
            Material::all(game).iter().any(|table| folder.join(table.file_name()).exists())
        };
        Self::with_solution_of(
            Solved::LARGE.into_iter().find(is_begun).unwrap_or(Solved::Nine),
            folder,
        )
    }

    /// As [`Tables::with_solution`], for one game.
    #[cfg(feature = "shipped")]
    pub fn with_solution_of(game: Solved, folder: &Path) -> Result<Self, TableError> {
        check_files(game, folder)?;
        Ok(Self { solutions: vec![(game, folder.to_owned())], ..Self::shipped() })
    }

    /// The tables that every device has, for answers that must be the same on all of them.
    #[must_use]
    pub fn without_solution(&self) -> Self {
        Self::from_pack(self.pack.clone())
    }

    /// Whether every position under these rules has a value here.
    pub fn are_complete_for(&self, rules: Rules) -> bool {
        is_solved(rules, |game| self.solutions.iter().any(|(solved, _)| *solved == game))
    }

    /// What the tables know of a position, or `None` if it is in none of them.
    ///
    /// # Errors
    ///
    /// If the file that holds the position is missing, damaged, unreadable or from a newer version.
    pub fn probe(
        &mut self,
        rules: Rules,
        position: &Position,
    ) -> Result<Option<Entry>, TableError> {
        let Some(game) = Solved::of(rules) else { return Ok(None) };
        if position.has_too_few_men() {
            return Ok(Some(Entry { value: Value::Loss, resistance: Some(0) }));
        }
        let material = Material::of(game, position);
        let solution = self.solutions.iter().find(|(solved, _)| *solved == game);
        let file = match (self.pack.file(material), solution) {
            (Some(bytes), _) => self
                .files
                .get_or_make(material, || TableFile::in_memory(bytes.clone(), material))?,
            (None, Some((_, folder))) => {
                self.files.get_or_make(material, || TableFile::open(folder, material))?
            }
            (None, None) => return Ok(None),
        };
        let Some((block, cell)) = file.locate(Address::new(game.rings(position))) else {
            return Ok(None);
        };
        let cell = self.blocks.get_or_make((material, block), || file.decode(block))?[cell];
        Ok(Some(Entry {
            value: cell.value(),
            resistance: cell.resistance().filter(|_| file.has_resistance()),
        }))
    }
}
