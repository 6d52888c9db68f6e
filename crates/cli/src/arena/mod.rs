//! Players, a referee and a schedule of games: the parts of any match or benchmark.

mod computer;
mod dialects;
mod entrant;
mod external;
mod jobs;
mod looker;
mod novice;
mod opening;
mod player;
mod process;
mod referee;
mod schedule;
mod summary;

pub use entrant::{Entrant, Kind};
pub use jobs::share_out;
pub use opening::{Balance, Openings};
pub use player::Player;
pub use referee::{Ending, referee};
pub use schedule::Match;
pub use summary::{elo, lead_for, score, summary};
