//! Score sheets as spreadsheets save them.

use crate::common::{exported, outcome, read};

const PLAIN: &str = "1. a1 d6 2. d1 d2 3. g1xd2 f4";
const NOTED: &str = "1. a1 d6 {solid} 2. d1 d2 3. g1xd2 f4";

#[test]
fn a_sheet_reads_as_its_moves_do_whatever_separates_its_cells() {
    for (sheet, moves) in [
        ("Move,White,Black\n1,a1,d6\n2,d1,d2\n3,g1xd2,f4", PLAIN),
        (",,Zug,Weiß,Schwarz,\n,,1,a1,d6,\n,,2,d1,d2,\n,,3,g1xd2,f4,\n,,,,,", PLAIN),
        ("№,Белые,Чёрные\n1E+00,a1,d6\n2.0,d1,d2\n3.,g1xd2,f4", PLAIN),
        ("White,Black\n1,a1,d6\n2,d1,d2\n3,g1xd2,f4", PLAIN),
        ("No,White,Takes,Black,Takes\n1,a1,,d6,\n2,d1,,d2,\n3,g1,d2,f4,", PLAIN),
        ("No,White,Black,No,White,Black\n1,a1,d6,3,g1xd2,f4\n2,d1,d2,4,,", PLAIN),
        ("No,White,Black,No,White,Black\n1,a1,d6,2,d1,d2\n3,g1xd2,f4,,,", PLAIN),
        ("Lépés,Világos,Sötét,Megjegyzés\n1,a1,d6,solid\n2,d1,d2,\n3,g1xd2,f4,", NOTED),
        ("Coup,Blancs,Noirs\n1,a1,d6,solid\n2,d1,d2\n3,g1xd2,f4", NOTED),
        ("#,White,Black,Note\n1,a1,d6,\n,,,solid\n2,d1,d2,\n3,g1xd2,f4,", NOTED),
        (
            "Comment,Move,White,Black\nsolid,1,a1,d6\n,2,d1,d2\n,3,g1xd2,f4",
            "{solid} 1. a1 d6 2. d1 d2 3. g1xd2 f4",
        ),
        (
            "Move,White time,White,Black\n1,,a1,d6\n2,5,d1,d2\n3,,g1xd2,f4",
            "1. a1 d6 {5} 2. d1 d2 3. g1xd2 f4",
        ),
        (
            "Move,White,Black,Better\n1,a1,d6,\n2,d1,d2,\n3,g1xd2,f4,d2",
            "1. a1 d6 2. d1 d2 3. g1xd2 f4 {d2}",
        ),
        ("No,White,Black,Result\n1,a1,d6,1-0\n2,d1,d2,1-0", "1. a1 d6 2. d1 d2 1-0"),
        ("No,White,Black,Note\n1,a1,d6,\n2,d1,resigns,early", "1. a1 d6 2. d1 {early} 1-0"),
        ("No,White,Black\n1,a1,d6\nWhite resigns,,", "1. a1 d6 0-1"),
        ("No,White,Black\n1,a1,d6\n2,,0-1", "1. a1 d6 0-1"),
        ("No,White (Lions),Black (Owls)\n1,a1,d6", "[White \"Lions\"] [Black \"Owls\"] 1. a1 d6"),
        (
            "No,Anna,Ben,Mills\n1,a1,f4,\n2,a4,d2,1-0",
            "[White \"Anna\"] [Black \"Ben\"] 1. a1 f4 2. a4 d2 {1-0}",
        ),
        ("No,White: Anna,Ben (Black)\n1,a1,f4", "[White \"Anna\"] [Black \"Ben\"] 1. a1 f4"),
        ("No,W,B,Idea\n1,d6,f4,\n2,b4,d2,g7", "1. d6 f4 2. b4 d2 {g7}"),
        ("No,W,B,Idea\n1,5,14,\n2,11,20,3", "1. d6 f4 2. b4 d2 {3}"),
        ("No,B,Mieux,N,Mieux\n1,d6,a1,f4,g7", "1. d6 {a1} f4 {g7}"),
        ("No,W,Takes,B,Takes\n1,a1,,d6,\n2,d1,,d2,\n3,g1,d2,f4,", PLAIN),
        ("No,W,B,No,W,B\n1,a1,d6,3,g1xd2,f4\n2,d1,d2,4,,", PLAIN),
        ("Nr,Zug,Antwort\n1,a1,d6\n2,d1,d2\n3,g1xd2,f4", PLAIN),
        ("No,Move,Best move\n1,d6,d2\n2,f4,b4\n3,a1,g7", "1. d6 {d2} f4 {b4} 2. a1 {g7}"),
        ("Nr,Zug,Besser\n1,d6,\n1,f4,b4\n2,a1,", "1. d6 f4 {b4} 2. a1"),
        ("No,White,Black,Captured\n1,a1,f4,0-0\n2,a4,d2,0", "1. a1 f4 {0-0} 2. a4 d2 {0}"),
        ("No,White,Black\n1,a1,d6\nResult,1-0,", "1. a1 d6 1-0"),
        ("No,White,Black\n1,a1,d6\nFinal result:,,0-1", "1. a1 d6 0-1"),
        ("No,White,Black\n1,a1,d6\n,Result,1-0", "1. a1 d6 1-0"),
        ("No,W,B,Mill\n1,a1,d6,\n2,d1,d2,\n3,g1,,xd2", "1. a1 d6 2. d1 d2 3. g1xd2"),
        ("No,W,B,Notes\n1,a1,d6,White resigns", "1. a1 d6 0-1"),
        ("No,W,B,Engine\n1,a1,d6,White wins", "1. a1 d6 {White wins}"),
        ("Club night,,\n\nNo,White,Black\n1,a1,d6", "[Event \"Club night\"] 1. a1 d6"),
    ] {
        let rows = |write: &dyn Fn(&str) -> String| sheet.lines().map(write).collect::<String>();
        for text in [
            sheet.to_owned(),
            format!("\u{FEFF}sep=;\r\n{}", rows(&|row| row.replace(',', ";") + "\r\n")),
            rows(&|row| row.replace(',', "\t") + "\n"),
            rows(&|row| format!("\"{}\"\n", row.replace(',', "\",\""))),
            rows(&|row| format!("> {}\n", row.replace(',', ", "))),
            rows(&|row| format!("| {} |\n", row.replace(',', " | "))),
        ] {
            assert_eq!(exported(&text), exported(moves), "{text}");
        }
    }
}

