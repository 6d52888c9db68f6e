//! Trains Master's networks.

mod descent;
mod model;
mod playouts;
pub(crate) mod rounds;
mod vectors;
