use merels_records::{Record, exported_length, exported_summary, sanmill_options};
use merels_rules::{Game, Rules, Side, Step, Turn};
use merels_testing::{each_game_and_rule, mix, random_game, sample_or_all};

use crate::common::{exported, outcome, read};

const FULL: &str = "WBW/BWB/WBW/BWBBWB/WBW/BWB/WBW w 0 0 0";

fn games() -> impl Iterator<Item = Game> {
    let crowded =
        ["dooz", "zhi-qi.blocked-passes", "twelve.man-per-mill.protect-always.full-takes"];
    let crowded = crowded.repeat(20).into_iter().map(|rules| rules.parse().unwrap());
    let rules = crowded.chain(each_game_and_rule()).chain((0..sample_or_all(300, 5000)).map(mix));
    rules.zip(0..).map(|(rules, seed)| random_game(rules, seed, 120))
}

fn rules_read(text: &str) -> String {
    read(text)[0].game.rules().to_string()
}

#[test]
fn a_game_under_any_rules_is_read_as_it_is_written_from_any_of_its_positions() {
    let mut kinds = [0; 3];
    for whole in games() {
        let is_rare = |turn: &Turn| turn.step == Step::Stay || turn.taken.len() > 1;
        let rare = whole.turns().iter().position(is_rare).unwrap_or(20);
        for game in [0, rare.saturating_sub(1), rare, rare + 1].map(|turns| whole.after(turns)) {
            let text = Record::new(game.clone()).to_string();
            assert_eq!(read(&text)[0].game, game, "{text}");
            assert_eq!(exported(&text), text);
            assert_eq!(exported_summary(&text).unwrap().variant, game.rules().variant);
            assert_eq!(exported_length(&text).1, game.turns().len(), "{text}");
        }
        for turn in whole.turns().iter().filter(|turn| is_rare(turn)) {
            kinds[turn.taken.len().min(2) as usize] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count > 0), "passes, takes and double mills: {kinds:?}");
}

/// With no passes, and every removal joined to the move before it.
fn as_sanmill_writes(game: &Game) -> String {
    let mut words: Vec<String> = Vec::new();
    for &turn in game.turns().iter().filter(|&&turn| turn != Turn::PASS) {
        let text = game.rules().board().turn_text(turn);
        match words.last_mut().filter(|_| turn.step == Step::Stay) {
            Some(last) => *last += &text,
            None => words.push(text),
        }
    }
    words
        .chunks(2)
        .zip(1..)
        .map(|(pair, number)| format!("{number}. {}\n", pair.join(" ")))
        .collect()
}

#[test]
fn sanmills_way_of_grouping_turns_and_its_settings_give_the_same_game() {
    for mut game in games() {
        let Ok(options) = sanmill_options(game.rules()) else { continue };
        while game.turns().last() == Some(&Turn::PASS) {
            game.undo();
        }
        let settings: String =
            options.iter().map(|(name, value)| format!("{name} = {value}\n")).collect();
        let text = format!("{settings}\n{}", as_sanmill_writes(&game));
        assert_eq!(read(&text)[0].game.positions(), game.positions(), "{text}");
    }
}

#[test]
fn a_take_and_a_pass_can_begin_a_variation_and_carry_notes() {
    let tags = "[Date \"????.??.??\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n";
    for (rules, position, moves) in [
        ("Zhi Qi", FULL, "1. xd7! {Room.} (1. xb6 1... xa7) 1... xd6 (1... xa7? 2. g7-d7) *"),
        (
            "nine.blocked-passes",
            "WBW/.../.../B....B/.../.../WBW w 0 0 0",
            "1. pass {Shut in.} 1... d7-d6 (1... a4-b4 2. a7-a4) *",
        ),
    ] {
        let text = format!("{tags}[Variant \"{rules}\"]\n[FEN \"{position}\"]\n\n{moves}\n");
        assert_eq!(exported(&text), text);
    }
}

