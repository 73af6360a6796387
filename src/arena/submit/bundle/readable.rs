//! Prints a program as its sources are laid out, with their comments.

use super::layout::Layout;
use super::minify::{exact_pieces, Piece};
use super::program::Program;
use quote::ToTokens;
use std::collections::HashMap;

/// The code, with its comments from the top for as long as all fits in `room` UTF-16 units.
pub(super) fn readable(program: &Program, room: usize) -> String {
    let mut printer = Printer {
        program,
        layouts: HashMap::new(),
        runs: Vec::new(),
        modules: Vec::new(),
        last: None,
        remark: String::new(),
    };
    let pieces = exact_pieces(program.file.to_token_stream());
    (0..pieces.len()).for_each(|index| printer.piece(&pieces[..index], &pieces[index]));
    printer.gap(String::new(), "\n".into());

    let length = |text: &str| text.encode_utf16().count();
    let bare = printer.runs.iter().map(|run| length(&run.bare)).sum();
    let mut spare = room.checked_sub(bare);
    let chosen = printer.runs.iter().map(|Run { bare, commented }| {
        let Some(commented) = commented else { return &**bare };
        spare = spare.and_then(|spare| (spare + length(bare)).checked_sub(length(commented)));
        if spare.is_some() {
            commented
        } else {
            bare
        }
    });
    chosen.collect()
}

/// A token, or the gap between two.
struct Run {
    bare: String,
    commented: Option<String>,
}

/// A source text's name, and the number of a token in it.
type Spot = (String, usize);

struct Printer<'a> {
    program: &'a Program,
    layouts: HashMap<String, Layout>,
    runs: Vec<Run>,
    /// For each open brace, the name of the module if the bundler wrote that brace for one.
    modules: Vec<Option<String>>,
    /// Where the last token stood, unless the bundler made it.
    last: Option<Spot>,
    /// The comment that ends the last token's line.
    remark: String,
}

impl Printer<'_> {
    fn piece(&mut self, earlier: &[Piece], piece: &Piece) {
        let back =
            |steps| earlier.len().checked_sub(steps).map_or("", |it| earlier[it].text.trim_start());
        let (token, previous) = (piece.text.trim_start(), back(1));
        let (name, mut header) = (piece.span.file(), String::new());
        let origin = self.program.origins.named(&name);
        if let Some(origin) = origin.filter(|_| !self.layouts.contains_key(&name)) {
            header = self.layouts.entry(name.clone()).or_insert(Layout::of(origin)).header();
        }
        let spot = self
            .layouts
            .get(&name)
            .and_then(|it| it.token_at(piece.span))
            .map(|index| (name, index));

        let is_inside_token =
            piece.is_joined || origin.is_some() && (spot.is_none() || spot == self.last);
        let mut gap = match &spot {
            _ if is_inside_token => String::new(),
            Some(spot) => self.gap_before(spot, previous),
            None => made_gap(previous, token).into(),
        };
        if gap.is_empty() && token.len() < piece.text.len()
            || previous == "/" && gap.starts_with('/')
        {
            gap.insert(0, ' ');
        }
        if !is_inside_token {
            self.gap(header, gap);
            self.remark = spot
                .as_ref()
                .map(|(name, index)| self.layouts[name].after(*index))
                .unwrap_or_default();
            self.last = spot;
        } else {
            self.runs.push(Run { bare: gap, commented: None });
            // The second half of `=>` has its own place, and maybe a comment.
            if let Some((name, index)) = spot.filter(|spot| Some(spot) != self.last.as_ref()) {
                self.remark = self.layouts[&name].after(index);
                self.last = Some((name, index));
            }
        }
        self.runs.push(Run { bare: token.into(), commented: None });

        // A module from a file is not indented, so its end is marked.
        match token {
            "{" => {
                self.modules.push((origin.is_none() && back(2) == "mod").then(|| previous.into()))
            }
            "}" => {
                if let Some(module) = self.modules.pop().flatten() {
                    self.remark = format!(" // mod {module}");
                }
            }
            _ => {}
        }
    }

    fn gap_before(&self, (name, index): &Spot, previous: &str) -> String {
        let layout = &self.layouts[name];
        let last = self.last.as_ref().filter(|last| last.0 == *name).map(|last| last.1);
        let gap = layout.before(*index, last);
        let has_break = gap.contains('\n');
        match last {
            // What stood first in these brackets was dropped.
            Some(last) if ["(", "[", "{"].contains(&previous) && last + 1 < *index => {
                match has_break {
                    true => format!("\n{}", gap.trim_start_matches('\n')),
                    false => without_comments(&layout.before(last + 1, Some(last))),
                }
            }
            None if !has_break && ["{", "}", ";", "]"].contains(&previous) => format!("\n{gap}"),
            _ => gap,
        }
    }

    /// Ends the last token's line with its comment, and adds a file's header, if any, and the gap.
    fn gap(&mut self, header: String, gap: String) {
        let mut commented = std::mem::take(&mut self.remark);
        if !header.is_empty() {
            commented += &format!("\n{header}");
        }
        if !commented.is_empty() && !gap.starts_with('\n') {
            commented.push('\n');
        }
        commented += &gap;
        let bare = without_comments(&gap);
        self.runs.push(Run { commented: (commented != bare).then_some(commented), bare });
    }
}

/// The gap before a token that stands in no source.
fn made_gap(previous: &str, token: &str) -> &'static str {
    match (previous, token) {
        ("{" | "}" | ";" | "]", _) | (_, "}") => "\n",
        ("," | "=" | ")", _)
            if token.starts_with(|first: char| first.is_alphabetic() || first == '"') =>
        {
            " "
        }
        (_, "{") => " ",
        _ => "",
    }
}

fn without_comments(gap: &str) -> String {
    if gap.trim().is_empty() {
        return gap.into();
    }
    let Some((_, last_line)) = gap.rsplit_once('\n') else { return " ".into() };
    let indentation = &last_line[..last_line.len() - last_line.trim_start().len()];
    format!("{}{indentation}", if gap.starts_with("\n\n") { "\n\n" } else { "\n" })
}
