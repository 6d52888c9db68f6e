//! A long sweep runs as a small sample, unless the environment has `MERELS_TESTS=all`.

mod house_rules;

pub use house_rules::{each_game_and_rule, mix, random_game};

/// The size of a sweep in this run, or a threshold that depends on that size.
pub fn sample_or_all<T>(sample: T, all: T) -> T {
    if std::env::var_os("MERELS_TESTS").is_some_and(|which| which == "all") { all } else { sample }
}
