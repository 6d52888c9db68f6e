mod data;
mod dial;
mod perfect;
mod play;
