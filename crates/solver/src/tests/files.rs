//! Building, stopping, resuming and damaging a small solution on disk.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use merels_rules::{Game, Rules};
use merels_tables::{Cell, Material, Solved, TableError, TableFile, Value, encode_table};
use tempfile::TempDir;

use crate::{Solution, SolveError, SolveProgress};

const WON: &str = "WW./.../.B./.B..../..W/.../..B w 0 0 0";

const VERSION_BYTE: usize = 8;
const CHECKSUM_BYTE: usize = 24;

fn small(folder: &Path) -> Solution {
    Solution::of(Solved::Nine, folder).up_to_men(7)
}

fn built(most_men: u8) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    Solution::of(Solved::Nine, folder.path())
        .up_to_men(most_men)
        .build(&AtomicBool::new(false), &|_| {})
        .unwrap();
    folder
}

fn tables_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let names = Material::all(Solved::Nine).into_iter().map(Material::file_name);
    names.filter_map(|name| Some((name.clone(), fs::read(folder.join(name)).ok()?))).collect()
}

fn three_each() -> (Material, merels_rules::Position) {
    let position = Game::from_position_text(Rules::default(), WON).unwrap().position();
    (Material::of(Solved::Nine, &position), position)
}

#[test]
fn stopping_and_resuming_gives_the_same_files_even_with_damaged_work() {
    let (whole, folder) = (built(7), tempfile::tempdir().unwrap());
    let stop = AtomicBool::new(false);
    let halfway = |progress: SolveProgress| stop.store(progress.fraction > 0.9, Ordering::Relaxed);
    assert!(matches!(small(folder.path()).build(&stop, &halfway), Err(SolveError::Stopped)));
    let fraction = small(folder.path()).fraction_built();
    assert!(0.9 < fraction && fraction < 1.0, "{fraction}");

    let work = folder.path().join("solver-work");
    let damaged = work.read_dir().unwrap().next().unwrap().unwrap().path();
    let mut bytes = fs::read(&damaged).unwrap();
    bytes[0] ^= 1;
    fs::write(&damaged, bytes).unwrap();

    small(folder.path()).build(&AtomicBool::new(false), &|_| {}).unwrap();
    assert!(tables_in(folder.path()) == tables_in(whole.path()));
    assert!(!work.exists());
}

#[test]
fn no_altered_byte_gives_a_wrong_value() {
    let (folder, (material, position)) = (built(6), three_each());
    let path = folder.path().join(material.file_name());
    let sound = fs::read(&path).unwrap();
    let open = || TableFile::open(folder.path(), material);
    assert_eq!(open().unwrap().look_up(&position).unwrap().value(), Value::Win);
    for place in (0..64).chain((64..sound.len()).step_by(13)) {
        let mut bytes = sound.clone();
        bytes[place] ^= 1 << (place % 8);
        fs::write(&path, bytes).unwrap();
        assert!(open().and_then(TableFile::check).is_err(), "byte {place}");
        let cell = open().and_then(|mut file| file.look_up(&position));
        assert!(cell.is_err() || cell.unwrap().value() == Value::Win, "byte {place}");
    }
}

#[test]
fn each_kind_of_damage_is_named_and_building_again_repairs_it() {
    let (folder, (material, _)) = (built(6), three_each());
    let solution = Solution::of(Solved::Nine, folder.path()).up_to_men(6);
    let path = folder.path().join(material.file_name());
    let sound = fs::read(&path).unwrap();
    let another = fs::read(folder.path().join("nine-2+1-v-3+0.table")).unwrap();
    let mut newer = sound.clone();
    newer[VERSION_BYTE] += 1;
    for (bytes, cause) in [
        (Some(&newer[..]), "has been altered"),
        (None, "is missing"),
        (Some(&sound[..0]), "has been cut short"),
        (Some(&sound[..sound.len() - 1]), "has been cut short"),
        (Some(&another[..]), "has been altered"),
    ] {
        bytes.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
        let message = solution.verify(1, 0).unwrap_err().to_string();
        assert!(message.contains(&format!("{} {cause}", material.file_name())), "{message}");
        solution.build(&AtomicBool::new(false), &|_| {}).unwrap();
        assert_eq!(fs::read(&path).unwrap(), sound);
    }

    newer[CHECKSUM_BYTE] ^= 1;
    fs::write(&path, &newer).unwrap();
    let refused = solution.build(&AtomicBool::new(false), &|_| {});
    assert!(matches!(refused, Err(SolveError::Table(TableError::Newer(_)))));
    assert_eq!(fs::read(&path).unwrap(), newer);
}

#[test]
fn verify_finds_wrong_values_under_right_checksums() {
    let (folder, (material, _)) = (built(6), three_each());
    let solution = Solution::of(Solved::Nine, folder.path()).up_to_men(6);
    assert!(solution.verify(20, 1).unwrap() > 100);
    let all_lost = encode_table(
        material,
        &|_: &merels_rules::Position| Cell::LOSS,
        false,
        &AtomicBool::new(false),
    );
    fs::write(folder.path().join(material.file_name()), all_lost.unwrap()).unwrap();
    assert!(matches!(solution.verify(20, 1), Err(SolveError::Contradiction { .. })));
}

#[test]
fn two_solvers_do_not_share_a_folder() {
    let (folder, stop) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
    let first = small(folder.path()).build(&stop, &|_| {
        assert!(matches!(small(folder.path()).build(&stop, &|_| {}), Err(SolveError::Busy(_))));
        stop.store(true, Ordering::Relaxed);
    });
    assert!(matches!(first, Err(SolveError::Stopped)));
}

#[test]
fn deleting_leaves_other_files_alone() {
    let folder = built(6);
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    small(folder.path()).delete().unwrap();
    let left: Vec<_> =
        folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["notes.txt"]);
}

#[test]
fn two_games_share_a_folder_and_each_is_deleted_alone() {
    let (folder, stop) = (built(6), AtomicBool::new(false));
    let (nine, twelve) =
        (tables_in(folder.path()), Solution::of(Solved::Twelve, folder.path()).up_to_men(7));
    assert!(!twelve.is_begun());
    let halfway = |progress: SolveProgress| stop.store(progress.fraction > 0.5, Ordering::Relaxed);
    assert!(matches!(twelve.build(&stop, &halfway), Err(SolveError::Stopped)));
    assert!(twelve.is_begun() && twelve.verify(1, 1).is_err());
    twelve.build(&AtomicBool::new(false), &|_| {}).unwrap();
    assert!(twelve.verify(20, 1).unwrap() > 100);
    twelve.delete().unwrap();
    assert!(!twelve.is_begun() && tables_in(folder.path()) == nine);
}

#[test]
fn the_first_table_format_still_opens() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/solution-1");
    assert!(Solution::of(Solved::Nine, &fixture).up_to_men(6).verify(50, 1).unwrap() > 100);
    let (material, position) = three_each();
    assert_eq!(
        TableFile::open(&fixture, material).unwrap().look_up(&position).unwrap().value(),
        Value::Win
    );
}
