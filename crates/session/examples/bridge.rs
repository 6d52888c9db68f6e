//! Serves a real session over standard input and output, so that browser tests can drive the
//! page without Tauri. Usage: `bridge DATA_FOLDER`.
//!
//! Each line in is `{"id": 1, "command": "undo", "args": {"revision": 4}}`, and each line out is
//! `{"id": 1, "ok": …}` or `{"id": 1, "error": …}`. Commands overlap, as they do in the app.

use std::path::PathBuf;
use std::{fs, io};

use merels_session::{Device, Haptic, PlainFiles, Session};
use serde_json::{Value, json};

/// In place of a dialog, the file is always `file` and the folder `chosen`, beside the data.
struct FixedChoices {
    folder: PathBuf,
}

impl Device for FixedChoices {
    fn open_file(&self, _title: String, _most: usize) -> io::Result<Option<Vec<u8>>> {
        fs::read(self.folder.join("file")).map(Some)
    }

    fn save_file(&self, _title: String, _name: &str, bytes: &[u8]) -> io::Result<bool> {
        fs::write(self.folder.join("file"), bytes).map(|()| true)
    }

    fn choose_folder(&self, _title: String) -> Option<String> {
        Some(self.folder.join("chosen").display().to_string())
    }

    fn haptic(&self, _kind: Haptic) {}
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: bridge DATA_FOLDER")?);
    let session =
        &Session::open(folder.clone(), PlainFiles).with_solution_folder(folder.join("solution"));
    let device = &FixedChoices { folder };
    std::thread::scope(|scope| {
        for line in io::stdin().lines() {
            let request: Value = serde_json::from_str(&line?)?;
            scope.spawn(move || {
                let command = request["command"].as_str().unwrap_or_default();
                match session.answer(device, command, &request["args"]) {
                    Ok(value) => println!("{}", json!({"id": request["id"], "ok": value})),
                    Err(error) => println!("{}", json!({"id": request["id"], "error": error})),
                }
            });
        }
        Ok(())
    })
}
