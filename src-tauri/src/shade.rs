//! Whether what the system draws over the page should suit a light page or a dark one.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Light,
    Dark,
    /// The page takes the system's word for it, so the system must be left to choose.
    System,
}

impl Shade {
    /// `None` for an answer that holds no view, and so no settings.
    pub fn of_answer(answer: &Value) -> Option<Self> {
        // A restore answers with more than its view.
        let view = answer.get("view").unwrap_or(answer);
        Some(match view["settings"]["theme"].as_str()? {
            "system" => Self::System,
            "light" => Self::Light,
            _ => Self::Dark,
        })
    }
}
