//! The weights file that a game's bot is built with.

use super::file::{read_weights_text, WeightsFile};
use crate::common::parameters::Parameter;
use std::sync::OnceLock;

pub(crate) struct Shipped {
    game: &'static str,
    /// How many fitted numbers the bot has.
    count: usize,
    bytes: &'static [u8],
    parsed: OnceLock<Result<WeightsFile, String>>,
}

impl Shipped {
    pub const fn new(game: &'static str, count: usize, bytes: &'static [u8]) -> Shipped {
        Shipped { game, count, bytes, parsed: OnceLock::new() }
    }

    /// Where a game's file lies in a checkout.
    pub fn path_of(game: &str) -> String {
        format!("src/{game}/champion.weights")
    }

    fn file(&self) -> Result<&WeightsFile, String> {
        let parse = || WeightsFile::from_bytes(self.bytes).and_then(|file| self.fitting(file));
        self.parsed
            .get_or_init(parse)
            .as_ref()
            .map_err(|cause| format!("{} {cause}", Shipped::path_of(self.game)))
    }

    /// A bot that was chosen by name has had any fault in the file reported already.
    pub fn numbers(&self) -> &[i32] {
        &self.file().unwrap_or_else(|cause| panic!("{cause}")).numbers
    }

    /// The file at `path`, or else this one, for a bot with these parameters.
    pub fn load(
        &self,
        path: Option<&str>,
        declared: &[Parameter],
        removed: &str,
    ) -> Result<WeightsFile, String> {
        let file = match path {
            Some(path) => WeightsFile::parse(&read_weights_text(path.as_ref())?),
            None => Ok(self.file()?.clone()),
        };
        let file = file.and_then(|file| self.fitting(file)?.for_parameters(declared, removed));
        file.map_err(|cause| {
            format!("{} {cause}", path.map_or_else(|| Shipped::path_of(self.game), String::from))
        })
    }

    fn fitting(&self, file: WeightsFile) -> Result<WeightsFile, String> {
        let (game, count) = (self.game, self.count);
        let file = file.for_game(game)?;
        if file.numbers.len() != count {
            Err(format!(
                "has {} weights, and this bot {count}; carry them over with \
                 `pacarena fit {game} --from FILE --games 0 -o FILE`",
                file.numbers.len()
            ))
        } else {
            Ok(file)
        }
    }
}