#[test]
fn a_remark_gives_no_move_and_no_result() {
    for sheet in [
        "Anna,Ben,Better\nd6,f4,\nb4,d2,g7",
        ";Anna;Ben;Better\n1;d6;f4;\n2;b4;d2;g7",
        "\tAnna\tBen\tMills\n1\td6\tf4\t\n2\tb4\td2\t1-0",
        "Move,Best move\n1,d6,a1\n2,f4,\n3,b4,\n4,d2,g7",
        "Move,Best move\nd6,a1\nf4,\nb4,\nd2,g7",
        "No,White,Black,Better\n1,d6,f4,\n2,b4,d2,\n3,,,g7",
        "No,White,Black\n1,d6,f4\n2,b4,d2\nMills,1-0,",
    ] {
        assert_eq!(outcome(sheet.as_bytes()), "d6 f4 b4 d2", "{sheet}");
        assert_eq!(read(sheet)[0].result, None, "{sheet}");
    }
}

#[test]
fn a_title_with_commas_is_no_row_of_headings() {
    assert_eq!(outcome(b"White,Lions\nBlack,Owls\na1,d6"), "a1 d6");
    for (title, moves) in [
        ("Lions, Owls, best of three", "a1, d6, d1"),
        ("Final, best game", "a1, d6\nd1"),
        ("Round 2,Table 1", "a1,d6\nd1"),
        ("Lions,Owls", "a1,d6\nd1"),
    ] {
        let clean = format!("[Event \"{title}\"] 1. a1 d6 2. d1");
        assert_eq!(exported(&format!("{title}\n{moves}")), exported(&clean));
    }
}

#[test]
fn a_comment_in_a_cell_hides_no_other_cell() {
    assert_eq!(exported("No,White,Black\n1,a1; solid,d6"), exported("1. a1 {solid} d6"));
}

