//! The system's file dialogs, and the files that the player picks in them. Each call blocks until
//! the player has chosen or cancelled.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use crate::device::export;

fn dialog(app: &AppHandle, title: String) -> FileDialogBuilder<Wry> {
    let dialog = app.dialog().file().set_title(title);
    #[cfg(desktop)]
    if let Some(window) = tauri::Manager::webview_windows(app).values().next() {
        return dialog.set_parent(window);
    }
    dialog
}

/// A file's bytes. One more than `most` is enough for the reader to refuse it.
pub fn open(app: &AppHandle, title: String, most: usize) -> io::Result<Option<Vec<u8>>> {
    let Some(path) = dialog(app, title).blocking_pick_file() else { return Ok(None) };
    let mut bytes = Vec::new();
    reader(app, path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

#[cfg(desktop)]
pub fn save(app: &AppHandle, title: String, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let Some(path) = dialog(app, title).set_file_name(name).blocking_save_file() else {
        return Ok(false);
    };
    export::replace(&path.into_path().map_err(io::Error::other)?, bytes).map(|()| true)
}

#[cfg(target_os = "android")]
pub fn save(app: &AppHandle, title: String, name: &str, bytes: &[u8]) -> io::Result<bool> {
    use std::io::Write;

    use tauri_plugin_fs::{FsExt, OpenOptions};

    // Without exactly one type, the dialog offers no place to save in.
    let dialog = dialog(app, title).add_filter(name, &[export::media_type(name)]);
    let Some(path) = dialog.set_file_name(name).blocking_save_file() else { return Ok(false) };
    let options = OpenOptions::new().read(false).write(true).create(true).truncate(true).clone();
    app.fs().open(path, options)?.write_all(bytes).map(|()| true)
}

/// The dialog copies the file of that name in the app's documents, and gives no leave to write.
#[cfg(target_os = "ios")]
pub fn save(app: &AppHandle, title: String, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let documents = tauri::Manager::path(app).document_dir().map_err(io::Error::other)?;
    export::lend(&documents.join(name), bytes, || {
        dialog(app, title).set_file_name(name).blocking_save_file().is_some()
    })
}

#[cfg(desktop)]
pub fn ask_for_folder(app: &AppHandle, title: String) -> Option<PathBuf> {
    dialog(app, title).blocking_pick_folder()?.into_path().ok()
}

#[cfg(mobile)]
pub fn ask_for_folder(_: &AppHandle, _: String) -> Option<PathBuf> {
    None
}

#[cfg(desktop)]
fn reader(_: &AppHandle, path: FilePath) -> io::Result<File> {
    File::open(path.into_path().map_err(io::Error::other)?)
}

/// A phone's dialog gives an address that only the system can open.
#[cfg(mobile)]
fn reader(app: &AppHandle, path: FilePath) -> io::Result<File> {
    use tauri_plugin_fs::{FsExt, OpenOptions};
    app.fs().open(path, OpenOptions::new().read(true).clone())
}
