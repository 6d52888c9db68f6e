use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use merels_rules::Position;

use super::Address;
use super::blocks::Blocks;
use super::header::{HEADER_BYTES, Header, INDEX_ENTRY_BYTES, MAGIC, VERSION, word};
use super::model::Model;
use super::patch::walk;
use super::range_coder::Decoder;
use crate::TableError;
use crate::material::Material;
use crate::value::Cell;

type LookUp = Box<dyn Fn(&Position) -> Cell>;

/// Files are read, not mapped, so that one cut short under us is an error and no crash.
enum Source {
    Memory(Bytes),
    Disk(File),
}

impl Source {
    fn len(&self) -> io::Result<u64> {
        match self {
            Self::Memory(bytes) => Ok(bytes.len() as u64),
            Self::Disk(file) => Ok(file.metadata()?.len()),
        }
    }

    fn read(&mut self, range: Range<usize>) -> io::Result<Vec<u8>> {
        match self {
            Self::Memory(bytes) => {
                Ok(bytes.get(range).ok_or(io::ErrorKind::UnexpectedEof)?.to_vec())
            }
            Self::Disk(file) => {
                let mut bytes = vec![0; range.len()];
                file.seek(SeekFrom::Start(range.start as u64))?;
                file.read_exact(&mut bytes)?;
                Ok(bytes)
            }
        }
    }
}

/// The checksum covers the version, so a file that is really newer fails this.
fn is_sound_but_for_version(source: &mut Source, mut start: Vec<u8>) -> bool {
    start[MAGIC.len()] = VERSION;
    let fits = |header: &Header| source.len().is_ok_and(|len| header.index_start() as u64 <= len);
    let Some(header) = Header::from_bytes(&start).filter(fits) else { return false };
    let model = source.read(HEADER_BYTES..header.index_start());
    model.is_ok_and(|model| header.checksum_with(&model) == header.checksum)
}

/// One open table. Nothing is used before its checksum has been checked.
pub struct TableFile {
    path: PathBuf,
    source: Source,
    header: Header,
    model: Model,
    blocks: Blocks,
}

impl TableFile {
    pub fn open(folder: &Path, material: Material) -> Result<Self, TableError> {
        let path = folder.join(material.file_name());
        let file = File::open(&path).map_err(|error| TableError::from_io(path.clone(), error))?;
        Self::new(path, Source::Disk(file), material)
    }

    pub(crate) fn in_memory(bytes: Bytes, material: Material) -> Result<Self, TableError> {
        Self::new(material.file_name().into(), Source::Memory(bytes), material)
    }

    /// The tables of a pack, which is their files one after another.
    pub(crate) fn unpack(mut pack: &[u8]) -> impl Iterator<Item = (Material, &[u8])> {
        std::iter::from_fn(move || {
            let header = Header::from_bytes(pack)?;
            Some((header.material, pack.split_off(..header.file_bytes as usize)?))
        })
    }

    fn new(path: PathBuf, mut source: Source, material: Material) -> Result<Self, TableError> {
        let failed = |error| TableError::from_io(path.clone(), error);
        let altered = || TableError::Altered(path.clone());
        let start = source.read(0..HEADER_BYTES).map_err(failed)?;
        if start.starts_with(MAGIC) && start[MAGIC.len()] > VERSION {
            let altered_byte = is_sound_but_for_version(&mut source, start);
            return Err(if altered_byte { altered() } else { TableError::Newer(path) });
        }
        let header = Header::from_bytes(&start).filter(|header| header.material == material);
        let header = header.ok_or_else(altered)?;
        let length = source.len().map_err(failed)?;
        if length < u64::from(header.file_bytes) {
            return Err(TableError::Cut(path));
        }
        if length > u64::from(header.file_bytes) || header.model_bytes > header.file_bytes {
            return Err(altered());
        }
        let model = source.read(HEADER_BYTES..header.index_start()).map_err(failed)?;
        if header.checksum_with(&model) != header.checksum {
            return Err(altered());
        }
        let model = Model::from_bytes(&model).ok_or_else(altered)?;
        Ok(Self { path, source, header, model, blocks: Blocks::new(material) })
    }

