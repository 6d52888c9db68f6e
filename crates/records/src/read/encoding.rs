//! From an input's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::RecordFault;

/// The detector would take seconds over the largest input. It learns nothing from words in ASCII,
/// so it is shown only the others, and at most this many.
const MOST_WORDS_SHOWN: usize = 10_000;

/// The detector is told where a text is likely from by a top-level domain. It needs that, since
/// the same bytes are "Hélène" in the west and "Hélčne" in the east.
fn domain_for(language: Option<&str>) -> &'static [u8] {
    match language.and_then(|tag| tag.split(['-', '_']).next()) {
        Some("fr") => b"fr",
        // The detector takes `hu` to mean ISO-8859-2, and this to mean Windows-1250.
        Some("hu") => b"cz",
        // Any of Europe's. With no hint, `g1×d2` in Windows-1252 passes for Chinese.
        _ => b"eu",
    }
}

pub(crate) fn decode(bytes: &[u8], language: Option<&str>) -> Result<String, RecordFault> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_ascii());
    for word in words.take(MOST_WORDS_SHOWN) {
        detector.feed(word, false);
        detector.feed(b" ", false);
    }
    let encoding = detector.guess(Some(domain_for(language)), Utf8Detection::Allow);
    // A byte-order mark overrides the guess.
    let (text, ..) = encoding.decode(bytes);
    // UTF-16 without that mark comes out with a NUL beside each letter.
    if text.contains('\0') { Err(RecordFault::NulCharacters) } else { Ok(text.into_owned()) }
}
