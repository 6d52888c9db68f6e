mod agreement;
mod claims;
mod exercises;
mod plain;
mod puzzles;
mod review;
mod story;
