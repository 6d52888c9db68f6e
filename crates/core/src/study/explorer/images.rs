//! Positions that play alike: the board turned, mirrored, or with its squares inside out.

use merels_rules::{Board, PointSet, Position, Rules, Side};
use merels_tables::Symmetry;

/// The same for a position and each of its sixteen images, and for no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    men: [u32; 2],
    hands: [u8; 2],
    to_move: Side,
    memory: u64,
}

/// Each of the sixteen images, as what it makes of a set of points.
fn images(board: &Board) -> impl Iterator<Item = impl Fn(PointSet) -> PointSet> {
    let rings = usize::from(board.size() / 2);
    let image = move |symmetry: Symmetry, is_inside_out: bool| {
        move |points: PointSet| {
            // The byte after the rings has the centre, which stays where it is.
            let mut bytes = points.bits().to_le_bytes();
            bytes[..rings].iter_mut().for_each(|ring| *ring = symmetry.points(*ring));
            if is_inside_out {
                bytes[..rings].reverse();
            }
            PointSet::from_bits(u32::from_le_bytes(bytes))
        }
    };
    Symmetry::ALL
        .into_iter()
        .flat_map(move |symmetry| [false, true].map(|out| image(symmetry, out)))
}

/// The men of `sides`, in whichever image sorts first.
fn least_image(board: &Board, position: &Position, sides: [Side; 2]) -> [u32; 2] {
    let men = images(board).map(|image| sides.map(|side| image(position.men(side)).bits()));
    men.min().unwrap_or_default()
}

/// What the rules remember, in whichever image with these `men` makes it the least.
fn least_memory(rules: Rules, position: &Position, men: [u32; 2]) -> u64 {
    let mirrored = images(rules.board()).map(|image| {
        position.mirrored(rules, |point| image(PointSet::only(point)).first().unwrap_or(point))
    });
    let alike = mirrored.filter(|image| Side::BOTH.map(|side| image.men(side).bits()) == men);
    alike.map(|image| image.memory_hash()).min().unwrap_or_default()
}

/// The same wherever the men stand alike, whatever their colours, the hands and the side to move.
pub(crate) fn arrangement(board: &Board, position: &Position) -> [u32; 2] {
    let swapped = least_image(board, position, [Side::Black, Side::White]);
    least_image(board, position, Side::BOTH).min(swapped)
}

impl Shape {
    pub fn of(rules: Rules, position: &Position) -> Self {
        let men = least_image(rules.board(), position, Side::BOTH);
        Self {
            men,
            memory: if position.memory_hash() == 0 {
                0
            } else {
                least_memory(rules, position, men)
            },
            hands: Side::BOTH.map(|side| position.hand(side)),
            to_move: position.to_move(),
        }
    }
}
