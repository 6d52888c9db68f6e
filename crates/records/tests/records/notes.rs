//! Comments, marks and variations.

use merels_records::{
    Annotated, GameResult, Mark, Record, RecordFault, START, Salvaged, exported_length,
    exported_summary, read_annotated,
};
use merels_rules::Side;
use merels_testing::sample_or_all;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{games, read, seeded};

/// The exported moves on one line.
fn moves(game: &Annotated) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn move_of(game: &Annotated, line: &str) -> usize {
    let board = game.record.game.rules().board();
    let turns: Vec<_> = line.split(' ').map(|turn| board.parse_turn(turn).unwrap()).collect();
    game.tree.find(&turns).unwrap()
}

#[test]
fn notes_are_kept_in_one_form() {
    for (text, kept) in [
        (
            "{Start} 1. d6 $1 f4?! (1... b4 {a} 2. d2 (2. f4 $14) ) (d2) 2. d2 ; last",
            "{Start} 1. d6! f4?! (1... b4 {a} 2. d2 (2. f4 {$14})) (1... d2) 2. d2 {last} *",
        ),
        ("1. d6 ({Or} 1. a1 {too}) f4", "1. d6 (1. a1 {Or too}) 1... f4 *"),
        ("1. d6 (1. d4) f4 (not so) (9. a1)", "1. d6 {1. d4} 1... f4 {not so 9. a1} *"),
        ("1. d6 f4 (1... f4 2. d2) 0-1 {Why?}", "1. d6 f4 {Why?} (1... f4 2. d2) 0-1"),
        ("1. d6 ; <b>} 2. a1 {&#125;", "1. d6 {<b>&#125; 2. a1 &#123;&#38;#125;} *"),
        ("> 1. d6 {one\n> two}", "1. d6 {one two} *"),
        ("1. 5 14 (1... 11 2. 20)", "1. d6 f4 (1... b4 2. d2) *"),
    ] {
        let game = read_annotated(text).unwrap();
        assert_eq!(moves(&game), kept);
        assert_eq!(read_annotated(&game.to_string()).unwrap().to_string(), game.to_string());
    }
}

#[test]
fn promoting_raises_a_variation_by_one_level() {
    let mut game = read_annotated("1. d6 f4 (1... b4 2. d2 (2. a1)) 2. g1").unwrap();
    let inner = move_of(&game, "d6 b4 a1");
    game.promote(inner);
    assert_eq!(moves(&game), "1. d6 f4 (1... b4 2. a1 (2. d2)) 2. g1 *");
    game.promote(inner);
    assert_eq!(moves(&game), "1. d6 b4 (1... f4 2. g1) 2. a1 (2. d2) *");
    assert_eq!(game.tree.end(), inner);
}

#[test]
fn a_cut_is_put_back_beside_what_was_added_since() {
    let mut game = read_annotated("1. d6 f4 (1... b4 {old} 2. d2) (1... a1)").unwrap();
    let cut = move_of(&game, "d6 b4");
    let line = game.tree.line_to(cut).unwrap();
    let undo = game.cut(cut).unwrap();
    assert_eq!((moves(&game).as_str(), game.tree.line_to(cut)), ("1. d6 f4 (1... a1) *", None));
    let again = game.tree.add_line(&line);
    game.tree.note_mut(again).set_comment("new");
    game.put_back(undo);
    assert_eq!(moves(&game), "1. d6 f4 (1... b4 {new old} 2. d2) (1... a1) *");
}

#[test]
fn a_resignation_stays_with_its_line() {
    let text = "1. d6 f4 {Why?} (1... b4) 0-1";
    let mut game = read_annotated(text).unwrap();
    game.promote(move_of(&game, "d6 b4"));
    assert_eq!(moves(&game), "1. d6 b4 (1... f4 {Why? 0-1}) *");
    game = read_annotated(&game.to_string()).unwrap();
    game.promote(move_of(&game, "d6 f4"));
    assert_eq!(moves(&game), text);

    let cut = game.cut(move_of(&game, "d6 f4")).unwrap();
    assert_eq!(moves(&game), "1. d6 (1. d6 b4) *");
    game.put_back(cut);
    assert_eq!(moves(&game), text);
}

#[test]
fn a_tree_past_a_limit_is_refused_only_where_notes_are_wanted() {
    let start = "W../..W/..B/....../W../B../..B w 0 0 0\n";
    let shuffle = "a7-d7 g1-d1 d7-a7 d1-g1 ".repeat(2500);
    let other = "a7-a4 g1-d1 a4-a7 d1-g1 ".repeat(2500);
    let full = format!("{start}a7-d7 ({other}){}", &shuffle[5..]);
    let comment = |bytes| format!("d6 {{{}}}", "a".repeat(bytes));
    let fault = |text: &str| read_annotated(text).err().map(|error| error.fault);
    for (within, past, limit) in [
        (full.clone(), full + "(d1-d2)", RecordFault::TooManyMoves),
        (comment(1 << 20), comment((1 << 20) + 1), RecordFault::TooMuchText),
    ] {
        assert_eq!((fault(&within), fault(&past)), (None, Some(limit)));
        assert_eq!(read(&past).len(), 1);
    }
}

