use qrcodegen::QrCodeEcc;
use serde::Serialize;

use crate::refusal::LinkFault;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QrCode {
    /// How many squares a side has.
    size: i32,
    /// The dark squares, as an SVG path.
    path: String,
}

impl QrCode {
    /// A screen is neither torn nor smudged, so the least redundancy gives the largest squares.
    pub(crate) fn new(address: &str) -> Result<Self, LinkFault> {
        let code = qrcodegen::QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low)
            .map_err(|_| LinkFault::TooLongForCode)?;
        let size = code.size();
        let squares = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        Ok(Self { size, path: dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect() })
    }
}
