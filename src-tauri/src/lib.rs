//! The Merels app: a window, and its dialogs, around a [`Session`].

mod commands;
#[cfg(desktop)]
mod desktop;
mod files;
mod haptics;
#[cfg(target_os = "linux")]
mod painting;
mod plugin_store;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use merels_session::Session;
use tauri::{App, Manager, RunEvent, Url, WebviewWindowBuilder};

use crate::plugin_store::PluginStore;

/// Windows and Android serve the embedded page under a host name, and the others by a scheme.
fn is_embedded(url: &Url) -> bool {
    url.scheme() == "tauri" || (url.host_str() == Some("tauri.localhost") && url.port().is_none())
}

fn open_session_and_window(app: &mut App) -> Result<(), Box<dyn std::error::Error>> {
    let folder = app.path().app_data_dir()?;
    #[cfg(desktop)]
    desktop::claim_folder_or_exit(app, &folder);
    let session = Session::open(folder, PluginStore::new(app.handle().clone()));
    // The local folder, so that Windows does not copy gigabytes along with a roaming profile.
    #[cfg(desktop)]
    let session = session.with_solution_folder(app.path().app_local_data_dir()?.join("solution"));
    app.manage(Arc::new(session));
    // Made here rather than by the configuration, so that a second launch shows no window.
    for window in &app.config().app.windows {
        // `tauri dev` serves the page itself.
        let dev_server = app.config().build.dev_url.as_ref().map(Url::origin);
        WebviewWindowBuilder::from_config(app, window)?
            // A content security policy does not stop the page, or a dropped link, from leaving.
            .on_navigation(move |url| is_embedded(url) || Some(url.origin()) == dev_server)
            .build()?;
    }
    #[cfg(target_os = "linux")]
    app.webview_windows().values().try_for_each(painting::paint_directly_without_gpu)?;
    Ok(())
}

/// Runs the app until it quits.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let context = tauri::generate_context!();
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = desktop::with_plugins(builder, &context.config().identifier);
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init()).plugin(tauri_plugin_fs::init());
    let built = builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(commands::dispatch)
        .setup(open_session_and_window)
        .build(context);
    match built {
        Ok(app) => app.run(|app, event| {
            if let (RunEvent::Exit, Some(session)) = (event, app.try_state::<Arc<Session>>()) {
                session.suspend();
            }
        }),
        Err(error) => {
            eprintln!("Merels could not start: {error}");
            std::process::exit(1);
        }
    }
}