    pub(crate) fn has_resistance(&self) -> bool {
        self.header.has_resistance
    }

    pub(crate) fn locate(&self, address: Address) -> Option<(usize, usize)> {
        self.blocks.locate(address)
    }

    fn checked_block(&mut self, block: usize) -> Result<Vec<u8>, TableError> {
        let failed = |error| TableError::from_io(self.path.clone(), error);
        let entry = self.header.index_start() + block * INDEX_ENTRY_BYTES;
        let entry = self.source.read(entry..entry + INDEX_ENTRY_BYTES + 4).map_err(failed)?;
        let [start, checksum, end] = [0, 4, 8].map(|at| word(&entry, at));
        if start <= end && end <= self.header.file_bytes {
            let bytes = self.source.read(start as usize..end as usize).map_err(failed)?;
            if self.header.block_checksum(block, &bytes) == checksum {
                return Ok(bytes);
            }
        }
        Err(TableError::Altered(self.path.clone()))
    }

    /// Checks every byte of the file.
    pub fn check(mut self) -> Result<(), TableError> {
        // One long read is far quicker than two short ones for each block.
        let whole = self.source.read(0..self.header.file_bytes as usize);
        let whole = whole.map_err(|error| TableError::from_io(self.path.clone(), error))?;
        self.source = Source::Memory(whole.into());
        (0..self.blocks.count()).try_for_each(|block| self.checked_block(block).map(drop))
    }

    /// Unpacks the whole table at once.
    pub fn decode_all(mut self) -> Result<LookUp, TableError> {
        let blocks = (0..self.blocks.count()).map(|block| self.decode(block));
        let blocks: Vec<Vec<Cell>> = blocks.collect::<Result<_, _>>()?;
        Ok(Box::new(move |position: &Position| {
            let place = self.locate(Address::new(self.header.material.game.rings(position)));
            place.map_or(Cell::DRAW, |(block, cell)| blocks[block][cell])
        }))
    }

    /// The cells of many of this table's positions, unpacking each block at most once.
    pub fn look_up_all(&mut self, positions: &[Position]) -> Result<Vec<Cell>, TableError> {
        let game = self.header.material.game;
        let locate =
            |(index, position)| Some((self.locate(Address::new(game.rings(position)))?, index));
        let places: Option<Vec<_>> = positions.iter().enumerate().map(locate).collect();
        let mut places = places.ok_or_else(|| TableError::Altered(self.path.clone()))?;
        places.sort_unstable();
        let mut found = vec![Cell::default(); positions.len()];
        for run in places.chunk_by(|((one, _), _), ((other, _), _)| one == other) {
            let cells = self.decode(run[0].0.0)?;
            run.iter().for_each(|&((_, cell), index)| found[index] = cells[cell]);
        }
        Ok(found)
    }

    /// The cell of one of this table's positions, with no cache.
    pub fn look_up(&mut self, position: &Position) -> Result<Cell, TableError> {
        Ok(self.look_up_all(std::slice::from_ref(position))?[0])
    }

    pub(crate) fn decode(&mut self, block: usize) -> Result<Vec<Cell>, TableError> {
        let bytes = self.checked_block(block)?;
        let mut decoder = Decoder::new(&self.model, &bytes);
        let total = self.blocks.patches(block).map(|(_, patch)| patch.cells()).sum();
        let (mut cells, mut start) = (vec![Cell::default(); total], 0);
        // With no bytes, every cell is a win, as it is already.
        for (middle, patch) in self.blocks.patches(block).filter(|_| !bytes.is_empty()) {
            let (material, cells) = (self.header.material, &mut cells[start..]);
            decoder = if self.header.has_resistance {
                walk::<true, _>(material, middle, patch, cells, decoder)
            } else {
                walk::<false, _>(material, middle, patch, cells, decoder)
            };
            start += patch.cells();
        }
        Ok(cells)
    }
}
