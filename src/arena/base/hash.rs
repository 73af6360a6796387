//! Hashes that are stored. The standard library's may change with the compiler.

use crate::common::Rng;
use std::path::PathBuf;

/// Of the files' contents. One that cannot be read counts as empty.
pub(crate) fn hash_files(paths: &[PathBuf]) -> u32 {
    let bytes = Vec::from_iter(paths.iter().flat_map(std::fs::read)).concat();
    // Eight bytes at a time, since a program may be large.
    let (words, rest) = bytes.as_chunks();
    mix(words.iter().map(|&word| u64::from_le_bytes(word)).chain([hash_bytes(rest).into()]))
}

pub(crate) fn hash_bytes(bytes: &[u8]) -> u32 {
    mix(bytes.iter().map(|&byte| byte.into()))
}

fn mix(numbers: impl Iterator<Item = u64>) -> u32 {
    numbers.fold(0, |hash, number| Rng::new(hash ^ number).next_u64()) as u32
}
