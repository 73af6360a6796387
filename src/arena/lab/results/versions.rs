//! Telling apart the versions of a bot that went by one command.

use crate::arena::base::Setup;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A hash, then any more as `,KEY=HASH`. Only the parts that two both have are compared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Fingerprint(String);

impl Fingerprint {
    pub fn new(base: u32) -> Fingerprint {
        Fingerprint(format!("{base:08x}"))
    }

    pub fn add_code(&mut self, hash: u32) {
        self.0 += &format!(",code={hash:08x}");
    }

    /// Play is comparable only under the same rules, so the key names them.
    pub fn add_play(&mut self, setup: &Setup, hash: u32) {
        self.0 += &format!(",play{}x{}={hash:08x}", setup.league.unwrap_or(0), setup.players);
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_play(&self) -> bool {
        self.parts().any(|(key, _)| key.starts_with("play"))
    }

    /// Whether both can be of one version, if they were taken in one league.
    pub fn agrees_with(&self, other: &Fingerprint) -> bool {
        self.base() == other.base() && self.parts_agree_with(other)
    }

    fn parts_agree_with(&self, other: &Fingerprint) -> bool {
        self.parts().all(|(key, hash)| other.parts().all(|part| part.0 != key || part.1 == hash))
    }

    fn base(&self) -> &str {
        self.0.split(',').next().unwrap_or_default()
    }

    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split(',').filter_map(|part| part.split_once('='))
    }
}

/// A bot's command, and which of its versions it is, counted from 0 in the order met.
pub(crate) type Version = (String, usize);

/// The versions met so far. Each is known by all of its fingerprints, each with its league.
#[derive(Default)]
pub(crate) struct Versions(HashMap<String, Vec<Fingerprints>>);

/// One version's fingerprints, each with its league.
type Fingerprints = Vec<(Option<u8>, Fingerprint)>;

impl Versions {
    pub fn identify(
        &mut self,
        command: &str,
        league: Option<u8>,
        fingerprint: &Fingerprint,
    ) -> Version {
        let versions = self.0.entry(command.to_owned()).or_default();
        let is_known =
            |known: &(Option<u8>, Fingerprint)| known.0 == league && known.1 == *fingerprint;
        if let Some(number) = versions.iter().position(|version| version.iter().any(is_known)) {
            return (command.to_owned(), number);
        }
        // A built-in bot's base is its play, which differs from league to league.
        let agrees = |(other_league, other): &(Option<u8>, Fingerprint)| {
            other.parts_agree_with(fingerprint)
                && (*other_league != league || other.agrees_with(fingerprint))
        };
        let number = versions
            .iter()
            .position(|version| version.iter().all(agrees))
            .unwrap_or(versions.len());
        if number == versions.len() {
            versions.push(Vec::new());
        }
        versions[number].push((league, fingerprint.clone()));
        (command.to_owned(), number)
    }

    /// The command, with the version's number if it has several.
    pub fn name(&self, (command, number): &Version) -> String {
        if self.0.get(command).is_some_and(|versions| versions.len() > 1) {
            format!("{command} (version {})", number + 1)
        } else {
            command.clone()
        }
    }

    /// The names of bots at one table, as one.
    pub fn names(&self, versions: &[Version]) -> String {
        Vec::from_iter(versions.iter().map(|version| self.name(version))).join(" + ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comparable_parts_tell_versions_apart() {
        let mut versions = Versions::default();
        for (league, text, number) in [
            (4, "aa", 0),
            (4, "aa,code=1,play4x2=7", 0),
            (4, "aa,code=1", 0),
            (1, "aa,code=1,play1x2=8", 0),
            (4, "aa,code=1,play4x2=9", 1),
            (2, "aa,code=2", 2),
            (4, "bb,code=1", 3),
        ] {
            assert_eq!(
                versions.identify("bot", Some(league), &Fingerprint(text.into())).1,
                number,
                "{text}"
            );
        }
    }
}
