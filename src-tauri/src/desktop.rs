//! What only desktops have: one window for each data folder, where the player left it.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

use tauri::{App, AppHandle, Builder, Manager, Wry};
use tauri_plugin_window_state::StateFlags;

/// How long a launch waits for an instance that is just quitting.
const LOCK_ATTEMPTS: u32 = 20;
const LOCK_RETRY: Duration = Duration::from_millis(50);

/// Holds the data folder's lock until the process ends.
struct FolderLock {
    _file: File,
}

pub fn with_plugins(builder: Builder<Wry>, identifier: &str) -> Builder<Wry> {
    // Launches with different data folders have nothing to share, so they get different names.
    let mut data_home = DefaultHasher::new();
    std::env::var_os("XDG_DATA_HOME").hash(&mut data_home);
    let mut single_instance =
        tauri_plugin_single_instance::Builder::new().callback(|app, _, _| bring_to_front(app));
    if std::env::var_os("XDG_DATA_HOME").is_some() {
        single_instance =
            single_instance.dbus_id(format!("{identifier}.d{:x}", data_home.finish()));
    }
    builder.plugin(single_instance.build()).plugin(window_state().build())
}

fn window_state() -> tauri_plugin_window_state::Builder {
    let state = tauri_plugin_window_state::Builder::new();
    // Wayland places windows itself. The size that it reports includes the frame, so a restored
    // window would grow at every launch. The file is apart, as X11 would restore a size of zero.
    #[cfg(target_os = "linux")]
    if crate::linux::wayland::is_in_use() {
        return state.with_state_flags(StateFlags::MAXIMIZED).with_filename(".window-wayland.json");
    }
    state.with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
}

fn bring_to_front(app: &AppHandle) {
    for window in app.webview_windows().values() {
        // A window manager may refuse either, and then there is nothing more to try.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}

/// Ends a second launch that the single-instance plugin could not see, as without D-Bus.
pub fn claim_folder_or_exit(app: &App, folder: &Path) {
    let path = folder.join("lock");
    let created = fs::create_dir_all(folder).and_then(|()| File::create(&path));
    // On a disk that takes no lock file, play goes on and saving gives its own warning.
    let Ok(file) = created.or_else(|_| File::open(&path)) else { return };
    for _ in 0..LOCK_ATTEMPTS {
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            app.manage(FolderLock { _file: file });
            return;
        }
        std::thread::sleep(LOCK_RETRY);
    }
    eprintln!("Merels is already open.");
    std::process::exit(0);
}
