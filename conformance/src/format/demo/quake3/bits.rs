//! The bit stream of a message. Whole bytes in it are written in one fixed prefix code.

use std::sync::LazyLock;

/// The code of each byte from 0 to 255, with its bits in reading order.
const CODES: &str = include_str!("codes.txt");
const LONGEST_CODE: usize = 11;

/// For every way that the next bits can go: the byte that they begin with, and its code's length.
static BYTES: LazyLock<Vec<Option<(u8, u8)>>> = LazyLock::new(|| {
    let mut table = vec![None; 1 << LONGEST_CODE];
    for (code, byte) in CODES.split_whitespace().zip(0..=u8::MAX) {
        let push = |low: usize, bit| low << 1 | usize::from(bit == b'1');
        let low_bits = code.bytes().rev().fold(0, push);
        for entry in table[low_bits..].iter_mut().step_by(1 << code.len()) {
            *entry = Some((byte, code.len() as u8));
        }
    }
    table
});

/// The width that stands for a float in a table of fields. A negative width is a signed number.
pub(super) const FLOAT: i8 = 0;

/// A message being read. Every read gives `None` past its end, or at a code that is not in use.
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// The next few bits, with zeros past the end.
    fn peek(&self, count: usize) -> usize {
        let window = self.bytes[self.position / 8..].iter().take(3).rev();
        let window = window.fold(0, |high, &byte| high << 8 | usize::from(byte));
        (window >> (self.position % 8)) & ((1 << count) - 1)
    }

    fn advance(&mut self, count: usize) -> Option<()> {
        (self.position + count <= self.bytes.len() * 8).then(|| self.position += count)
    }

    pub fn byte(&mut self) -> Option<u8> {
        let (byte, length) = BYTES[self.peek(LONGEST_CODE)]?;
        self.advance(length.into()).map(|()| byte)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.number(1)? == 1)
    }

    /// A number of up to 32 bits: those that fill no byte come plain, and then coded bytes.
    pub fn number(&mut self, width: usize) -> Option<i32> {
        let plain = width % 8;
        let mut number = self.peek(plain) as u32;
        self.advance(plain)?;
        for shift in (plain..width).step_by(8) {
            number |= u32::from(self.byte()?) << shift;
        }
        Some(number.cast_signed())
    }

    /// A field by its width in a table. A float comes back as its bits.
    pub fn field(&mut self, width: i8) -> Option<i32> {
        const SMALL_FLOAT_BIAS: i32 = 4096;
        match width {
            FLOAT if self.flag()? => self.number(32),
            FLOAT => {
                let whole = self.number(13)? - SMALL_FLOAT_BIAS;
                Some((whole as f32).to_bits().cast_signed())
            }
            _ => {
                let bits = usize::from(width.unsigned_abs());
                let sign_shift = if width < 0 { 32 - bits } else { 0 };
                Some(self.number(bits)? << sign_shift >> sign_shift)
            }
        }
    }

    /// Bytes up to a zero.
    pub fn text(&mut self) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        loop {
            match self.byte()? {
                0 => return Some(text),
                byte => text.push(byte),
            }
        }
    }
}
