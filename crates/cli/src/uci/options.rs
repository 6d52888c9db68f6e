//! `setoption`.

use std::path::Path;

use merels_engine::{Level, Strength, offered_levels};
use merels_rules::{QuietLimit, Rules, Variant};
use merels_tables::Tables;

use crate::skill::{self, Skill};
use crate::values;

const MOST_THREADS: u32 = 1024;
/// How UCI writes a string option with no value.
const EMPTY: &str = "<empty>";

pub struct Options {
    variant: Variant,
    /// `None` follows the variant.
    flying: Option<bool>,
    quiet_limit: QuietLimit,
    /// Whichever of `Level` and `Rating` was set last. `None` follows the rules.
    skill: Option<Skill>,
}

/// What an option asks of the engine.
pub enum Effect {
    Seed(u64),
    Tables(Box<Tables>),
}

impl Default for Options {
    fn default() -> Self {
        let Rules { variant, quiet_limit, .. } = Rules::default();
        Self { variant, flying: None, quiet_limit, skill: None }
    }
}

/// The strongest level that needs no solution.
fn default_level(rules: Rules) -> Level {
    offered_levels(Tables::shipped().are_complete_for(rules)).pop().unwrap_or(Level::Master)
}

/// The `option` lines of the reply to `uci`, with the ratings of `variant`.
pub fn declarations(variant: Variant) -> String {
    let variants = Variant::ALL.map(Variant::name).join(" var ");
    let levels = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(" var ");
    let (weakest, strongest) = skill::ratings(variant).into_inner();
    [
        format!("Variant type combo default {} var {variants}", Variant::default().name()),
        "Flying type check default true".to_owned(),
        "QuietLimit type combo default 50 var 50 var 100 var 0".to_owned(),
        // Before `Level`, so that the level holds for a program that sends every option in turn.
        format!("Rating type spin default {strongest} min {weakest} max {strongest}"),
        format!("Level type combo default {} var {levels}", default_level(Rules::default()).name()),
        "Seed type string default random".to_owned(),
        format!("Threads type spin default 1 min 1 max {MOST_THREADS}"),
        format!("SolutionPath type string default {EMPTY}"),
    ]
    .map(|declaration| format!("option name {declaration}"))
    .join("\n")
}

impl Options {
    pub fn rules(&self) -> Rules {
        let flying = self.flying.unwrap_or(Rules::standard(self.variant).flying);
        Rules { variant: self.variant, flying, quiet_limit: self.quiet_limit }
    }

    pub fn skill(&self) -> Skill {
        self.skill.unwrap_or_else(|| Skill::Level(default_level(self.rules())))
    }

    /// Obeys `name NAME value VALUE`.
    pub fn set(&mut self, arguments: &str) -> Result<Option<Effect>, String> {
        let words: Vec<&str> = arguments.splitn(4, ' ').collect();
        let (name, value) = match words[..] {
            ["name", name, "value", value] => (name, value),
            ["name", name, "value"] => (name, ""),
            _ => return Err("write: setoption name NAME value VALUE".to_owned()),
        };
        match name.to_ascii_lowercase().as_str() {
            "variant" => self.variant = value.parse().map_err(|error| format!("{error}"))?,
            "flying" => self.flying = Some(values::flying(value)?),
            "quietlimit" => self.quiet_limit = values::quiet_limit(value)?,
            "level" => {
                let level = value.parse().map_err(|error| format!("{error}"))?;
                self.skill = Some(Skill::Level(level));
            }
            "rating" => {
                // Most programs ask for the range once, before they name a variant.
                let rating = skill::rating(value, &[Variant::default(), self.variant])?;
                self.skill = Some(Skill::Rating(Strength::rated(rating)));
            }
            "seed" if value.eq_ignore_ascii_case("random") => {
                return Ok(Some(Effect::Seed(rand::random())));
            }
            "seed" => return Ok(Some(Effect::Seed(values::number("Seed", value, 0..=u64::MAX)?))),
            // Only checked: every level searches on one thread.
            "threads" => _ = values::number("Threads", value, 1..=MOST_THREADS)?,
            "solutionpath" => {
                let folder = (!["", EMPTY].contains(&value)).then(|| Path::new(value));
                return Ok(Some(Effect::Tables(Box::new(values::tables(folder)?))));
            }
            _ => return Err(format!("there is no option called '{name}'")),
        }
        Ok(None)
    }
}
