//! The table of moves: what each legal turn is worth, and how the player's own games went after it.

pub(crate) mod images;
pub(crate) mod own_games;
pub(crate) mod table;
