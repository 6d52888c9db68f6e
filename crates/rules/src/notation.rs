//! Points, turns and positions as text.

use crate::{
    Board, Game, NotationError, Point, PointSet, Position, PositionError, Rules, Side, Turn,
    TurnError, Variant,
};

impl Board {
    /// A point's name, such as `d6`.
    pub fn point_text(&self, point: Point) -> String {
        let (file, rank) = self.coordinates(point);
        format!("{}{}", char::from(b'a' + file), rank + 1)
    }

    /// Reads a point's name, in either case.
    ///
    /// # Errors
    ///
    /// If this board has no point of that name.
    pub fn parse_point(&self, text: &str) -> Result<Point, NotationError> {
        let &[file, rank] = text.as_bytes() else {
            return Err(NotationError::NotATurn);
        };
        if !file.is_ascii_alphabetic() || !rank.is_ascii_digit() {
            return Err(NotationError::NotATurn);
        }
        let wanted = (file.to_ascii_lowercase() - b'a', rank.wrapping_sub(b'1'));
        let found = self.points().iter().find(|&point| self.coordinates(point) == wanted);
        found.ok_or_else(|| NotationError::NoSuchPoint(text.to_owned()))
    }

    /// A turn as `d6`, `d6-d5`, `g1xd2` or `a4-a7xd2`.
    pub fn turn_text(&self, turn: Turn) -> String {
        let from = turn.from.map(|from| self.point_text(from) + "-");
        let removal = turn.removes.map(|man| format!("x{}", self.point_text(man)));
        from.unwrap_or_default() + &self.point_text(turn.to) + &removal.unwrap_or_default()
    }

    /// Reads what [`Board::turn_text`] writes, in either case.
    ///
    /// # Errors
    ///
    /// If any part of `text` is not the name of a point on this board.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, NotationError> {
        let (movement, removes) = match text.split_once(['x', 'X']) {
            Some((movement, man)) => (movement, Some(man)),
            None => (text, None),
        };
        let (from, to) = match movement.split_once('-') {
            Some((from, to)) => (Some(from), to),
            None => (None, movement),
        };
        Ok(Turn {
            from: from.map(|name| self.parse_point(name)).transpose()?,
            to: self.parse_point(to)?,
            removes: removes.map(|name| self.parse_point(name)).transpose()?,
        })
    }

    /// Turns with a space between each and the next.
    pub fn turns_text<'a>(&self, turns: impl IntoIterator<Item = &'a Turn>) -> String {
        turns.into_iter().map(|&turn| self.turn_text(turn)).collect::<Vec<_>>().join(" ")
    }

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
    /// Starts from a position written as `BOARD SIDE WHITE_HAND BLACK_HAND QUIET`.
    ///
    /// # Errors
    ///
    /// If a field is missing or cannot be read, or [`Position::new`] refuses the position.
    pub fn from_position_text(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let &[board, side, white_hand, black_hand, quiet] = fields.as_slice() else {
            return Err(PositionError::Fields);
        };
        let men = parse_men(rules.variant, board)?;
        let to_move = match side {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            _ => return Err(PositionError::Side(side.to_owned())),
        };
        let hand = |text| parse_count(text).map(|count| u8::try_from(count).unwrap_or(u8::MAX));
        let position =
            Position::new(rules.variant, men, [hand(white_hand)?, hand(black_hand)?], to_move)?;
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
        format!(
            "{} {} {} {} {}",
            rows.join("/"),
            &position.to_move().name()[..1],
            position.hand(Side::White),
            position.hand(Side::Black),
            self.quiet_turns()
        )
    }

    /// Plays a written turn.
    ///
    /// # Errors
    ///
    /// If the turn cannot be read or is illegal. Nothing has changed then.
    pub fn play_text(&mut self, text: &str) -> Result<(), TurnError> {
        let turn = self.rules().board().parse_turn(text)?;
        Ok(self.play(turn)?)
    }
}
