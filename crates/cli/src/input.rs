//! Reading a whole input, which may be endless.

use std::io::{self, Read};

/// The largest file of positions or of scores.
const MOST_LIST_BYTES: usize = 16 << 20;

/// One byte more than `most` is enough to refuse it.
pub fn bytes(input: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a file that has an item on each line.
pub fn list(input: impl Read) -> io::Result<String> {
    let bytes = bytes(input, MOST_LIST_BYTES)?;
    if bytes.len() > MOST_LIST_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MB", MOST_LIST_BYTES >> 20)));
    }
    let text = String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text"))?;
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}
