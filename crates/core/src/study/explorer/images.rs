//! Positions that play alike: the board turned, mirrored, or with its squares inside out.

use merels_rules::{Board, Position, Side};
use merels_tables::Symmetry;

/// The same for a position and each of its sixteen images, and for no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    men: [u32; 2],
    hands: [u8; 2],
    to_move: Side,
}

/// The men of `sides`, in whichever of the sixteen images sorts first.
fn least_image(board: &Board, position: &Position, sides: [Side; 2]) -> [u32; 2] {
    let rings = usize::from(board.size() / 2);
    let image = |symmetry: Symmetry, is_inside_out: bool| {
        sides.map(|side| {
            let mut bytes =
                position.men(side).bits().to_le_bytes().map(|ring| symmetry.points(ring));
            if is_inside_out {
                bytes[..rings].reverse();
            }
            u32::from_le_bytes(bytes)
        })
    };
    let images = Symmetry::ALL.map(|symmetry| image(symmetry, false).min(image(symmetry, true)));
    images.into_iter().min().unwrap_or_default()
}

/// The same wherever the men stand alike, whatever their colours, the hands and the side to move.
pub(crate) fn arrangement(board: &Board, position: &Position) -> [u32; 2] {
    let swapped = least_image(board, position, [Side::Black, Side::White]);
    least_image(board, position, Side::BOTH).min(swapped)
}

impl Shape {
    pub fn of(board: &Board, position: &Position) -> Self {
        Self {
            men: least_image(board, position, Side::BOTH),
            hands: Side::BOTH.map(|side| position.hand(side)),
            to_move: position.to_move(),
        }
    }
}
