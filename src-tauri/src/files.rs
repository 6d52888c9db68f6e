//! The system's file dialogs, and the files that the player picks in them. Each call blocks until
//! the player has chosen or cancelled.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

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

pub fn save(app: &AppHandle, title: String, name: &str, text: &str) -> io::Result<bool> {
    let Some(path) = dialog(app, title).set_file_name(name).blocking_save_file() else {
        return Ok(false);
    };
    write(app, path, text).map(|()| true)
}

#[cfg(desktop)]
pub fn ask_for_folder(app: &AppHandle, title: String) -> Option<PathBuf> {
    dialog(app, title).blocking_pick_folder()?.into_path().ok()
}

#[cfg(desktop)]
fn reader(_: &AppHandle, path: FilePath) -> io::Result<File> {
    File::open(path.into_path().map_err(io::Error::other)?)
}

/// An older file of that name stays whole until the new one is.
#[cfg(desktop)]
fn write(_: &AppHandle, path: FilePath, text: &str) -> io::Result<()> {
    let path = path.into_path().map_err(io::Error::other)?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    // Made like any other file, since a temporary one could be read by its owner alone.
    let mut part = tempfile::Builder::new().make_in(folder, |part| File::create_new(part))?;
    part.write_all(text.as_bytes())?;
    part.as_file().sync_all()?;
    part.persist(&path)?;
    Ok(())
}

#[cfg(mobile)]
pub fn ask_for_folder(_: &AppHandle, _: String) -> Option<PathBuf> {
    None
}

/// A phone's dialog gives an address that only the system can open.
#[cfg(mobile)]
fn reader(app: &AppHandle, path: FilePath) -> io::Result<File> {
    use tauri_plugin_fs::{FsExt, OpenOptions};
    app.fs().open(path, OpenOptions::new().read(true).clone())
}

#[cfg(mobile)]
fn write(app: &AppHandle, path: FilePath, text: &str) -> io::Result<()> {
    use tauri_plugin_fs::{FsExt, OpenOptions};
    let options = OpenOptions::new().read(false).write(true).create(true).truncate(true).clone();
    app.fs().open(path, options)?.write_all(text.as_bytes())
}
