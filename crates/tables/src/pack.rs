//! The tables that come with the game, in one file.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;

use crate::fingerprint::{DataError, Fingerprint};
use crate::format::TableFile;
use crate::material::Material;

/// When the file is rebuilt, a test fails and gives the new figures.
const FINGERPRINT: Fingerprint =
    Fingerprint { name: "shipped.bin", length: 8_732_568, checksum: 0x0CEC_D539 };

/// Part of the program, as Android has no resource files. Only the pages that are read get loaded.
#[cfg(feature = "shipped")]
static EMBEDDED: &[u8] = include_bytes!("../data/shipped.bin");

/// All of Six, and Nine's first placements and small endings. Clones share the bytes.
#[derive(Clone)]
pub struct TablePack {
    bytes: Bytes,
    /// Made at the first look-up, since it touches pages all over the file.
    files: Arc<OnceLock<HashMap<Material, Bytes>>>,
}

impl TablePack {
    /// Takes the contents of `data/shipped.bin`, as a `Vec<u8>` or a `&'static [u8]`.
    ///
    /// # Errors
    ///
    /// If their length or their checksum is wrong.
    pub fn open(bytes: impl Into<Bytes>) -> Result<Self, DataError> {
        let bytes = bytes.into();
        FINGERPRINT.check(&bytes)?;
        Ok(Self::unchecked(bytes))
    }

    /// The copy inside the program. A test vouches for it, so none of it is read here.
    #[cfg(feature = "shipped")]
    pub fn shipped() -> Self {
        use std::sync::LazyLock;

        static PACK: LazyLock<TablePack> = LazyLock::new(|| TablePack::unchecked(EMBEDDED.into()));
        PACK.clone()
    }

    /// With no table in it.
    pub fn empty() -> Self {
        Self::unchecked(Bytes::new())
    }

    fn unchecked(bytes: Bytes) -> Self {
        Self { bytes, files: Arc::default() }
    }

    pub(crate) fn file(&self, material: Material) -> Option<&Bytes> {
        let files = self.files.get_or_init(|| {
            let files = TableFile::unpack(&self.bytes);
            files.map(|(material, file)| (material, self.bytes.slice_ref(file))).collect()
        });
        files.get(&material)
    }
}

#[cfg(feature = "shipped")]
#[test]
fn the_embedded_pack_has_the_fingerprint() {
    assert_eq!(Fingerprint::of(FINGERPRINT.name, EMBEDDED), FINGERPRINT);
}
