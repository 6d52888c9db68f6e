//! What stands above the moves: the tags, and with them the rules and the starting position.

use merels_rules::{Game, QuietLimit, Rules, Side, Variant};

use crate::read::transcript::settings::{house_rules_set_by, switch, variants_set_by};
use crate::syntax::headings::Headings;
use crate::syntax::position::set_up;
use crate::syntax::vocabulary::{closing_words, tag_named, variant_of_tag, variants_in_title};
use crate::syntax::written::{CELL_SIGNS, result};
use crate::tag::Tag;
use crate::tree::note::Note;
use crate::{GameResult, MOST_TAGS, Record, RecordError, RecordFault};

const TITLES: [&str; 2] = ["Event", "Title"];
const DESCRIPTIONS: [&str; 4] = ["White", "Black", "Date", "Event"];

#[derive(Clone, Default)]
pub(crate) struct Header {
    tags: Vec<Tag>,
    pub has_lines: bool,
    /// Each variant that a line of words names, with that line.
    titled: Vec<(Variant, String)>,
}

/// A line such as `White: Ann`, or the two cells of such a row.
fn field(line: &str) -> Option<(&'static str, &str)> {
    let bare = |text| {
        str::trim_matches(text, |sign| CELL_SIGNS.contains(&sign) || "; \t\u{A0}".contains(sign))
    };
    let (name, value) = bare(line).split_once([':', '=', ',', ';', '\t'])?;
    Some((tag_named(bare(name))?, bare(value)))
}

