//! Records as people type them.

use std::fs;

use merels_records::{Collection, GameResult, Record, Salvaged};
use merels_rules::{Game, Point, Rules, Side, Variant};
use merels_testing::sample_or_all;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{games, outcome, read, seeded};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/typed");

#[test]
fn every_sample_is_read_or_where_allowed_refused() {
    let expected = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let mut refused = Vec::new();
    for row in expected.lines().skip(1) {
        let [file, variant, turns, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let bytes = fs::read(format!("{SAMPLES}/{file}")).unwrap();
        match Collection::read(&bytes, None) {
            Ok(games) => {
                let found = games.get(0).unwrap().game.game.rules().variant;
                assert_eq!((found.name(), outcome(&bytes).as_str()), (variant, turns), "{file}");
            }
            Err(error) => refused.push(format!("{file}: {}", error.text)),
        }
    }
    assert_eq!(refused, ["moves-in-a-sentence.txt: e3", "ring-and-file.pgn: (1,4)"]);
}

#[test]
fn other_forms_of_those_kinds_are_read() {
    for text in [
        "(1) a1 d6 (2) d1 d2 (3) g1*d2",
        "[1] a1 d6 [2] d1 d2 [3] g1 [xd2]",
        "Move 1: a1 d6\nMove 2: d1 d2\nMove 3: g1 takes d2",
        "1 - a1 d6\n2 - d1 d2\n3 - g1/d2\n4.\n5.",
        "1.) a1 d6\n2.) d1 d2\n3.) g1 (3. g4) $1 ; a mill\n×d2",
        "| # | White | Black |\n|---|---|---|\n| 1 | a1 | d6 |\n| 2 | d1 | d2 |\n| 3 | g1xd2 | |",
        "No,White,Black,Comment\n1,a1,d6,\"then d1, \"\"or\"\" g1\nperhaps\"\n2,d1,d2,\n3,g1xd2,,ouch",
        "Nr\tWhite\tTime\tBlack\tTime\n1\ta1\t0:05\td6\t12\n2\td1\t3\td2\t4\n3\tg1xd2\t1\t\t",
        "sep=;\r\nWeiß;Schwarz\r\na1;d6\r\nd1;d2\r\ng1xd2;\r\n;\r\n",
        "Zug;Weiß;Schwarz\n1;a1;d6\n2;d1;d2\n3;g1xd2;–",
        "Move:White:Black\n1:a1:d6\n2:d1:d2\n3:g1xd2:",
        "White\tBlack\n1. a1 d6 2. d1\nd2 3. g1xd2",
        "1º a1 d6\n2º d1 d2\n3º g1+ xd2\n\nBest wishes\n12 High Street",
        "1,22,5\n2,23,20\n3,24x20,\n4,,",
        "1. 22 5; 2. 23 20; 3. 24:20",
        "1;a1;d6;f4 was better\n2;d1;d2\n3;g1xd2",
        "1. a1 d6; 2. d1 {so; so} d2; 3. g1xd2; Black has blundered",
        "From: club@example.org\nSubject: the d6 game\n\nHello,\n\n> > 1. a1 d6\n> > 2. d1 d2\n> 3. g1\n> xd2\n\nRegards\n-- \n12 High Street\n0171 234567",
        "1.0\ta1\td6\n2.0\td1\td2\n3.0\tg1xd2",
        "Turn 12\n1. 22 ; 0:15\n5 2. 23 20 3. 24\nx20",
        "The d6 opening\na1 d6 d1 d2 g1xd2",
        "~~~\na1 d6 d1 d2 g1xd2\n~~~\n",
        "1. a1 d6\n2. d1 d2\n3. g1xd2 1-0\nA quick one.",
    ] {
        assert_eq!(outcome(text.as_bytes()), "a1 d6 d1 d2 g1xd2", "{text}");
    }
}

#[test]
fn what_could_be_another_game_is_refused_with_its_place() {
    for (text, place) in [
        ("1. a1 d6; 2. d1 d22", "move 2, d22: "),
        ("a1; d6; dd1; d2", "move 2, dd1;: "),
        ("1. a1 d6; 2. d1 d2; 3. g4 then b4", "move 3, then: "),
        ("1. a1 d6 d1 2. d2 g4", "move 2, 2.: the number is out of step"),
        ("1. a1 2. d1 d2", "move 1, 2.: the number is out of step"),
        ("1. a1 d6 2... d1", "move 2, 2...: the number is out of step"),
        ("(1) a1 d6 (2) d1 (3) g4", "move 2, (3): the number is out of step"),
        ("Move,White,Black\n1,a1,d6\n2,,d2", "move 2, 2...: the number is out of step"),
        ("Move,Black,White\n1,d6,a1", "move 1: Black's column stands before"),
        ("1. a1 d6\nand then d1 won", "move 2, d1: a move within a sentence"),
        ("1. a1 d6\n-- \nPS: I answer d1", "move 2, d1: a move within a sentence"),
        ("[Event \"A\"]\n1. foo bar *\n[Event \"B\"]\n1. a1", "move 1, foo: not a morris move"),
        ("dd6\nf4 d2", "move 1, dd6: not a morris move"),
        ("We began 22 5 and then:\n23 20", "move 1, We: not a morris move"),
        ("1. a1 d6\n2. oops", "move 2, oops: not a morris move"),
        ("1. a1 {oops d6 2. d1 {good} d2", "move 1, {oops d6 2. d1 {good} d2: this bracket"),
        ("1. a1 (xd6) d6", "move 1, a1 (xd6): only a mill"),
        ("[Result \"1-0\"]\n1. a1 d6\nWhite resigns", "move 2, White resigns: the result differs"),
        (
            "Six Men's Morris or Lasker Morris?\n1. a1",
            "Six Men's Morris or Lasker Morris?: the title",
        ),
    ] {
        let said = outcome(text.as_bytes());
        assert!(said.starts_with(&format!("error: {place}")), "{text}: {said}");
    }
}

#[test]
fn the_variant_comes_from_a_tag_a_title_or_the_moves() {
    use Variant::{Lasker, Nine, Six, Twelve};
    for (text, variant, is_guess) in [
        ("[Variant \"Tizenkettes malom\"] 1. a1", Twelve, false),
        ("[Variante \"Moulin à six pions\"] 1. a1", Six, false),
        ("[Variant \"Nine Men's Morris\"]\nLasker Morris fans\n1. a1", Nine, false),
        ("[Event \"12 Men's Morris cup\"] [Variant \"Custom\"] 1. a1", Twelve, false),
        ("Zwölfermühle, Runde 6\n1. a1", Twelve, false),
        ("Variant: Lasker\n1. a1", Lasker, false),
        ("Round six against Lasker\n1. a1", Nine, true),
        ("1. a1 a7 2. b2 d6 3. c3xd6", Twelve, true),
        ("1. a1 d6 2. a1-a4", Lasker, true),
        ("1. a5 c5", Six, true),
    ] {
        let opened = Salvaged::read(text.as_bytes(), None).unwrap().get(0).unwrap();
        let found = opened.game.record.game.rules().variant;
        assert_eq!((found, opened.is_guess), (variant, is_guess), "{text}");
    }
}

#[test]
fn each_variant_is_known_by_its_name_in_every_language_of_the_app() {
    let catalogues = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/i18n");
    for language in ["en", "de", "fr", "hu"] {
        let messages = fs::read_to_string(format!("{catalogues}/{language}.ftl")).unwrap();
        for (variant, form) in Variant::ALL.into_iter().flat_map(|v| [(v, ""), (v, "-short")]) {
            let id = format!("variant-{}{form} = ", variant.name());
            let name = messages.lines().find_map(|line| line.strip_prefix(&id)).unwrap();
            // As a title, "Three" or "5 men" is more likely about an ending.
            let is_bare_count = !form.is_empty() && [3, 5, 11].contains(&variant.men());
            let texts = [format!("[Variant \"{name}\"] 1. a1"), format!("{name}\n1. a1")];
            for text in &texts[..if is_bare_count { 1 } else { 2 }] {
                assert_eq!(read(text)[0].game.rules().variant, variant, "{text}");
            }
        }
    }
}

#[test]
fn header_lines_and_closing_words_give_names_and_the_result() {
    let text = fs::read_to_string(format!("{SAMPLES}/header-and-signature.txt")).unwrap();
    let Record { white, black, result, .. } = read(&text).remove(0);
    assert_eq!([white.unwrap(), black.unwrap()], ["Spieler A", "Spieler B"]);
    assert_eq!(result, Some(GameResult::Win(Side::Black)));
    assert_eq!(read("1,a1,d6\n2,resigns,")[0].result, Some(GameResult::Win(Side::Black)));
    assert_eq!(read("1. a1 resigns")[0].result, Some(GameResult::Win(Side::White)));
    assert_eq!(read("1. a1\nWhite should have resigned")[0].result, None);
}

#[test]
fn games_with_words_between_them_stay_apart() {
    let text = "1. a1\n\n1. d6 f4\nBlack resigns\nA short one\n\nSix Men's Morris\nWhite: A\n1) a1\n\
                Move,White,Black\n1,b2,b4\n2,,\n\nMove,White,Black\n1,c3,c4";
    assert_eq!(outcome(text.as_bytes()), "a1 | d6 f4 | a1 | b2 b4 | c3 c4");
    assert_eq!(read(text)[2].game.rules().variant, Variant::Six);
}

#[test]
fn a_faulty_game_costs_no_other_and_leaves_no_part_behind() {
    for faulty in [
        "[White \"X\"]\n1. a1 a1 2. d1 d2 *",
        "[White \"X\"]\n1. a1 oops 2. d1 d2\n3. g4 b4",
        "[White \"X\"\n[Variant \"Twelve\"]\n\n1. a1 a4",
        "[White \"X]\n[Variant \"Twelve\"]\n\n1. a1 a4",
        "[Variant \"Chess\"]\n1. e4 e5 *",
        "1. Nf3 Nc6 2. e4 *",
        "[White \"X\"]\n1. a1 {oops a4 2. d1 *",
        "[White \"X\"]\n1. a1 (oops a4 2. d1 *",
        "1. a1 a4 3. d1 d2\n4. g4 *",
    ] {
        for last in
            ["[Event \"Lasker Morris\"]\n1. b2 {x} b4 *", "Lasker Morris\n[Site \"S\"]\n1. b2 b4"]
        {
            let text = format!("1. d6 f4 *\n\n{faulty}\n\n{last}");
            let games = Salvaged::read(text.as_bytes(), None).unwrap();
            let found: Vec<_> = games.iter().map(|game| game.record.game).collect();
            let found: Vec<_> =
                found.iter().map(|game| (game.rules().variant, game.turns().len())).collect();
            assert_eq!(found, [(Variant::Nine, 2), (Variant::Lasker, 2)], "{text}");
            assert_eq!(
                games.faults.iter().map(|fault| fault.game).collect::<Vec<_>>(),
                [2],
                "{text}"
            );
            assert_eq!(Collection::read(text.as_bytes(), None).unwrap_err(), games.faults[0]);
        }
    }
    let games = Salvaged::read("1. d6 oops * 1. a1 * ".repeat(150).as_bytes(), None).unwrap();
    assert_eq!((games.count(), games.faulty, games.faults.len()), (150, 150, 100));
}

/// Writes a game in the forms that a list of chances picks.
struct Typist(std::vec::IntoIter<Index>);

impl Typist {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0.next().map_or(options[0], |chance| *chance.get(options))
    }

    fn turn(&mut self, game: &Game, index: usize, is_numbered: bool) -> String {
        let (board, turn) = (game.rules().board(), game.turns()[index]);
        let is_upper = self.pick(&[false, false, true]);
        let name = |point: Point| match is_numbered {
            true => {
                (board.reading_order().iter().position(|&p| p == point).unwrap() + 1).to_string()
            }
            false if is_upper => board.point_text(point).to_uppercase(),
            false => board.point_text(point),
        };
        let Some(to) = turn.to() else { return board.turn_text(turn) };
        let mut text = match turn.from() {
            Some(from) => name(from) + self.pick(&["-", "–", " -> ", "→"]),
            None if is_numbered => String::new(),
            None => self.pick(&["", "", "", "Place to "]).to_owned(),
        } + &name(to);
        if let Some(man) = turn.taken.first() {
            let forms = ["x@", " ×@", ":@", " (x@)", "! {a mill} x@", " take @", " $1 x @"];
            text += &self.pick(&forms).replace('@', &name(man));
        }
        text + self.pick(&["", "", "", "", "!?", " {so; a7}", " (a remark)"])
    }

    fn moves(&mut self, game: &Game) -> String {
        let is_numbered = game.rules().board().size() == 7
            && game.turns().iter().all(|turn| turn.to().is_some())
            && self.pick(&[false, false, true]);
        let turns: Vec<String> =
            (0..game.turns().len()).map(|index| self.turn(game, index, is_numbered)).collect();
        let separator = self.pick(&["", "", "", ",", ";", "\t", "|"]);
        let (mut text, quote) = (String::new(), self.pick(&["", "\""]));
        if !separator.is_empty() {
            let row = |cells: [&str; 3]| {
                let quote = |cell: &str| if cell.contains(separator) { "\"" } else { quote };
                cells.map(|cell| format!("{0}{cell}{0}", quote(cell))).join(separator) + "\n"
            };
            if is_numbered || self.pick(&[true, false]) {
                text += &row(self.pick(&[["Move", "White", "Black"], ["", "Weiß", "Schwarz"]]));
            }
            let pairs = turns.chunks(2).chain(vec![&[][..]; self.pick(&[0, 2])]);
            for (pair, number) in pairs.zip(1..) {
                let cell = |index| pair.get(index).map_or("", String::as_str);
                text += &row([&number.to_string(), cell(0), cell(1)]);
            }
            return text;
        }
        let numbers = ["@. ", "@.", "@) ", "@: ", "", "(@) ", "@ "];
        let number = self.pick(&numbers[..if is_numbered { 6 } else { 7 }]);
        let between = self.pick(&[" ", "\u{A0} ", ", ", "; ", "\t"]);
        for (pair, count) in turns.chunks(self.pick(&[2, 2, 1])).zip(1..) {
            text += &(number.replace('@', &count.to_string()) + &pair.join(between));
            text += self.pick(&["\n", "\n", " ", "; ", " ; f4 was better\n"]);
        }
        text
    }

    fn record(&mut self, game: &Game) -> String {
        let names = match game.rules().variant {
            Variant::Nine => ["Nine Men's Morris", "9 men’s morris"],
            Variant::Six => ["Sechsermühle", "Hatos malom"],
            Variant::Twelve => ["Moulin à douze pions", "TWELVE MEN'S MORRIS"],
            Variant::Lasker => ["Lasker-Mühle", "Moulin de Lasker"],
            Variant::Three => ["Three Men's Morris", "Dreiermühle"],
            Variant::Five => ["Moulin à cinq pions", "Ötös malom"],
            Variant::Eleven => ["11 men's morris", "Elfermühle"],
            Variant::Russian => ["One-Time Mill", "Russische Mühle"],
            Variant::ChengSanQi => ["Cheng San Qi", "Chengsanqi"],
            other => [merels_records::variant_title(other); 2],
        };
        let name = self.pick(&names);
        let heads =
            ["[Variant \"@\"]\n\n", "@\n", "3. Runde, @\nWeiß: A\nSchwarz: B\n\n", "Variant: @\n"];
        let mut text = self.pick(&heads).replace('@', name) + &self.moves(game);
        text += self.pick(&["\n", "\n*\n", "\nSee you on Friday\n"]);
        text = self.pick(&["@", "```\n@```\n"]).replace('@', &text);
        let quote = self.pick(&["", "", "> ", ">> "]);
        text = text.lines().map(|line| format!("{quote}{line}\n")).collect();
        text += self.pick(&["", "\n-- \nSent from my phone\n"]);
        text.replace('\n', self.pick(&["\n", "\r\n"]))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases * sample_or_all(1, 4), max_shrink_iters: 300, ..seeded() })]

    #[test]
    fn a_game_that_names_its_variant_comes_back_from_any_mix_of_forms(
        played in games(),
        chances in prop::collection::vec(any::<Index>(), 600),
    ) {
        let mut game = Game::new(Rules::standard(played.rules().variant));
        for chance in chances.iter().rev().take(played.turns().len() + 1) {
            let turns = game.legal_turns();
            if !turns.is_empty() {
                game.play(*chance.get(&turns)).unwrap();
            }
        }
        let text = Typist(chances.into_iter()).record(&game);
        let found: Vec<Game> = read(&text).into_iter().map(|record| record.game).collect();
        prop_assert!(found == [game], "{text}\n{}", outcome(text.as_bytes()));
    }
}
