//! What it means to win a man, from the rules alone and with none of the product's search.

use merels_rules::{Game, Position, Rules, Side, Turn};

pub fn played_out(game: &Game, line: &[Turn]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&turn| game.play(turn).unwrap());
    game
}

pub fn lead(position: &Position, side: Side) -> i32 {
    position.men_left(side) as i32 - position.men_left(side.opponent()) as i32
}

fn winner(rules: Rules, position: &Position) -> Option<Side> {
    Game::from_position(rules, *position, 0).outcome()?.winner
}

/// Whether `side`, who has just moved, has won or has a lead that no reply takes back.
fn is_ahead(rules: Rules, position: &Position, side: Side, wanted: i32) -> bool {
    let stays = |reply| {
        let after = position.after(rules, reply);
        lead(&after, side) >= wanted && winner(rules, &after).is_none()
    };
    winner(rules, position) == Some(side)
        || (lead(position, side) >= wanted && position.turns(rules).into_iter().all(stays))
}

pub fn has_gained(game: &Game, side: Side, wanted: i32) -> bool {
    game.position().to_move() != side && is_ahead(game.rules(), &game.position(), side, wanted)
}

/// Whether the player to move gets there in `moves`, whatever the replies.
pub fn forces(rules: Rules, position: &Position, wanted: i32, moves: usize) -> bool {
    position.turns(rules).into_iter().any(|turn| follows(rules, position, turn, wanted, moves))
}

/// The same, for a player who begins with `turn`.
pub fn follows(rules: Rules, position: &Position, turn: Turn, wanted: i32, moves: usize) -> bool {
    let after = position.after(rules, turn);
    let fails = |&reply: &Turn| forces(rules, &after.after(rules, reply), wanted, moves - 1);
    let every_reply_fails = |replies: Vec<Turn>| !replies.is_empty() && replies.iter().all(fails);
    is_ahead(rules, &after, position.to_move(), wanted)
        || (moves > 1 && every_reply_fails(after.turns(rules)))
}
