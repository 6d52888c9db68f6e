mod counting;
mod filters;
mod help;
mod ladder;
mod looking_back;
mod ratings;
