//! A small integer network that estimates the exact value of a position of Nine with flying.

mod features;
mod lanes;
mod layers;
mod weights;

pub use features::{FEATURES, Input, STAGES};
pub use lanes::WIDTH;
pub(crate) use layers::Layers;
pub use layers::{CEILING, DENSE_ONE, HIDDEN, ONE, OUTPUTS};
pub use weights::Network;
