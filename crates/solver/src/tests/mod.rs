mod agreement;
mod crowded_boards;
mod files;
mod space;
