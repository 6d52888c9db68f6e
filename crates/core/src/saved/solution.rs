use serde::{Deserialize, Serialize};

/// What the player has asked of a complete solution, so that a build carries on at the next launch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct SolutionChoice {
    pub building: bool,
    /// A solution made elsewhere. It is read, and never changed or deleted.
    pub chosen_folder: Option<String>,
}
