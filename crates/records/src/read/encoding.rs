//! From an input's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::RecordFault;

/// This hint allows both Western and Central European encodings. With none, `g1×d2` in
/// Windows-1252 passes for Chinese.
const TOP_LEVEL_DOMAIN: &[u8] = b"eu";
/// The detector would take seconds over the largest input. It learns nothing from words in ASCII,
/// so it is shown only the others, and at most this many.
const MOST_WORDS_SHOWN: usize = 10_000;

pub(crate) fn decode(bytes: &[u8]) -> Result<String, RecordFault> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_ascii());
    for word in words.take(MOST_WORDS_SHOWN) {
        detector.feed(word, false);
        detector.feed(b" ", false);
    }
    // A byte-order mark overrides the guess.
    let (text, ..) = detector.guess(Some(TOP_LEVEL_DOMAIN), Utf8Detection::Allow).decode(bytes);
    // UTF-16 without that mark comes out with a NUL beside each letter.
    if text.contains('\0') { Err(RecordFault::NulCharacters) } else { Ok(text.into_owned()) }
}
