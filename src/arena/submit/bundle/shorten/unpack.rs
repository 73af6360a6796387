//! Reads a packed table while a bundle is compiled. A bundle takes this file as text.

/// The `index`th number of `width` bits. Each character holds 14 bits, as its distance from U+4E00.
pub const fn number(text: &str, index: usize, width: usize) -> i64 {
    let (bytes, mut value, mut read) = (text.as_bytes(), 0, 0);
    while read < width {
        let bit = index * width + read;
        let at = bit / 14 * 3;
        let code = (bytes[at] as i64 & 15) << 12
            | (bytes[at + 1] as i64 & 63) << 6
            | bytes[at + 2] as i64 & 63;
        value |= (code - 0x4e00) >> (bit % 14) << read;
        read += 14 - bit % 14;
    }
    value % (1 << width)
}
