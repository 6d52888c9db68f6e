//! Recognises a data file that comes from outside the program, as a browser's download does.

/// Why the bytes given are not the data file that this version was built for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DataError {
    #[error("{name} has been cut short, at {found} of {expected} bytes: download it again")]
    Cut { name: &'static str, found: usize, expected: usize },
    #[error("{name} has been altered, or belongs to another version: download it again")]
    Altered { name: &'static str },
}

/// The length and the CRC-32 that a data file must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    pub name: &'static str,
    pub length: usize,
    pub checksum: u32,
}

impl Fingerprint {
    pub fn of(name: &'static str, bytes: &[u8]) -> Self {
        Self { name, length: bytes.len(), checksum: crc32fast::hash(bytes) }
    }

    /// # Errors
    ///
    /// If `bytes` are not the file, whole and unchanged.
    pub fn check(self, bytes: &[u8]) -> Result<(), DataError> {
        let name = self.name;
        if bytes.len() < self.length {
            Err(DataError::Cut { name, found: bytes.len(), expected: self.length })
        } else if Self::of(name, bytes) != self {
            Err(DataError::Altered { name })
        } else {
            Ok(())
        }
    }
}
