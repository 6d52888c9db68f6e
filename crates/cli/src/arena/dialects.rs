//! Rules and games as another program is told them, in our protocol or Sanmill's dialect of it.

use merels_rules::{Game, Rules, Side, Step, Turn};

pub fn own_options(rules: Rules) -> Vec<(&'static str, String)> {
    vec![
        ("Variant", rules.name_beside_switches()),
        ("Flying", rules.flies().to_string()),
        ("QuietLimit", rules.quiet_limit().unwrap_or(0).to_string()),
    ]
}

/// Removals are sent apart, which both dialects read. Sanmill makes each pass by itself.
pub fn position_command(game: &Game, unfinished: Option<Turn>, speaks_sanmill: bool) -> String {
    let (rules, start) = (game.rules(), game.up_to(0));
    let command = if start == Game::new(rules) {
        "position startpos".to_owned()
    } else if speaks_sanmill {
        format!("position fen {}", sanmill_position(&start))
    } else {
        format!("position fen {}", start.position_text())
    };
    let mut words = Vec::new();
    for (&turn, position) in game.turns().iter().chain(&unfinished).zip(game.positions()) {
        let bare = Turn::of(turn.step);
        if turn.step != Step::Stay || turn == Turn::PASS && !speaks_sanmill {
            words.push(bare);
        }
        // Sanmill works protection out after each man, so their order matters to it.
        let mut so_far = bare;
        let leads_on = |next: &Turn| position.can_complete(rules, *next, turn);
        while let Some(next) =
            position.removals(rules, so_far).iter().map(|man| so_far.taking(man)).find(leads_on)
        {
            words.push(Turn { step: Step::Stay, taken: next.taken - so_far.taken });
            so_far = next;
        }
    }
    if words.is_empty() { command } else { command + " moves " + &rules.board().turns_text(&words) }
}

/// The inner, middle and outer ring, each clockwise from the top middle; then the side, the phase,
/// the action, the counts of men, and counters of which only the quiet turns matter here.
fn sanmill_position(game: &Game) -> String {
    let position = game.position();
    let symbol = |point: usize| match Side::BOTH.map(|side| position.men(side).bits() >> point & 1)
    {
        [1, _] => 'O',
        [_, 1] => '@',
        _ if position.dead().bits() >> point & 1 == 1 => 'X',
        _ => '*',
    };
    let rings =
        [16, 8, 0].map(|corner| (1..=8).map(|step| symbol(corner + step % 8)).collect::<String>());
    let stage = if position.hand(position.to_move()) > 0 { "p p" } else { "m s" };
    let [white, black] =
        Side::BOTH.map(|side| format!("{} {}", position.men(side).len(), position.hand(side)));
    let (side, quiet) = (&position.to_move().name()[..1], game.quiet_turns());
    format!(
        "{} {side} {stage} {white} {black} 0 0 -1 -1 -1 -1 0 {quiet} 1 ids:nodes",
        rings.join("/")
    )
}
