use crate::material::{Material, Men, Solved};

pub(crate) const MAGIC: &[u8; 8] = b"MERELSTB";
pub(crate) const VERSION: u8 = 1;
pub(crate) const HEADER_BYTES: usize = 28;
/// Each block's start and checksum.
pub(crate) const INDEX_ENTRY_BYTES: usize = 8;

/// The fixed start of a table file. The model follows it, then the index, then the blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub material: Material,
    pub has_resistance: bool,
    pub model_bytes: u32,
    pub file_bytes: u32,
    /// Of the rest of the header, and the model.
    pub checksum: u32,
}

pub(crate) fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([0, 1, 2, 3].map(|index| bytes[at + index]))
}

impl Header {
    pub fn to_bytes(self) -> Vec<u8> {
        let Material { game, mover, waiting } = self.material;
        let rules = [game.rules().variant.men(), u8::from(game.rules().flies())];
        let men = [mover.board, mover.hand, waiting.board, waiting.hand];
        let words = [self.model_bytes, self.file_bytes, self.checksum].map(u32::to_le_bytes);
        [
            &MAGIC[..],
            &[VERSION],
            &rules,
            &men,
            &[u8::from(self.has_resistance)],
            words.as_flattened(),
        ]
        .concat()
    }

    /// `None` for anything that [`Header::to_bytes`] would not have written.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.get(..HEADER_BYTES)?;
        let game = Solved::ALL.into_iter().find(|game| game.rules().variant.men() == bytes[9])?;
        let men = |at: usize| Men { board: bytes[at], hand: bytes[at + 1] };
        let header = Self {
            material: Material { game, mover: men(11), waiting: men(13) },
            has_resistance: bytes[15] != 0,
            model_bytes: word(bytes, 16),
            file_bytes: word(bytes, 20),
            checksum: word(bytes, 24),
        };
        (header.to_bytes() == bytes).then_some(header)
    }

    pub fn checksum_with(self, model: &[u8]) -> u32 {
        crc32fast::hash(&[&Self { checksum: 0, ..self }.to_bytes(), model].concat())
    }

    /// It covers the block's place too, so that a block from elsewhere is noticed.
    pub fn block_checksum(self, block: usize, bytes: &[u8]) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(&(block as u32).to_le_bytes());
        hasher.update(bytes);
        hasher.finalize()
    }

    pub fn index_start(self) -> usize {
        HEADER_BYTES + self.model_bytes as usize
    }
}
