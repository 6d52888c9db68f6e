//! Mines the lessons' positions: those where every turn that achieves a goal is of the lesson's
//! kind, and keeps the exact value too.

use std::collections::HashSet;

use merels_rules::{Game, Position, Rules, Side, Turn};
use merels_study::{Goal, Lesson};
use merels_tables::{TableError, Tables, Value};

use crate::games::{Solution, count_moves, whole_games};
use crate::samples::Sample;
use crate::themes::Scene;

const MOST_GAMES: usize = 30_000;

struct Recipe {
    lesson: Lesson,
    count: usize,
    goal: Goal,
    suits: fn(Scene) -> bool,
    /// Asked of each right turn, with all of them.
    shows: fn(Scene, Turn, &[Turn]) -> bool,
}

/// The shipped tables know every turn until White's hand is down to this.
fn is_early(scene: Scene) -> bool {
    scene.0.hand(Side::White) >= 5
}

fn is_calm(scene: Scene) -> bool {
    !scene.can_close() && !scene.is_threatened()
}

fn blockade_in_sight(scene: Scene) -> bool {
    scene.both_slide() && is_calm(scene) && scene.men()[1] >= 5
}

fn recipes() -> Vec<Recipe> {
    use Goal::{Gain, KeepDraw, KeepWin, Safe, Win};
    let recipe = |lesson, count, goal, suits, shows| Recipe { lesson, count, goal, suits, shows };
    let crossing: fn(Scene, Turn, &[Turn]) -> bool =
        |scene, turn, _| scene.takes_crossing(turn) && !scene.threatens(turn);
    let chooses: fn(Scene, Turn, &[Turn]) -> bool =
        |scene, turn, right| scene.removal_matters(turn, right);
    let any: fn(Scene, Turn, &[Turn]) -> bool = |_, turn, _| !turn.takes();
    vec![
        recipe(
            Lesson::Crossings,
            2,
            KeepDraw { turns: 2 },
            |scene| scene.0.hand(Side::White) >= 6 && is_calm(scene),
            crossing,
        ),
        recipe(
            Lesson::Crossings,
            2,
            KeepWin { turns: 1 },
            |scene| is_early(scene) && is_calm(scene),
            crossing,
        ),
        recipe(
            Lesson::Patience,
            2,
            KeepDraw { turns: 2 },
            |scene| {
                scene.0.hand(Side::White) >= 6 && is_calm(scene) && scene.any_turn(Scene::threatens)
            },
            |scene, turn, _| !scene.threatens(turn),
        ),
        recipe(
            Lesson::Patience,
            2,
            KeepWin { turns: 1 },
            |scene| is_early(scene) && scene.can_close(),
            any,
        ),
        recipe(
            Lesson::Block,
            4,
            Safe { turns: 2 },
            |scene| scene.is_placing() && !scene.can_close() && scene.any_turn(Scene::threatens),
            |scene, turn, _| scene.blocks(turn),
        ),
        recipe(
            Lesson::DoubleThreat,
            3,
            Gain { men: 1, turns: 2 },
            |scene| scene.is_placing() && is_calm(scene),
            |scene, turn, _| scene.makes_two_threats(turn),
        ),
        recipe(
            Lesson::DoubleThreat,
            1,
            Gain { men: 1, turns: 2 },
            |scene| scene.both_slide() && is_calm(scene),
            |scene, turn, _| scene.makes_two_threats(turn),
        ),
        recipe(
            Lesson::OpenMill,
            4,
            Gain { men: 1, turns: 2 },
            |scene| scene.both_slide() && is_calm(scene),
            |scene, turn, right| {
                scene.opens_mill(turn)
                    && scene
                        .any_turn(|scene, other| scene.opens_mill(other) && !right.contains(&other))
            },
        ),
        recipe(
            Lesson::RunningMill,
            4,
            Gain { men: 3, turns: 4 },
            |scene| {
                scene.both_slide()
                    && is_calm(scene)
                    && scene.men()[1] >= 6
                    && scene.any_turn(Scene::builds_running_mill)
            },
            |scene, turn, _| scene.builds_running_mill(turn) && !scene.has_running_mill(),
        ),
        recipe(
            Lesson::Removal,
            2,
            Gain { men: 1, turns: 1 },
            |scene| scene.can_close() && scene.is_threatened() && scene.men()[1] >= 5,
            chooses,
        ),
        recipe(
            Lesson::Removal,
            2,
            Gain { men: 2, turns: 2 },
            |scene| scene.can_close() && !scene.is_threatened() && scene.men()[1] >= 5,
            chooses,
        ),
        recipe(Lesson::Room, 2, Win { turns: 2 }, blockade_in_sight, any),
        recipe(Lesson::Room, 1, Win { turns: 3 }, blockade_in_sight, any),
        recipe(
            Lesson::Room,
            1,
            Safe { turns: 2 },
            |scene| blockade_in_sight(scene) && scene.any_turn(walks_into_blockade),
            any,
        ),
        recipe(
            Lesson::Flying,
            2,
            Win { turns: 2 },
            |scene| !scene.is_placing() && matches!(scene.men(), [4..=9, 3]) && !scene.can_close(),
            any,
        ),
        recipe(
            Lesson::Flying,
            1,
            Win { turns: 2 },
            |scene| !scene.is_placing() && scene.men() == [3, 3],
            any,
        ),
        recipe(
            Lesson::Flying,
            1,
            KeepDraw { turns: 3 },
            |scene| !scene.is_placing() && matches!(scene.men(), [3, 5..=7]),
            any,
        ),
    ]
}

