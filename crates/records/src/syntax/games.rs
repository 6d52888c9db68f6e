//! The names of the games, in a `Variant` tag or a title.

use merels_rules::{Rules, Variant};

use crate::RecordFault;
use crate::syntax::vocabulary::{is_among, words_of};

/// Words for the game itself. Alone they mean Nine. Each list has `|` between its entries.
const GAME: &str = "morris|mühle|muehle|muhle|moulin|malom|merels";
const MEN: &str = "men|mens|man|mans|steine|pions";
/// Each game's count of men: as a number, and as the word that stands just before the game's.
const COUNTS: [(Variant, &str, &str); 7] = [
    (Variant::Lasker, "ten|10", "lasker"),
    (Variant::Twelve, "twelve|12|douze", "zwölfer|zwoelfer|zwolfer|tizenkettes"),
    (Variant::Six, "six|6", "sechser|hatos"),
    (Variant::Nine, "nine|9|neuf", "neuner|kilences"),
    (Variant::Three, "three|3|trois", "dreier|hármas"),
    (Variant::Five, "five|5|cinq", "fünfer|fuenfer|ötös"),
    (Variant::Eleven, "eleven|11|onze", "elfer|tizenegyes"),
];
/// A title as short as "Twelve" or "6 men" names these. "Three men" is more likely an ending.
const KNOWN_BY_COUNT: [Variant; 4] =
    [Variant::Nine, Variant::Six, Variant::Twelve, Variant::Lasker];
/// Further names, without their spaces.
const OTHER_NAMES: [(Variant, &str); 2] = [
    (Variant::Nine, "standard9mm"),
    (Variant::Russian, "onetimemill|russischemühle|russischemuehle|moulinrusse|oroszmalom"),
];
/// Sanmill's other games.
const UNPLAYED: [&str; 4] = ["Da San Qi", "Mul-Mulan", "Nerenchi", "El Filja"];
/// No name has more words.
const LONGEST_NAME: usize = 4;

pub const fn variant_title(variant: Variant) -> &'static str {
    match variant {
        Variant::Nine => "Nine Men's Morris",
        Variant::Six => "Six Men's Morris",
        Variant::Twelve => "Twelve Men's Morris",
        Variant::Lasker => "Lasker Morris",
        Variant::Three => "Three Men's Morris",
        Variant::Five => "Five Men's Morris",
        Variant::Eleven => "Eleven Men's Morris",
        Variant::Morabaraba => "Morabaraba",
        Variant::Dooz => "Dooz",
        Variant::Russian => "Russian Mill",
        Variant::ChengSanQi => "Cheng San Qi",
        Variant::ZhiQi => "Zhi Qi",
        Variant::ChamGonu => "Cham Gonu",
    }
}

/// Whether `letters`, which are in lower case, are those of `name`.
fn spells(letters: &str, name: &str) -> bool {
    letters.bytes().eq(name.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte | 0x20))
}

/// The game whose name has these `letters`, or else Sanmill's name for one that is not played.
fn by_name(letters: &str) -> Option<Result<Variant, &'static str>> {
    let titled = Variant::ALL.into_iter().find(|&one| spells(letters, variant_title(one)));
    let other =
        || OTHER_NAMES.iter().find(|(_, names)| is_among(names, letters)).map(|named| named.0);
    let unplayed = || UNPLAYED.into_iter().find(|name| spells(letters, name)).map(Err);
    titled.or_else(other).map(Ok).or_else(unplayed)
}

fn by_count(word: &str) -> Option<Variant> {
    let named =
        COUNTS.iter().find(|(_, plain, before)| is_among(plain, word) || is_among(before, word));
    named.map(|(variant, ..)| *variant)
}

/// The variant whose count is the word `at`, if that names it. "Round 6" does not.
fn counted_at(words: &[String], at: usize) -> Option<Variant> {
    let word = |index: Option<usize>| words.get(index?).map(String::as_str);
    let is = |index, known| word(index).is_some_and(|word| is_among(known, word));
    let (count, after_moulin) = (words[at].as_str(), is(at.checked_sub(2), "moulin"));
    let variant = by_count(count)?;
    let is_name = if COUNTS.iter().any(|(_, _, before)| is_among(before, count)) {
        is(Some(at + 1), GAME) || variant == Variant::Lasker && after_moulin
    } else {
        is(Some(at + 1), "men|mens|man|mans") && (is(Some(at + 2), GAME) || is(Some(at + 3), GAME))
            || is(Some(at + 1), "pions") && after_moulin
    };
    is_name.then_some(variant)
}

/// What a `Variant` tag names: a game, or rules in their text form.
pub(crate) fn rules_of_tag(value: &str) -> Result<Rules, RecordFault> {
    if let Ok(rules) = value.trim().parse() {
        return Ok(rules);
    }
    let words = words_of(value);
    let is_filler = |word: &&String| {
        is_among(GAME, word) || is_among(MEN, word) || is_among("s|jeu|du|de|à|a", word)
    };
    let counted = match words.iter().filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
        [] if words.iter().any(|word| is_among(GAME, word)) => Some(Variant::Nine),
        [count] => by_count(count),
        _ => None,
    };
    match counted.map(Ok).or_else(|| by_name(&words.concat())) {
        Some(Ok(variant)) => Ok(Rules::standard(variant)),
        Some(Err(_)) => Err(RecordFault::UnplayedRules),
        None => Err(RecordFault::UnknownValue),
    }
}

/// The games that a title names, each as [`by_name`] gives it. The game's bare name, as in
/// "Mühle club", names none.
pub(crate) fn games_in_title(title: &str) -> Vec<Result<Variant, &'static str>> {
    let words = words_of(title);
    let counted = match &words[..] {
        [alone] if alone.starts_with(char::is_alphabetic) && alone != "ten" => by_count(alone),
        [count, men] if is_among(MEN, men) => by_count(count),
        _ => None,
    };
    if let Some(variant) = counted.filter(|variant| KNOWN_BY_COUNT.contains(variant)) {
        return vec![Ok(variant)];
    }
    let named_at = |at: usize| {
        let mut letters = String::new();
        let spelt = words[at..].iter().take(LONGEST_NAME).find_map(|word| {
            letters += word;
            by_name(&letters)
        });
        spelt.or(counted_at(&words, at).map(Ok))
    };
    (0..words.len()).filter_map(named_at).collect()
}
