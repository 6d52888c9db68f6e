//! Times the reader on inputs of many shapes, at two sizes. Linear time shows as a ratio near 1.

use std::time::Instant;

use merels_records::Salvaged;

const GAME: &str = "1. e3 d6 2. g4 b4 3. e4 f4 4. e5xf4 f4 5. c3 d2 6. c5 b6 7. d5xb6 d3 0-1";
const SMALL_BYTES: usize = 256 << 10;
const GROWTH: usize = 8;

/// Each is a start, and a part to repeat.
const SHAPES: &[(&str, &str)] = &[
    ("", "@\n"),
    ("", "@ "),
    ("", "@; "),
    ("", "[White \"A\"] @ "),
    ("", "d6 * "),
    ("", "5 * "),
    ("", "d6,*,"),
    ("", "1. d6 oops * "),
    ("", "1. d6 * oops "),
    ("", "1. d6 {\n"),
    ("", "1. d6 (\n"),
    ("", "1. d6 ( * "),
    ("", "1. d6; ( * "),
    ("", "1. d6; f4 { * "),
    ("", "1. d6; f4 ( * "),
    ("1. d6 oops", " >"),
    ("", "[A \"x\n1. d6\n"),
    ("", "[A \"x 1. d6 * "),
    ("", "Move,White,Black\n1,d6,\"\n"),
    ("", "Move,White,Black\n"),
    ("", "Note,Move,White,Black\nwords\nx\",\"\n"),
    ("", "Note,Move,White,Black\nwords,1,d6,f4\n"),
    ("No,White,Black,No,White,Black\n", "2,,,3,,\n"),
    ("", "White,Black,"),
    ("", "No,A,B\n"),
    ("", ";A;B\n"),
    ("", "No,A,B,Best\n1,d6,f4,a1\n"),
    ("", "1. d6 * ;to d6 * "),
    ("", "（[A_b \"x\n"),
    ("", "**{"),
    ("", "а1 "),
    ("", "[\"a\","),
    ("1. d6", "\nd6 was good"),
    ("", "words\n"),
    ("", "words "),
    ("", "1. d6\nwords\n\n"),
    ("", "1\n"),
    ("", "```\n"),
    ("1. d6", "\nwords"),
    ("1. d6", "\nBlack resigns"),
    ("1. d6 *", "\n{a}"),
    ("1. d6", " {a}"),
    ("1. d6", "(a1)"),
    ("1. d6", "(a1 {b})"),
    ("1. d6 (", "; 1 "),
    ("1. d6 {", "{ "),
    ("1. d6", ";"),
    ("1. d6", "; 1"),
    ("1. d6", "! "),
    ("1. d6", " "),
    ("1. d6", "\n>"),
    ("1. d6 oops", "\n "),
    ("1. d6 oops", "\n\""),
    ("1. d6 oops", " *"),
    ("1. 5", " 1 {a}"),
    ("", "\","),
    ("", "-"),
    ("", "1"),
    ("", "."),
];

fn seconds_per_megabyte(start: &str, part: &str, bytes: usize) -> f64 {
    let part = part.replace('@', GAME);
    let text = format!("{start}{}", part.repeat(bytes / part.len()));
    let runs = (0..3).map(|_| {
        let begun = Instant::now();
        std::hint::black_box(Salvaged::read(text.as_bytes(), None).is_ok());
        begun.elapsed().as_secs_f64()
    });
    runs.fold(f64::INFINITY, f64::min) * 1e6 / text.len() as f64
}

fn main() {
    println!("ms/MB  against an eighth of the size  shape");
    for (start, part) in SHAPES {
        let [small, large] =
            [1, GROWTH].map(|times| seconds_per_megabyte(start, part, times * SMALL_BYTES));
        println!("{:5.0}  {:29.2}  {start:?} {part:?}…", large * 1e3, large / small);
    }
}
