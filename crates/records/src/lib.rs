//! Game records: one lenient reader for what people paste and save, and one strict writer.
//!
//! ```
//! let games = merels_records::Collection::read("1.A1 d6 2. d1 d2 3. g1 ×d2".as_bytes())?;
//! let record = games.iter().next().unwrap();
//! assert!(record.to_string().ends_with("1. a1 d6 2. d1 d2 3. g1xd2 *\n"));
//! # Ok::<(), merels_records::RecordError>(())
//! ```

mod error;
mod read;
mod record;
mod syntax;
mod tree;
mod write;

pub use error::{RecordError, RecordFault};
pub use read::collection::{Collection, Opened, Salvaged, read_annotated};
pub use record::{GameResult, Record};
pub use tree::annotated::Annotated;
pub use tree::editing::Cut;
pub use tree::note::{Mark, Note};
pub use tree::{MoveId, Part, START, Tree};
pub use write::{portable_position, searchable_text};

/// The largest input, in bytes.
pub const MOST_BYTES: usize = 32 << 20;
const MOST_TURNS: usize = 10_000;
const MOST_TAGS: usize = 256;
const DEEPEST_VARIATION: usize = 64;
/// These two hold only where a game is read with its notes.
const MOST_MOVES: usize = 20_000;
const MOST_NOTE_BYTES: usize = 1 << 20;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
