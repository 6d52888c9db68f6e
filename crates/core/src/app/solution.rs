//! The complete solution, as far as the core knows of it. A host builds it and opens its files.

use merels_tables::SolutionTrouble;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolutionAction {
    /// Only says how far it has got.
    Look,
    /// Starts, resumes or repairs the app's own solution, in the background.
    Build,
    Pause,
    /// Stops using a chosen folder, leaving its files alone; or else deletes the app's own.
    Delete,
    /// Uses a complete solution that was built elsewhere.
    Choose {
        folder: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SolutionStage {
    /// This device does not build the solution.
    Unavailable,
    Absent,
    Building,
    Paused,
    Ready,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SolutionCost {
    pub minutes: u32,
    pub finished_megabytes: u32,
    pub peak_megabytes: u32,
    pub memory_megabytes: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SolutionView {
    pub stage: SolutionStage,
    /// From 0 to 1.
    pub fraction: f64,
    pub seconds_left: Option<u32>,
    pub chosen_folder: Option<String>,
    pub trouble: Option<SolutionTrouble>,
    pub cost: SolutionCost,
}
