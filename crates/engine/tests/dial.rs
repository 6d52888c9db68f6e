//! How the ratings between the named levels play.

use std::sync::atomic::AtomicBool;

use merels_engine::internals::{Notch, nearest_notch, notches};
use merels_engine::{Engine, Level, Limits, Strength};
use merels_rules::{Game, Rules, Side, Turn, Variant};

fn choose(engine: &mut Engine, game: &Game, strength: Strength) -> Option<Turn> {
    let stop = AtomicBool::new(false);
    engine.search_capped(game, strength, Limits::default(), &stop, &mut |_| {}).unwrap()
}

#[test]
fn probe() {
    for variant in Variant::ALL {
        for lead in [2, 3] {
            let rules = Rules::standard(variant);
            let mut starts = vec![];
            for seed in 0..300 {
                let mut game = Game::new(rules);
                let mut engine = Engine::new(seed).without_time_cap();
                loop {
                    let p = game.position();
                    if p.to_move() == Side::White
                        && p.hand(Side::White) == 0
                        && p.men_left(Side::White) == p.men_left(Side::Black) + lead
                        && p.men_left(Side::Black) > 3
                        && game.outcome().is_none()
                    {
                        starts.push(game);
                        break;
                    }
                    let s = if p.to_move() == Side::White {
                        Strength::rated(700)
                    } else {
                        Level::Easy.into()
                    };
                    let Some(turn) = choose(&mut engine, &game, s) else { break };
                    game.play(turn).unwrap();
                }
            }
            starts.truncate(30);
            for defender in [Level::Easy, Level::Medium] {
                let mut out = String::new();
                for r in [
                    Strength::rated(520),
                    Strength::rated(900),
                    Strength::rated(1300),
                    Level::Medium.into(),
                    Level::Hard.into(),
                ] {
                    let (mut wins, mut len, mut lost, mut q) = (0, 0, 0, 0);
                    for start in &starts {
                        let mut game = start.clone();
                        let mut engine = Engine::new(1).without_time_cap();
                        let mut most = 0;
                        loop {
                            let s = if game.position().to_move() == Side::White {
                                r
                            } else {
                                defender.into()
                            };
                            let Some(turn) = choose(&mut engine, &game, s) else { break };
                            game.play(turn).unwrap();
                            most = most.max(game.quiet_turns());
                        }
                        match game.outcome().unwrap().winner {
                            Some(Side::White) => {
                                wins += 1;
                                len += game.turns().len() - start.turns().len();
                                q = q.max(most)
                            }
                            Some(_) => lost += 1,
                            _ => {}
                        }
                    }
                    out += &format!(" {wins}w {lost}l {}t q{q} |", len / wins.max(1));
                }
                println!("{variant:?} +{lead} n={} {defender:?} {out}", starts.len());
            }
        }
    }
}
