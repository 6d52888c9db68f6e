//! A position while it is being set up. It need not be a possible one yet.

use merels_rules::{Game, HouseRule, Lines, Point, PointSet, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::view::points::{BoardView, Men, PointName};
use crate::view::turn::Traces;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SetUpEdit {
    /// Goes on with the position that was left, or else begins with the board that is shown.
    Open,
    /// Begins afresh with the board that is shown.
    Restart,
    /// An empty point gets a white man, a white man turns black, and a black one goes. Where
    /// the rules leave dead men, it is one of those before it goes.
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
    Rules {
        rules: Rules,
    },
    /// Empties the board and the hands, and forgets the spent lines.
    Clear,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SetUp {
    rules: Rules,
    /// Men on a square that the variant lacks are out of sight until one has it again.
    men: [PointSet; 2],
    #[serde(default)]
    dead: PointSet,
    /// The lines that were spent in the position that it began from.
    #[serde(default)]
    spent: [Lines; 2],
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
    traces: Traces,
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
            men,
            dead: position.dead(),
            spent: Side::BOTH.map(|side| position.spent(side)),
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

    fn shown_dead(&self) -> PointSet {
        let is_shown = self.rules.has(HouseRule::PlacingLeavesDead);
        if is_shown { self.dead & self.rules.board().points() } else { PointSet::EMPTY }
    }

    /// A mill that stands has been closed, so its line is spent too.
    fn with_spent(&self, position: Position) -> Position {
        Side::BOTH.into_iter().fold(position, |position, side| {
            let standing = self.rules.board().lines_of(self.on_board(side));
            let position = position.with_spent(self.rules, side, self.spent[side as usize]);
            position.with_spent(self.rules, side, standing)
        })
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
        self.dead = self.dead.without(point);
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
                let was_dead = self.shown_dead().contains(point);
                match self.put(point, None) {
                    None if was_dead => {}
                    None => _ = self.put(point, Some(Side::White)),
                    Some(Side::White) => _ = self.put(point, Some(Side::Black)),
                    Some(Side::Black) if self.rules.has(HouseRule::PlacingLeavesDead) => {
                        self.dead = self.dead.with(point);
                    }
                    Some(Side::Black) => {}
                }
            }
            SetUpEdit::Carry { from, to } => {
                let (from, to) = (board.parse_point(&from)?, board.parse_point(&to)?);
                if let Some(man) = self.put(from, None) {
                    self.put(to, Some(man));
                }
            }
            SetUpEdit::ToMove { side } => self.to_move = side,
            SetUpEdit::Hand { side, men } => self.set_hand(side, men),
            SetUpEdit::Rules { rules } => {
                // Lines are numbered for each board.
                self.spent = if rules.board() == board { self.spent } else { Default::default() };
                self.rules = rules;
            }
            SetUpEdit::Clear => (self.men, self.dead, self.spent, self.lost) = Default::default(),
        }
        Ok(Self { is_edited: true, ..self })
    }

    /// If this is still the position of `shown`, it keeps what no edit can say: a slide that may
    /// not be reversed, or a take that is owed.
    pub fn game(&self, shown: &Game) -> Result<Game, Refusal> {
        let men = Side::BOTH.map(|side| self.on_board(side));
        let hands = Side::BOTH.map(|side| self.hand(side));
        let position = Position::new(self.rules, men, hands, self.to_move)?;
        let position = self.with_spent(position.with_dead(self.rules, self.shown_dead())?);
        let is_shown = Self { is_edited: false, ..*self } == Self::of(shown);
        Ok(Game::from_position(self.rules, if is_shown { shown.position() } else { position }, 0))
    }

    pub fn view(&self) -> SetUpView {
        let board = self.rules.board();
        let men = Side::BOTH.into_iter().flat_map(|side| {
            self.on_board(side).iter().map(move |point| (PointName::new(board, point), side))
        });
        let [white, black] =
            Side::BOTH.map(|side| HandView { men: self.hand(side), most: self.off_board(side) });
        let marked = self.with_spent(Position::start(self.rules.variant));
        SetUpView {
            rules: self.rules,
            board: BoardView::new(board),
            men: men.collect(),
            traces: Traces::new(
                board,
                self.shown_dead(),
                Side::BOTH.map(|side| marked.spent(side)),
            ),
            to_move: self.to_move,
            white,
            black,
            is_edited: self.is_edited,
        }
    }
}
