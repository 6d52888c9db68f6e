//! Files that are no records, which are refused as what they are.

use serde::de::IgnoredAny;

use crate::RecordFault;

/// Those of Office's and LibreOffice's files, old Office files, PDF, rich text, PNG and JPEG.
const SIGNATURES: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xFF\xD8\xFF"];
const MARKUP: [&[u8]; 4] = [b"<!doctype", b"<html", b"<?xml", b"<table"];

pub(crate) fn refuse_documents(bytes: &[u8]) -> Result<(), RecordFault> {
    let start = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let opens = |tag: &&[u8]| start.get(..tag.len()).is_some_and(|s| s.eq_ignore_ascii_case(tag));
    if SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) || MARKUP.iter().any(opens) {
        return Err(RecordFault::NotText);
    }
    Ok(())
}

/// Whole or cut short. A record may begin with a bracket too, but is no JSON to its end.
pub(crate) fn refuse_json(text: &str) -> Result<(), RecordFault> {
    let inside = text.trim_start().strip_prefix(['{', '[']).unwrap_or_default();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let is_json = inside.trim_start().starts_with(['"', '{', '['])
        && values.find_map(Result::err).is_none_or(|error| error.is_eof());
    if is_json { Err(RecordFault::Json) } else { Ok(()) }
}
