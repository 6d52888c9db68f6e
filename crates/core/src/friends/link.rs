//! Writing and reading `#game=k3v9x2m7q1&variant=nine&moves=d6.f4.b4&n=3`.

use std::borrow::Cow;

use merels_records::MOST_TURNS;
use merels_rules::{Game, HouseRule, Outcome, Reason, Rules, Side};

use crate::game::setup::names::Name;
use crate::refusal::{LinkFault, MOST_LINK_BYTES};

const MOST_ID_LETTERS: usize = 64;
const QUIET_LIMITS: [(&str, HouseRule); 3] =
    [("50", HouseRule::Quiet50), ("100", HouseRule::Quiet100), ("0", HouseRule::QuietNone)];
const FLYING: [(&str, HouseRule); 2] = [("yes", HouseRule::Flying), ("no", HouseRule::NoFlying)];
const OFFERS: [(&str, bool); 1] = [("draw", true)];
const REMATCH: [(&str, bool); 1] = [("yes", true)];
const ENDS: [(&str, Outcome); 3] = [
    ("white-resigns", Outcome { winner: Some(Side::Black), reason: Reason::Resignation }),
    ("black-resigns", Outcome { winner: Some(Side::White), reason: Reason::Resignation }),
    ("draw", Outcome { winner: None, reason: Reason::Agreement }),
];

/// Every turn of `game` is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub id: String,
    pub game: Game,
    /// The sender's.
    pub name: Name,
    pub offers_draw: bool,
    pub is_rematch: bool,
    /// A resignation, or a draw that the sender accepts.
    pub declared: Option<Outcome>,
}

struct Fields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl Fields<'_> {
    fn get(&self, name: &str) -> Result<Option<&str>, LinkFault> {
        let mut values = self.0.iter().filter(|(key, _)| key == name).map(|(_, value)| &**value);
        let first = values.next();
        if values.next().is_some() { Err(LinkFault::Damaged) } else { Ok(first) }
    }

    fn require(&self, name: &str) -> Result<&str, LinkFault> {
        self.get(name)?.ok_or(LinkFault::Damaged)
    }

    fn choice<T: Copy>(&self, name: &str, all: &[(&str, T)]) -> Result<Option<T>, LinkFault> {
        let meaning = |text| all.iter().find(|(word, _)| *word == text).map(|&(_, value)| value);
        self.get(name)?.map(|text| meaning(text).ok_or(LinkFault::Unknown)).transpose()
    }

    fn rules(&self) -> Result<Rules, LinkFault> {
        let named: Rules = self.require("variant")?.parse().map_err(|_| LinkFault::Unknown)?;
        Ok(named
            .with_all(self.choice("flying", &FLYING)?)
            .with_all(self.choice("quiet", &QUIET_LIMITS)?))
    }
}

fn word_for<T: PartialEq>(value: T, all: &[(&'static str, T)]) -> Option<&'static str> {
    all.iter().find(|(_, other)| *other == value).map(|&(word, _)| word)
}

/// The fields before `n`, and `n`. A pasted message may have words around its link, and a mail
/// may have broken it over lines.
fn fields_and_count(text: &str) -> Result<(String, usize), LinkFault> {
    let text = text.replace("&amp;", "&").replace("%23game=", "#game=");
    let has_id = |fields: &&str| fields.starts_with("game=") || fields.contains("&game=");
    let mut links = text.split('#').filter(has_id);
    let link = links.next().ok_or(LinkFault::NoLink)?;
    // A copied hyperlink can bring its address twice: as its words, and as its target.
    let (fields, count) = split_at_count(link)?;
    if links.any(|other| split_at_count(other) != Ok((fields, count))) {
        return Err(LinkFault::Several);
    }
    let lines = fields.lines().map(|line| line.trim_start_matches(['>', ' ']));
    Ok((lines.flat_map(str::split_whitespace).collect(), count))
}

fn split_at_count(link: &str) -> Result<(&str, usize), LinkFault> {
    let (fields, rest) = link.split_once("&n=").ok_or(LinkFault::CutShort)?;
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    Ok((fields, digits.parse().map_err(|_| LinkFault::CutShort)?))
}

fn is_id(text: &str) -> bool {
    (1..=MOST_ID_LETTERS).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

fn replay(rules: Rules, moves: &str, count: usize) -> Result<Game, LinkFault> {
    let turns: Vec<&str> = moves.split_terminator('.').collect();
    if turns.len() != count {
        return Err(LinkFault::CutShort);
    }
    if count > MOST_TURNS {
        return Err(LinkFault::TooLong);
    }
    let mut game = Game::new(rules);
    for (index, turn) in turns.into_iter().enumerate() {
        game.play_text(turn).map_err(|_| LinkFault::Illegal { number: index / 2 + 1 })?;
    }
    Ok(game)
}

impl Link {
    pub fn read(text: &str) -> Result<Self, LinkFault> {
        if text.len() > MOST_LINK_BYTES {
            return Err(LinkFault::TooLong);
        }
        let (fields, count) = fields_and_count(text)?;
        let fields = Fields(form_urlencoded::parse(fields.as_bytes()).collect());
        let link = Self {
            id: fields.require("game")?.to_owned(),
            game: replay(fields.rules()?, fields.get("moves")?.unwrap_or_default(), count)?,
            name: fields.get("name")?.unwrap_or_default().to_owned().into(),
            offers_draw: fields.choice("offer", &OFFERS)?.is_some(),
            is_rematch: fields.choice("rematch", &REMATCH)?.is_some(),
            declared: fields.choice("end", &ENDS)?,
        };
        // Whatever a link says, it can only say of a game that goes on.
        let claims = [link.offers_draw, link.declared.is_some(), link.game.outcome().is_some()];
        let is_consistent = claims.into_iter().filter(|&claim| claim).count() <= 1;
        if is_id(&link.id) && is_consistent { Ok(link) } else { Err(LinkFault::Damaged) }
    }

    /// Whoever moved last; or who resigns, or accepts a draw.
    pub fn sender(&self) -> Side {
        let to_move = self.game.position().to_move();
        match self.declared {
            Some(Outcome { winner: Some(winner), .. }) => winner.opponent(),
            Some(_) => to_move,
            None => to_move.opponent(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.game.outcome())
    }

    /// All that follows the address, from the `#` on.
    pub fn fragment(&self) -> String {
        let rules = self.game.rules();
        let variant = rules.name_beside_switches();
        let switch = |words| {
            let switches = rules.house_rules().filter(|_| rules.fits_the_two_switches());
            switches.into_iter().find_map(|rule| word_for(rule, words))
        };
        let moves = rules.board().turns_text(self.game.turns()).replace(' ', ".");
        let count = self.game.turns().len().to_string();
        let fields = [
            ("game", Some(self.id.as_str())),
            ("variant", Some(variant.as_str())),
            ("flying", switch(&FLYING[..])),
            ("quiet", switch(&QUIET_LIMITS[..])),
            ("name", self.name.text()),
            ("rematch", word_for(self.is_rematch, &REMATCH)),
            ("offer", word_for(self.offers_draw, &OFFERS)),
            ("end", self.declared.and_then(|end| word_for(end, &ENDS))),
            ("moves", Some(&moves)),
            ("n", Some(&count)),
        ];
        let present = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        format!(
            "#{}",
            form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish()
        )
    }
}
