//! The weights file. It holds the first layer as one `i8` row for each feature, and then each
//! stage's three dense layers as little-endian `i16`: the rows, then the biases.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use merels_tables::internals::{DataError, Fingerprint};

use super::features::{FEATURES, STAGES};
use super::lanes::WIDTH;
use super::layers::{Head, Layers};

/// When the network is trained again, a test fails and gives the new figures.
const FINGERPRINT: Fingerprint =
    Fingerprint { name: "network.bin", length: 1_996_928, checksum: 0xA0FE_5A58 };

#[cfg(feature = "shipped")]
static EMBEDDED: &[u8] = include_bytes!("../../data/network.bin");

/// The network's weights. Clones share them.
#[derive(Clone)]
pub struct Network {
    bytes: Bytes,
    /// Unpacked by the first search that needs them.
    heads: Arc<OnceLock<Vec<Head>>>,
}

impl Network {
    /// Takes the contents of `data/network.bin`, as a `Vec<u8>` or a `&'static [u8]`.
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

        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::unchecked(EMBEDDED.into()));
        NETWORK.clone()
    }

    /// With no weights, for searches that never ask for them.
    pub(crate) fn empty() -> Self {
        Self::unchecked(Bytes::new())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    fn unchecked(bytes: Bytes) -> Self {
        Self { bytes, heads: Arc::default() }
    }

    pub(crate) fn layers(&self) -> Layers<'_> {
        let (rows, dense) = self.bytes.split_at(FEATURES * WIDTH);
        let heads = self.heads.get_or_init(|| {
            let mut weights = dense.as_chunks().0.iter().copied().map(i16::from_le_bytes);
            let next = &mut || weights.next().unwrap_or_default();
            (0..STAGES).map(|_| Head::read(next)).collect()
        });
        Layers { rows: bytemuck::cast_slice(rows), heads }
    }
}

#[cfg(all(test, feature = "shipped"))]
mod tests {
    use merels_rules::Position;
    use merels_solver::internals::random_position;
    use merels_tables::internals::{Material, Solved};
    use merels_tables::{Tables, Value};
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::network::lanes::Portable;

    fn positions() -> impl Iterator<Item = Position> {
        let mut random = StdRng::seed_from_u64(5);
        Material::all(Solved::Nine)
            .repeat(8)
            .into_iter()
            .filter_map(move |table| random_position(table, &mut random))
    }

    #[test]
    fn the_embedded_weights_have_the_fingerprint() {
        assert_eq!(Fingerprint::of(FINGERPRINT.name, EMBEDDED), FINGERPRINT);
    }

    #[test]
    fn the_weights_fill_the_network_exactly() {
        assert_eq!(EMBEDDED.len(), FEATURES * WIDTH + STAGES * size_of::<Head>());
    }

    #[test]
    fn the_portable_path_is_identical() {
        let network = Network::shipped();
        for position in positions() {
            assert_eq!(
                network.layers().outlook(&position),
                network.layers().forward(Portable, &position),
                "{position:?}"
            );
        }
    }

    #[test]
    fn it_mostly_agrees_with_the_shipped_tables() {
        let (mut tables, mut agreements) = (Tables::shipped(), Vec::new());
        for position in positions() {
            if let Some(entry) = tables.probe(Solved::Nine.rules(), &position).unwrap() {
                agreements.push(
                    Network::shipped().layers().outlook(&position).is_likely_win()
                        == (entry.value == Value::Win),
                );
            }
        }
        let agreed = agreements.iter().filter(|&&agrees| agrees).count();
        assert!(agreed * 100 > agreements.len() * 85, "{agreed} of {}", agreements.len());
    }
}
