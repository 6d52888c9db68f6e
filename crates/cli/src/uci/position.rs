//! `position`, and what becomes of the position when the rules change.

use merels_rules::{Game, IllegalTurn, Rules};

/// Reads `startpos` or `fen POSITION`, then perhaps `moves` and turns.
pub fn read(rules: Rules, arguments: &str) -> Result<Game, String> {
    let words: Vec<&str> = arguments.split(' ').collect();
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut game = match parts.next().unwrap_or_default() {
        ["startpos"] => Game::new(rules),
        ["fen", fields @ ..] => {
            Game::from_position_text(rules, &fields.join(" ")).map_err(|error| error.to_string())?
        }
        _ => return Err("write: position startpos|fen POSITION [moves TURN ...]".to_owned()),
    };
    let mut words = parts.next().unwrap_or_default().iter().peekable();
    while let Some(&first) = words.next() {
        let mut turn = first.to_owned();
        let mut played = game.play_text(&turn);
        // A removal sent apart belongs to the turn before it, if that needs one.
        while played == Err(IllegalTurn::RemovalNeeded.into())
            && let Some(removal) = words.next_if(|word| word.starts_with(['x', 'X']))
        {
            turn += removal;
            played = game.play_text(&turn);
        }
        played.map_err(|error| format!("turn {}, '{turn}': {error}", game.turns().len() + 1))?;
    }
    Ok(game)
}

/// Another variant begins at its start. Other house rules keep the position if they allow it,
/// and its history too if they allow every turn of it.
pub fn carry_over(game: &Game, rules: Rules) -> Game {
    if rules == game.rules() {
        return game.clone();
    }
    if rules.variant != game.rules().variant {
        return Game::new(rules);
    }
    // The text of a position is refused where the new rules could not have left it so.
    let set_up = |game: &Game| Game::from_position_text(rules, &game.position_text()).ok();
    let replay = |mut start: Game| {
        game.turns().iter().all(|&turn| start.play(turn).is_ok()).then_some(start)
    };
    set_up(&game.up_to(0)).and_then(replay).or_else(|| set_up(game)).unwrap_or(Game::new(rules))
}
