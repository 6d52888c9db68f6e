//! Rules as Sanmill's settings, which its records may list and its engine takes as options.

use merels_rules::HouseRule::{self, *};
use merels_rules::{Rules, Variant};

pub(crate) const MEN: &str = "PiecesCount";
pub(crate) const DIAGONALS: &str = "HasDiagonalLines";
pub(crate) const SLIDING: &str = "MayMoveInPlacingPhase";
pub(crate) const QUIET: &str = "NMoveRule";
pub(crate) const ENDING: &str = "EndgameNMoveRule";

/// Each setting, and the rule that each of its values stands for. The first is the usual one.
pub(crate) const RULES: [(&str, &[(&str, HouseRule)]); 8] = [
    (
        "BoardFullAction",
        &[("4", FullDraws), ("0", FullLoses), ("1", FullBothTake), ("3", FullTakes)],
    ),
    ("MayFly", &[("true", Flying), ("false", NoFlying)]),
    ("MayRemoveFromMillsAlways", &[("false", Protect), ("true", ProtectNever)]),
    ("MayRemoveMultiple", &[("false", OneMan), ("true", ManPerMill)]),
    ("RestrictRepeatedMillsFormation", &[("false", Remake), ("true", NoShuttle)]),
    ("OneTimeUseMill", &[("false", Remake), ("true", MillOnce)]),
    ("StalemateAction", &[("0", BlockedLoses), ("1", BlockedPasses), ("4", BlockedDraws)]),
    (
        "MillFormationActionInPlacingPhase",
        &[("0", PlacingTakes), ("1", PlacingTakesHand), ("4", PlacingLeavesDead)],
    ),
];

/// The settings of which Merels plays only one value.
pub(crate) const FIXED: [(&str, &str); 7] = [
    ("IsDefenderMoveFirst", "false"),
    ("flyPieceCount", "3"),
    ("PiecesAtLeastCount", "3"),
    ("CustodianCaptureEnabled", "false"),
    ("InterventionCaptureEnabled", "false"),
    ("LeapCaptureEnabled", "false"),
    ("StopPlacingWhenTwoEmptySquares", "false"),
];

/// The setting of this name, which may be in any case.
pub(crate) fn setting_named(name: &str) -> Option<&'static str> {
    let mut names = [MEN, DIAGONALS, SLIDING, QUIET, ENDING]
        .into_iter()
        .chain(RULES.map(|(name, _)| name))
        .chain(FIXED.map(|(name, _)| name));
    names.find(|known| known.eq_ignore_ascii_case(name))
}

/// The settings for a game's board and men, if Sanmill has that board.
pub(crate) fn layout(variant: Variant) -> Option<[(&'static str, String); 3]> {
    let has_diagonals = variant.board() == Variant::Twelve.board();
    (has_diagonals || variant.board() == Variant::Nine.board()).then(|| {
        [
            (MEN, variant.men().to_string()),
            (DIAGONALS, has_diagonals.to_string()),
            (SLIDING, variant.slides_while_placing().to_string()),
        ]
    })
}

/// The options with which Sanmill's engine plays `rules`.
///
/// # Errors
///
/// The name of the game or the house rule that it does not play.
pub fn sanmill_options(rules: Rules) -> Result<Vec<(&'static str, String)>, &'static str> {
    let mut options = layout(rules.variant).ok_or(rules.variant.name())?.to_vec();
    let quiet_limit = rules.quiet_limit().ok_or(QuietNone.word())?;
    let is_listed = |rule| RULES.iter().any(|(_, values)| values.iter().any(|row| row.1 == rule));
    let is_count = |rule| matches!(rule, Quiet100 | ShortEnding);
    if let Some(rule) = rules.departures().find(|&rule| !is_listed(rule) && !is_count(rule)) {
        return Err(rule.word());
    }
    options.extend(RULES.map(|(name, values)| {
        let (value, _) = values.iter().find(|(_, rule)| rules.has(*rule)).unwrap_or(&values[0]);
        (name, (*value).to_owned())
    }));
    let ending =
        if rules.has(ShortEnding) { merels_rules::SHORT_ENDING_TURNS } else { quiet_limit };
    options.extend([(QUIET, quiet_limit.to_string()), (ENDING, ending.to_string())]);
    Ok(options)
}