#[test]
fn a_removal_that_stands_apart_belongs_to_the_turn_before_only_if_that_needs_it() {
    let last = "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 0 1 0";
    for (rules, position, moves, turns) in [
        ("dooz", last, "d1 xd7 d6-f6", "error: move 2, d6-f6: that man is the opponent's"),
        ("dooz", last, "d1 xd7", "d1 xd7"),
        ("zhi-qi", last, "1... d1 2. xd7 xd6", "d1 xd7 xd6"),
        ("twelve", last, "d1 xd7", "error: move 1, d1 xd7: only a mill removes a man"),
        ("nine.man-per-mill", ".WW/BBB/..B/W...../.../B../W.. w 4 4 0", "a7 xe5 xb2", "a7xb2xe5"),
        ("three", "WW./BB./... w 1 1 0", "c3", "c3xa2"),
    ] {
        let text = format!("[Variant \"{rules}\"]\n[FEN \"{position}\"]\n\n{moves}");
        assert_eq!(outcome(text.as_bytes()), turns, "{text}");
    }
}

#[test]
fn a_game_is_known_by_its_name_in_a_tag_or_a_title() {
    for (name, rules) in [
        ("Morabaraba", "morabaraba"),
        ("Dooz", "dooz"),
        ("Russian Mill", "russian"),
        ("One-Time Mill", "russian"),
        ("Cheng San Qi", "cheng-san-qi"),
        ("zhi_qi", "zhi-qi"),
        ("Cham Gonu", "cham-gonu"),
        ("Five Men's Morris", "five"),
        ("standard_9mm", "nine"),
    ] {
        for head in ["[Variant \"@\"]", "[Event \"Friday's @ match\"]", "@, round 3"] {
            assert_eq!(rules_read(&format!("{}\n\n1. a1 c5", head.replace('@', name))), rules);
        }
    }
    assert_eq!(rules_read("Morabaraba (Twelve Men's Morris)\n1. a1 c5"), "morabaraba");
    assert_eq!(rules_read("Three men\n1. a1 c3"), "nine");
    assert_eq!(rules_read("W../.B./... w 2 2 0"), "three");
    assert_eq!(
        rules_read("PiecesCount = 9\nMayFly = false\nOneTimeUseMill = true\n1. a1"),
        "nine.no-flying.mill-once"
    );
    let morabaraba =
        "PiecesCount = 12\nRestrictRepeatedMillsFormation = true\nEndgameNMoveRule = 10";
    assert_eq!(
        rules_read(&format!("{morabaraba}\nNMoveRule = 100\n1. a1")),
        "morabaraba.quiet-100"
    );
}

#[test]
fn the_refusal_names_rules_that_are_not_played() {
    for (head, named) in [
        ("[Variant \"Mul-Mulan\"]", "Variant \"Mul-Mulan\""),
        ("[Variant \"da_san_qi\"]", "Variant \"da_san_qi\""),
        ("Sunday's El Filja final", "El Filja"),
        ("[Event \"Nerenchi\"]", "Nerenchi"),
        ("LeapCaptureEnabled = true", "LeapCaptureEnabled = true"),
        ("[StalemateAction \"2\"]", "StalemateAction = 2"),
        ("RestrictRepeatedMillsFormation = true\nOneTimeUseMill = true", "OneTimeUseMill = true"),
    ] {
        let refusal = format!("error: {named}: Merels does not play these rules");
        assert_eq!(outcome(format!("{head}\n\n1. a1 c5").as_bytes()), refusal);
    }
}

#[test]
fn sanmills_marked_points_are_dead_men() {
    let position = "********/*@**X***/***OOO** b p p 3 6 1 7 0 0 -1 -1 -1 -1 0 0 3";
    let game = &read(&format!("[Variant \"Cheng San Qi\"]\n[FEN \"{position}\"]\n\n*"))[0].game;
    assert_eq!(game.position_text(), ".../..B/.../....../.../.../WWW b 6 7 0 dead=d2");
    assert_eq!(game.position().to_move(), Side::Black);
    assert_eq!(
        sanmill_options("nine.protect-always".parse::<Rules>().unwrap()),
        Err("protect-always")
    );
}