fn walks_into_blockade(scene: Scene, turn: Turn) -> bool {
    let after = scene.0.after(Rules::default(), turn);
    Scene(after, Rules::default())
        .any_turn(|_, reply| after.after(Rules::default(), reply).is_blocked(Rules::default()))
}

fn fits(
    recipe: &Recipe,
    position: Position,
    solution: &mut Solution,
    shipped: &mut Tables,
) -> Result<bool, TableError> {
    let (scene, game) =
        (Scene(position, Rules::default()), Game::from_position(Rules::default(), position, 0));
    if !(recipe.suits)(scene) {
        return Ok(false);
    }
    let right = recipe.goal.first_turns(&game, shipped);
    let is_a_choice =
        !right.is_empty() && 2 * count_moves(&right) <= count_moves(&game.legal_turns());
    if !is_a_choice || !right.iter().all(|&turn| (recipe.shows)(scene, turn, &right)) {
        return Ok(false);
    }
    let (value, best) = solution.best_turns(&position)?;
    let asks_for_the_best = match recipe.goal {
        Goal::KeepDraw { .. } => value == Value::Draw,
        Goal::Win { turns } => {
            Goal::Win { turns: turns - 1 }.first_turns(&game, shipped).is_empty()
        }
        _ => value != Value::Loss,
    };
    Ok(asks_for_the_best && right.iter().all(|turn| best.contains(turn)))
}

/// Rows for `lessons.tsv`. The learner always has White.
pub fn rows(solution: &mut Solution, seed: u64) -> Result<Vec<String>, TableError> {
    let mut found: Vec<(Recipe, Vec<String>)> =
        recipes().into_iter().map(|recipe| (recipe, Vec::new())).collect();
    let (mut shipped, mut seen) = (Tables::shipped(), HashSet::new());
    for game in whole_games(solution.rules, seed).take(MOST_GAMES) {
        for (recipe, rows) in found.iter_mut().filter(|(recipe, rows)| rows.len() < recipe.count) {
            for &position in game.up_to(60).positions().iter().step_by(2) {
                if fits(recipe, position, solution, &mut shipped)?
                    && seen.insert(Sample::family(&position))
                {
                    let text = Game::from_position(game.rules(), position, 0).position_text();
                    rows.push(format!(
                        "{}\t{:08x}\t{text}\t{}",
                        recipe.lesson.name(),
                        crc32fast::hash(text.as_bytes()),
                        recipe.goal
                    ));
                    break;
                }
            }
        }
        if found.iter().all(|(recipe, rows)| rows.len() == recipe.count) {
            break;
        }
    }
    Ok(found.into_iter().flat_map(|(_, rows)| rows).collect())
}
