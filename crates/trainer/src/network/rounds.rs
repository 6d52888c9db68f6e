//! Training in rounds. The network of each plays the games that the next one learns from.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use merels_engine::Network;
use merels_tables::Solved;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use crate::network::model::Model;
use crate::network::{descent, playouts};
use crate::samples;

#[derive(clap::Args)]
pub struct Plan {
    /// Millions of positions that each round adds
    #[arg(long, value_delimiter = ',', default_value = "1,40,90", value_parser = clap::value_parser!(u16).range(1..))]
    rounds: Vec<u16>,
    /// How often a round shows each position found so far
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    epochs: u8,
    /// A folder that keeps each round's positions and weights, so that a later run carries on
    #[arg(long)]
    work: PathBuf,
}

/// What is in `file`, which `make` fills if it is not there.
fn kept<T: Pod>(
    file: &Path,
    make: impl FnOnce() -> Result<Vec<T>, Box<dyn Error>>,
) -> Result<Vec<T>, Box<dyn Error>> {
    if file.exists() {
        return Ok(bytemuck::pod_collect_to_vec(&fs::read(file)?));
    }
    let (made, partial) = (make()?, file.with_extension("part"));
    fs::write(&partial, bytemuck::cast_slice(&made))?;
    fs::rename(partial, file)?;
    Ok(made)
}

/// The weights file after the last round.
pub fn train(
    game: Solved,
    solution: &Path,
    plan: &Plan,
    seed: u64,
) -> Result<Vec<u8>, Box<dyn Error>> {
    fs::create_dir_all(&plan.work)?;
    let (mut model, mut all) = (Model::random(&mut StdRng::seed_from_u64(seed)), Vec::new());
    for (round, &millions) in (1..).zip(&plan.rounds) {
        let name = format!("{}-{seed}-{round}", game.rules().variant.name());
        let (file, seed) = (plan.work.join(name), seed << 8 | round);
        all.extend(kept(&file.with_extension("samples"), || {
            let network = Network::new(game, model.quantised());
            let (guide, count) =
                ((round > 1).then(|| network.layers()), usize::from(millions) * 1_000_000);
            let positions = playouts::positions(game.rules(), guide, count, seed);
            println!("round {round}: labelling");
            let mut labelled = samples::label(game, solution, positions)?;
            labelled.shuffle(&mut StdRng::seed_from_u64(seed));
            Ok(labelled)
        })?);
        println!("round {round}: {} positions", all.len());
        let weights = kept(&file.with_extension("weights"), || {
            descent::train(&mut model, game, &all, plan.epochs.into(), seed);
            Ok(model.vectors().to_vec())
        })?;
        if weights.len() != model.vectors().len() {
            return Err(format!("{} is from another kind of network", file.display()).into());
        }
        model.vectors().copy_from_slice(&weights);
    }
    Ok(model.quantised())
}
