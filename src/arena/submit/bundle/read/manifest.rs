//! What a `Cargo.toml` adds to the meaning of a package's code.

use super::super::tokens::Names;
use super::sources::Sources;
use anyhow::{anyhow, Result};
use std::path::Path;
use toml::{Table, Value};

#[derive(Default)]
pub(super) struct Manifest(Table);

/// A package that another one uses.
pub(super) struct Dependency<'a> {
    /// What the code calls it.
    pub name: String,
    pub package: &'a str,
    pub path: Option<&'a str>,
}

impl Manifest {
    /// An empty one, where there is no such file.
    pub fn read(sources: &Sources) -> Result<Manifest> {
        let path = Path::new("Cargo.toml");
        if !sources.has(path) {
            return Ok(Manifest::default());
        }
        let (text, _) = sources.text(path)?;
        text.parse().map(Manifest).map_err(|error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            anyhow!(
                "Cargo.toml:{} is not valid TOML: {}",
                before.split('\n').count(),
                error.message()
            )
        })
    }

    fn text(&self, table: &str, key: &str) -> Option<&str> {
        self.0.get(table)?.get(key)?.as_str()
    }

    pub fn edition(&self) -> Option<&str> {
        self.text("package", "edition")
    }

    /// What other code calls the package's library.
    pub fn library_name(&self) -> Option<String> {
        Some(self.text("lib", "name").or(self.text("package", "name"))?.replace('-', "_"))
    }

    pub fn library_root(&self) -> &Path {
        Path::new(self.text("lib", "path").unwrap_or("src/lib.rs"))
    }

    /// The value that cargo gives to a variable such as `CARGO_PKG_VERSION`.
    pub fn variable(&self, name: &str) -> Option<&str> {
        let key = name.strip_prefix("CARGO_PKG_")?.to_lowercase().replace('_', "-");
        self.text("package", &key).filter(|value| !value.contains(char::REPLACEMENT_CHARACTER))
    }

    /// The features that a plain `cargo build` turns on.
    pub fn default_features(&self) -> Names {
        let (mut features, mut waiting) = (Names::new(), vec!["default"]);
        while let Some(feature) = waiting.pop() {
            let implied = self.0.get("features").and_then(|all| all.get(feature)?.as_array());
            if (implied.is_some() || feature != "default") && features.insert(feature.to_owned()) {
                let names = implied.into_iter().flatten().filter_map(Value::as_str);
                // `dependency/feature` turns the dependency on too.
                waiting.extend(names.filter_map(|name| name.split('/').next()));
            }
        }
        features
    }

    pub fn dependencies(&self) -> impl Iterator<Item = Dependency<'_>> {
        let tables = ["dependencies", "dev-dependencies"]
            .into_iter()
            .filter_map(|key| self.0.get(key)?.as_table());
        tables.flatten().map(|(key, details)| Dependency {
            name: key.replace('-', "_"),
            package: details.get("package").and_then(Value::as_str).unwrap_or(key),
            path: details.get("path").and_then(Value::as_str),
        })
    }
}
