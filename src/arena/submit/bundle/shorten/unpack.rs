//! Reads a packed table while a bundle is compiled. A bundle takes this file as text.

/// The `index`th number of `width` bits. Each character holds 14 bits, as its distance from U+4E00.
pub const fn number(text: &str, index: usize, width: usize) -> i64 {
    let (bytes, mut value, mut bit) = (text.as_bytes(), 0, index * width);
    while bit < index * width + width {
        let at = bit / 14 * 3;
        let code = (bytes[at] as i64 & 15) << 12
            | (bytes[at + 1] as i64 & 63) << 6
            | bytes[at + 2] as i64 & 63;
        value = 2 * value + ((code - 0x4e00) >> (bit % 14) & 1);
        bit += 1;
    }
    value
}
