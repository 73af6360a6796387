//! Walks a function's variables: where each is bound, and where a name is used.

use crate::arena::submit::bundle::tokens::{is_among, name, names, Names, PLAIN_MACROS};
use proc_macro2::{Ident, TokenStream};
use quote::{quote, ToTokens};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{
    Arm, Block, Expr, ExprClosure, ExprForLoop, ExprIf, ExprLet, ExprPath, ExprWhile, FieldPat,
    FieldValue,
};
use syn::{Item, Local, Macro, Pat, PatIdent, Token};

pub(super) struct Bindings<'a> {
    /// Is given each name that a pattern binds, and each that is used in the scope of such a
    /// pattern.
    pub at_variable: &'a mut dyn FnMut(&mut Ident),
    in_scope: Vec<String>,
    /// The names that mean something else somewhere in the function, or might.
    pub others: Names,
}

impl<'a> Bindings<'a> {
    pub fn new(at_variable: &'a mut dyn FnMut(&mut Ident)) -> Bindings<'a> {
        Bindings { at_variable, in_scope: Vec::new(), others: Names::new() }
    }

    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.in_scope.len();
        visit(self);
        self.in_scope.truncate(outer);
    }

    /// The arguments of a standard macro, after the visit.
    fn arguments(&mut self, called: &str, input: ParseStream) -> syn::Result<TokenStream> {
        if input.is_empty() {
            return Ok(TokenStream::new());
        }
        let mut first: Expr = input.parse()?;
        self.visit_expr_mut(&mut first);
        let separator: Option<proc_macro2::Punct> = input.parse()?;
        if called == "matches" {
            let mut pattern = Pat::parse_multi_with_leading_vert(input)?;
            let keyword: Option<Token![if]> = input.parse()?;
            let mut guard = keyword.map(|_| input.parse::<Expr>()).transpose()?;
            input.parse::<Option<Token![,]>>()?;
            self.scoped(|walker| {
                walker.visit_pat_mut(&mut pattern);
                guard.iter_mut().for_each(|guard| walker.visit_expr_mut(guard));
            });
            return Ok(quote!(#first #separator #pattern #keyword #guard));
        }
        let mut rest = Punctuated::<Expr, Token![,]>::parse_terminated(input)?;
        rest.iter_mut().for_each(|argument| self.visit_expr_mut(argument));
        Ok(quote!(#first #separator #rest))
    }
}

impl VisitMut for Bindings<'_> {
    fn visit_pat_ident_mut(&mut self, pattern: &mut PatIdent) {
        self.in_scope.push(name(&pattern.ident));
        (self.at_variable)(&mut pattern.ident);
        visit_mut::visit_pat_ident_mut(self, pattern);
    }

    fn visit_expr_path_mut(&mut self, path: &mut ExprPath) {
        match path.path.get_ident().filter(|_| path.qself.is_none()).map(name) {
            Some(name) if self.in_scope.contains(&name) => {
                (self.at_variable)(&mut path.path.segments[0].ident)
            }
            Some(name) => self.others.extend([name]),
            None => visit_mut::visit_expr_path_mut(self, path),
        }
    }

    /// That of a struct or a variant in a pattern, which a variable of its name would clash with.
    fn visit_pat_tuple_struct_mut(&mut self, pattern: &mut syn::PatTupleStruct) {
        self.others.extend(pattern.path.get_ident().map(name));
        visit_mut::visit_pat_tuple_struct_mut(self, pattern);
    }

    fn visit_field_pat_mut(&mut self, field: &mut FieldPat) {
        self.visit_pat_mut(&mut field.pat);
        if !matches!(&*field.pat, Pat::Ident(variable) if field.member == variable.ident.clone().into())
        {
            field.colon_token = Some(Default::default());
        }
    }

    fn visit_field_value_mut(&mut self, field: &mut FieldValue) {
        self.visit_expr_mut(&mut field.expr);
        if field.member.to_token_stream().to_string() != field.expr.to_token_stream().to_string() {
            field.colon_token = Some(Default::default());
        }
    }

    fn visit_local_mut(&mut self, local: &mut Local) {
        local.init.iter_mut().for_each(|value| self.visit_local_init_mut(value));
        self.visit_pat_mut(&mut local.pat);
    }

    fn visit_expr_let_mut(&mut self, condition: &mut ExprLet) {
        self.visit_expr_mut(&mut condition.expr);
        self.visit_pat_mut(&mut condition.pat);
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        self.scoped(|walker| visit_mut::visit_block_mut(walker, block));
    }

    fn visit_arm_mut(&mut self, arm: &mut Arm) {
        self.scoped(|walker| visit_mut::visit_arm_mut(walker, arm));
    }

    fn visit_expr_closure_mut(&mut self, closure: &mut ExprClosure) {
        self.scoped(|walker| visit_mut::visit_expr_closure_mut(walker, closure));
    }

    fn visit_expr_while_mut(&mut self, repeated: &mut ExprWhile) {
        self.scoped(|walker| visit_mut::visit_expr_while_mut(walker, repeated));
    }

    fn visit_expr_if_mut(&mut self, choice: &mut ExprIf) {
        self.scoped(|walker| {
            walker.visit_expr_mut(&mut choice.cond);
            walker.visit_block_mut(&mut choice.then_branch);
        });
        choice.else_branch.iter_mut().for_each(|(_, other)| self.visit_expr_mut(other));
    }

    fn visit_expr_for_loop_mut(&mut self, repeated: &mut ExprForLoop) {
        self.visit_expr_mut(&mut repeated.expr);
        self.scoped(|walker| {
            walker.visit_pat_mut(&mut repeated.pat);
            walker.visit_block_mut(&mut repeated.body);
        });
    }

    /// An inner item is in scope for its whole block, and hides the variables outside that.
    fn visit_item_mut(&mut self, item: &mut Item) {
        self.others.extend(names(item.to_token_stream()));
    }

    fn visit_macro_mut(&mut self, call: &mut Macro) {
        let called = call
            .path
            .segments
            .last()
            .map(|last| name(&last.ident))
            .filter(|it| is_among(PLAIN_MACROS, it));
        let visited = called.map(|called| {
            (|input: ParseStream| self.arguments(&called, input)).parse2(call.tokens.clone())
        });
        match visited {
            Some(Ok(tokens)) => call.tokens = tokens,
            _ => self.others.extend(names(call.tokens.clone())),
        }
    }

    fn visit_attribute_mut(&mut self, _: &mut syn::Attribute) {}
}
