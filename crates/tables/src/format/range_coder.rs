//! A range coder for three symbols, with no branch on the symbol.

use std::hint::select_unpredictable;

use super::model::{Model, WHOLE};
use super::patch::{CONTEXTS, Coder};

/// When the range falls below this, a 32-bit word moves out or in.
const WORD: u64 = 1 << 32;

/// The part of `range` that `symbol` takes, as its start and its length.
#[inline]
fn narrow(ends: [u64; 3], symbol: u8) -> (u64, u64) {
    let start =
        select_unpredictable(symbol == 0, 0, select_unpredictable(symbol == 1, ends[0], ends[1]));
    let end = select_unpredictable(
        symbol == 0,
        ends[0],
        select_unpredictable(symbol == 1, ends[1], ends[2]),
    );
    (start, end - start)
}

/// A model as the encoder reads it: by context and symbol, where its share starts and how long it
/// is. Both indices are padded to powers of two, so that neither needs a check.
pub(crate) struct Shares([[[u16; 2]; 4]; CONTEXTS.next_power_of_two()]);

impl Shares {
    pub fn new(model: &Model) -> Box<Self> {
        let mut shares = Box::new(Self([[[0; 2]; 4]; _]));
        for (shares, odds) in shares.0.iter_mut().zip(model.0.iter()) {
            for (share, ends) in shares.iter_mut().zip(odds.bounds().windows(2)) {
                *share = [ends[0] as u16, (ends[1] - ends[0]) as u16];
            }
        }
        shares
    }
}

/// It only borrows its output, so that its own numbers can stay in registers.
pub(crate) struct Encoder<'a> {
    shares: &'a Shares,
    low: u64,
    range: u64,
    words: &'a mut Vec<u32>,
}

#[cold]
fn carry(words: &mut [u32]) {
    for word in words.iter_mut().rev() {
        *word = word.wrapping_add(1);
        if *word != 0 {
            break;
        }
    }
}

#[cold]
fn push(words: &mut Vec<u32>, word: u32) {
    words.push(word);
}

impl<'a> Encoder<'a> {
    pub fn new(shares: &'a Shares, words: &'a mut Vec<u32>) -> Self {
        Self { shares, low: 0, range: u64::MAX, words }
    }

    #[inline]
    fn raise(&mut self, amount: u64) {
        let overflowed;
        (self.low, overflowed) = self.low.overflowing_add(amount);
        if overflowed {
            carry(self.words);
        }
    }

    /// Trailing zeros are left off: the decoder supplies them.
    pub fn finish(mut self) -> Vec<u8> {
        self.raise(WORD - 1);
        self.words.push((self.low >> 32) as u32);
        let mut bytes: Vec<u8> = self.words.iter().flat_map(|word| word.to_be_bytes()).collect();
        bytes.truncate(bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
        bytes
    }
}

impl Coder for Encoder<'_> {
    #[inline(always)]
    fn code(&mut self, context: usize, symbol: u8) -> u8 {
        let shares = &self.shares.0[context % self.shares.0.len()];
        let [start, share] = shares[usize::from(symbol % 4)].map(u64::from);
        let step = self.range / u64::from(WHOLE);
        self.raise(step * start);
        self.range = step * share;
        if self.range < WORD {
            push(self.words, (self.low >> 32) as u32);
            self.low <<= 32;
            self.range <<= 32;
        }
        symbol
    }
}

pub(crate) struct Decoder<'a> {
    model: &'a Model,
    /// How far into the range the coded number lies.
    offset: u64,
    range: u64,
    bytes: &'a [u8],
}

impl<'a> Decoder<'a> {
    pub fn new(model: &'a Model, bytes: &'a [u8]) -> Self {
        let mut decoder = Self { model, offset: 0, range: u64::MAX, bytes };
        decoder.read_word();
        decoder.read_word();
        decoder
    }

    #[inline]
    fn read_word(&mut self) {
        let byte = |index: usize| self.bytes.get(index).copied().unwrap_or(0);
        self.offset = self.offset << 32 | u64::from(u32::from_be_bytes([0, 1, 2, 3].map(byte)));
        self.bytes = self.bytes.get(4..).unwrap_or_default();
    }
}

impl Coder for Decoder<'_> {
    #[inline]
    fn code(&mut self, context: usize, _: u8) -> u8 {
        let step = self.range / u64::from(WHOLE);
        let [_, first, second, whole] =
            self.model.0[context].bounds().map(|bound| step * u64::from(bound));
        let symbol = u8::from(self.offset >= first) + u8::from(self.offset >= second);
        let (start, length) = narrow([first, second, whole], symbol);
        self.offset -= start;
        self.range = length;
        if self.range < WORD {
            self.read_word();
            self.range <<= 32;
        }
        symbol
    }
}
