//! Solved planes, kept uncompressed for as long as a later table needs them.
//!
//! They are not synced: most are deleted before they would reach the disk. One that a power cut
//! has damaged fails its checksum, and is solved again.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use merels_tables::{Class, Material, ORBITS};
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

/// Says whether the checksum holds. Each slab is read and completed while it is in the cache.
fn read_plane(path: &Path, plane: &mut Plane) -> io::Result<bool> {
    let open_at = |start: usize| -> io::Result<File> {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((start * size_of::<u64>()) as u64))?;
        Ok(file)
    };
    let mut starts = vec![0];
    for middle in 0..ORBITS {
        starts.push(starts[middle] + kept_part(&plane.layout, middle).len());
    }
    let read = plane.slabs().filter(|slab| !slab.tiles.is_empty()).map(|mut slab| {
        let (start, end) = (starts[slab.middle], starts[slab.middle + 1]);
        let bytes = bytemuck::cast_slice_mut(&mut slab.tiles[..end - start]);
        open_at(start)?.read_exact(bytes)?;
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(bytes);
        slab.add_mirror_image();
        Ok(checksum)
    });
    let mut checksum = crc32fast::Hasher::new_with_initial(LAYOUT_VERSION);
    read.collect::<io::Result<Vec<_>>>()?.iter().for_each(|part| checksum.combine(part));
    let mut stored = [0; 4];
    open_at(starts[ORBITS])?.read_exact(&mut stored)?;
    Ok(stored == checksum.finalize().to_le_bytes())
}

impl WorkFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The disk space that the working files of a table with these men take.
    pub fn bytes(men: Class) -> u64 {
        let layout = Layout::new(men);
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
