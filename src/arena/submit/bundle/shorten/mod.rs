//! Makes a program shorter, in steps that each leave its meaning as it was.
//!
//! These names stay:
//!
//! - those in attributes, in format widths, and in macros other than plain standard ones;
//! - those that may come from outside, as after `use std::cmp::*`, and variables that a pattern
//!   could take for constants;
//! - methods named like the standard library's, or all methods if the bot uses one of the arena's
//!   crates;
//! - types that derive `Debug`, and their fields, if the bot can show one.

mod bindings;
mod debug_forms;
mod dictionary;
mod format_strings;
mod globals;
mod homes;
mod hub;
mod locals;
mod naming;
mod spelling;
mod survey;
mod tables;
#[cfg(test)]
mod unpack;

pub(super) use dictionary::abbreviate;
pub(super) use naming::Alphabet;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{parse_quote, File};

/// Gives short names to what is certainly the bundle's own. With Unicode it also packs the tables
/// of numbers, and gathers the imports.
pub(super) fn rename(file: &File, alphabet: Alphabet) -> TokenStream {
    let mut file = file.clone();
    if alphabet == Alphabet::Unicode {
        tables::pack(&mut file);
        file.attrs.push(parse_quote!(#![allow(confusable_idents, mixed_script_confusables, uncommon_codepoints)]));
    }
    format_strings::number_captures(&mut file);
    let (mut file, renamed) = globals::shorten(&file, alphabet);
    if alphabet == Alphabet::Unicode {
        hub::gather(&mut file, &renamed);
    }
    locals::shorten(&mut file);
    spelling::shorten(&mut file);
    file.into_token_stream()
}
