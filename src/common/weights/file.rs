//! The text of a weights file, which `docs/formats.md` describes.

use crate::common::input::quoted;
use crate::common::inspect::hint;
use crate::common::parameters::Parameter;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const VERSION: u32 = 1;
const MAX_MEGABYTES: u64 = 16;
const WAY_OUT: &str = "name a whole one, from `pacarena train` or `fit`";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WeightsFile {
    pub game: String,
    /// The games that the numbers have learnt from.
    pub games: u64,
    pub values: Vec<Tuned>,
    /// The fitted weights, in the order and the unit that the game's bot has for them.
    pub numbers: Vec<i32>,
}

/// A parameter's value, in the place of its default.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tuned {
    pub name: String,
    pub value: f32,
    /// The default in the source when it was tuned. A value that was set by hand has none.
    pub replaces: Option<f32>,
}

impl Tuned {
    /// Whether it holds for a parameter with this default, or for one that is gone. An edit to the
    /// source outranks an older tuning, or it would change nothing and say nothing.
    pub fn holds(&self, default: Option<f32>) -> bool {
        self.replaces.is_none() || self.replaces == default
    }

    fn line(&self) -> String {
        let replaces = self.replaces.map(|default| format!(" replaces {default}"));
        format!("set {} {}{}\n", self.name, self.value, replaces.unwrap_or_default())
    }
}

/// The game that a weights file is for, by its first line.
pub(crate) fn weights_game(text: &str) -> Option<&str> {
    text.trim_start().lines().next()?.strip_prefix(WeightsFile::HEADING)?.split_whitespace().nth(1)
}

pub(crate) fn read_weights_text(path: &Path) -> Result<String, String> {
    let (name, limit, mut bytes) = (path.display(), MAX_MEGABYTES << 20, Vec::new());
    // Opening a pipe would wait for a writer.
    if path.exists() && !path.is_file() {
        return Err(format!("{name} is not a file; {WAY_OUT}"));
    }
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    if bytes.len() as u64 > limit {
        return Err(format!("{name} is larger than the limit of {MAX_MEGABYTES} MB for weights"));
    }
    Ok(decoded(&bytes))
}

/// From UTF-8 or, by its mark, from the UTF-16 that PowerShell's `>` writes.
fn decoded(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

impl WeightsFile {
    /// How the first line starts.
    pub const HEADING: &str = "pellet-league weights";

    pub fn from_bytes(bytes: &[u8]) -> Result<WeightsFile, String> {
        WeightsFile::parse(&decoded(bytes))
    }

    /// An error reads on from the file's name.
    pub fn parse(text: &str) -> Result<WeightsFile, String> {
        let mut file = WeightsFile { game: game_of(text)?.into(), ..WeightsFile::default() };
        let lines = (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or_default()));
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).skip(1);
        let damage = |number: u32| format!("is damaged in line {number}; {WAY_OUT}");
        while let Some((number, line)) = lines.next() {
            let words = Vec::from_iter(line.split_whitespace());
            let ["end", checksum @ ..] = &words[..] else {
                file.take(&words).ok_or_else(|| damage(number))?;
                continue;
            };
            return match lines.next() {
                Some((number, _)) => Err(damage(number)),
                None if checksum.is_empty() || checksum == [file.checksum()] => Ok(file),
                None => {
                    Err("is damaged: its checksum is wrong; if you have edited it, delete the \
                             checksum after `end`"
                        .into())
                }
            };
        }
        Err(format!("is damaged: it is cut short; {WAY_OUT}"))
    }

    fn take(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["games", games] => self.games = games.parse().ok()?,
            ["set", name, value, ref rest @ ..] if self.value(name).is_none() => {
                let number = |word: &str| word.parse().ok().filter(|it: &f32| it.is_finite());
                let replaces = match *rest {
                    [] => None,
                    ["replaces", default] => Some(number(default)?),
                    _ => return None,
                };
                self.values.push(Tuned { name: name.into(), value: number(value)?, replaces });
            }
            _ => {
                for word in words {
                    self.numbers.push(word.parse().ok()?);
                }
            }
        }
        Some(())
    }

    /// An error reads on from the file's name.
    pub fn for_game(self, game: &str) -> Result<WeightsFile, String> {
        if self.game != game {
            return Err(format!("has the weights of {}; name a file for {game}", self.game));
        }
        Ok(self)
    }

    /// The file for a bot with these parameters: without the values that no longer hold. An error
    /// reads on from the file's name.
    pub fn for_parameters(
        mut self,
        declared: &[Parameter],
        removed: &str,
    ) -> Result<WeightsFile, String> {
        let find = |name: &str| declared.iter().find(|parameter| parameter.name == name);
        self.values.retain(|tuned| tuned.holds(find(&tuned.name).map(|it| it.default)));
        for Tuned { name, value, .. } in &mut self.values {
            let Some(&Parameter { min, max, is_whole, .. }) = find(name) else {
                let hint = hint(name, declared.iter().map(|parameter| parameter.name), removed);
                return Err(format!("sets {}, which the bot lacks; {hint}", quoted(name)));
            };
            if !(min..=max).contains(value) {
                return Err(format!(
                    "sets {name} to {value}; it takes a number from {min} to {max}"
                ));
            }
            *value = if is_whole { value.round() } else { *value };
        }
        Ok(self)
    }

    pub fn value(&self, name: &str) -> Option<f32> {
        self.values.iter().find(|tuned| tuned.name == name).map(|tuned| tuned.value)
    }

    /// The lines at the head of a file's text, which say how it was made.
    pub fn notes(text: &str) -> Vec<String> {
        text.lines().filter_map(|line| Some(line.strip_prefix("# ")?.into())).collect()
    }

    /// `notes` are lines for the head. `rows` has the name and the length of each row of numbers.
    pub fn text(&self, notes: &[String], rows: &[(String, usize)]) -> String {
        let mut text = format!("{} {VERSION} {}\n", Self::HEADING, self.game);
        text.extend(notes.iter().map(|note| format!("# {note}\n")));
        text += &format!("games {}\n", self.games);
        text.extend(self.values.iter().map(Tuned::line));
        let mut numbers = self.numbers.iter();
        for (name, length) in rows {
            text.extend(numbers.by_ref().take(*length).map(|number| format!("{number} ")));
            text += &format!("# {name}\n");
        }
        text + &format!("end {}\n", self.checksum())
    }

    /// FNV-1a of the contents, so that comments, spaces and line ends may change.
    fn checksum(&self) -> String {
        let values = self.values.iter().flat_map(|tuned| tuned.line().into_bytes());
        let bytes = self.game.bytes().chain(self.games.to_le_bytes()).chain(values);
        let bytes = bytes.chain(self.numbers.iter().flat_map(|number| number.to_le_bytes()));
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("{:08x}", bytes.fold(0x811c_9dc5, mix))
    }
}

