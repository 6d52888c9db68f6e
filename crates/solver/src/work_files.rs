//! Solved planes, kept uncompressed for as long as a later table needs them.
//!
//! They are not synced: most are deleted before they would reach the disk. One that a power cut
//! has damaged fails its checksum, and is solved again.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use merels_tables::internals::{Material, ORBITS};
use rayon::prelude::*;

use crate::SolveError;
use crate::error::at;
use crate::fast::{Goal, Layout, Plane, SolvedTable, Source};

/// Seeds the checksums. Change it with the planes' layout, so that older working files are redone.
const LAYOUT_VERSION: u32 = 1;
const GOALS: [Goal; 2] = [Goal::Win, Goal::NotLose];

pub(crate) struct WorkFiles {
    folder: PathBuf,
}

/// The start of a slab, which holds at least one of each tile and its mirror image.
fn kept_part(layout: &Layout, middle: usize) -> Range<usize> {
    let strips = layout.shape(middle).strips.iter();
    let kept = strips.take_while(|strip| usize::from(strip.outer) < strip.inners().end);
    0..kept.last().map_or(0, |strip| strip.range().end)
}

fn write_plane(path: &Path, plane: &Plane) -> io::Result<()> {
    let partial = path.with_extension("part");
    let mut file = BufWriter::new(File::create(&partial)?);
    let mut checksum = crc32fast::Hasher::new_with_initial(LAYOUT_VERSION);
    for middle in 0..ORBITS {
        let bytes = bytemuck::cast_slice(&plane.slab(middle)[kept_part(&plane.layout, middle)]);
        checksum.update(bytes);
        file.write_all(bytes)?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())?;
    file.flush()?;
    drop(file);
    fs::rename(partial, path)
}

/// Says whether the checksum holds.
fn read_plane(path: &Path, plane: &mut Plane) -> io::Result<bool> {
    let mut file = BufReader::new(File::open(path)?);
    let mut checksum = crc32fast::Hasher::new_with_initial(LAYOUT_VERSION);
    let parts: Vec<_> = (0..ORBITS).map(|middle| kept_part(&plane.layout, middle)).collect();
    for (slab, part) in plane.slab_list().into_iter().zip(parts) {
        let bytes = bytemuck::cast_slice_mut(&mut slab.tiles[part]);
        file.read_exact(bytes)?;
        checksum.update(bytes);
    }
    let mut stored = [0; 4];
    file.read_exact(&mut stored)?;
    plane.slabs().for_each(|mut slab| slab.add_mirror_image());
    Ok(stored == checksum.finalize().to_le_bytes())
}

impl WorkFiles {
    pub fn new(solution: &Path) -> Self {
        Self { folder: solution.join("solver-work") }
    }

    /// The disk space that a table's working files take.
    pub fn bytes(material: Material) -> u64 {
        let layout = Layout::new(material.class());
        let tiles: usize = (0..ORBITS).map(|middle| kept_part(&layout, middle).len()).sum();
        (GOALS.len() * tiles * size_of::<u64>()) as u64
    }

    fn path(&self, material: Material, goal: Goal) -> PathBuf {
        let extension = if goal == Goal::Win { "wins" } else { "holds" };
        self.folder.join(material.file_name()).with_extension(extension)
    }

    pub fn has(&self, material: Material) -> bool {
        GOALS.iter().all(|&goal| self.path(material, goal).exists())
    }

    pub fn keep(&self, material: Material, table: &SolvedTable) -> Result<(), SolveError> {
        fs::create_dir_all(&self.folder).map_err(at(&self.folder))?;
        for goal in GOALS {
            let path = self.path(material, goal);
            write_plane(&path, table.plane(goal)).map_err(at(&path))?;
        }
        Ok(())
    }

    /// A file that cannot be deleted only takes up room.
    pub fn discard(&self, material: Material) {
        for goal in GOALS {
            let _ = fs::remove_file(self.path(material, goal));
        }
    }

    pub fn discard_all(&self) -> Result<(), SolveError> {
        match fs::remove_dir_all(&self.folder) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(at(&self.folder)(error)),
            _ => Ok(()),
        }
    }
}

impl Source for WorkFiles {
    fn plane(&self, material: Material, goal: Goal) -> Result<Plane, SolveError> {
        let (path, mut plane) = (self.path(material, goal), Plane::new(material.class())?);
        match read_plane(&path, &mut plane) {
            Ok(true) => Ok(plane),
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(at(path)(error)),
            _ => {
                fs::remove_file(&path).map_err(at(&path))?;
                Err(SolveError::DamagedWork(path))
            }
        }
    }
}
