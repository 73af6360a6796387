//! The local arena.

fn main() {}
