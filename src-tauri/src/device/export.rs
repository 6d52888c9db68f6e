//! What each system needs in order to save an export.

/// Writes the file that the player chose. An older one stays whole until the new one is, unless
/// the system allows only that one file to be written, as macOS does in its guarded folders.
#[cfg(desktop)]
pub fn replace(path: &std::path::Path, bytes: &[u8]) -> std::io::Result<()> {
    use std::fs::File;
    use std::io::{ErrorKind, Write};

    let fill = |mut file: &File| file.write_all(bytes).and_then(|()| file.sync_all());
    let through_sibling = || -> std::io::Result<()> {
        let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
        // Made like any other file, since a temporary one could be read by its owner alone.
        let part = tempfile::Builder::new().make_in(folder, |part| File::create_new(part))?;
        fill(part.as_file())?;
        part.persist(path)?;
        Ok(())
    };
    match through_sibling() {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => fill(&File::create(path)?),
        result => result,
    }
}

/// Keeps the bytes in a file for as long as `copy` runs.
#[cfg(any(target_os = "ios", test))]
pub fn lend<T>(
    path: &std::path::Path,
    bytes: &[u8],
    copy: impl FnOnce() -> T,
) -> std::io::Result<T> {
    let copied = std::fs::write(path, bytes).map(|()| copy());
    // One that stays is written over by the next export.
    let _ = std::fs::remove_file(path);
    copied
}

/// Android adds the type's own ending to a name that has another, so the two must agree.
#[cfg(any(target_os = "android", test))]
pub fn media_type(name: &str) -> &'static str {
    match name.rsplit_once('.') {
        Some((_, "json")) => "application/json",
        Some((_, "pgn")) => "application/x-chess-pgn",
        Some((_, "png")) => "image/png",
        Some((_, "txt")) => "text/plain",
        _ => "application/octet-stream",
    }
}
