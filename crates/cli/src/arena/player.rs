use merels_rules::{Game, Turn};

/// What a player did wrong, as words that follow its name: "did not answer".
pub type Fault = String;

pub trait Player {
    /// All of the player's chance in the game is to come from `seed`.
    fn new_game(&mut self, seed: u64) -> Result<(), Fault>;

    /// A turn in an unfinished game. The referee checks that it is legal.
    fn choose(&mut self, game: &Game) -> Result<Turn, Fault>;
}
