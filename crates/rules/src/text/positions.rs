//! Positions as text.

use crate::memory::{Memory, runs_between_mills};
use crate::{
    Board, Game, HouseRule, Lines, Point, PointSet, Position, PositionError, Rules, Side, Variant,
};

impl Board {
    fn ranks(&self) -> Vec<Vec<Point>> {
        let same_rank = |a: &Point, b: &Point| self.coordinates(*a).1 == self.coordinates(*b).1;
        self.reading_order().chunk_by(same_rank).map(<[Point]>::to_vec).collect()
    }
}

fn parse_men(variant: Variant, text: &str) -> Result<[PointSet; 2], PositionError> {
    let ranks = variant.board().ranks();
    if !text.split('/').map(|rank| rank.chars().count()).eq(ranks.iter().map(Vec::len)) {
        return Err(PositionError::Shape(variant));
    }
    let (mut white, mut black) = (PointSet::EMPTY, PointSet::EMPTY);
    for (symbol, point) in text.chars().filter(|&symbol| symbol != '/').zip(ranks.concat()) {
        match symbol.to_ascii_uppercase() {
            'W' => white = white.with(point),
            'B' => black = black.with(point),
            '.' => {}
            _ => return Err(PositionError::Man(symbol)),
        }
    }
    Ok([white, black])
}

fn parse_count(text: &str) -> Result<u32, PositionError> {
    text.parse().map_err(|_| PositionError::Count(text.to_owned()))
}

impl Game {
    /// Starts from a position written as `BOARD SIDE WHITE_HAND BLACK_HAND QUIET`, and then any
    /// fields for what the rules remember.
    ///
    /// # Errors
    ///
    /// If a field is missing or cannot be read, or [`Position::new`] refuses the position.
    pub fn from_position_text(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let &[board, side, white_hand, black_hand, quiet, ref remembered @ ..] = fields.as_slice()
        else {
            return Err(PositionError::Fields);
        };
        let men = parse_men(rules.variant, board)?;
        let to_move = match side {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            _ => return Err(PositionError::Side(side.to_owned())),
        };
        let hand = |text| parse_count(text).map(|count| u8::try_from(count).unwrap_or(u8::MAX));
        let mut position =
            Position::new(rules, men, [hand(white_hand)?, hand(black_hand)?], to_move)?;
        for &field in remembered {
            position.memory = remember(rules, &position, &field.to_ascii_lowercase())?;
        }
        Ok(Self::from_position(rules, position, parse_count(quiet)?))
    }

    /// The current position, as [`Game::from_position_text`] reads it.
    pub fn position_text(&self) -> String {
        let position = self.position();
        let symbol =
            |&point: &Point| match Side::BOTH.map(|side| position.men(side).contains(point)) {
                [true, _] => 'W',
                [_, true] => 'B',
                _ => '.',
            };
        let ranks = self.rules().board().ranks();
        let rows: Vec<String> =
            ranks.iter().map(|rank| rank.iter().map(symbol).collect()).collect();
        let plain = format!(
            "{} {} {} {} {}",
            rows.join("/"),
            &position.to_move().name()[..1],
            position.hand(Side::White),
            position.hand(Side::Black),
            self.quiet_turns()
        );
        let remembered = memory_fields(self.rules().board(), position.memory);
        remembered.iter().fold(plain, |text, field| text + " " + field)
    }
}

/// A field for each thing that is remembered: `dead=a1,d2`, `white-spent=a1-d1-g1,a1-a4-a7`,
/// `black-closed=d2-d1` and `take`.
fn memory_fields(board: &Board, memory: Memory) -> Vec<String> {
    let dashed = |points: &[Point]| {
        points.iter().map(|&point| board.point_text(point)).collect::<Vec<_>>().join("-")
    };
    let mut lists = vec![("dead".to_owned(), board.point_texts(memory.dead))];
    for side in Side::BOTH {
        let spent = board.mills_among(memory.spent[side as usize]).map(|line| dashed(&line));
        let closed = memory.shuttle[side as usize].map(|(from, to)| dashed(&[from, to]));
        lists.push((format!("{}-spent", side.name()), spent.collect()));
        lists.push((format!("{}-closed", side.name()), closed.into_iter().collect()));
    }
    lists.retain(|(_, items)| !items.is_empty());
    let fields = lists.into_iter().map(|(name, items)| name + "=" + &items.join(","));
    fields.chain(memory.owes_take.then(|| "take".to_owned())).collect()
}

/// What `position` remembers, with one more of the [`memory_fields`].
fn remember(rules: Rules, position: &Position, field: &str) -> Result<Memory, PositionError> {
    let (name, list) = field.split_once('=').unwrap_or((field, ""));
    let points = |text: &str, separator: char| -> Option<Vec<Point>> {
        text.split(separator).map(|name| rules.board().parse_point(name).ok()).collect()
    };
    let side = if name.starts_with("white") { Side::White } else { Side::Black };
    let (men, mut memory) = (position.men(side), position.memory);
    let is_placing = Side::BOTH.iter().any(|&side| position.hand(side) > 0);
    let fits = match name {
        "dead" => match points(list, ',') {
            Some(dead) => return Ok(position.with_dead(rules, dead.into_iter().collect())?.memory),
            None => false,
        },
        "white-spent" | "black-spent" => list.split(',').all(|text| {
            let line = points(text, '-').filter(|line| line.len() == 3).unwrap_or_default();
            let line = rules.board().lines_of(line.into_iter().collect());
            memory.spent[side as usize].0 |= line.0;
            rules.has(HouseRule::MillOnce) && line != Lines::NONE
        }),
        "white-closed" | "black-closed" => match points(list, '-').as_deref() {
            Some(&[from, to]) if from != to && !men.contains(from) => {
                // A man may have been taken since, and then the slide bars nothing.
                let bars = runs_between_mills(rules, men, to, from);
                memory.shuttle[side as usize] = bars.then_some((from, to));
                rules.has(HouseRule::NoShuttle)
            }
            _ => false,
        },
        "take" => {
            memory.owes_take = true;
            rules.has(HouseRule::FullBothTake) && !is_placing && position.vacant(rules).len() == 1
        }
        _ => return Err(PositionError::Fields),
    };
    if fits { Ok(memory) } else { Err(PositionError::Memory(field.to_owned())) }
}