impl Header {
    pub fn is_untagged(&self) -> bool {
        self.tags.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        self.is_untagged() && !self.has_lines
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.is(name)).map(|tag| tag.value.as_str())
    }

    fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// A tag that comes again begins another game, unless it is one of a list, as of annotators.
    pub fn goes_on_with(&self, tag: &Tag, lines_ended: usize) -> bool {
        let is_listed = || {
            let means_nothing = tag_named(&tag.name).is_none() && !tag.is("FEN");
            means_nothing && lines_ended < 2 && !self.tags[0].is(&tag.name)
        };
        !self.has(&tag.name) || is_listed()
    }

    pub fn is_decided(&self) -> bool {
        self.get("Result").and_then(result_of).flatten().is_some()
    }

    pub fn says_unfinished(&self) -> bool {
        self.get("Result").and_then(result_of) == Some(None)
    }

    pub fn is_set_up(&self) -> bool {
        self.has("FEN")
    }

    /// The side to move in its position, if it has one.
    pub fn set_up_for(&self) -> Option<Side> {
        let is_blacks = matches!(self.get("FEN")?.split_whitespace().nth(1), Some("b" | "B"));
        Some(if is_blacks { Side::Black } else { Side::White })
    }

    pub fn add(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.add_tag(Tag::written(name, value))
    }

    pub fn add_if_new(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        if self.has(name) { Ok(()) } else { self.add(name, value) }
    }

    pub fn add_tag(&mut self, tag: Tag) -> Result<(), RecordError> {
        if self.tags.len() >= MOST_TAGS {
            return Err(RecordError::new(&tag.name, RecordFault::TooManyTags));
        }
        self.tags.push(tag);
        Ok(())
    }

    /// Makes tags of the lines of words above the moves. Those that fit none go to `opening`.
    pub fn take_lines(&mut self, lines: &[&str], opening: &mut Note) -> Result<(), RecordError> {
        self.translate_tags();
        let mut untagged = Vec::new();
        for &line in lines {
            let field = field(line).filter(|_| Headings::of(line).is_none());
            if field.is_none_or(|(name, _)| !["White", "Black"].contains(&name)) {
                self.note_title(line);
            }
            match field {
                // A single line is a title, whatever it says, unless it gives a rule or the result.
                Some((name, value))
                    if self.can_take(name, value)
                        && (lines.len() > 1 || !DESCRIPTIONS.contains(&name)) =>
                {
                    self.add(name, value)?;
                }
                _ => untagged.push(line),
            }
        }
        for line in untagged {
            let title = match lines {
                _ if line.is_empty() => continue,
                [_] => TITLES.into_iter().find(|name| !self.has(name)),
                _ if !line.contains(char::is_alphanumeric) => continue,
                _ if line.contains(": ") || line.contains(" = ") => None,
                _ => Some(TITLES[0]).filter(|name| !self.has(name)),
            };
            let is_row = lines.len() > 1;
            let line =
                if is_row { line.trim_matches([',', ';', '|', '"', '\t', ' ']) } else { line };
            match title {
                Some(name) => self.add(name, line)?,
                None => opening.add_comment(line),
            }
        }
        Ok(())
    }

    pub fn take_players(&mut self, headings: &Headings) -> Result<(), RecordError> {
        for (player, name) in headings.players.iter().zip(["White", "Black"]) {
            player.as_ref().map_or(Ok(()), |player| self.add_if_new(name, player))?;
        }
        Ok(())
    }

    fn can_take(&self, name: &str, value: &str) -> bool {
        !self.has(name) && (name != "Result" || result_of(value).is_some())
    }

    fn translate_tags(&mut self) {
        for index in 0..self.tags.len() {
            let Tag { name, value, .. } = &self.tags[index];
            let english = tag_named(name).filter(|&english| english != TITLES[0]);
            if let Some(english) = english.filter(|english| self.can_take(english, value)) {
                english.clone_into(&mut self.tags[index].name);
            }
        }
    }

    fn note_title(&mut self, line: &str) {
        for variant in variants_in_title(line) {
            if self.titled.iter().all(|(known, _)| *known != variant) {
                self.titled.push((variant, line.to_owned()));
            }
        }
    }

    /// The variant that a tag, a setting or a title names, or else those to try in turn.
    pub fn variants(&mut self) -> Result<Vec<Variant>, RecordError> {
        let says_nothing = |value: &str| value.trim().eq_ignore_ascii_case("custom");
        if self.get("Variant").is_some_and(says_nothing) {
            self.take("Variant");
        }
        if let Some(variant) = self.parsed("Variant", variant_of_tag)? {
            return Ok(vec![variant]);
        }
        let allowed = variants_set_by(|name| self.get(name))?;
        for (name, value) in house_rules_set_by(|name| self.get(name)) {
            self.add_if_new(name, &value)?;
        }
        for name in TITLES {
            self.note_title(self.get(name).unwrap_or_default().to_owned().as_str());
        }
        let has_five_ranks = self.get("FEN").is_some_and(|text| text.matches('/').count() == 4);
        match &self.titled[..] {
            _ if has_five_ranks => Ok(vec![Variant::Six]),
            _ if allowed.len() == 1 => Ok(allowed),
            [] => Ok(allowed),
            [(variant, _)] => Ok(vec![*variant]),
            [_, (_, line), ..] => Err(RecordError::new(line, RecordFault::TwoVariants)),
        }
    }

    fn take(&mut self, name: &str) -> Option<String> {
        let index = self.tags.iter().position(|tag| tag.is(name))?;
        self.tags.remove(index).known_value().map(str::to_owned)
    }

    fn parsed<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let unknown =
            || RecordError::new(&format!("{name} \"{value}\""), RecordFault::UnknownValue);
        parse(&value.trim().to_lowercase()).map(Some).ok_or_else(unknown)
    }

    /// The record before its first turn.
    pub fn into_record(mut self, variant: Variant) -> Result<Record, RecordError> {
        let position = self.take("FEN");
        self.take("SetUp");
        let mut rules = Rules::standard(variant);
        rules.flying = self.parsed("Flying", switch)?.unwrap_or(rules.flying);
        rules.quiet_limit = self.parsed("QuietLimit", quiet_limit)?.unwrap_or_default();
        let game = match position {
            Some(text) => set_up(rules, &text).map_err(|fault| RecordError::new(&text, fault))?,
            None => Game::new(rules),
        };
        Ok(Record {
            game,
            result: self.parsed("Result", result_of)?.flatten(),
            date: self.take("Date"),
            white: self.take("White"),
            black: self.take("Black"),
            other_tags: self.tags,
        })
    }
}

/// The inner `None` is that of an unfinished game.
fn result_of(text: &str) -> Option<Option<GameResult>> {
    let written = result(text).filter(|(_, rest)| rest.is_empty()).map(|(result, _)| result);
    // Words that depend on whose turn it is do not say who won.
    let [one, other] = Side::BOTH.map(|side| closing_words(text, side));
    written.or(one.filter(|_| one == other).map(Some))
}

fn quiet_limit(text: &str) -> Option<QuietLimit> {
    let limits = [QuietLimit::Fifty, QuietLimit::Hundred, QuietLimit::Unlimited];
    limits.into_iter().find(|limit| text.parse() == Ok(limit.turns().unwrap_or(0)))
}
