//! Adam over shuffled batches. A batch is always split in the same way, so the result depends on
//! the seed and not on the number of cores.

use merels_engine::{FEATURES, STAGES, SYMMETRIES, WIDTH};
use merels_tables::Solved;
use rand::rngs::{SmallRng, StdRng};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::network::model::{DENSE_LIMIT, FIRST_LIMIT, Model};
use crate::network::vectors::{LANES, Vector};
use crate::samples::Sample;

/// A batch has the square root of all the samples to be seen, so that a short run has steps enough.
const LARGEST_BATCH: usize = 16_384;
const PEAK_RATE: f32 = 0.004;
const WARM_UP_STEPS: f32 = 100.0;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.99;
const DECAY: f32 = 0.05;
const HELD_OUT: usize = 200_000;
/// A row of the first layer, so that no chunk of the update straddles two limits.
const CHUNK: usize = WIDTH / LANES;

/// The mean cross-entropy, and the share of samples given better than even odds.
fn examine(model: &Model, game: Solved, samples: &[Sample]) -> (f32, f32) {
    let chance = |sample: &Sample| model.learn(game, sample.input(), sample.value(), None);
    let chances: Vec<f32> = samples.par_iter().map(chance).collect();
    let mean = |term: fn(f32) -> f32| {
        chances.iter().map(|&chance| term(chance)).sum::<f32>() / chances.len() as f32
    };
    (mean(|chance| -chance.ln()), mean(|chance| f32::from(chance > 0.5)))
}

struct Adam {
    game: Solved,
    gradients: [Box<Model>; 2],
    momentum: Box<Model>,
    variance: Box<Model>,
}

impl Adam {
    fn find_gradients(&mut self, model: &Model, batch: &[Sample], seed: u64) {
        let halves = batch.par_chunks(batch.len().div_ceil(2)).zip(&mut self.gradients).enumerate();
        halves.for_each(|(half, (samples, gradient))| {
            let mut random = SmallRng::seed_from_u64(seed ^ half as u64);
            // Stage by stage, the weights in use stay in the cache.
            let mut stages: [Vec<Sample>; STAGES] = Default::default();
            for sample in samples {
                let image = sample.image(random.random_range(0..SYMMETRIES));
                stages[sample.input().stage(self.game)].push(image);
            }
            for sample in stages.iter().flatten() {
                model.learn(self.game, sample.input(), sample.value(), Some(gradient));
            }
        });
    }

    fn step(&mut self, model: &mut Model, rate: f32) {
        let [left, right] = &mut self.gradients;
        let [weights, left, right, momentum, variance] =
            [model, left, right, &mut self.momentum, &mut self.variance]
                .map(|model| model.vectors().par_chunks_mut(CHUNK));
        let chunks = (weights, left, right, momentum, variance).into_par_iter().enumerate();
        chunks.with_min_len(256).for_each(|(chunk, (weights, left, right, momentum, variance))| {
            let limit = Vector::splat(if chunk < FEATURES { FIRST_LIMIT } else { DENSE_LIMIT });
            let (slopes, moments) = (left.iter_mut().zip(right), momentum.iter_mut().zip(variance));
            for ((weight, (left, right)), (momentum, variance)) in
                weights.iter_mut().zip(slopes).zip(moments)
            {
                // The tiny term keeps an unused weight's moments from becoming denormal.
                let slope = std::mem::take(left) + std::mem::take(right) + 1e-12;
                *momentum += (1.0 - MOMENTUM) * (slope - *momentum);
                *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope - *variance);
                let change = *momentum / (variance.sqrt() + 0.01) + DECAY * *weight;
                *weight = (*weight - rate * change).fast_max(-limit).fast_min(limit);
            }
        });
    }
}

/// Shows the model each of `samples` so many times, but for the last few, which it is examined on.
pub fn train(model: &mut Model, game: Solved, samples: &[Sample], epochs: usize, seed: u64) {
    let mut random = StdRng::seed_from_u64(seed);
    let (samples, held_out) = samples.split_at(samples.len() - HELD_OUT.min(samples.len() / 10));
    let mut samples = samples.to_vec();
    samples.shuffle(&mut random);
    let mut adam = Adam {
        game,
        gradients: [Model::zeroed(), Model::zeroed()],
        momentum: Model::zeroed(),
        variance: Model::zeroed(),
    };
    let batch = (epochs * samples.len()).isqrt().clamp(1, LARGEST_BATCH);
    let mut batches: Vec<&[Sample]> = samples.chunks(batch).collect();
    let (steps, mut step) = (epochs * batches.len(), 0);
    for _ in 0..epochs {
        batches.shuffle(&mut random);
        for batch in &batches {
            step += 1;
            let warmth = (step as f32 / WARM_UP_STEPS).min(1.0);
            adam.find_gradients(model, batch, random.random());
            adam.step(model, PEAK_RATE * warmth * (1.0 - step as f32 / steps as f32));
            if step % steps.div_ceil(10) == 0 || step == steps {
                let (loss, right) = examine(model, game, held_out);
                println!("step {step} of {steps}: loss {loss:.4}, {:.2}% right", 100.0 * right);
            }
        }
    }
}
