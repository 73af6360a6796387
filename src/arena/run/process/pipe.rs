//! Reading a bot's pipe as its bytes come.

use std::io::{ErrorKind, Read};

/// Hands on what arrives, until the pipe closes or `take` returns false.
pub(super) fn read_chunks(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut chunk = vec![0; 64 * 1024];
    loop {
        match pipe.read(&mut chunk) {
            Ok(length) if length > 0 && take(&chunk[..length]) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
