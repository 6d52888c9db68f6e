//! `setoption`.

use std::path::Path;

use merels_engine::{Level, Strength, offered_levels};
use merels_rules::{HouseRule, Rules, Variant};
use merels_tables::Tables;

use crate::skill::{self, Skill};
use crate::values;

const MOST_THREADS: u32 = 1024;
/// How UCI writes a string option with no value.
const EMPTY: &str = "<empty>";

#[derive(Default)]
pub struct Options {
    variant: Rules,
    /// What `Flying` and `QuietLimit` have set. It holds until a `Variant` says otherwise in words.
    switches: Vec<HouseRule>,
    /// Whichever of `Level` and `Rating` was set last. `None` follows the rules.
    skill: Option<Skill>,
}

/// What an option asks of the engine.
pub enum Effect {
    Seed(u64),
    Tables(Box<Tables>),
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
        self.variant.with_all(self.switches.iter().copied())
    }

    fn forget_switch(&mut self, answered_by: HouseRule) {
        self.switches.retain(|switch| switch.question() != answered_by.question());
    }

    fn set_switch(&mut self, rule: HouseRule) {
        self.forget_switch(rule);
        self.switches.push(rule);
    }

    fn set_variant(&mut self, text: &str) -> Result<(), String> {
        let (variant, words) = Rules::parse_parts(text).map_err(|error| error.to_string())?;
        words.iter().for_each(|&word| self.forget_switch(word));
        self.variant = Rules::standard(variant).with_all(words);
        Ok(())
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
            "variant" => self.set_variant(value)?,
            "flying" => self.set_switch(values::flying(value)?),
            "quietlimit" => self.set_switch(values::quiet_limit(value)?),
            "level" => {
                let level = value.parse().map_err(|error| format!("{error}"))?;
                self.skill = Some(Skill::Level(level));
            }
            "rating" => {
                // Most programs ask for the range once, before they name a variant.
                let rating = skill::rating(value, &[Variant::default(), self.variant.variant])?;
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
