//! Positions to train on, and their labels from the complete solution.

use std::collections::HashMap;
use std::path::Path;

use bytemuck::{Pod, Zeroable};
use merels_engine::{Input, SYMMETRIES, image};
use merels_rules::{PointSet, Position};
use merels_tables::{Material, Men, Solved, TableError, TableFile, Value};
use rayon::prelude::*;

#[derive(Clone, Copy, Pod, Zeroable, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Sample {
    men: [[u8; 3]; 2],
    /// The mover's in the low half, the other's in the high half.
    hands: u8,
    value: u8,
}

impl Sample {
    /// With no value yet. It is the same for all mirror images of a position, and both colours.
    pub fn family(position: &Position) -> Self {
        let Input { men, hands } = Input::new(position);
        let own = Self { men, hands: hands[0] | hands[1] << 4, value: 0 };
        let images = (0..SYMMETRIES).map(|symmetry| bytemuck::cast(own.image(symmetry)));
        bytemuck::cast(images.fold(u64::MAX, u64::min))
    }

    pub fn value(self) -> Value {
        [Value::Loss, Value::Draw, Value::Win][usize::from(self.value)]
    }

    #[inline]
    #[must_use]
    pub fn image(self, symmetry: usize) -> Self {
        Self { men: [image(symmetry, self.men[0]), image(symmetry, self.men[1])], ..self }
    }

    #[inline]
    pub fn input(self) -> Input {
        Input { men: self.men, hands: [self.hands & 15, self.hands >> 4] }
    }

    fn points(self, player: usize) -> PointSet {
        let [outer, middle, inner] = self.men[player];
        PointSet::from_bits(u32::from_le_bytes([outer, middle, inner, 0]))
    }

    fn material(self, game: Solved) -> Material {
        let hands = self.input().hands;
        let men = |player| Men { board: self.points(player).len() as u8, hand: hands[player] };
        Material { game, mover: men(0), waiting: men(1) }
    }
}

/// Each distinct one of `samples` with its exact value, in an order that depends on nothing else.
pub fn label(
    game: Solved,
    solution: &Path,
    samples: impl IntoIterator<Item = Sample>,
) -> Result<Vec<Sample>, TableError> {
    let mut by_table: HashMap<Material, Vec<Sample>> = HashMap::new();
    for sample in samples {
        by_table.entry(sample.material(game)).or_default().push(sample);
    }
    let take = |table| Some((table, by_table.remove(&table)?));
    let tables: Vec<_> = Material::all(game).into_iter().filter_map(take).collect();
    let labelled = tables.into_par_iter().with_max_len(1).map(|(table, mut samples)| {
        samples.sort_unstable_by_key(|&sample| bytemuck::cast::<_, u64>(sample));
        samples.dedup();
        let position = |sample: &Sample| {
            table.position([sample.points(1), sample.points(0)]).expect("it came from a position")
        };
        let positions: Vec<Position> = samples.iter().map(position).collect();
        let cells = TableFile::open(solution, table)?.look_up_all(&positions)?;
        samples.iter_mut().zip(cells).for_each(|(sample, cell)| sample.value = cell.value() as u8);
        Ok(samples)
    });
    Ok(labelled.collect::<Result<Vec<_>, TableError>>()?.concat())
}
