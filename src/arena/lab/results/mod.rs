//! The results of many games: the file that holds them, and the figures and tables made from them.

mod conduct;
mod contrast;
mod file;
mod game_result;
mod report;
mod standing;
mod summary;

pub(crate) use contrast::Contrast;
pub(crate) use file::ResultsFile;
pub(crate) use game_result::{Finish, GameResult};
pub(crate) use report::Report;
pub(crate) use standing::Standing;
pub(crate) use summary::Summary;
