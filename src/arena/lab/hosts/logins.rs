//! The list of `--hosts`, which is GNU parallel's `--sshlogin`. Only its commas and its counts of
//! cores are read here.

use crate::arena::base::read_text;
use anyhow::{ensure, Context, Result};

const MAX_CORES: usize = 4096;

#[derive(Debug, PartialEq)]
pub(super) struct Login {
    /// Such as `:` or `ssh -p 2222 box`.
    pub text: String,
    pub cores: Option<usize>,
}

impl Login {
    pub fn list(text: &str) -> Result<Vec<Login>> {
        let mut logins = Vec::<Login>::new();
        for entry in entries(text) {
            let entries = if entry == ".." { entries_of_file()? } else { vec![entry] };
            for entry in entries {
                let login = Login::parse(&entry)?;
                logins.retain(|earlier| earlier.text != login.text);
                logins.push(login);
            }
        }
        ensure!(!logins.is_empty(), "--hosts names no host; give a list such as :,box1,4/box2");
        Ok(logins)
    }

    fn parse(entry: &str) -> Result<Login> {
        let ungrouped = entry.strip_prefix('@').and_then(|rest| rest.split_once('/'));
        let entry = ungrouped.map_or(entry, |(_groups, rest)| rest);
        let counted =
            entry.split_once('/').and_then(|(count, rest)| Some((count.parse().ok()?, rest)));
        let (cores, text) = counted.map_or((None, entry), |(cores, text)| (Some(cores), text));
        ensure!(
            !text.is_empty() && !text.starts_with('-') && cores.is_none_or(|cores| (1..=MAX_CORES).contains(&cores)),
            "`{entry}` in --hosts is no login; write HOST, or CORES/HOST with 1 to {MAX_CORES} cores"
        );
        Ok(Login { text: text.into(), cores })
    }

    /// As an entry of a list, for so many jobs at once.
    pub fn with_slots(&self, slots: usize) -> String {
        format!("{slots}/{}", self.text.replace(',', ",,"))
    }
}

/// A comma within a login is written `,,` or `\,`.
fn entries(list: &str) -> Vec<String> {
    let list = list.replace("\\,", "\0").replace(",,", "\0");
    let entries = list.split([',', '\n']).map(|entry| entry.trim().replace('\0', ","));
    entries.filter(|entry| !entry.is_empty()).collect()
}

/// What the login `..` stands for.
fn entries_of_file() -> Result<Vec<String>> {
    let home = dirs::home_dir().context("there is no home folder; set HOME")?;
    let text = read_text(&home.join(".parallel").join("sshloginfile"), 1)?;
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(lines.map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_as_gnu_parallel_reads_it() {
        let logins = Login::list(":, 4/ssh -p 2222 me@box,@fast/2//bin/ssh -J a,,b c,1/:").unwrap();
        let read = logins.iter().map(|login| (login.cores, login.with_slots(1)));
        assert_eq!(
            Vec::from_iter(read),
            [
                (Some(4), "1/ssh -p 2222 me@box".into()),
                (Some(2), "1//bin/ssh -J a,,b c".into()),
                (Some(1), "1/:".into()),
            ]
        );
        assert!(["", " ,", "0/box", "2/"].iter().all(|list| Login::list(list).is_err()));
    }
}
