//! The theme that the player has chosen, for the moments before the page has asked for it.

use merels_session::{Device, Session};
use serde_json::json;
use tauri::window::Color;

/// Each theme's name, and its `--page` in `theme.css`.
const THEMES: [LaunchTheme; 3] = [
    LaunchTheme { name: "light", page: Color(0xf1, 0xea, 0xdd, 0xff) },
    LaunchTheme { name: "dark", page: Color(0x18, 0x15, 0x12, 0xff) },
    LaunchTheme { name: "high-contrast", page: Color(0, 0, 0, 0xff) },
];

#[derive(Clone, Copy)]
pub struct LaunchTheme {
    name: &'static str,
    pub page: Color,
}

impl LaunchTheme {
    /// `None` if the system chooses.
    pub fn chosen(session: &Session, device: &dyn Device) -> Option<Self> {
        let view = session.answer(device, "view", &json!({})).ok()?;
        THEMES.into_iter().find(|theme| view["settings"]["theme"] == theme.name)
    }

    /// It runs before the document has a root, so it waits for one.
    pub fn script(self) -> String {
        let set = format!("document.documentElement.dataset.theme ??= '{}'", self.name);
        format!("document.addEventListener('readystatechange', () => {{ {set} }})")
    }
}