#[test]
fn a_sheet_that_is_refused_gets_its_true_cause() {
    for (sheet, cause) in [
        ("Move,White,Black,Note\n", "there is no game"),
        ("Move,White,Black\n1,,d6\n2,,d2", "move 1, 1...: the number is out of step"),
        ("Move,Note,White,Black\n1,,a1,d6\n3,,d1,d2", "move 2, 3.: the number is out of step"),
        ("Note,Black,White,Move\nsolid,d6,a1,1", "move 1: Black's column stands before"),
        ("No,Ben (Black),Anna (White)\n1,f4,d6", "move 1: Black's column stands before"),
        ("No,Black: Ben,White: Anna\n1,f4,d6", "move 1: Black's column stands before"),
        ("No,Player 2,Player 1\n1,f4,d6", "move 1: Black's column stands before"),
        ("White,Black\nd6,f4\nb4,###\na1,g7", "move 2, ###: not a morris move"),
        ("White,Black\nd6,\na1,", "move 2, a1: the number is out of step"),
        ("B,W\nf4,d6", "move 1: Black's column stands before"),
        ("White,Black\nd6,f4\nb4,?\na1,g7", "move 2, ?: not a morris move"),
        ("Anna,Ben\nd6,f4\n??,b4\na1,g7", "move 2, ??: not a morris move"),
        ("d6,f4\nb4,?\na1,g7", "move 2, ?: not a morris move"),
        ("White,Black\nd6,f4\nb4,(smudged)\na1,g7", "move 2, 3.: the number is out of step"),
        ("Game 1,,Game 2,\nWhite,Black,White,Black\nd6,f4,a1,g7", "move 1: it is unclear which"),
        ("No,White,Black,No,White,Black\n1,d6,f4,1,a1,g7", "move 1: it is unclear which"),
        ("No,Move,Idea\n1,d6,d2\n2,f4,b4", "move 1, d2: it is unclear which"),
        ("No,Anna,Idea,Ben\n1,d6,d2,f4", "move 1, f4: it is unclear which"),
        ("No,White,Black\n1,d6,f4\n2,b4,d2,g7", "move 2, g7: it is unclear which"),
        ("No.  Black  White\n1.   d6     a1", "move 1: Black's column stands before"),
        ("No,White,Black,Result\n1,a1,d6,1-0\n2,d1,d2,0-1", "move 3, 0-1: the result differs"),
    ] {
        let said = outcome(sheet.as_bytes());
        assert!(said.starts_with(&format!("error: {cause}")), "{sheet}: {said}");
    }
}

#[test]
fn advice_that_only_spaces_set_apart_is_never_played() {
    for sheet in [
        "No Move Best\n1 d6 d2\n2 f4 b4",
        "Move Best\n1 d6 d2\n2 f4 b4",
        "Played Best\nd6 d2\nf4 b4",
        "No Played Idea\n1 d6 d2\n2 f4 b4",
        "No Lions Better\n1 d6 d2\n2 f4 b4",
        "No.  White  Black  Better\n1. d6 f4\n2. b4 d2 g7",
        "No Lions Owls Better\r\n--\r\n1 d6 f4\r\n2 b4 d2 g7",
        "Lions   Owls   Best move\n1. d6 f4\n2. b4 d2 g7",
        "Lions Owls Better\nd6 f4 d2\nb4 g7 a1",
    ] {
        let said = outcome(sheet.as_bytes());
        assert!(said.starts_with("error: move 1: it is unclear which"), "{sheet}: {said}");
    }
}

#[test]
fn a_title_with_a_word_of_advice_is_still_a_title() {
    let moves = read(PLAIN).remove(0).game;
    for title in ["My best", "Best game", "My very best game", "Lions v engine", "No one is better"]
    {
        for below in [PLAIN, "1. a1 d6\n2. d1 d2\n3. g1 xd2 f4", "a1 d6 d1 d2 g1xd2 f4"] {
            assert_eq!(read(&format!("{title}\n{below}"))[0].game, moves, "{title}\n{below}");
        }
    }
}
