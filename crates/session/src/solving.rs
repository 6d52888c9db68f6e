//! Building the complete solution in the background, on the player's own computer.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use merels_core::{SolutionAction, SolutionChoice, SolutionCost, SolutionStage, SolutionView};
use merels_solver::{Solution, SolveError, SolveProgress};
use merels_tables::{SolutionTrouble, Solved, Tables};

use crate::lock::lock;

/// The figures of `docs/solution.md`, with the minutes for one core. Asking the solver for its
/// disk space would hold Settings up, so a test does that.
fn cost(game: Solved) -> SolutionCost {
    let [minutes, finished_megabytes, peak_megabytes]: [u32; 3] = match game {
        Solved::Twelve => [21, 3_990, 13_900],
        _ => [7, 1_440, 4_900],
    };
    SolutionCost {
        // Memory, not the cores, sets the pace beyond a few threads.
        minutes: minutes.div_ceil(threads().min(4) as u32),
        finished_megabytes,
        peak_megabytes,
        memory_megabytes: 1_600,
    }
}

/// The tables of the solution in use for `game`, if all its files are there.
pub(crate) fn solution_tables(
    game: Solved,
    choice: &SolutionChoice,
    own_folder: Option<&Path>,
) -> Result<Tables, SolutionTrouble> {
    let folder = choice.chosen_folder.as_deref().map(Path::new).or(own_folder);
    Ok(Tables::with_solution_of(game, folder.ok_or(SolutionTrouble::NotSolved)?)?)
}

struct Build {
    stop: Arc<AtomicBool>,
    progress: Arc<Mutex<SolveProgress>>,
    thread: JoinHandle<Result<(), SolveError>>,
}

/// One game's solution.
pub(crate) struct Solving {
    pub game: Solved,
    /// Where the app builds its own solutions. None on phones.
    own_folder: Option<PathBuf>,
    build: Option<Build>,
    pub trouble: Option<SolutionTrouble>,
}

/// One core is left for the game.
fn threads() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

impl Solving {
    pub fn new(game: Solved, own_folder: Option<PathBuf>) -> Self {
        Self { game, own_folder, build: None, trouble: None }
    }

    fn own_solution(&self) -> Result<Solution, SolutionTrouble> {
        let folder = self.own_folder.as_deref().ok_or(SolutionTrouble::NotSolved)?;
        Ok(Solution::of(self.game, folder).with_threads(threads()))
    }

    /// Says whether a build is still running, and takes the result of one that has ended.
    pub fn is_building(&mut self) -> bool {
        if self.build.as_ref().is_some_and(|build| build.thread.is_finished()) {
            self.stop();
        }
        self.build.is_some()
    }

    /// Builds what is missing, and repairs what is damaged.
    pub fn start(&mut self) -> Result<(), SolutionTrouble> {
        if self.is_building() {
            return Ok(());
        }
        let solution = self.own_solution()?;
        let (stop, progress) =
            (Arc::new(AtomicBool::new(false)), Arc::<Mutex<SolveProgress>>::default());
        let (flag, latest) = (Arc::clone(&stop), Arc::clone(&progress));
        let work = move || {
            lock(&latest).fraction = solution.fraction_built();
            solution.build(&flag, &|progress| *lock(&latest) = progress)
        };
        let thread = thread::Builder::new().spawn(work).map_err(SolveError::from)?;
        self.build = Some(Build { stop, progress, thread });
        self.trouble = None;
        Ok(())
    }

    /// Returns once the solver has let go of its files.
    fn stop(&mut self) {
        let Some(build) = self.build.take() else { return };
        build.stop.store(true, Ordering::Relaxed);
        self.trouble = match build.thread.join() {
            Ok(Ok(()) | Err(SolveError::Stopped)) => None,
            Ok(Err(error)) => Some(error.into()),
            Err(_) => Some(SolutionTrouble::Failed { detail: "the solver crashed".into() }),
        };
    }

    /// Does what was asked, and notes it in `choice`.
    pub fn act(
        &mut self,
        action: SolutionAction,
        choice: &mut SolutionChoice,
    ) -> Result<(), SolutionTrouble> {
        match action {
            SolutionAction::Look => {}
            SolutionAction::Build => {
                self.start()?;
                choice.chosen_folder = None;
            }
            SolutionAction::Pause => self.stop(),
            SolutionAction::Delete if choice.chosen_folder.is_some() => {
                choice.chosen_folder = None;
                self.trouble = None;
            }
            SolutionAction::Delete => {
                self.stop();
                self.trouble = None;
                self.own_solution()?.delete()?;
            }
            SolutionAction::Choose { folder } => {
                Tables::with_solution_of(self.game, Path::new(&folder))?;
                self.stop();
                self.trouble = None;
                choice.chosen_folder = Some(folder);
            }
        }
        Ok(())
    }

    pub fn status(&self, choice: &SolutionChoice) -> SolutionView {
        let mut progress = SolveProgress::default();
        let mut trouble = self.trouble.clone();
        let tables = solution_tables(self.game, choice, self.own_folder.as_deref());
        let has_failed = trouble.is_some() && self.own_folder.as_deref().is_some_and(Path::exists);
        let stage = match (&self.build, self.own_solution(), tables) {
            (_, Err(_), _) => SolutionStage::Unavailable,
            (Some(build), ..) => {
                progress = *lock(&build.progress);
                SolutionStage::Building
            }
            (.., Ok(_)) => SolutionStage::Ready,
            (.., Err(gone)) if choice.chosen_folder.is_some() => {
                trouble = Some(gone);
                SolutionStage::Absent
            }
            (_, Ok(own), _) if own.is_begun() || has_failed => {
                progress.fraction = own.fraction_built();
                SolutionStage::Paused
            }
            _ => SolutionStage::Absent,
        };
        SolutionView {
            stage,
            fraction: progress.fraction,
            seconds_left: progress.time_left.map(|time| time.as_secs() as u32),
            chosen_folder: choice.chosen_folder.clone(),
            trouble,
            cost: cost(self.game),
        }
    }
}

impl Drop for Solving {
    fn drop(&mut self) {
        self.stop();
    }
}
