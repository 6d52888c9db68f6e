//! The tables and the network, passed in as a browser's downloads are.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Rules};
use merels_tables::{DataError, DataSet, TablePack};

use crate::{Analyst, Engine, Networks};

static TABLES: &[u8] = include_bytes!("../../../tables/data/shipped.bin");
static TWELVE_TABLES: &[u8] = include_bytes!("../../../tables/data/twelve-tables.bin");
static NETWORK: &[u8] = include_bytes!("../../data/network.bin");

fn assert_damage_is_refused(
    name: &'static str,
    sound: &[u8],
    refusal: impl Fn(Vec<u8>) -> Option<DataError>,
) {
    for found in [0, sound.len() - 1] {
        let cut = DataError::Cut { name, found, expected: sound.len() };
        assert_eq!(refusal(sound[..found].to_vec()), Some(cut));
    }
    let mut flipped = sound.to_vec();
    flipped[sound.len() / 2] ^= 1;
    let lengthened = [sound, &[0]].concat();
    for bytes in [flipped, lengthened] {
        assert_eq!(refusal(bytes), Some(DataError::Altered { name }));
    }
}

#[test]
fn damaged_tables_are_refused() {
    assert_damage_is_refused("shipped.bin", TABLES, |bytes| {
        TablePack::open(DataSet::Nine, bytes).err()
    });
    let open = |bytes| TablePack::open(DataSet::Twelve, bytes).err();
    assert_damage_is_refused("twelve-tables.bin", TWELVE_TABLES, open);
}

#[test]
fn a_damaged_network_is_refused() {
    assert_damage_is_refused("network.bin", NETWORK, |bytes| {
        Networks::open(DataSet::Nine, bytes).err()
    });
    // The two are of one length.
    let mixed_up = Networks::open(DataSet::Twelve, NETWORK).err();
    assert_eq!(mixed_up, Some(DataError::Altered { name: "twelve-network.bin" }));
}

#[test]
fn data_passed_in_gives_the_same_answers_as_the_embedded_data() {
    let appraise = |engine: &mut Engine, game: &Game| {
        let never_stop = AtomicBool::new(false);
        let mut analyst = Analyst::new(engine, None, &never_stop);
        analyst.appraise(game.rules(), game.position(), 5_000).unwrap()
    };
    let pack = TablePack::open(DataSet::Nine, TABLES.to_vec()).unwrap();
    let mut opened =
        Engine::with_data(1, pack, Networks::open(DataSet::Nine, NETWORK.to_vec()).unwrap());
    for (position, is_in_the_tables) in [
        ("WW./.../.B./.B..../..W/.../..B w 0 0 0", true),
        ("WB./BWB/.W./WB.WBW/.B./WWB/.WB w 0 0 0", false),
    ] {
        let game = Game::from_position_text(Rules::default(), position).unwrap();
        let appraisal = appraise(&mut opened, &game);
        assert_eq!(appraisal.exact, is_in_the_tables);
        assert_eq!(appraisal, appraise(&mut Engine::new(1), &game));
    }
}
