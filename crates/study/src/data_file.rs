//! The form that the lessons' and the puzzles' files share.

/// The lines of a shipped data file, without its comments.
pub(crate) fn rows(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#'))
}
