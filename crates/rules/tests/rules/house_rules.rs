use merels_rules::{Game, HouseRule, IllegalTurn, PositionError, Rules, RulesError, Side, Turn};

fn at(rules: &str, position: &str) -> Game {
    Game::from_position_text(rules.parse().unwrap(), position).unwrap()
}

const DOUBLE_MILL: &str = ".WW/BBB/..B/W...../.../B../W.. w 4 4 0";
const SHUTTLE: &str = "WWW/W.W/.../B....B/.../.../B.B w 0 0 0";
const FULL: &str = "WBW/BWB/WBW/BWBBWB/WBW/BWB/WBW w 0 0 0";
const SHUT_IN: &str = "WBW/.../.../B....B/.../.../WBW w 0 0 0";

#[test]
fn a_refusal_names_the_house_rule() {
    use IllegalTurn::*;
    for (rules, position, turn, cause) in [
        ("three", ".../.../... w 3 3 0", "b2", CentreFirst),
        ("nine.protect-always", DOUBLE_MILL, "a7xd6", MillsAreSafe),
        ("nine", DOUBLE_MILL, "a7xb2xe5", TooManyTaken),
        ("nine.man-per-mill", DOUBLE_MILL, "a7xb2", RemovalNeeded),
        ("nine.man-per-mill", DOUBLE_MILL, "a7xb2xd6", ManInMill),
        ("nine.placing-takes-hand", DOUBLE_MILL, "a7xb2", TakesFromHand),
        ("nine.no-shuttle", &format!("{SHUTTLE} white-closed=d6-d7"), "d7-d6xa4", Shuttle),
        ("russian", &format!("{SHUTTLE} white-spent=b6-d6-f6"), "d7-d6xa4", MillSpent),
        ("cheng-san-qi", "W../.../.../....../.../.../... w 7 7 0 dead=d2", "d2", PointDead),
        ("dooz", FULL, "a7-d7", MustTake),
        ("dooz", FULL, "pass", MustTake),
        ("dooz", FULL, "xa7", OwnMan),
        ("nine.blocked-passes", SHUT_IN, "a7-d7", MustPass),
        ("nine.blocked-passes", SHUTTLE, "pass", CannotPass),
        ("nine", SHUTTLE, "xa4", NoMill),
    ] {
        assert_eq!(at(rules, position).play_text(turn), Err(cause.into()), "{rules} {turn}");
    }
}

#[test]
fn two_men_are_read_in_any_order_and_written_in_one() {
    let mut game = at("nine.man-per-mill", DOUBLE_MILL);
    game.play_text("a7XE5xb2").unwrap();
    assert_eq!(game.rules().board().turns_text(game.turns()), "a7xb2xe5");
}

#[test]
fn a_second_mill_takes_from_the_board_once_the_hand_is_empty() {
    let mut game = at("dooz.man-per-mill", ".WW/BBB/..B/W...../.../B../W.. w 4 1 0");
    game.play_text("a7xd6").unwrap();
    assert_eq!((game.position().hand(Side::Black), game.position().men_left(Side::Black)), (0, 4));
}

#[test]
fn in_three_the_first_mill_needs_no_choice() {
    for (rules, position, to, is_whole) in
        [("three", "WW./BB./... w 1 1 0", "c3", true), ("nine", DOUBLE_MILL, "a7", false)]
    {
        let game = at(rules, position);
        let step: Turn = game.rules().board().parse_turn(to).unwrap();
        let turn = game.position().completed(game.rules(), step);
        assert_eq!(game.position().check(game.rules(), turn).is_ok(), is_whole);
    }
}

#[test]
fn a_position_remembers_only_what_its_rules_need() {
    let placing = "W../.../.../....../.../.../... w 7 7 0";
    for (rules, position, field) in [
        ("nine", placing, "dead=d2"),
        ("cheng-san-qi", placing, "dead=a7"),
        ("cheng-san-qi", placing, "dead=d1,d2,d3,g1"),
        ("cheng-san-qi", SHUTTLE, "dead=d2"),
        ("nine", SHUTTLE, "white-spent=b6-d6-f6"),
        ("russian", SHUTTLE, "white-spent=b6-d6-g7"),
        ("nine", SHUTTLE, "white-closed=d6-d7"),
        ("nine.no-shuttle", SHUTTLE, "white-closed=d6"),
        ("zhi-qi", FULL, "take"),
    ] {
        let read = Game::from_position_text(rules.parse().unwrap(), &format!("{position} {field}"));
        let is_dead = field.starts_with("dead");
        let cause =
            if is_dead { PositionError::Dead } else { PositionError::Memory(field.to_owned()) };
        assert_eq!(read, Err(cause), "{rules}");
    }
    let read = Game::from_position_text(Rules::default(), &format!("{SHUTTLE} 7"));
    assert_eq!(read, Err(PositionError::Fields));
}

#[test]
fn rules_are_written_with_only_the_words_that_differ() {
    for (text, written) in [
        ("nine.protect-never.no-flying", "nine.no-flying.protect-never"),
        ("Morabaraba.no-shuttle.flying", "morabaraba"),
        ("morabaraba.remake.remake", "morabaraba.remake"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), written);
    }
    for (text, cause) in [
        ("ten", RulesError::UnknownVariant("ten".into())),
        ("nine.leaping", RulesError::UnknownWord("leaping".into())),
        ("nine.", RulesError::UnknownWord(String::new())),
        ("nine.flying.no-flying", RulesError::Clash(HouseRule::Flying, HouseRule::NoFlying)),
    ] {
        assert_eq!(text.parse::<Rules>(), Err(cause));
    }
}

#[test]
fn rules_are_read_as_earlier_versions_stored_them() {
    for (stored, text) in [
        (r#"{"variant":"nine","flying":true,"quietLimit":"fifty"}"#, "nine"),
        (r#"{"variant":"six","flying":true,"quietLimit":"hundred"}"#, "six.flying.quiet-100"),
        (
            r#"{"variant":"lasker","flying":false,"quietLimit":"unlimited"}"#,
            "lasker.no-flying.quiet-none",
        ),
    ] {
        assert_eq!(serde_json::from_str::<Rules>(stored).unwrap().to_string(), text);
    }
}
