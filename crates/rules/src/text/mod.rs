mod positions;
mod turns;
