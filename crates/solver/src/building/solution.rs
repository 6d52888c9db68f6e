//! Builds the complete solution in a folder, piece by piece, so that it can stop and resume.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use merels_tables::{Material, Solved, TableError, TableFile, encode_table};

use crate::SolveError;
use crate::building::plan::{self, Step};
use crate::building::progress::{ProgressReporter, SolveProgress};
use crate::building::work_files::WorkFiles;
use crate::error::at;
use crate::fast::{Kernel, SolvedTable, solve_piece};
use crate::piece::Piece;

/// About how many rounds an ending takes to get halfway.
const HALFWAY_ROUNDS: f64 = 12.0;

/// The solution of one game in one folder, finished or not. Other games' may share the folder.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) folder: PathBuf,
    pub(crate) game: Solved,
    threads: usize,
    most_men: u8,
}

impl Solution {
    /// `game` is one of [`Solved::LARGE`].
    pub fn of(game: Solved, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), game, threads: 0, most_men: u8::MAX }
    }

    /// By default it uses every core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Solves only the positions with up to this many men left, board and hands together.
    #[must_use]
    pub fn up_to_men(self, most_men: u8) -> Self {
        Self { most_men, ..self }
    }

    pub(crate) fn pieces(&self) -> Vec<Piece> {
        Piece::all(self.game, self.most_men)
    }

    /// Where the solver keeps something of its own. Folders on players' disks have these names.
    fn own_path(&self, ending: &str) -> PathBuf {
        self.folder.join(match self.game {
            Solved::Nine => format!("solver{ending}"),
            game => format!("{}-solver{ending}", game.rules().variant.name()),
        })
    }

    fn work_files(&self) -> WorkFiles {
        WorkFiles::new(self.own_path("-work"))
    }

    fn lock_path(&self) -> PathBuf {
        self.own_path(".lock")
    }

    /// Whether a build was ever started here, and has not been deleted since.
    pub fn is_begun(&self) -> bool {
        self.lock_path().exists() || self.fraction_built() > 0.0
    }

    fn steps(&self, is_finished: impl Fn(Material) -> bool) -> Vec<Step> {
        let work = self.work_files();
        plan::steps(&self.pieces(), is_finished, |table| work.has(table))
    }

    /// How far the files have got, from 0 to 1, judging by their names alone.
    pub fn fraction_built(&self) -> f64 {
        let steps = self.steps(|table| self.folder.join(table.file_name()).exists());
        1.0 - plan::effort(steps.iter().map(|step| step.piece)) / plan::effort(self.pieces())
    }

    /// Solves whatever is missing or damaged. Setting `stop` ends it within moments, and loses
    /// only the piece in hand, as a kill does.
    ///
    /// # Errors
    ///
    /// If it is stopped, another program is building there, space or memory is short, or a file
    /// cannot be written or is from a newer version.
    pub fn build(
        &self,
        stop: &AtomicBool,
        report: &(dyn Fn(SolveProgress) + Sync),
    ) -> Result<(), SolveError> {
        fs::create_dir_all(&self.folder).map_err(at(&self.folder))?;
        let _lock = self.lock()?;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .build()
            .map_err(io::Error::other)?;
        let mut damaged = HashSet::new();
        loop {
            match pool.install(|| self.run(stop, report)) {
                // The file is gone now, so the next plan makes it again. Twice is a failing disk.
                Err(SolveError::DamagedWork(path)) if damaged.insert(path.clone()) => {}
                result => return result,
            }
        }
    }

    /// Deletes the solution's own files, and the folder if that leaves it empty.
    ///
    /// # Errors
    ///
    /// If another program is building there, or a file cannot be deleted.
    pub fn delete(&self) -> Result<(), SolveError> {
        if !self.folder.exists() {
            return Ok(());
        }
        let lock = self.lock()?;
        self.work_files().discard_all()?;
        let tables =
            Material::all(self.game).into_iter().map(|table| self.folder.join(table.file_name()));
        for path in tables.flat_map(|path| [partial(&path), path]).filter(|path| path.exists()) {
            fs::remove_file(&path).map_err(at(&path))?;
        }
        drop(lock);
        let _ = fs::remove_file(self.lock_path());
        let _ = fs::remove_dir(&self.folder);
        Ok(())
    }

    fn lock(&self) -> Result<File, SolveError> {
        let path = self.lock_path();
        let file = File::create(&path).map_err(at(&path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(SolveError::Busy(self.folder.clone())),
            // Some network file systems have no locks.
            _ => Ok(file),
        }
    }

    fn finished_tables(&self, stop: &AtomicBool) -> Result<HashSet<Material>, SolveError> {
        let mut finished = HashSet::new();
        for table in self.pieces().into_iter().flat_map(Piece::tables) {
            check_stop(stop)?;
            match TableFile::open(&self.folder, table).and_then(TableFile::check) {
                Ok(()) => drop(finished.insert(table)),
                Err(TableError::Missing(_) | TableError::Cut(_) | TableError::Altered(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(finished)
    }

    fn run(
        &self,
        stop: &AtomicBool,
        report: &(dyn Fn(SolveProgress) + Sync),
    ) -> Result<(), SolveError> {
        let finished = self.finished_tables(stop)?;
        let steps = self.steps(|table| finished.contains(&table));
        let needed = plan::peak_bytes(&steps);
        let free = fs4::available_space(&self.folder).map_err(at(&self.folder))?;
        if free < needed {
            return Err(SolveError::NoSpace { needed, free });
        }

        let total = plan::effort(self.pieces()).max(1.0);
        let done = total - plan::effort(steps.iter().map(|step| step.piece));
        let mut reporter = ProgressReporter::new(total, done, report);
        reporter.report(0.0);
        let work = self.work_files();
        for Step { piece, keep, release } in steps {
            check_stop(stop)?;
            let (effort, mut rounds) = (plan::effort([piece]), 0.0);
            let halfway = HALFWAY_ROUNDS * piece.tables().len() as f64;
            let tables = solve_piece(Kernel::fastest(), &work, piece, |_, _| {
                rounds += 1.0;
                reporter.report(effort * rounds / (rounds + halfway));
                check_stop(stop)
            })?;
            for (material, table) in tables {
                // Writing waits for the disk, and meanwhile the other cores encode.
                let (kept, stored) = rayon::join(
                    || keep.contains(&material).then(|| work.keep(material, &table)),
                    || (!finished.contains(&material)).then(|| self.store(material, &table, stop)),
                );
                kept.into_iter().chain(stored).collect::<Result<(), _>>()?;
            }
            release.into_iter().for_each(|table| work.discard(table));
            reporter.finish_piece(effort);
        }
        work.discard_all()
    }

    fn store(
        &self,
        material: Material,
        table: &SolvedTable,
        stop: &AtomicBool,
    ) -> Result<(), SolveError> {
        let bytes = encode_table(material, table, false, stop).ok_or(SolveError::Stopped)?;
        write_whole(&self.folder.join(material.file_name()), &bytes)
    }
}

fn check_stop(stop: &AtomicBool) -> Result<(), SolveError> {
    if stop.load(Ordering::Relaxed) { Err(SolveError::Stopped) } else { Ok(()) }
}

fn partial(path: &Path) -> PathBuf {
    path.with_extension("part")
}

/// The file appears whole or not at all.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), SolveError> {
    let write = || {
        let mut file = File::create(partial(path))?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(partial(path), path)
    };
    write().map_err(at(path))
}
