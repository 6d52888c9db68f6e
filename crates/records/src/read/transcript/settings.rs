//! The rules that a record gives as Sanmill's settings, such as `PiecesCount = 12`.

use merels_rules::{HouseRule, Question, Rules, SHORT_ENDING_TURNS, Variant};

use crate::sanmill::{self, DIAGONALS, ENDING, FIXED, MEN, QUIET, RULES, SLIDING};
use crate::{RecordError, RecordFault};

/// The order in which they are tried, for a game that names none.
const GUESSES: [Variant; 4] = [Variant::Nine, Variant::Twelve, Variant::Lasker, Variant::Six];

pub(crate) fn switch(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

fn is_same(written: &str, value: &str) -> bool {
    switch(written).map_or(written.trim() == value, |is_on| is_on.to_string() == value)
}

/// The variants that fit the settings, in the order in which they are tried.
pub(crate) fn variants_set_by<'a>(
    get: impl Fn(&str) -> Option<&'a str>,
) -> Result<Vec<Variant>, RecordError> {
    let (mut variants, mut said) = ([&GUESSES[..], &[Variant::Eleven]].concat(), Vec::new());
    for name in [MEN, DIAGONALS, SLIDING] {
        let Some(written) = get(name) else { continue };
        let fits = |(setting, value): (&str, String)| setting == name && is_same(written, &value);
        variants.retain(|&variant| sanmill::layout(variant).into_iter().flatten().any(fits));
        said.push(format!("{name} = {written}"));
        if variants.is_empty() {
            return Err(RecordError::new(&said.join(", "), RecordFault::UnknownValue));
        }
    }
    // Eleven begins just as Twelve does, so it is never a guess.
    if variants.len() > 1 {
        variants.retain(|variant| GUESSES.contains(variant));
    }
    Ok(variants)
}

/// A game with another quiet limit is read as one that plays past a draw.
pub(crate) fn house_rules_set_by<'a>(
    get: impl Fn(&str) -> Option<&'a str>,
) -> Result<Vec<HouseRule>, RecordError> {
    let unplayed = |name: &str| {
        let setting = format!("{name} = {}", get(name).unwrap_or_default());
        RecordError::new(&setting, RecordFault::UnplayedRules)
    };
    let differs = |(name, value): &(&str, &str)| get(name).is_some_and(|set| !is_same(set, value));
    if let Some((name, _)) = FIXED.into_iter().find(differs) {
        return Err(unplayed(name));
    }
    let mut rules: Vec<HouseRule> = Vec::new();
    for (name, values) in RULES {
        let Some(written) = get(name) else { continue };
        let meant = values.iter().find(|(value, _)| is_same(written, value));
        let &(_, rule) = meant.ok_or_else(|| unplayed(name))?;
        // Two settings answer one question, and either may be the one that departs from the usual.
        let is_unusual = |rule: HouseRule| rule != rule.question().answers()[0];
        match rules.iter().find(|other| other.question() == rule.question() && is_unusual(**other))
        {
            Some(_) if is_unusual(rule) => return Err(unplayed(name)),
            Some(_) => {}
            None => rules.push(rule),
        }
    }
    let turns = |name| get(name)?.trim().parse().ok();
    rules.extend(turns(QUIET).and_then(HouseRule::quiet));
    rules.extend((turns(ENDING) == Some(SHORT_ENDING_TURNS)).then_some(HouseRule::ShortEnding));
    Ok(rules)
}

/// `variant` under those of the `set` rules that matter in it, by the name of the game that has
/// them all as its own, if there is one.
pub(crate) fn rules_set(variant: Variant, set: &[HouseRule]) -> Rules {
    let matters = |rule: &HouseRule| variant.depends_on(rule.question());
    let rules = Rules::standard(variant).with_all(set.iter().copied().filter(matters));
    let renamed = Variant::ALL
        .into_iter()
        .filter(|other| other.is_laid_out_like(variant))
        .map(|other| Rules::standard(other).with_all(rules.answers()));
    let is_own = |rules: &Rules| rules.house_rules().all(|rule| rule.question() == Question::Quiet);
    renamed.into_iter().find(is_own).unwrap_or(rules)
}
