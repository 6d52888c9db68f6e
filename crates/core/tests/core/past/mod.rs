mod looking_back;
mod ratings;
