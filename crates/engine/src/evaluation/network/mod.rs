//! Small integer networks that estimate the exact value of a position of Nine or Twelve.

mod features;
mod lanes;
mod layers;
mod patterns;
mod weights;

pub use features::{FEATURES, Input, STAGES};
pub use lanes::BLOCK;
pub use layers::{CEILING, DENSE_ONE, FIRST_CEILING, HIDDEN, Layers, ONE, OUTPUTS, Outlook, WIDTH};
pub use patterns::{SYMMETRIES, image};
pub use weights::{Network, Networks};
