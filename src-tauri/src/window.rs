//! Opens the app's window.

use std::sync::Arc;

use merels_session::Session;
use tauri::{AppHandle, Manager, Url, WebviewWindowBuilder};

use crate::commands::ThisDevice;
use crate::launch_theme::LaunchTheme;

/// Windows and Android serve the embedded page under a host name, and the others by a scheme.
fn is_embedded(url: &Url) -> bool {
    url.scheme() == "tauri" || (url.host_str() == Some("tauri.localhost") && url.port().is_none())
}

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    let theme = LaunchTheme::chosen(&app.state::<Arc<Session>>(), &ThisDevice(app.clone()));
    for config in &app.config().app.windows {
        // `tauri dev` serves the page itself.
        let dev_server = app.config().build.dev_url.as_ref().map(Url::origin);
        let builder = WebviewWindowBuilder::from_config(app, config)?
            // A content security policy does not stop the page, or a dropped link, from leaving.
            .on_navigation(move |url| is_embedded(url) || Some(url.origin()) == dev_server);
        let builder = match theme {
            Some(theme) => {
                builder.background_color(theme.page).initialization_script(theme.script())
            }
            None => builder,
        };
        // Not in the configuration, where they would also size and move a phone's window.
        #[cfg(desktop)]
        let builder = builder.prevent_overflow().center();
        let _window = builder.build()?;
        #[cfg(target_os = "linux")]
        crate::linux::painting::paint_directly_without_gpu(&_window)?;
        #[cfg(target_os = "ios")]
        crate::ios::leave_safe_areas_to_page(&_window)?;
    }
    Ok(())
}
