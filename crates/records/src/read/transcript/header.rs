//! What stands above the moves: the tags, and with them the rules and the starting position.

use merels_rules::{Game, HouseRule, Rules, Side, Variant};

use crate::read::transcript::settings::{house_rules_set_by, rules_set, switch, variants_set_by};
use crate::syntax::games::{games_in_title, rules_of_tag};
use crate::syntax::headings::Headings;
use crate::syntax::position::set_up;
use crate::syntax::vocabulary::{closing_words, tag_named};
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
    /// A game that such a line names, and that Merels does not play.
    unplayed: Option<&'static str>,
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

    /// How many men stand on the board of its position.
    pub fn men_set_up(&self) -> isize {
        let board = self.get("FEN").and_then(|text| text.split_whitespace().next());
        board.unwrap_or_default().matches(['W', 'B', 'w', 'b', 'O', '@']).count() as isize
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
        for named in games_in_title(line) {
            match named {
                Ok(variant) if self.titled.iter().any(|(known, _)| *known == variant) => {}
                Ok(variant) => self.titled.push((variant, line.to_owned())),
                Err(name) => self.unplayed = Some(name),
            }
        }
    }

    /// The rules that a tag, the settings or a title name, or else those to try in turn.
    pub fn variants(&mut self) -> Result<Vec<Rules>, RecordError> {
        let says_nothing = |value: &String| value.trim().eq_ignore_ascii_case("custom");
        if let Some(value) = self.take("Variant").filter(|value| !says_nothing(value)) {
            let refusal = |fault| RecordError::new(&format!("Variant \"{value}\""), fault);
            return Ok(vec![rules_of_tag(&value).map_err(refusal)?]);
        }
        let allowed = variants_set_by(|name| self.get(name))?;
        let set = house_rules_set_by(|name| self.get(name))?;
        for name in TITLES {
            self.note_title(self.get(name).unwrap_or_default().to_owned().as_str());
        }
        let variants = self.titled_among(allowed)?;
        Ok(variants.into_iter().map(|variant| rules_set(variant, &set)).collect())
    }

    /// What the titles make of the variants that the settings have `allowed`. A small board and
    /// settings that leave no doubt outrank a title, but it may tell games on one board apart.
    fn titled_among(&self, allowed: Vec<Variant>) -> Result<Vec<Variant>, RecordError> {
        let board = self.get("FEN").and_then(|text| text.split_whitespace().next());
        let ranks: Vec<&str> = board.unwrap_or_default().split('/').collect();
        let drawn = match ranks[..] {
            [_, _, _, _, _] => Some(Variant::Six),
            [top, _, _] if top.chars().count() <= 3 => Some(Variant::Three),
            _ => None,
        };
        let set = Some(allowed[0]).filter(|_| allowed.len() == 1);
        let fits = |variant: Variant| match (drawn, set) {
            (Some(drawn), _) => drawn.board() == variant.board(),
            (None, set) => set.is_none_or(|set| set.is_laid_out_like(variant)),
        };
        let mut titled: Vec<_> = self.titled.iter().filter(|(variant, _)| fits(*variant)).collect();
        // In "Morabaraba (Twelve Men's Morris)", the second name only explains the first.
        titled.sort_by_key(|(variant, _)| variant.own_rules().is_empty());
        match (&titled[..], self.unplayed) {
            ([], Some(name)) => Err(RecordError::new(name, RecordFault::UnplayedRules)),
            ([], None) => Ok(drawn.map_or(allowed, |variant| vec![variant])),
            ([(variant, _)], _) => Ok(vec![*variant]),
            ([(own, _), (plain, _)], _)
                if plain.own_rules().is_empty() && own.is_laid_out_like(*plain) =>
            {
                Ok(vec![*own, *plain])
            }
            ([_, (_, line), ..], _) => Err(RecordError::new(line, RecordFault::TwoVariants)),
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
    pub fn into_record(mut self, rules: Rules) -> Result<Record, RecordError> {
        let position = self.take("FEN");
        self.take("SetUp");
        let flying = self.parsed("Flying", switch)?.map(HouseRule::flying);
        let quiet = self.parsed("QuietLimit", |turns| HouseRule::quiet(turns.parse().ok()?))?;
        let rules = rules.with_all(flying).with_all(quiet);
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
