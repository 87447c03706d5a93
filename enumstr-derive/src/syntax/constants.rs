//! The `impl` that `#[enumstr::constants]` stands on. It goes back to rustc without our attributes.
//!
//! syn says where each item ends and what it is. rustc gets the user's own tokens back, since it
//! forgets the precedence of a `macro_rules!` fragment inside any group that we rebuild.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Attribute, Error, ImplItem, ImplItemConst, ItemImpl, Type};

use super::attributes::take_metas;
use super::forwarding::for_rustc;
use super::handover::{self, Handover, crate_option};
use super::take::{Tokens, parse_and_count, with_visible_operands};
use crate::tokens::{evenly_spaced, is_punct, stream, ungroup};

/// The items of a block, once for rustc and once for the hidden derive.
#[derive(Default)]
struct Items {
    given_back: TokenStream,
    handed_over: TokenStream,
}

pub fn constants(options: TokenStream, item: TokenStream) -> TokenStream {
    let item = ungroup(item);
    let mut tokens = item.as_slice();
    let mut attributes = take_metas(&mut tokens);
    let mut output = for_rustc(&attributes);
    let (Ok(block), [header @ .., TokenTree::Group(body)]) =
        (syn::parse2::<ItemImpl>(without_bodies(tokens)), tokens)
    else {
        let message = "`constants` goes on the `impl` that holds a type's constants; move it there, or for an enum write `#[derive(EnumStr)]`";
        output.extend(quote!(#(#tokens)*));
        output.extend(Error::new(Span::call_site(), message).into_compile_error());
        return output;
    };

    let items = Items::of(body, &block.self_ty).unwrap_or_else(|error| {
        output.extend(error.into_compile_error());
        Items {
            given_back: body.stream(),
            ..Items::default()
        }
    });
    let mut new_body = Group::new(body.delimiter(), items.given_back);
    new_body.set_span(body.span());
    output.extend(quote!(#(#header)* #new_body));
    if let Err(error) = is_of_one_type(&block) {
        output.extend(error.into_compile_error());
        return output;
    }

    attributes.insert(0, quote!(enumstr(#options)).into_iter().collect());
    let crate_path =
        crate_option(&attributes).map_or_else(|| quote!(::enumstr), ToTokens::into_token_stream);
    let handover = Handover {
        crate_path: &crate_path,
        attributes: &attributes,
        keyword: Ident::new("const", Span::call_site()),
        ty: block.self_ty.to_token_stream(),
        repr: TokenStream::new(),
        constants: items.handed_over,
    };
    output.extend(handover.into_tokens());
    output
}

fn is_of_one_type(block: &ItemImpl) -> syn::Result<()> {
    if let Some((_, keyword)) = &block.trait_ {
        let message =
            "`constants` cannot go on the impl of a trait; move it to the type's own `impl`";
        return Err(Error::new(keyword.span, message));
    }
    let bracket = block.generics.lt_token.as_ref().map(Spanned::span);
    let clause = block.generics.where_clause.as_ref();
    match bracket.or(clause.map(|clause| clause.where_token.span)) {
        Some(span) => Err(Error::new(
            span,
            "`constants` needs an `impl` without generics; remove them",
        )),
        None => Ok(()),
    }
}

impl Items {
    fn of(body: &Group, ty: &Type) -> syn::Result<Self> {
        let body = with_item_fragments_opened(body.stream());
        let mut rest = body.as_slice();
        let mut items = Self::default();
        let read_all = |input: ParseStream| {
            let (_, inner_attributes) = take_parsed(input, &mut rest, Attribute::parse_inner)?;
            items.given_back.extend(stream(inner_attributes));
            while !input.is_empty() {
                let (item, written) = take_parsed(input, &mut rest, |input| input.parse())?;
                items.add(&item, written, ty);
            }
            Ok(())
        };
        read_all.parse2(without_bodies(&body))?;
        Ok(items)
    }

    fn add(&mut self, item: &ImplItem, mut written: Tokens, ty: &Type) {
        let attributes = take_metas(&mut written);
        self.given_back.extend(for_rustc(&attributes));
        let (ident, mark) = match item {
            ImplItem::Const(constant) if is_own_type(&constant.ty, ty) => {
                (&constant.ident, quote!(:))
            }
            ImplItem::Const(ImplItemConst { ident, ty, .. }) => (ident, quote!((#ty))),
            ImplItem::Fn(function) => (&function.sig.ident, quote!()),
            ImplItem::Macro(call) => (&call.mac.path.segments[0].ident, quote!(!)),
            _ => return self.given_back.extend(stream(written)),
        };
        self.handed_over
            .extend(handover::constant(&attributes, ident, &mark));

        let equals = written.iter().position(|token| is_punct(token, '='));
        let value_start = equals.filter(|_| matches!(item, ImplItem::Const(_)));
        let (declaration, value) = written.split_at(value_start.map_or(written.len(), |at| at + 1));
        self.given_back.extend(stream(declaration));
        self.given_back.extend(with_outer_operands_visible(value));
    }
}

/// Parses from `input`, and takes as many tokens from `written`, which has the same outline.
fn take_parsed<'a, T>(
    input: ParseStream,
    written: &mut Tokens<'a>,
    parse: fn(ParseStream) -> syn::Result<T>,
) -> syn::Result<(T, Tokens<'a>)> {
    let (parsed, len) = parse_and_count(input, parse)?;
    let (taken, rest) = written.split_at(len);
    *written = rest;
    Ok((parsed, taken))
}

/// Empties each pair of braces. A function's body may hold syntax that is newer than syn.
fn without_bodies(tokens: Tokens) -> TokenStream {
    let mut emptied = tokens.to_vec();
    for token in &mut emptied {
        if matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace) {
            *token = Group::new(Delimiter::Brace, TokenStream::new()).into();
        }
    }
    TokenStream::from_iter(emptied)
}

/// An `$item` of a `macro_rules!` arrives in an invisible group, which would hide its attributes.
fn with_item_fragments_opened(body: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in body {
        match token {
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::None
                    && syn::parse2::<ImplItem>(group.stream()).is_ok() =>
            {
                tokens.extend(with_item_fragments_opened(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens
}

/// Whether a constant's type is written as `Self`, or as the `impl` writes it.
fn is_own_type(written: &Type, ty: &Type) -> bool {
    let written = evenly_spaced(&written.to_token_stream());
    written == "Self " || written == evenly_spaced(&ty.to_token_stream())
}

/// rustc still knows the fragments inside a group that we hand back unopened.
fn with_outer_operands_visible(value: Tokens) -> TokenStream {
    let mut tokens = with_visible_operands(value);
    for (at, written) in value.iter().enumerate() {
        if !matches!(written, TokenTree::Group(group) if group.delimiter() == Delimiter::None) {
            tokens[at] = written.clone();
        }
    }
    stream(&tokens)
}
