//! A board's lines, as masks over tiles. It is all that the fast solver knows of a board.

use std::sync::LazyLock;

use merels_rules::{Board, PointSet};
use merels_tables::{ORBITS, Rings, Solved, Symmetry, rings};

use super::steps::Steps;
use crate::fast::planes::layout::LONGEST_STRIP;
use crate::fast::planes::tile::{EVERY_ROW, Shuffles, rows_where, shuffles};

/// Masks worked out once, mostly by a ring's men of one colour and a point.
pub struct Geometry {
    pub board: &'static Board,
    /// The points of a ring that are joined to the next ring.
    pub spokes: u8,
    /// Which [kinds of point](super::steps::ByKind) those are.
    pub spoke_kinds: Vec<usize>,
    pub rings: &'static Rings,
    pub shuffles: &'static Shuffles,
    /// The points in a mill along the ring.
    pub ring_mills: [u8; 256],
    /// By colour and orbit.
    pub steps: [Vec<Steps>; 2],
    /// For a point of the outer or of the middle ring, by the men on the other of the two: the
    /// rows where one of them is on the point's spoke.
    pub meets: [[[u64; 8]; 256]; 2],
    /// For the same rings, by colour, point and inner orbit: where the inner ring has a man on
    /// the point's spoke.
    pub inner_meets: [[[Vec<u64>; 8]; 2]; 2],
}

impl Geometry {
    /// The game must have three rings.
    pub fn of(game: Solved) -> &'static Self {
        static ALL: LazyLock<Vec<Geometry>> =
            LazyLock::new(|| Solved::LARGE.into_iter().map(Geometry::new).collect());
        let own = ALL.iter().find(|geometry| geometry.board == game.rules().board());
        own.expect("only a large game reaches the fast solver")
    }

    fn new(game: Solved) -> Self {
        let (board, spokes) = (game.rules().board(), game.spokes());
        let has_spoke_man = |men: u8, point: usize| (men & spokes) >> point & 1 != 0;
        let by_men = |test: &dyn Fn(u8, usize, Symmetry) -> bool| {
            std::array::from_fn(|men| {
                std::array::from_fn(|point| rows_where(|image| test(men as u8, point, image)))
            })
        };
        let by_inner = |tile: fn(&dyn Fn(usize) -> u8, usize) -> u64| {
            [0, 1].map(|colour| {
                std::array::from_fn(|point| {
                    let tiles = (0..ORBITS).map(|orbit| {
                        let men = rings().representative(orbit).0[colour];
                        let column = |spoke, image: Symmetry| {
                            u8::from(has_spoke_man(image.points(men), spoke)) << image.index()
                        };
                        tile(
                            &|spoke| {
                                Symmetry::ALL.into_iter().map(|image| column(spoke, image)).sum()
                            },
                            point,
                        )
                    });
                    tiles.chain([0; LONGEST_STRIP]).collect()
                })
            })
        };
        let ring_mills =
            std::array::from_fn(|men| board.in_mills(PointSet::from_bits(men as u32)).bits() as u8);
        Self {
            board,
            spokes,
            spoke_kinds: (0..2).filter(|kind| spokes >> kind & 1 != 0).collect(),
            rings: rings(),
            shuffles: shuffles(),
            ring_mills,
            steps: [0, 1].map(|colour| Steps::all(colour, &ring_mills)),
            meets: [
                by_men(&|men, point, image| has_spoke_man(men, image.point(point))),
                by_men(&|men, point, image| has_spoke_man(image.points(men), point)),
            ],
            inner_meets: [
                by_inner(|columns, point| {
                    u64::from_le_bytes(Symmetry::ALL.map(|image| columns(image.point(point))))
                }),
                by_inner(|columns, point| u64::from(columns(point)) * EVERY_ROW),
            ],
        }
    }
}