/// Reads the first line.
fn game_of(text: &str) -> Result<&str, String> {
    let first = text.trim_start().lines().next().unwrap_or_default();
    if first.starts_with("//!") && first.contains("`pacarena fit") {
        return Err("is Rust source from an earlier release; turn it into a weights file with \
                    `pacarena fit GAME --from weights.rs --games 0 -o FILE`"
            .into());
    }
    let version =
        first.strip_prefix(WeightsFile::HEADING).and_then(|rest| rest.split_whitespace().next());
    match (version.and_then(|version| version.parse::<u32>().ok()), weights_game(text)) {
        (Some(1..=VERSION), Some(game)) if game.bytes().all(|it| it.is_ascii_lowercase()) => {
            Ok(game)
        }
        (Some(version), _) if version > VERSION => Err(format!(
            "has weights of version {version}, and this release reads up to {VERSION}; use a newer one"
        )),
        _ => Err(format!("is not a weights file, or is damaged in its first line; {WAY_OUT}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (WeightsFile, String) {
        let values = vec![Tuned { name: "life".into(), value: 0.000_003, replaces: Some(2.5) }];
        let numbers = vec![-113, 46, 7];
        let file = WeightsFile { game: "tron".into(), games: 12, values, numbers };
        let text = file.text(&["A note.".into()], &[("first".into(), 2), ("second".into(), 1)]);
        (file, text)
    }

    #[test]
    fn a_file_comes_back_however_it_was_saved() {
        let (file, text) = sample();
        let windows = format!("\u{feff}{}\r\n", text.replace('\n', " \r\n").replace("3 4", "3\t4"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.trim_end().as_bytes(), windows.as_bytes(), &utf16] {
            assert_eq!(WeightsFile::from_bytes(bytes).as_ref(), Ok(&file));
        }
    }

    #[test]
    fn no_cut_and_no_wrong_byte_gives_other_weights() {
        let (file, text) = sample();
        let is_safe =
            |bytes: &[u8]| WeightsFile::from_bytes(bytes).ok().is_none_or(|it| it == file);
        for place in 0..text.len() {
            assert!(is_safe(&text.as_bytes()[..place]), "{}", &text[..place]);
            for byte in 0..=u8::MAX {
                let mut bytes = text.clone().into_bytes();
                bytes[place] = byte;
                assert!(is_safe(&bytes), "{byte} at {place}");
            }
        }
    }

    #[test]
    fn a_tuned_value_holds_until_its_default_is_edited() {
        let life = |default| {
            let (min, max, is_whole) = (0.0, 3.0, false);
            let life =
                Parameter { name: "life", meaning: "", leagues: &[], is_whole, default, min, max };
            sample().0.for_parameters(&[life], "").unwrap().value("life")
        };
        assert_eq!([life(2.5), life(2.6)], [Some(0.000_003), None]);
        assert_eq!(sample().0.for_parameters(&[], "").unwrap().values, []);
    }

    #[test]
    fn an_edit_by_hand_needs_the_checksum_deleted() {
        let edited = sample().1.replace("46", "47");
        assert!(WeightsFile::parse(&edited).unwrap_err().contains("delete the checksum"));
        let unchecked = &edited[..edited.rfind(' ').unwrap()];
        assert_eq!(WeightsFile::parse(unchecked).unwrap().numbers, [-113, 47, 7]);
    }
}
