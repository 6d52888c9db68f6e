use merels_rules::{
    Game, HouseRule, IllegalTurn, NotationError, PositionError, Reason, Rules, Side, TurnError,
    Variant,
};

const MILL_IN_ONE: &str = "WW./..W/B../.B.B../B.W/.../... w 0 0";

fn nine(position: &str) -> Game {
    Game::from_position_text(Rules::default(), position).unwrap()
}

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn boards_have_their_points_links_and_mills() {
    for (variant, expected) in [
        (Variant::Nine, (24, 32, 16)),
        (Variant::Three, (9, 16, 8)),
        (Variant::Six, (16, 20, 8)),
        (Variant::Twelve, (24, 40, 20)),
    ] {
        let board = variant.board();
        assert_eq!((board.points().len(), board.links().count(), board.mills().count()), expected);
    }
}

#[test]
fn refusals_name_their_cause() {
    use IllegalTurn::*;
    let placing = "WW./BBB/B../....../.../.../..W w 4 4 0";
    let moving = "WW./BBB/B../.....W/.../.../..W w 0 0 0";
    for (position, turn, cause) in [
        (placing, "a7", PointTaken),
        (placing, "a7-a4", MustPlace),
        (placing, "g7", RemovalNeeded),
        (placing, "g7xd6", ManInMill),
        (placing, "g7xg7", OwnMan),
        (placing, "g7xa1", NoMan),
        (placing, "a1xc5", NoMill),
        (moving, "a1", HandEmpty),
        (moving, "a1-a4", NoMan),
        (moving, "b6-b4", OpponentsMan),
        (moving, "a7-a1", NotNeighbour),
        (moving, "g4-g7xg4", NoMan),
    ] {
        let mut game = nine(position);
        assert_eq!(game.play_text(turn), Err(cause.into()), "{turn}");
        assert_eq!(game.position_text(), position);
    }
}

#[test]
fn bad_notation_is_told_from_a_missing_point() {
    let mut game = Game::new(Rules::default());
    assert_eq!(game.play_text("d4"), Err(NotationError::NoSuchPoint("d4".into()).into()));
    for text in ["", "Nf3", "d6-", "x", "é", "d6xd5xd5", "passxd5"] {
        assert_eq!(
            game.play_text(text),
            Err(TurnError::Notation(NotationError::NotATurn)),
            "{text}"
        );
    }
}

#[test]
fn positions_are_refused_only_for_the_listed_causes() {
    use PositionError::{Count, Fields, Hands, Shape, TooFewMen, TooManyMen};
    for (text, cause) in [
        (".../.../..../.../... w 9 9 0", Shape(Variant::Nine)),
        ("W../.../.../....../.../.../... w 9 9 0", TooManyMen { side: Side::White, most: 9 }),
        (".../.../.../....../.../.../... w 9 999 0", TooManyMen { side: Side::Black, most: 9 }),
        ("WWW/BB./.../....../.../.../... w 0 0 0", TooFewMen(Side::Black)),
        (".../.../.../....../.../.../... b 9 9 0", Hands(Side::Black)),
        (".../.../.../....../.../.../... w 8 9 0", Hands(Side::White)),
        (".../.../.../....../.../.../... w 9 9", Fields),
        (".../.../.../....../.../.../... w 9 9 -1", Count("-1".into())),
    ] {
        assert_eq!(Game::from_position_text(Rules::default(), text), Err(cause), "{text}");
    }
    assert_eq!(reason(&nine("WWW/BB./.../....../.../.../... b 0 0 0")), Some(Reason::TwoMen));
    let lasker = Rules::standard(Variant::Lasker);
    assert!(Game::from_position_text(lasker, ".../.../.../....../.../.../... w 4 9 0").is_ok());
}

#[test]
fn a_mill_against_an_empty_board_removes_nothing() {
    let mut game = nine("WW./.../.../....../.../.../... w 5 5 0");
    assert_eq!(game.play_text("g7"), Ok(()));
}

#[test]
fn each_quiet_limit_draws_on_its_turn() {
    for (quiet_limit, quiet, expected) in [
        (HouseRule::Quiet50, 48, None),
        (HouseRule::Quiet50, 49, Some(Reason::QuietMoves)),
        (HouseRule::Quiet100, 49, None),
        (HouseRule::Quiet100, 99, Some(Reason::QuietMoves)),
        (HouseRule::QuietNone, u32::MAX, None),
    ] {
        let rules = Rules::default().with(quiet_limit);
        let mut game = Game::from_position_text(rules, &format!("{MILL_IN_ONE} {quiet}")).unwrap();
        game.play_text("a7-a4").unwrap();
        assert_eq!(reason(&game), expected);
    }
}

#[test]
fn a_removal_on_the_last_quiet_turn_resets_the_count() {
    let mut game = nine("WW./.../B../.B.B.W/B.W/.../... w 0 0 49");
    game.play_text("g4-g7xb4").unwrap();
    assert_eq!((game.quiet_turns(), game.outcome()), (0, None));
}

#[test]
fn a_set_up_position_counts_towards_repetition() {
    let mut game = nine(&format!("{MILL_IN_ONE} 0"));
    for turn in ["a7-a4", "b4-b2", "a4-a7", "b2-b4"].repeat(2) {
        game.play_text(turn).unwrap();
    }
    assert_eq!(reason(&game), Some(Reason::Repetition));
}

#[test]
fn flying_is_a_house_rule() {
    let position = "WW./.../B../.B.B../B.W/.../... w 0 0 0";
    assert_eq!(nine(position).play_text("a7-g1"), Ok(()));
    let grounded = Rules::default().with(HouseRule::NoFlying);
    let mut game = Game::from_position_text(grounded, position).unwrap();
    assert_eq!(game.play_text("a7-g1"), Err(IllegalTurn::NoFlying.into()));
}

#[test]
fn turns_played_as_text_lead_to_the_position_as_text() {
    let mut game = Game::new(Rules::default());
    for turn in ["a1", "d6", "d1", "d2", "g1xd2"] {
        game.play_text(turn).unwrap();
    }
    assert_eq!(game.position_text(), ".../.B./.../....../.../.../WWW b 6 7 0");
}
