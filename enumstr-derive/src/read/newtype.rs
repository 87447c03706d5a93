//! Reads what `front` hands over, as if each constant were a variant.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::{Generics, Path, Visibility};

use super::attribute::{Attributes, Meta, take_metas};
use super::entry::{Keyed, Text};
use super::tokens::{Tokens, as_ident, is_punct, take_through_comma};
use super::variant::{Definition, VariantInput};
use super::{EnumOptions, Input, SerdeAttributes, enum_options, variant_options};
use crate::errors::Errors;
use crate::model::{Form, Storage};
use crate::tokens::ungroup;

/// The `impl` that `#[enumstr::constants]` stands on.
pub struct Block {
    pub ty: TokenStream,
    /// Its functions, and its constants of other types.
    pub other_items: Vec<Ident>,
}

/// The `crate` option. The hidden derive reports any mistake in it.
pub fn crate_option(metas: &[Meta]) -> Option<Path> {
    let options = read_options(
        &Attributes::new(metas),
        Form::Constants,
        &mut Errors::default(),
    );
    Some(options.crate_path?.argument)
}

fn read_options(attributes: &Attributes, form: Form, errors: &mut Errors) -> EnumOptions {
    EnumOptions {
        form,
        ..enum_options::VOCABULARY.read(attributes, form, &variant_options::VOCABULARY, errors)
    }
}

pub fn read_newtype(handover: TokenStream, errors: &mut Errors) -> Option<Input> {
    let handover: Vec<_> = handover.into_iter().collect();
    let mut tokens = handover.as_slice();
    let (metas, header) = take_carried(&mut tokens)?;
    let [
        TokenTree::Ident(keyword),
        TokenTree::Group(crate_path),
        TokenTree::Group(ty),
        TokenTree::Group(repr),
    ] = header.as_slice()
    else {
        return None;
    };
    let form = if keyword == "const" {
        Form::Constants
    } else {
        Form::Flags
    };
    let attributes = Attributes::new(&metas);
    let mut options = read_options(&attributes, form, errors);
    let path = ungroup(ty.stream());
    let ident = path
        .iter()
        .take_while(|token| !is_punct(token, '<'))
        .filter_map(as_ident)
        .last()?
        .clone();
    let mut storage = None;
    let mut block = None;
    if form == Form::Flags {
        let key = ident.span();
        let crate_path = Path::from(as_ident(ungroup(crate_path.stream()).first()?)?.clone());
        options.repr = Some(Keyed {
            name: "repr",
            key,
            argument: repr.stream(),
        });
        options.crate_path = Some(Keyed {
            name: "crate",
            key,
            argument: crate_path,
        });
        storage = Some(if keyword == "struct" {
            Storage::Wrapped
        } else {
            Storage::Member(quote!(0))
        });
    } else {
        block = Some(Block {
            ty: ty.stream(),
            other_items: Vec::new(),
        });
    }

    let [.., TokenTree::Group(fields), _] = tokens else {
        return None;
    };
    let fields: Vec<_> = fields.stream().into_iter().collect();
    let mut fields = fields.as_slice();
    let mut variants = Vec::new();
    while let Some((metas, constant)) = take_carried(&mut fields) {
        take_through_comma(&mut fields);
        match (constant.as_slice(), &mut block) {
            ([TokenTree::Ident(ident), _, expression @ ..], None) => {
                variants.push(read_flag(&metas, ident, expression, variants.len(), errors))
            }
            ([TokenTree::Ident(ident), _], Some(_)) => variants.push(VariantInput::new(
                ident.clone(),
                &Attributes::new(&metas),
                form,
                errors,
            )),
            ([TokenTree::Ident(ident)], Some(block)) => {
                for (name, _) in Attributes::new(&metas).lists("enumstr") {
                    errors.add(name.span(), format!("`{ident}` is not a constant of type `Self`, so it has no name and takes no options; remove this attribute"));
                }
                block.other_items.push(ident.clone());
            }
            _ => {}
        }
    }
    Some(Input {
        visibility: Visibility::Public(Default::default()),
        ident,
        generics: Generics::default(),
        storage,
        block,
        repr: Vec::new(),
        is_non_exhaustive: false,
        allows: attributes.allows(),
        doc_comment: attributes.docs(true),
        serde: SerdeAttributes::default(),
        options,
        variants,
    })
}

/// The user's attributes, and the last attribute, which says what they stand on.
fn take_carried(tokens: &mut Tokens) -> Option<(Vec<Meta>, Vec<TokenTree>)> {
    let metas = Attributes::new(&take_metas(tokens));
    let mut lists: Vec<_> = metas
        .lists("__enumstr")
        .filter_map(|(_, list)| list)
        .collect();
    let subject: Vec<_> = lists.pop()?.into_iter().collect();
    Some((lists.into_iter().map(ungroup).collect(), subject))
}

fn read_flag(
    metas: &[Meta],
    ident: &Ident,
    expression: Tokens,
    position: usize,
    errors: &mut Errors,
) -> VariantInput {
    let attributes = Attributes::new(metas);
    let mut variant = VariantInput::new(ident.clone(), &attributes, Form::Flags, errors);
    let is_unnamed = ident == "_";
    if is_unnamed {
        variant.ident = format_ident!("__enumstr_unnamed_{position}", span = ident.span());
    } else {
        read_flag_names(&attributes, &mut variant, errors);
    }
    let is_handled = |word: &Ident| {
        ["enumstr", "bitflags", "allow", "expect"]
            .iter()
            .any(|own| word == own)
    };
    let kept = metas.iter().filter(|meta| !matches!(&meta[..], [TokenTree::Ident(word)] | [TokenTree::Ident(word), TokenTree::Group(_)] if is_handled(word)));
    let mut attributes: TokenStream = kept.map(|meta| quote!(#[#(#meta)*])).collect();
    attributes.extend(variant.allows.clone());
    variant.definition = Some(Definition {
        attributes,
        expression: quote!(#(#expression)*),
        is_unnamed,
    });
    variant
}

/// `#[bitflags(flag_name = "text")]` is bitflags' way to write `rename`.
fn read_flag_names(attributes: &Attributes, variant: &mut VariantInput, errors: &mut Errors) {
    for (name, list) in attributes.lists("bitflags") {
        let text = match ungroup(list.unwrap_or_default()).as_slice() {
            [TokenTree::Ident(key), equals, text]
                if key == "flag_name" && is_punct(equals, '=') =>
            {
                syn::parse2::<Text>(quote!(#text)).ok()
            }
            _ => None,
        };
        match (text, &mut variant.options.rename) {
            (None, _) => errors.add(name.span(), r#"malformed `bitflags`; write `#[bitflags(flag_name = "text")]`, with a string literal"#),
            (Some(_), Some(_)) => errors.add(name.span(), "this constant is renamed twice; remove one"),
            (Some(argument), rename) => *rename = Some(Keyed { name: "flag_name", key: name.span(), argument }),
        }
    }
}
