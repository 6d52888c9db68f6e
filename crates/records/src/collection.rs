use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::reader::read_one;
use crate::{MOST_BYTES, Record, RecordError, RecordFault};

/// The games of one input, all checked. It keeps the text and reads a game again when asked, so
/// that a file of very many games takes little more memory than its size.
#[derive(Clone, Debug)]
pub struct Collection {
    text: String,
    starts: Vec<usize>,
}

fn decode(bytes: &[u8]) -> String {
    let unmarked: &'static Encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrides the guess.
    unmarked.decode(bytes).0.into_owned()
}

impl Collection {
    /// Reads at least one game or position.
    ///
    /// # Errors
    ///
    /// If the input is empty or too large, or any game in it is faulty: none is kept then.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MOST_BYTES {
            return Err(RecordError::new("", RecordFault::TooLarge));
        }
        let (text, mut starts) = (decode(bytes), Vec::new());
        let mut rest = text.as_str();
        while let Some((_, after)) =
            read_one(rest).map_err(|error| RecordError { game: starts.len() + 1, ..error })?
        {
            starts.push(text.len() - rest.len());
            rest = after;
        }
        if starts.is_empty() {
            return Err(RecordError::new("", RecordFault::Empty));
        }
        Ok(Self { text, starts })
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn get(&self, index: usize) -> Option<Record> {
        Some(read_one(&self.text[*self.starts.get(index)?..]).ok()??.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = Record> + '_ {
        (0..self.count()).filter_map(|index| self.get(index))
    }
}
