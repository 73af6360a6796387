//! The results of many games: the file that holds them, and the figures and tables made from them.

mod conduct;
mod contrast;
mod file;
mod footing;
mod game_result;
mod hardness;
mod sequence;
mod spellings;
mod standing;
mod summary;
mod versions;

pub(crate) use contrast::Contrast;
pub(crate) use file::{read_results, ResultsFile};
pub(crate) use footing::are_heavy;
pub(crate) use game_result::{Finish, GameResult, VERSION};
pub(crate) use spellings::{full_path, is_same_command, Spellings};
pub(crate) use standing::Standing;
pub(crate) use summary::{groups_json, groups_table, Summary};
pub(crate) use versions::{Fingerprint, Version, Versions};
