use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("{} is missing: the solution there is not complete", .0.display())]
    Missing(PathBuf),
    #[error("{} has been cut short: build the solution again to repair it", .0.display())]
    Cut(PathBuf),
    #[error("{} has been altered: build the solution again to repair it", .0.display())]
    Altered(PathBuf),
    #[error("{} was made by a newer version of Merels", .0.display())]
    Newer(PathBuf),
    #[error("{} cannot be read: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
}

impl TableError {
    pub(crate) fn from_io(path: PathBuf, source: io::Error) -> Self {
        match source.kind() {
            io::ErrorKind::NotFound => Self::Missing(path),
            io::ErrorKind::UnexpectedEof => Self::Cut(path),
            _ => Self::Unreadable { path, source },
        }
    }
}
