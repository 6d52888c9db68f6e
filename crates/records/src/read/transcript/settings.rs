//! The rules that a record gives as Sanmill's settings, such as `PiecesCount = 12`.

use merels_rules::Variant;

use crate::{RecordError, RecordFault};

/// The order in which they are tried, for a game that names none.
const GUESSES: [Variant; 4] = [Variant::Nine, Variant::Twelve, Variant::Lasker, Variant::Six];

/// Whether a variant has a setting's value.
type Has = fn(Variant, &str) -> bool;

const SETTINGS: [(&str, Has); 3] = [
    ("PiecesCount", |variant, value| value.trim().parse() == Ok(variant.men())),
    ("HasDiagonalLines", |variant, value| switch(value) == Some(variant == Variant::Twelve)),
    ("MayMoveInPlacingPhase", |variant, value| {
        switch(value) == Some(variant.slides_while_placing())
    }),
];

pub(crate) fn switch(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// The variants that fit the settings, in the order in which they are tried.
pub(crate) fn variants_set_by<'a>(
    get: impl Fn(&str) -> Option<&'a str>,
) -> Result<Vec<Variant>, RecordError> {
    let (mut variants, mut said) = (GUESSES.to_vec(), Vec::new());
    for (name, has) in SETTINGS {
        let Some(value) = get(name) else { continue };
        // Sanmill does not have Six's board.
        variants.retain(|&variant| variant != Variant::Six && has(variant, value));
        said.push(format!("{name} = {value}"));
        if variants.is_empty() {
            return Err(RecordError::new(&said.join(", "), RecordFault::UnknownValue));
        }
    }
    Ok(variants)
}

/// As Merels' own tags. A game with another quiet limit is read as one that plays past a draw.
pub(crate) fn house_rules_set_by<'a>(
    get: impl Fn(&str) -> Option<&'a str>,
) -> Vec<(&'static str, String)> {
    let limit = get("NMoveRule").filter(|turns| ["0", "100"].contains(turns));
    let rules = [("Flying", get("MayFly")), ("QuietLimit", limit)];
    rules.into_iter().filter_map(|(name, value)| Some((name, value?.to_owned()))).collect()
}
