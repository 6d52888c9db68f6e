//! What a list needs to know of a game in the export form, without replaying it.

use merels_rules::{Rules, Side, Variant};

use crate::record::GameResult;
use crate::syntax::aside::unescape;
use crate::syntax::games::variant_title;
use crate::syntax::written::result;
use crate::tag::Tag;

pub struct Summary<'a> {
    pub variant: Variant,
    pub result: Option<GameResult>,
    pub has_name: bool,
    /// White, and then Black. These and the date are as written, with their escapes.
    pub players: [Option<&'a str>; 2],
    pub date: Option<&'a str>,
}

/// Each tag's name and its value as written, and then the moves.
fn tags_and_moves(exported: &str) -> (impl Iterator<Item = (&str, &str)>, &str) {
    let (tags, moves) = exported.split_once("\n\n").unwrap_or((exported, ""));
    let tags = tags.lines().filter_map(|tag| tag.strip_prefix('[')?.strip_suffix("\"]"));
    (tags.filter_map(|tag| tag.split_once(" \"")), moves)
}

fn variant_of(tag: &str) -> Option<Variant> {
    let titled = Variant::ALL.into_iter().find(|&one| variant_title(one) == tag);
    titled.or_else(|| Some(tag.parse::<Rules>().ok()?.variant))
}

/// None if the text is not in the export form.
pub fn exported_summary(exported: &str) -> Option<Summary<'_>> {
    let tags: Vec<(&str, &str)> = tags_and_moves(exported).0.collect();
    let value = |name: &str| Some(tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?.1);
    let known =
        |name| value(name).filter(|value| Tag::written(name, value).known_value().is_some());
    Some(Summary {
        variant: variant_of(value("Variant")?)?,
        result: result(value("Result")?)?.0,
        has_name: known("Event").is_some(),
        players: [known("White"), known("Black")],
        date: known("Date"),
    })
}

/// Who makes the first turn of the main line, and how many turns that has.
pub fn exported_length(exported: &str) -> (Side, usize) {
    // A comment's own closing braces are escaped.
    let spoken = tags_and_moves(exported).1.split('}');
    let words =
        spoken.flat_map(|part| part.split('{').take(1)).flat_map(str::split_ascii_whitespace);
    let (mut first, mut turns, mut depth) = (Side::White, 0, 0_usize);
    for word in words {
        depth += word.bytes().take_while(|&byte| byte == b'(').count();
        if depth == 0 && turns == 0 && word == "1..." {
            first = Side::Black;
        }
        turns += usize::from(depth == 0 && word.starts_with(char::is_lowercase));
        depth = depth.saturating_sub(word.bytes().rev().take_while(|&byte| byte == b')').count());
    }
    (first, turns)
}

/// What a search looks through, in lower case: its tags' values, its moves and its comments.
pub fn searchable_text(exported: &str) -> String {
    let (tags, moves) = tags_and_moves(exported);
    let mut text = String::with_capacity(exported.len());
    for (_, value) in tags {
        text.extend(value.split('\\').chain(["\n"]));
    }
    text.push_str(&if moves.contains("&#") { unescape(moves) } else { moves.to_owned() });
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase() }
}
