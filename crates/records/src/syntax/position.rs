//! A set-up position, as Merels or Sanmill writes it.

use merels_rules::{Game, HouseRule, Point, PointSet, Position, PositionError, Rules, Side};

use crate::RecordFault;
use crate::syntax::prose::{could_be_move, numbered_move, word_starts};
use crate::syntax::written::{first_word, lettered_turn};

/// Sanmill's board: the inner, middle and outer ring, each clockwise from the top middle.
const SANMILL_POINTS: &str =
    "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";
const SPENT_FIELD: usize = 14;

pub(crate) fn set_up(rules: Rules, text: &str) -> Result<Game, RecordFault> {
    if text.contains(['*', '@', 'O']) && text.matches('/').count() == 2 {
        return sanmill(rules, text);
    }
    // Word processors and phones turn three dots into one sign.
    Ok(Game::from_position_text(rules, &text.replace('…', "..."))?)
}

fn sanmill(rules: Rules, text: &str) -> Result<Game, RecordFault> {
    // Its further counters are passed over, and no move may be among them.
    if !split_position(text).1.is_empty() {
        return Err(PositionError::Fields.into());
    }
    let fields: Vec<&str> = text.split_whitespace().take(8).collect();
    let &[board, side, _phase, action, white, white_hand, black, black_hand] = fields.as_slice()
    else {
        return Err(PositionError::Fields.into());
    };
    let points: Result<Vec<Point>, _> =
        SANMILL_POINTS.split(' ').map(|name| rules.board().parse_point(name)).collect();
    let points = points
        .ok()
        .filter(|_| board.split('/').all(|ring| ring.len() == 8))
        .ok_or(PositionError::Shape(rules.variant))?;
    let (mut men, mut dead) = ([PointSet::EMPTY; 2], PointSet::EMPTY);
    for (symbol, point) in board.chars().filter(|&symbol| symbol != '/').zip(points) {
        match symbol {
            'O' => men[0] = men[0].with(point),
            '@' => men[1] = men[1].with(point),
            'X' => dead = dead.with(point),
            '*' => {}
            _ => return Err(PositionError::Man(symbol).into()),
        }
    }
    let to_move = Side::BOTH.into_iter().find(|known| known.name()[..1].eq_ignore_ascii_case(side));
    let to_move = to_move.ok_or_else(|| PositionError::Side(side.to_owned()))?;
    let count = |text: &str| text.parse::<u8>().map_err(|_| PositionError::Count(text.to_owned()));
    if action == "r" || [count(white)?, count(black)?].map(u32::from) != men.map(PointSet::len) {
        return Err(RecordFault::OddPosition);
    }
    let position = Position::new(rules, men, [count(white_hand)?, count(black_hand)?], to_move)?;
    // It remembers the points of spent mills, from which their lines cannot be told.
    let spent = text.split_whitespace().nth(SPENT_FIELD).filter(|&points| points != "0");
    if let Some(points) = spent.filter(|_| rules.has(HouseRule::MillOnce)) {
        return Err(PositionError::Memory(points.to_owned()).into());
    }
    Ok(Game::from_position(rules, position.with_dead(rules, dead)?, 0))
}

/// A position's own fields, and what follows them. Moves may stand on the same line.
pub(crate) fn split_position(line: &str) -> (&str, &str) {
    let begins_moves = |text: &&str| {
        let word = first_word(text);
        word == "moves"
            || could_be_move(word)
            || lettered_turn(word).is_some()
            || numbered_move(text).is_some()
    };
    let moves = word_starts(line).skip(1).find(begins_moves).unwrap_or_default();
    (&line[..line.len() - moves.len()], moves.strip_prefix("moves").unwrap_or(moves))
}
