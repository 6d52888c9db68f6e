//! Score sheets as spreadsheets save them.

use crate::common::{exported, outcome};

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
        ("No.  Black  White\n1.   d6     a1", "move 1: Black's column stands before"),
        ("No,White,Black,Result\n1,a1,d6,1-0\n2,d1,d2,0-1", "move 3, 0-1: the result differs"),
    ] {
        let said = outcome(sheet.as_bytes());
        assert!(said.starts_with(&format!("error: {cause}")), "{sheet}: {said}");
    }
}
