//! Commands of the first release that have since been renamed, kept for the programs that use them.

use serde_json::Value;

use crate::refusal::Refusal;
use crate::request::Request;

#[cfg(test)]
pub(crate) const OLD_COMMANDS: [&str; 2] = ["desk", "delete_games"];

impl Request {
    /// Reads a command by its present or its released name.
    ///
    /// # Errors
    ///
    /// If there is no such command, or an argument is missing or of the wrong shape.
    pub fn parse(command: &str, arguments: &Value) -> Result<Self, Refusal> {
        let present_name = match command {
            "desk" => "study_board",
            "delete_games" if arguments["id"].is_null() => "delete_all_games",
            "delete_games" => "delete_game",
            other => other,
        };
        Self::named(present_name, arguments)
    }
}
