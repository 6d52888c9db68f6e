//! Rules and games that between them meet every house rule.

use merels_rules::{Game, HouseRule, Question, Rules, Variant};

/// Every game as it is usually played, and then each house rule alone, where it can matter.
pub fn each_game_and_rule() -> Vec<Rules> {
    let alone = |&rule: &HouseRule| {
        let plain = [Variant::Nine, Variant::Twelve];
        let variant = plain.into_iter().find(|variant| variant.depends_on(rule.question()))?;
        Some(Rules::standard(variant))
            .filter(|usual| !usual.has(rule))
            .map(|usual| usual.with(rule))
    };
    let games = Variant::ALL.into_iter().map(Rules::standard);
    games.chain(HouseRule::ALL.iter().filter_map(alone)).collect()
}

/// Numbers below a bound, which depend on `seed` alone.
fn chances(seed: u64) -> impl FnMut(usize) -> usize {
    let mut state = seed;
    move |bound| {
        state = (state ^ state >> 29).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (state >> 33) as usize % bound
    }
}

/// Any game, with any answer to each question.
pub fn mix(seed: u64) -> Rules {
    let mut chance = chances(seed);
    let variant = Variant::ALL[chance(Variant::ALL.len())];
    let answer = |question: &Question| question.answers()[chance(question.answers().len())];
    Rules::standard(variant).with_all(Question::ALL.iter().map(answer))
}

/// At most so many `turns` at random. With an odd seed the placing shuns mills, which leads to
/// full boards and blocked players.
pub fn random_game(rules: Rules, seed: u64, turns: usize) -> Game {
    let (mut game, mut chance) = (Game::new(rules), chances(!seed));
    while game.turns().len() < turns && game.outcome().is_none() {
        let (position, mut legal) = (game.position(), game.legal_turns());
        let is_calm = |turn: &merels_rules::Turn| !position.closes_mill(rules, turn.step);
        if seed % 2 == 1 && legal[0].places() && legal.iter().any(is_calm) {
            legal.retain(is_calm);
        }
        game.play(legal[chance(legal.len())]).expect("the turn was listed as legal");
    }
    game
}
