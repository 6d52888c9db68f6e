mod counting;
mod filters;
mod help;
mod looking_back;
mod ratings;
