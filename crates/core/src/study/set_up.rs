//! A position while it is being set up. It need not be a possible one yet.

use merels_rules::{Game, Point, PointSet, Position, Rules, Side, Variant};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::view::points::{BoardView, Men, PointName};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SetUpEdit {
    /// Goes on with the position that was left, or else begins with the board that is shown.
    Open,
    /// Begins afresh with the board that is shown.
    Restart,
    /// An empty point gets a white man, a white man turns black, and a black one goes.
    Tap {
        point: PointName,
    },
    Carry {
        from: PointName,
        to: PointName,
    },
    ToMove {
        side: Side,
    },
    Hand {
        side: Side,
        men: u8,
    },
    Variant {
        variant: Variant,
    },
    Flying {
        flying: bool,
    },
    /// Empties the board and the hands.
    Clear,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SetUp {
    rules: Rules,
    /// Flying, as it was left in the variants whose custom differs from this one's.
    #[serde(default)]
    flying_elsewhere: Option<bool>,
    /// Men on a square that the variant lacks are out of sight until one has it again.
    men: [PointSet; 2],
    to_move: Side,
    /// The men that each side has lost. Its others are on the board or else in its hand. With
    /// none, its hand stays empty.
    lost: [Option<u8>; 2],
    pub is_edited: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SetUpView {
    rules: Rules,
    board: BoardView,
    men: Men,
    to_move: Side,
    white: HandView,
    black: HandView,
    is_edited: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct HandView {
    men: u8,
    most: u8,
}

impl SetUp {
    pub fn of(game: &Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let men = Side::BOTH.map(|side| position.men(side));
        let mut set_up = Self {
            rules,
            flying_elsewhere: None,
            men,
            to_move: position.to_move(),
            lost: [None; 2],
            is_edited: false,
        };
        Side::BOTH.into_iter().for_each(|side| set_up.set_hand(side, position.hand(side)));
        set_up
    }

    fn on_board(&self, side: Side) -> PointSet {
        self.men[side as usize] & self.rules.board().points()
    }

    fn off_board(&self, side: Side) -> u8 {
        self.rules.variant.men().saturating_sub(self.on_board(side).len() as u8)
    }

    fn hand(&self, side: Side) -> u8 {
        self.lost[side as usize].map_or(0, |lost| self.off_board(side).saturating_sub(lost))
    }

    fn set_hand(&mut self, side: Side, men: u8) {
        self.lost[side as usize] = (men > 0).then(|| self.off_board(side).saturating_sub(men));
    }

    /// Gives the side whose man was there.
    fn put(&mut self, point: Point, man: Option<Side>) -> Option<Side> {
        let before = Side::BOTH.into_iter().find(|&side| self.on_board(side).contains(point));
        self.men = Side::BOTH.map(|side| {
            let men = self.men[side as usize];
            if man == Some(side) { men.with(point) } else { men.without(point) }
        });
        before
    }

    /// `shown` is the game whose board is on screen.
    pub fn edited(mut self, edit: SetUpEdit, shown: &Game) -> Result<Self, Refusal> {
        let board = self.rules.board();
        match edit {
            SetUpEdit::Open if self.is_edited => {}
            SetUpEdit::Open | SetUpEdit::Restart => return Ok(Self::of(shown)),
            SetUpEdit::Tap { point } => {
                let point = board.parse_point(&point)?;
                let next = match self.put(point, None) {
                    None => Some(Side::White),
                    Some(Side::White) => Some(Side::Black),
                    Some(Side::Black) => None,
                };
                self.put(point, next);
            }
            SetUpEdit::Carry { from, to } => {
                let (from, to) = (board.parse_point(&from)?, board.parse_point(&to)?);
                if let Some(man) = self.put(from, None) {
                    self.put(to, Some(man));
                }
            }
            SetUpEdit::ToMove { side } => self.to_move = side,
            SetUpEdit::Hand { side, men } => self.set_hand(side, men),
            SetUpEdit::Variant { variant } => {
                let custom = Rules::standard(variant).flying;
                if custom != Rules::standard(self.rules.variant).flying {
                    let left = self.flying_elsewhere.replace(self.rules.flying);
                    self.rules.flying = left.unwrap_or(custom);
                }
                self.rules.variant = variant;
            }
            SetUpEdit::Flying { flying } => self.rules.flying = flying,
            SetUpEdit::Clear => (self.men, self.lost) = Default::default(),
        }
        Ok(Self { is_edited: true, ..self })
    }

    pub fn game(&self) -> Result<Game, Refusal> {
        let men = Side::BOTH.map(|side| self.on_board(side));
        let hands = Side::BOTH.map(|side| self.hand(side));
        let position = Position::new(self.rules.variant, men, hands, self.to_move)?;
        Ok(Game::from_position(self.rules, position, 0))
    }

    pub fn view(&self) -> SetUpView {
        let board = self.rules.board();
        let men = Side::BOTH.into_iter().flat_map(|side| {
            self.on_board(side).iter().map(move |point| (PointName::new(board, point), side))
        });
        let [white, black] =
            Side::BOTH.map(|side| HandView { men: self.hand(side), most: self.off_board(side) });
        SetUpView {
            rules: self.rules,
            board: BoardView::new(board),
            men: men.collect(),
            to_move: self.to_move,
            white,
            black,
            is_edited: self.is_edited,
        }
    }
}
