//! A game with its house rules, as a value, as text and as JSON.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::house::Words;
use crate::{Board, HouseRule, Question, RulesError, Variant};

/// A variant, and one answer to every [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Written"))]
#[serde(into = "Written", from = "Stored")]
pub struct Rules {
    pub variant: Variant,
    words: Words,
}

impl Rules {
    /// The variant as it is usually played.
    pub const fn standard(variant: Variant) -> Self {
        Self { variant, words: Words::USUAL.with(variant.own_rules()) }
    }

    /// These rules with another answer to one question.
    #[must_use]
    pub const fn with(self, rule: HouseRule) -> Self {
        Self { words: self.words.with(&[rule]), ..self }
    }

    /// These rules with each of `rules`, of which the later win.
    #[must_use]
    pub fn with_all(self, rules: impl IntoIterator<Item = HouseRule>) -> Self {
        rules.into_iter().fold(self, Self::with)
    }

    #[inline]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.words.has(rule)
    }

    /// The answer to each question, in the order of the questions.
    pub fn answers(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    pub fn answer(self, question: Question) -> HouseRule {
        let answers = question.answers();
        answers.iter().copied().find(|&rule| self.has(rule)).unwrap_or(answers[0])
    }

    /// The answers that are not the variant's own.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        let own = Self::standard(self.variant);
        self.answers().filter(move |&rule| !own.has(rule))
    }

    /// The answers that are not the usual ones, and can matter in this game.
    pub fn departures(self) -> impl Iterator<Item = HouseRule> {
        let matters = move |rule: &HouseRule| self.variant.depends_on(rule.question());
        self.answers().filter(|&rule| !Words::USUAL.has(rule)).filter(matters)
    }

    /// Whether flying and the quiet limit are all that differ from the variant's own rules.
    /// Records, links and the protocol have fields for those two, which every release reads.
    pub fn fits_the_two_switches(self) -> bool {
        use HouseRule::*;
        self.house_rules()
            .all(|rule| matches!(rule, Flying | NoFlying | Quiet50 | Quiet100 | QuietNone))
    }

    /// The variant's name if the two switches say the rest, and otherwise the whole text form.
    pub fn name_beside_switches(self) -> String {
        if self.fits_the_two_switches() { self.variant.name().to_owned() } else { self.to_string() }
    }

    #[inline]
    pub const fn board(self) -> &'static Board {
        self.variant.board()
    }

    #[inline]
    pub const fn flies(self) -> bool {
        self.has(HouseRule::Flying)
    }

    /// How many turns in a row may pass with no placement and no removal before the game is
    /// drawn. A short ending allows fewer: see [`crate::Position::quiet_limit`].
    #[inline]
    pub const fn quiet_limit(self) -> Option<u32> {
        if self.has(HouseRule::Quiet50) {
            Some(50)
        } else if self.has(HouseRule::Quiet100) {
            Some(100)
        } else {
            None
        }
    }

    /// Whether both players place a man with every turn, until both hands are empty.
    pub const fn keeps_hands_in_step(self) -> bool {
        !self.variant.slides_while_placing() && !self.has(HouseRule::PlacingTakesHand)
    }

    /// Whether a mill may be barred, win nothing, or win a man that is not on the board.
    #[inline]
    pub const fn weighs_mills(self) -> bool {
        use HouseRule::*;
        self.words
            .meets(const { Words::of(&[ProtectAlways, NoShuttle, MillOnce, PlacingTakesHand]) })
    }

    /// Whether a turn may be other than a move that takes one man if it closes a mill.
    #[inline]
    pub(crate) const fn alters_turns(self) -> bool {
        use HouseRule::*;
        self.words.meets(
            const {
                Words::of(&[
                    ManPerMill,
                    NoShuttle,
                    MillOnce,
                    PlacingTakesHand,
                    BlockedPasses,
                    FullTakes,
                    FullBothTake,
                ])
            },
        )
    }

    /// Whether a turn may change more than the men that it names.
    #[inline]
    pub const fn leaves_traces(self) -> bool {
        use HouseRule::*;
        self.words.meets(
            const {
                Words::of(&[NoShuttle, MillOnce, PlacingTakesHand, PlacingLeavesDead, FullBothTake])
            },
        )
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard(Variant::default())
    }
}

/// The game's name and then its house rules, as in `nine.no-flying.protect-never`.
impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.variant.name())?;
        self.house_rules().try_for_each(|rule| write!(out, ".{}", rule.word()))
    }
}

impl Rules {
    /// Reads the text form, in any case and with its words in any order.
    ///
    /// # Errors
    ///
    /// If the game or a word is unknown, or two words answer one question.
    pub fn parse_parts(text: &str) -> Result<(Variant, Vec<HouseRule>), RulesError> {
        let mut parts = text.split('.');
        let variant = parts.next().unwrap_or_default().parse()?;
        let mut rules: Vec<HouseRule> = Vec::new();
        for word in parts {
            let rule = HouseRule::ALL.iter().find(|rule| rule.word().eq_ignore_ascii_case(word));
            let &rule = rule.ok_or_else(|| RulesError::UnknownWord(word.to_owned()))?;
            match rules.iter().find(|other| other.question() == rule.question()) {
                Some(&other) if other != rule => return Err(RulesError::Clash(other, rule)),
                Some(_) => {}
                None => rules.push(rule),
            }
        }
        Ok((variant, rules))
    }
}

impl FromStr for Variant {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let named = Self::ALL.into_iter().find(|one| one.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| RulesError::UnknownVariant(name.to_owned()))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::parse_parts(text).map(|(variant, rules)| Self::standard(variant).with_all(rules))
    }
}

/// A variant, and the house rules that are not its own.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Rules"))]
struct Written {
    variant: Variant,
    house: Vec<HouseRule>,
}

impl From<Rules> for Written {
    fn from(rules: Rules) -> Self {
        Self { variant: rules.variant, house: rules.house_rules().collect() }
    }
}

/// As [`Written`], or with the two fields that versions 1 and 2 of saved data have instead.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Stored {
    variant: Variant,
    #[serde(default)]
    house: Vec<HouseRule>,
    flying: Option<bool>,
    quiet_limit: Option<StoredLimit>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredLimit {
    Fifty,
    Hundred,
    Unlimited,
}

impl From<Stored> for Rules {
    fn from(Stored { variant, house, flying, quiet_limit }: Stored) -> Self {
        let quiet = quiet_limit.map(|limit| match limit {
            StoredLimit::Fifty => HouseRule::Quiet50,
            StoredLimit::Hundred => HouseRule::Quiet100,
            StoredLimit::Unlimited => HouseRule::QuietNone,
        });
        Self::standard(variant)
            .with_all(flying.map(HouseRule::flying))
            .with_all(quiet)
            .with_all(house)
    }
}
