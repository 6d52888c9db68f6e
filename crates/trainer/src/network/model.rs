//! The network in floating point, with its gradient.

use bytemuck::{Pod, Zeroable};
use merels_engine::{
    BLOCK, CEILING, DENSE_ONE, FEATURES, FIRST_CEILING, HIDDEN, Input, ONE, OUTPUTS, STAGES,
    SYMMETRIES, WIDTH,
};
use merels_tables::{Solved, Value};
use rand::Rng;

use crate::network::vectors::{
    Firing, LANES, Vector, activate, add_scaled, dot, gate, numbers, numbers_mut,
};

const TOP: f32 = (CEILING / ONE) as f32;
const FIRST_TOP: f32 = FIRST_CEILING as f32 / ONE as f32;
/// A sample that is already this well predicted teaches too little to be worth its time.
const LEARNT: f32 = 0.998;
/// The most that the integer forms can hold, the second without overflowing a sum.
pub const FIRST_LIMIT: f32 = i8::MAX as f32 / ONE as f32;
pub const DENSE_LIMIT: f32 = 4.0;
/// The blocks that are summed at once, so that the sums stay in registers.
const STRIP: usize = 4;

type Block = [Vector; BLOCK / LANES];
type First = [Vector; WIDTH / LANES];
type Hidden = [Vector; HIDDEN / LANES];

/// A row for each input, so that one which is zero can be passed over.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Dense<const INPUTS: usize>([Hidden; INPUTS]);

impl<const INPUTS: usize> Dense<INPUTS> {
    #[inline(always)]
    fn forward(&self, biases: Hidden, input: &[Vector], firing: &Firing<INPUTS>) -> Hidden {
        let mut units = biases;
        for unit in firing.units() {
            add_scaled(&mut units, &self.0[unit], numbers(input)[unit]);
        }
        activate(&mut units, TOP);
        units
    }

    /// Adds to the layer's `gradient`, and gives the slopes of its input.
    #[inline(always)]
    fn backward<const N: usize>(
        &self,
        gradient: &mut Self,
        (input, firing): (&[Vector; N], &Firing<INPUTS>),
        slopes: &Hidden,
    ) -> [Vector; N] {
        let mut input_slopes = [Vector::ZERO; N];
        for unit in firing.units() {
            add_scaled(&mut gradient.0[unit], slopes, numbers(input)[unit]);
            numbers_mut(&mut input_slopes)[unit] = dot(&self.0[unit], slopes);
        }
        input_slopes
    }

    /// Unit by unit, as the engine has them.
    fn weights(&self) -> impl Iterator<Item = f32> {
        (0..HIDDEN).flat_map(|unit| self.0.iter().map(move |row| numbers(row)[unit]))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    second: Dense<WIDTH>,
    third: Dense<HIDDEN>,
    /// Of the second and the third layer.
    biases: [Hidden; 2],
    /// For a win and for a loss.
    last: [Hidden; 2],
    /// It fills whole cache lines, as every other part does.
    last_biases: [f32; 2 * LANES],
}

/// The weights, or anything else with one number for each of them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    first: [[Block; SYMMETRIES]; FEATURES],
    heads: [Head; STAGES],
}

/// The chances of a loss, a draw and a win, from the log odds against a draw.
#[inline(always)]
pub fn chances(win: f32, loss: f32) -> [f32; 3] {
    let highest = win.max(loss).max(0.0);
    // The floor keeps denormal numbers, which are very slow, out of the gradient.
    let odds = [loss, 0.0, win].map(|logit| (logit - highest).max(-20.0).exp());
    odds.map(|share| share / odds.iter().sum::<f32>())
}

impl Model {
    pub fn zeroed() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn random(random: &mut impl Rng) -> Box<Self> {
        let mut model = Self::zeroed();
        let mut fill = |weights: &mut [Vector], size: f32| {
            numbers_mut(weights).fill_with(|| random.random_range(-size..size));
        };
        fill(model.first.as_flattened_mut().as_flattened_mut(), 0.03);
        let mut head = Head::zeroed();
        fill(head.second.0.as_flattened_mut(), (6.0 / WIDTH as f32).sqrt());
        fill(head.third.0.as_flattened_mut(), (6.0 / HIDDEN as f32).sqrt());
        fill(head.last.as_flattened_mut(), (3.0 / HIDDEN as f32).sqrt());
        head.biases.as_flattened_mut().fill(Vector::splat(0.1));
        model.heads.fill(head);
        model
    }

