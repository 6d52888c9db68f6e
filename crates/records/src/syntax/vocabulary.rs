//! The words that a record may use, in English, German, French and Hungarian. The sides and
//! the results are known in Russian too, and the sides in a few more languages.

use merels_rules::Side;

use crate::GameResult;
use crate::sanmill::setting_named;
use crate::syntax::written::{MOVE, TAKES, after_word, move_number, result, start_of_line, turn};

/// Each list has `|` between its entries, which are in lower case.
const WHITE: &str =
    "white|weiß|weiss|les blancs|blancs|blanc|világos|fehér|белые|blancas|bianco|wit";
const BLACK: &str =
    "black|schwarz|les noirs|noirs|noir|sötét|fekete|чёрные|черные|negras|nero|zwart";
const RESIGNS: &str =
    "resigns|resigned|gibt auf|gab auf|abandonne|abandonnent|feladja|feladta|сдались";
const WINS: &str = "wins|won|gewinnt|gewann|gagne|gagnent|nyer|nyert|győzött|выиграли|победили";
const DRAW: &str = "draw|drawn|draw agreed|remis|nulle|partie nulle|döntetlen|ничья";
const LOSES: &str = "loses|lost|verliert|verlor|perd|perdent|veszít|vesztett";
/// What may follow the words for a result. "White wins by force" is an opinion, and no result.
const HOW: &str = "the game|by resignation|by agreement|by repetition|durch aufgabe|par abandon";
const ON_TIME: &str = "on time|auf zeit|au temps|időre";
/// No closing words, such as "White resigns", take more bytes.
const LONGEST_CLOSING: usize = 80;
const NUMBER_HEADINGS: &str = "№|no|nr|n|n°|num|number|move no|zugnummer|sorszám";
const REMOVAL_HEADINGS: &str = "x|taken|captured|removed|removal|prise|ütés";
const ADVICE_WORDS: &str =
    "best|better|alternative|hint|engine|besser|bester|meilleur|mieux|jobb|legjobb";
const REMARK_WORDS: &str = "comment|comments|note|notes|remark|remarks|time|mills|kommentar|\
    bemerkung|zeit|commentaire|remarque|temps|megjegyzés|idő";
const PLAYED_HEADINGS: &str = "moves|played|move played|züge|gespielt|coups|joué|coup joué";
const REPLY_HEADINGS: &str = "reply|answer|response|antwort|gegenzug|réponse|válasz|ответ";
/// Black's initial, and then White's.
const BLACK_FIRST: &str = "b w|s w|n b|s v|ч б";

const TAGS: [(&str, &str); 8] = [
    ("White", WHITE),
    ("Black", BLACK),
    ("Date", "date|datum|dátum"),
    ("Result", "result|ergebnis|résultat|eredmény|результат"),
    ("Variant", "variant|variante|változat"),
    ("Event", "event|subject|betreff|objet|tárgy"),
    ("Flying", "flying"),
    ("QuietLimit", "quietlimit|quiet limit"),
];

pub(crate) fn is_among(words: &str, word: &str) -> bool {
    words.split('|').any(|known| known == word)
}

pub(crate) fn side_named(text: &str) -> Option<(Side, &str)> {
    Side::BOTH
        .into_iter()
        .zip([WHITE, BLACK])
        .find_map(|(side, names)| Some((side, after_word(text, names)?)))
}

/// Whether a column with this heading has the numbers of the moves.
pub(crate) fn heads_numbers(heading: &str) -> bool {
    let word = heading.trim_end_matches(['.', '#', ' ']).to_lowercase();
    heading == "#" || is_among(NUMBER_HEADINGS, &word) || is_among(MOVE, &word)
}

/// Whether a column with this heading has the men that were taken.
pub(crate) fn heads_removals(heading: &str) -> bool {
    let heading = side_named(heading).map_or(heading, |(_, rest)| rest).to_lowercase();
    is_among(TAKES, &heading) || is_among(REMOVAL_HEADINGS, &heading)
}

fn is_short_and_has(heading: &str, known: &str) -> bool {
    let words = words_of(heading);
    words.len() <= 2 && words.iter().any(|word| is_among(known, word))
}

/// Whether a column with this heading says what might have been played, as "Best move" does.
pub(crate) fn heads_advice(heading: &str) -> bool {
    is_short_and_has(heading, ADVICE_WORDS)
}

