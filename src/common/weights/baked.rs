//! A bundle's weights. `bundle` writes the file's numbers into the game's `SHIPPED`, and its tuned
//! values into the parameters' defaults, so a submission needs no reader.

pub(crate) struct Shipped(pub &'static [i32]);

impl Shipped {
    pub fn numbers(&self) -> &[i32] {
        self.0
    }
}