    /// The first layer's come first.
    pub fn vectors(&mut self) -> &mut [Vector] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// The probability that it gives to `value`. With a `gradient`, it adds the slope of the
    /// cross-entropy to that.
    pub fn learn(
        &self,
        game: Solved,
        input: Input,
        value: Value,
        gradient: Option<&mut Self>,
    ) -> f32 {
        let stage = input.stage(game);
        let (features, head) = (input.features(stage), &self.heads[stage]);
        let mut strips = [[Block::zeroed(); STRIP]; SYMMETRIES / STRIP];
        for (index, strip) in strips.iter_mut().enumerate() {
            let mut sums = *strip;
            for &(row, order) in &features {
                for (sum, &start) in sums.iter_mut().zip(&order[index * STRIP..]) {
                    add_scaled(sum, &self.first[row][usize::from(start) / BLOCK], 1.0);
                }
            }
            *strip = sums;
        }
        let mut roots: First = bytemuck::cast(strips);
        activate(&mut roots, FIRST_TOP);
        let mut first = roots;
        first.iter_mut().for_each(|unit| *unit *= *unit);
        let first_firing = Firing::among(&first);
        let second = head.second.forward(head.biases[0], &first, &first_firing);
        let second_firing = Firing::among(&second);
        let third = head.third.forward(head.biases[1], &second, &second_firing);
        let output = |index: usize| dot(&head.last[index], &third) + head.last_biases[index];
        let chances = chances(output(0), output(1));
        let chance = chances[value as usize];
        let Some(gradient) = gradient.filter(|_| chance < LEARNT) else { return chance };

        let (own, mut slopes) = (&mut gradient.heads[stage], Hidden::zeroed());
        for (index, outcome) in [Value::Win, Value::Loss].into_iter().enumerate() {
            let slope = chances[outcome as usize] - f32::from(outcome == value);
            own.last_biases[index] += slope;
            add_scaled(&mut own.last[index], &third, slope);
            add_scaled(&mut slopes, &head.last[index], slope);
        }
        gate(&mut slopes, &third, TOP);
        add_scaled(&mut own.biases[1], &slopes, 1.0);
        let mut slopes = head.third.backward(&mut own.third, (&second, &second_firing), &slopes);
        gate(&mut slopes, &second, TOP);
        add_scaled(&mut own.biases[0], &slopes, 1.0);
        let mut slopes = head.second.backward(&mut own.second, (&first, &first_firing), &slopes);
        slopes.iter_mut().zip(&roots).for_each(|(slope, &root)| *slope *= root + root);
        gate(&mut slopes, &roots, FIRST_TOP);
        for (row, order) in features {
            let row = &mut gradient.first[row];
            for (slopes, &start) in slopes.as_chunks().0.iter().zip(order) {
                add_scaled(&mut row[usize::from(start) / BLOCK], slopes, 1.0);
            }
        }
        chance
    }

    /// The weights file that the engine embeds.
    pub fn quantised(&self) -> Vec<u8> {
        let first = numbers(self.first.as_flattened().as_flattened()).iter();
        let mut bytes: Vec<u8> =
            first.map(|weight| (weight * ONE as f32).round() as i8 as u8).collect();
        let mut write = |numbers: &[f32], one: i32| {
            let whole = numbers.iter().map(|number| (number * one as f32).round() as i16);
            bytes.extend(whole.flat_map(i16::to_le_bytes));
        };
        for Head { second, third, biases, last, last_biases } in &self.heads {
            write(&second.weights().collect::<Vec<_>>(), DENSE_ONE);
            write(numbers(&biases[0]), ONE);
            write(&third.weights().collect::<Vec<_>>(), DENSE_ONE);
            write(numbers(&biases[1]), ONE);
            write(numbers(last.as_flattened()), DENSE_ONE);
            write(&[0.0; (OUTPUTS - 2) * HIDDEN], DENSE_ONE);
            write(&last_biases[..OUTPUTS], ONE);
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use merels_engine::Network;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::games::whole_games;

    #[test]
    fn the_engine_reads_the_weights_as_they_were_trained() {
        let (game, mut model) = (Solved::Twelve, Model::random(&mut StdRng::seed_from_u64(1)));
        // Large enough for the position to make a difference.
        model
            .first
            .as_flattened_mut()
            .as_flattened_mut()
            .iter_mut()
            .for_each(|at| *at *= Vector::splat(10.0));
        let network = Network::new(game, model.quantised());
        let played = whole_games(game.rules(), 1).next().unwrap();
        let mut seen = Vec::new();
        for position in &played.positions()[..played.turns().len()] {
            let outlook = network.layers().outlook(position);
            let [_, _, win] =
                chances(outlook.win as f32 / ONE as f32, outlook.loss as f32 / ONE as f32);
            let trained = model.learn(game, Input::new(position), Value::Win, None);
            assert!((win - trained).abs() < 0.02, "{win} against {trained}");
            seen.push(win);
        }
        assert!(seen.iter().any(|win| (win - seen[0]).abs() > 0.1), "{seen:?}");
    }
}
