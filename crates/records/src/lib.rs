//! Game records: one lenient reader for what people paste and save, and one strict writer.

mod error;
mod exported;
mod read;
mod record;
mod sanmill;
mod syntax;
mod tag;
mod tree;
mod write;

pub use error::{RecordError, RecordFault};
pub use exported::{Summary, exported_length, exported_summary, searchable_text};
pub use read::collection::{Collection, Salvaged, read_annotated};
pub use read::reader::Opened;
pub use record::{GameResult, Record};
pub use sanmill::sanmill_options;
pub use syntax::games::variant_title;
pub use tree::annotated::Annotated;
pub use tree::editing::Cut;
pub use tree::note::{Mark, Note};
pub use tree::{MoveId, Part, START, Tree};
pub use write::portable_position;

/// The largest input, in bytes.
pub const MOST_BYTES: usize = 128 << 20;
/// The longest game.
pub const MOST_TURNS: usize = 10_000;
const MOST_TAGS: usize = 256;
const DEEPEST_VARIATION: usize = 64;
/// These two hold only where a game is read with its notes.
const MOST_MOVES: usize = 20_000;
const MOST_NOTE_BYTES: usize = 1 << 20;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