/// Whether a column with this heading is only about the moves.
pub(crate) fn heads_remarks(heading: &str) -> bool {
    heads_advice(heading) || is_short_and_has(heading, REMARK_WORDS)
}

/// Whether a heading, such as "Move", may stand above the turns of both sides.
pub(crate) fn heads_played(heading: &str) -> bool {
    [MOVE, PLAYED_HEADINGS].iter().any(|words| is_among(words, &heading.to_lowercase()))
}

/// Whether a column with this heading, beside one headed "Move", has Black's turns.
pub(crate) fn heads_replies(heading: &str) -> bool {
    heads_played(heading) || is_among(REPLY_HEADINGS, &heading.to_lowercase())
}

/// Whether anything in the headings of two columns of turns gives the first to Black.
pub(crate) fn are_black_first(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(words_of);
    let names = |words: &[String], side| words.iter().any(|word| is_among(side, word));
    let ends = first.last().zip(second.last()).map(|(one, other)| format!("{one} {other}"));
    let counts_down = matches!(
        (&first[..], &second[..]),
        ([one, two], [other, unit]) if one == other && two == "2" && unit == "1"
    );
    counts_down
        || names(&first, BLACK) && !names(&first, WHITE)
        || names(&second, WHITE) && !names(&second, BLACK)
        || ends.is_some_and(|ends| is_among(BLACK_FIRST, &ends))
}

/// Whether a row's label, such as "Final result:", announces the result.
pub(crate) fn labels_result(label: &str) -> bool {
    words_of(label).iter().any(|word| tag_named(word) == Some("Result"))
}

/// The English name of a tag that means something to Merels.
pub(crate) fn tag_named(name: &str) -> Option<&'static str> {
    let name = name.trim().to_lowercase();
    let own = TAGS.iter().find(|(_, names)| is_among(names, &name));
    own.map(|(english, _)| *english).or_else(|| setting_named(&name))
}

/// The result in a line such as "White resigns". A bare "resigns" is of the side `to_move`.
pub(crate) fn closing_words(line: &str, to_move: Side) -> Option<GameResult> {
    // "Draw?" is an offer.
    if line.contains('?') {
        return None;
    }
    let in_row =
        || turn(line).filter(|(cell, _)| cell.bare_number().is_some()).map(|(_, rest)| rest);
    let line = move_number(line).map(|(_, rest)| rest).or_else(in_row).unwrap_or(line);
    let line = match line.split_once([':', ',', ';', '\t']) {
        Some((name, value)) if tag_named(name.trim_matches('"')) == Some("Result") => value,
        _ => line,
    };
    let line = line.trim_matches(|letter: char| !letter.is_alphanumeric());
    let (side, words) = side_named(line).map_or((None, line), |(side, rest)| (Some(side), rest));
    let ends_with = |rest: &str, known| after_word(rest, known) == Some("");
    let is_all = |known| {
        let is_end =
            |rest: &str| rest.is_empty() || ends_with(rest, HOW) || ends_with(rest, ON_TIME);
        after_word(words, known).is_some_and(is_end)
    };
    let is_out_of_time = || after_word(words, LOSES).is_some_and(|rest| ends_with(rest, ON_TIME));
    match side {
        _ if is_all(RESIGNS) => Some(GameResult::Win(side.unwrap_or(to_move).opponent())),
        Some(side) if is_out_of_time() => Some(GameResult::Win(side.opponent())),
        Some(side) => is_all(WINS).then_some(GameResult::Win(side)),
        None if is_all(DRAW) => Some(GameResult::Draw),
        None => result(line).filter(|(_, rest)| rest.is_empty())?.0,
    }
}

/// Whether the rest of the line is closing words.
pub(crate) fn begins_closing_words(text: &str) -> bool {
    text.chars().take(2).all(char::is_alphabetic)
        && closing_words(start_of_line(text, LONGEST_CLOSING), Side::White).is_some()
}

/// Whether closing words say that the game was lost on time.
pub(crate) fn says_on_time(closing: &str) -> bool {
    let closing = closing.to_lowercase();
    ON_TIME.split('|').any(|words| closing.contains(words))
}

/// Lower-case words, with German compounds such as "Zwölfermühle" taken apart.
pub(crate) fn words_of(text: &str) -> Vec<String> {
    let mut text = text.to_lowercase().replace('\u{308}', "e");
    for game in ["mühle", "muehle", "muhle", "morris"] {
        text = text.replace(game, &format!(" {game}"));
    }
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