#[test]
fn the_largest_notes_can_be_opened_again() {
    let mut game = read_annotated("1. d6").unwrap();
    let end = game.tree.end();
    // No sign takes more room in an export than a brace does.
    let braces = sample_or_all(1 << 14, 1 << 20);
    game.tree.note_mut(end).set_comment(&("{".repeat(braces) + &"a".repeat((1 << 20) - braces)));
    assert_eq!(game.check(), Ok(()));
    let text = game.to_string();
    assert!(
        Salvaged::read(text.as_bytes(), None).unwrap().get(0).unwrap().game.to_string() == text
    );
}

const PIECES: &str = "{|}|(|)|;|&|#125;|&#38;|&#123;|\n|\n\n|\r|> |-- |[White \"x\"]|1. d6|<b>|\\|\"|é|\0| |\
    *|**|?|?|????.??.??|]|“|（１）|а1|\u{2028}|\u{FEFF}|1-0|White,Black|Twelve Men's Morris";

fn comments() -> impl Strategy<Value = String> {
    let pieces = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    prop::collection::vec(pieces, 0..6).prop_map(|pieces| pieces.concat())
}

/// As the app takes a name or a date from the player.
fn details() -> impl Strategy<Value = Option<String>> {
    let unknown = prop::sample::select(vec!["?", "????.??.??", "\\?"]).prop_map(str::to_owned);
    prop_oneof![comments(), unknown].prop_map(|text| {
        Some(text.replace(char::is_control, " ").trim().to_owned()).filter(|text| !text.is_empty())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / sample_or_all(4, 1), ..seeded() })]

    #[test]
    fn whatever_is_written_reads_back_equal(
        played in games(),
        has_moves in prop::bool::weighted(0.7),
        result in prop::sample::select(vec![None, Some(GameResult::Draw), Some(GameResult::Win(Side::Black))]),
        [name, white, black, date] in [details(), details(), details(), details()],
        changes in prop::collection::vec((any::<Index>(), any::<Index>(), comments()), 0..40),
    ) {
        let played = if has_moves { played } else { played.up_to(0) };
        let mut game = Annotated::new(Record::new(played.clone()));
        game.record.result = game.record.result.or(result);
        (game.record.white, game.record.black, game.record.date) = (white, black, date);
        game.set_name(name.clone());
        let mut ids: Vec<_> = [START].into_iter().chain(game.tree.follow(played.turns())).collect();
        for (place, turn, comment) in changes {
            let id = *place.get(&ids);
            game.tree.note_mut(id).set_comment(&comment);
            let mut line = game.game_to(id).unwrap();
            let turns = line.legal_turns();
            if !turns.is_empty() {
                line.play(*turn.get(&turns)).unwrap();
                let added = game.tree.add_line(line.turns());
                game.tree.note_mut(added).mark = *turn.get(&[None, Some(Mark::Good), Some(Mark::Dubious)]);
                ids.push(added);
            }
        }
        // A notebook's file has one game after another.
        let text = game.to_string();
        let file = Salvaged::read(format!("{text}\n{text}").as_bytes(), None).unwrap();
        prop_assert_eq!((file.count(), file.faulty), (2, 0), "{}", text);
        let summary = exported_summary(&text).unwrap();
        prop_assert_eq!(summary.has_name, game.name().is_some());
        if game.record.result.is_some() {
            prop_assert_eq!(summary.result, game.record.result);
        } else {
            let turns = game.tree.line_to(game.tree.end_of_line(START)).unwrap().len();
            let first = if turns == 0 { Side::White } else { played.positions()[0].to_move() };
            prop_assert_eq!(exported_length(&text), (first, turns), "{}", text);
        }
        for mut back in file.iter().chain([read_annotated(&text).unwrap()]) {
            if played.turns().is_empty() && game.record.result.is_none() {
                back.leave_open();
            }
            prop_assert_eq!(back.to_string(), text.as_str());
            prop_assert_eq!((&back.record, back.name()), (&game.record, name.as_deref()));
            for &id in &ids {
                let same = back.tree.find(&game.tree.line_to(id).unwrap()).unwrap();
                prop_assert_eq!(back.tree.note(same), game.tree.note(id));
            }
        }
    }
}
