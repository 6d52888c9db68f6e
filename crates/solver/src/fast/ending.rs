//! Endings: the positions in which an attacker can force a win grow round by round until they
//! settle. The attacker is the first colour throughout.

use merels_tables::Material;

use super::planes::plane::Plane;
use super::player::{ATTACKER, DEFENDER, Player};
use super::solved_table::{Goal, SolvedTable, Source};
use super::sweep::moves::{Landing, Sweeper};
use super::sweep::turns::Turns;
use crate::SolveError;

/// Where the mover of `material`, as the first colour, reaches the goal by closing a mill.
fn by_mill(
    sweeper: Sweeper,
    source: &impl Source,
    material: Material,
    goal: Goal,
) -> Result<Plane, SolveError> {
    let mill = source.mill_plane(sweeper, material, goal)?;
    let men = mill.layout.men;
    let turns = Turns::new(sweeper, men, 0, Landing { quiet: None, mill: Some(&mill) })?;
    Ok(sweeper.sweep(
        0,
        men,
        #[inline(always)]
        |origin, target: &mut [u64]| turns.try_all(origin, target, |_| true),
        |slab| slab.add_mirror_image(),
    )?)
}

/// What the player who has just moved in a table can force.
struct Attack {
    /// The defender is to move, and loses.
    wins: Plane,
    /// The attacker is to move, and cannot win.
    cannot_win: Plane,
}

impl Attack {
    fn solve(
        sweeper: Sweeper,
        source: &impl Source,
        defending: Material,
        mut each_round: impl FnMut(&Plane) -> Result<(), SolveError>,
    ) -> Result<Self, SolveError> {
        let escapes = by_mill(sweeper, source, defending, Goal::NotLose)?.swapped(false)?;
        let wins = by_mill(sweeper, source, defending.after_turn(), Goal::Win)?;
        let mut defender = Player::new(DEFENDER, escapes)?;
        let mut attacker = Player::new(ATTACKER, wins)?;

        // Before the attacker has any win, only a defender with no quiet turn is lost.
        let mut harmless = Plane::full(defending.class())?;
        std::mem::swap(&mut attacker.fails, &mut harmless);
        defender.advance(sweeper, &attacker)?;
        attacker.fails = harmless;
        defender.forget_what_is_fresh();
        loop {
            each_round(&defender.fails)?;
            attacker.advance(sweeper, &defender)?;
            if !defender.advance(sweeper, &attacker)? {
                return Ok(Self { wins: defender.fails, cannot_win: attacker.fails });
            }
        }
    }
}

/// The table of `material`, and the one with the other player to move if that is another.
pub fn solve_ending(
    sweeper: Sweeper,
    source: &impl Source,
    material: Material,
    mut each_round: impl FnMut(Material, &Plane) -> Result<(), SolveError>,
) -> Result<Vec<(Material, SolvedTable)>, SolveError> {
    let mut attack =
        |defending| Attack::solve(sweeper, source, defending, |lost| each_round(defending, lost));
    let (own, reverse) = (attack(material)?, material.after_turn());
    if reverse == material {
        return Ok(vec![(
            material,
            SolvedTable { wins: own.wins, holds: own.cannot_win.swapped(false)? },
        )]);
    }
    let other = attack(reverse)?;
    Ok(vec![
        (material, SolvedTable { wins: own.wins, holds: other.cannot_win.swapped(false)? }),
        (reverse, SolvedTable { wins: other.wins, holds: own.cannot_win.swapped(false)? }),
    ])
}
