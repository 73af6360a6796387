//! Packs constant tables of numbers, and byte strings, into text from which the compiler gets them
//! back exactly.

use super::naming::{Alphabet, LOWER_CASE};
use crate::arena::submit::bundle::tokens::{
    defined_macros, is_among, name, names, Names, PLAIN_MACROS,
};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, ToTokens};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, Expr, ExprLit, File, Item, Lit, LitFloat, Macro, Token, UnOp};

/// From U+4E00 on there are this many bits' worth of ideographs, which no editor changes.
const BITS_A_CHARACTER: usize = 14;
const FIRST_CHARACTER: u32 = 0x4e00;
/// A smaller table does not repay the code that unpacks it.
const LEAST_NUMBERS: usize = 100;
/// Within these, a whole number and a power of ten are exact as `f32`, so that their quotient is
/// rounded just as the literal is.
const MAX_MANTISSA: i64 = 1 << 24;
const MAX_DECIMALS: usize = 10;

pub(super) fn pack(file: &mut File) {
    let taken = names(file.to_token_stream());
    let fresh = Alphabet::Ascii
        .supply(&LOWER_CASE, &taken)
        .filter(|name| name.len() > 1)
        .map(|name| Ident::new(&name, Span::call_site()));
    let names = Vec::from_iter(fresh.take(3)).try_into().expect("there are names to spare");
    let own_macros = defined_macros(file.to_token_stream());
    let mut packer = Packer { names, own_macros, is_constant: false, has_packed: false };
    packer.visit_file_mut(file);
    if packer.has_packed {
        let (module, source) = (&packer.names[0], include_str!("unpack.rs"));
        let code = source.lines().filter(|line| !line.starts_with("//")).collect::<String>();
        let code: TokenStream = code.parse().expect("the file is compiled in tests");
        file.items.push(parse_quote!(mod #module { #code }));
    }
}

struct Packer {
    /// For the module that unpacks, the table and its index. The program has none of them.
    names: [Ident; 3],
    own_macros: Names,
    is_constant: bool,
    has_packed: bool,
}

impl VisitMut for Packer {
    fn visit_item_mut(&mut self, item: &mut Item) {
        let outer = std::mem::replace(
            &mut self.is_constant,
            matches!(item, Item::Const(_) | Item::Static(_)),
        );
        visit_mut::visit_item_mut(self, item);
        self.is_constant = outer;
    }

    fn visit_impl_item_mut(&mut self, member: &mut syn::ImplItem) {
        self.is_constant = matches!(member, syn::ImplItem::Const(_));
        visit_mut::visit_impl_item_mut(self, member);
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        let table = match &*expression {
            Expr::Lit(ExprLit { lit: Lit::ByteStr(bytes), attrs }) if attrs.is_empty() => {
                Table::of_bytes(&bytes.value())
            }
            Expr::Array(_) if self.is_constant => Table::of(expression),
            _ => None,
        };
        match table.map(|table| table.code(&self.names, expression.span())) {
            Some(code) if length(&code) < length(expression) => {
                (*expression, self.has_packed) = (code, true)
            }
            _ => visit_mut::visit_expr_mut(self, expression),
        }
    }

    fn visit_macro_mut(&mut self, call: &mut Macro) {
        let takes_expressions = |called: String| {
            is_among(PLAIN_MACROS, &called)
                && called != "matches"
                && !self.own_macros.contains(&called)
        };
        let is_long = || call.tokens.to_string().len() >= LEAST_NUMBERS;
        if !call.path.get_ident().map(name).is_some_and(takes_expressions) || !is_long() {
            return;
        }
        if let Ok(mut arguments) =
            call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        {
            arguments.iter_mut().for_each(|argument| self.visit_expr_mut(argument));
            call.tokens = arguments.into_token_stream();
        }
    }
}

fn length(code: &Expr) -> usize {
    code.to_token_stream().to_string().chars().filter(|symbol| !symbol.is_whitespace()).count()
}

/// Nested arrays of literals, or a byte string such as `include_bytes!` gives.
struct Table {
    /// The arrays' lengths, outermost first.
    shape: Vec<usize>,
    numbers: Vec<i64>,
    /// In a table of floats, the power of ten by which `numbers` are too large.
    decimals: Option<usize>,
    is_byte_string: bool,
}

impl Table {
    fn of(expression: &Expr) -> Option<Table> {
        let mut literals = Vec::new();
        let shape =
            flatten(expression, &mut literals).filter(|_| literals.len() >= LEAST_NUMBERS)?;
        let decimals = literals.iter().filter_map(|text| Some(text.split_once('.')?.1.len())).max();
        let numbers = literals.iter().map(|text| match decimals {
            Some(decimals) => scaled(text, decimals),
            None => text.parse::<i32>().ok().map(i64::from),
        });
        Some(Table {
            shape,
            numbers: numbers.collect::<Option<_>>()?,
            decimals,
            is_byte_string: false,
        })
    }

    fn of_bytes(bytes: &[u8]) -> Option<Table> {
        (bytes.len() >= LEAST_NUMBERS).then(|| Table {
            shape: vec![bytes.len()],
            numbers: bytes.iter().copied().map(i64::from).collect(),
            decimals: None,
            is_byte_string: true,
        })
    }

    fn code(&self, [module, table, index]: &[Ident; 3], span: Span) -> Expr {
        let least = self.numbers.iter().copied().min().unwrap_or(0);
        let offsets = Vec::from_iter(self.numbers.iter().map(|number| number.abs_diff(least)));
        let width = offsets
            .iter()
            .map(|offset| (u64::BITS - offset.leading_zeros()) as usize)
            .max()
            .unwrap_or(0);
        let mut text = Literal::string(&encode(&offsets, width));
        text.set_span(span);
        let plain = Literal::usize_unsuffixed;
        let mut zeros = match self.decimals {
            Some(_) => quote!(0.0),
            None if self.is_byte_string => quote!(0u8),
            None => quote!(0),
        };
        let (mut position, mut stride) = (TokenStream::new(), 1);
        for &length in self.shape.iter().rev() {
            let (count, step) = (plain(length), plain(stride));
            (zeros, position) =
                (quote!([#zeros; #count]), quote!([#index / #step % #count] #position));
            stride *= length;
        }
        let divisor = self.decimals.map(|decimals| LitFloat::new(&format!("1e{decimals}"), span));
        let scaling = divisor.map(|divisor| quote!(#table #position /= #divisor;));
        let (count, width, least) = (plain(stride), plain(width), Literal::i64_unsuffixed(least));
        let array = quote!(const {
            let (mut #table, mut #index) = (#zeros, 0);
            while #index < #count {
                #table #position = (#least + crate::#module::number(#text, #index, #width)) as _;
                #scaling
                #index += 1
            }
            #table
        });
        if self.is_byte_string {
            parse_quote!((&#array))
        } else {
            parse_quote!(#array)
        }
    }
}

/// Adds the text of each number to `literals`, and returns the shape if all rows have the same.
fn flatten(expression: &Expr, literals: &mut Vec<String>) -> Option<Vec<usize>> {
    let text = match expression {
        Expr::Array(array) => {
            let shapes =
                array.elems.iter().map(|row| flatten(row, literals)).collect::<Option<Vec<_>>>()?;
            let shape =
                shapes.first().filter(|&first| shapes.iter().all(|shape| shape == first))?;
            return Some([&[shapes.len()], &shape[..]].concat());
        }
        Expr::Unary(negated) if matches!(negated.op, UnOp::Neg(_)) => {
            format!("-{}", digits(&negated.expr)?)
        }
        other => digits(other)?.to_owned(),
    };
    literals.push(text);
    Some(Vec::new())
}

/// A suffix would decide the table's type, and an attribute whether the number is there at all.
fn digits(expression: &Expr) -> Option<&str> {
    let Expr::Lit(ExprLit { lit, attrs }) = expression else { return None };
    match lit {
        _ if !lit.suffix().is_empty() || !attrs.is_empty() => None,
        Lit::Int(number) => Some(number.base10_digits()),
        Lit::Float(number) => Some(number.base10_digits()),
        _ => None,
    }
}

/// `-1.5` with two decimals is -150. Minus zero has no such form.
fn scaled(text: &str, decimals: usize) -> Option<i64> {
    let (whole, fraction) = text.split_once('.')?;
    let number: i64 = format!("{whole}{fraction:0<decimals$}").parse().ok()?;
    let is_exact = decimals <= MAX_DECIMALS && number.abs() <= MAX_MANTISSA;
    (is_exact && (number != 0 || !text.starts_with('-'))).then_some(number)
}

fn encode(numbers: &[u64], width: usize) -> String {
    let bits = Vec::from_iter(
        numbers.iter().flat_map(|number| (0..width).map(move |bit| number >> bit & 1)),
    );
    let codes = bits
        .chunks(BITS_A_CHARACTER)
        .map(|bits| bits.iter().rfold(0, |code, &bit| 2 * code + bit as u32));
    codes.filter_map(|code| char::from_u32(FIRST_CHARACTER + code)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::submit::bundle::shorten::unpack;

    #[test]
    fn numbers_of_every_width_come_back() {
        for width in 0..=32 {
            let numbers = Vec::from_iter(
                (0..50u64).map(|index| index.wrapping_mul(0x9e37_79b9) % (1 << width)),
            );
            let text = encode(&numbers, width);
            let unpacked =
                (0..numbers.len()).map(|index| unpack::number(&text, index, width) as u64);
            assert_eq!(Vec::from_iter(unpacked), numbers);
            assert_eq!(text.encode_utf16().count(), (50 * width).div_ceil(BITS_A_CHARACTER));
        }
    }
}
