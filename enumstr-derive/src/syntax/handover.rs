//! The hidden struct that carries a declaration to the derive. It has a field for each constant.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Generics, Path, Visibility};

use super::attributes::{Attributes, Meta, take_metas};
use super::forwarding::{carried, conditions};
use super::input::{Block, Definition, Input, Source, TypeInput, VariantInput};
use super::options::entry::Keyed;
use super::options::read_type_options;
use super::serde_attributes::SerdeAttributes;
use super::take::{Tokens, as_ident, take_through_comma};
use super::text::Text;
use crate::errors::Errors;
use crate::model::{Form, OtherConstant, Storage};
use crate::tokens::{is_punct, ungroup};

pub struct Handover<'a> {
    pub crate_path: &'a TokenStream,
    pub attributes: &'a [Meta],
    /// `struct` or `impl` for `flags!`, and `const` for the attribute.
    pub keyword: Ident,
    pub ty: TokenStream,
    /// Empty where an option gives it.
    pub repr: TokenStream,
    /// What [`constant`] makes.
    pub constants: TokenStream,
}

impl Handover<'_> {
    pub fn into_tokens(self) -> TokenStream {
        let Self {
            crate_path,
            attributes,
            keyword,
            ty,
            repr,
            constants,
        } = self;
        let conditions = conditions(attributes);
        let carried = carried(attributes);
        quote! {
            #conditions
            const _: () = {
                #[derive(#crate_path::__private::Handover)]
                #carried
                #[__enumstr(#keyword (#crate_path) (#ty) (#repr))]
                struct __Handover(#constants);
            };
        }
    }
}

/// `definition` is `= value` in `flags!`. For the attribute, it is `:` for a constant that gets a name,
/// `(Type)` for another constant, `!` for a macro call, and empty for a function.
pub fn constant(attributes: &[Meta], ident: &Ident, definition: &TokenStream) -> TokenStream {
    let carried = carried(attributes);
    quote!(#carried #[__enumstr(#ident #definition)] (),)
}

/// The `crate` option. The hidden derive reports any mistake in it.
pub fn crate_option(metas: &[Meta]) -> Option<Path> {
    let options = read_type_options(
        &Attributes::new(metas),
        Form::Constants,
        &mut Errors::default(),
    );
    Some(options.crate_path?.argument)
}

/// Reads each constant as if it were a variant. `None` only for tokens that [`Handover`] did not write.
pub fn read_handover(handover: TokenStream, errors: &mut Errors) -> Option<Input> {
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
    let [.., TokenTree::Group(constants), _] = tokens else {
        return None;
    };
    let path = ungroup(ty.stream());
    let before_arguments = path.iter().take_while(|token| !is_punct(token, '<'));
    let ident = before_arguments.filter_map(as_ident).last()?.clone();

    let form = if keyword == "const" {
        Form::Constants
    } else {
        Form::Flags
    };
    let attributes = Attributes::new(&metas);
    let mut options = read_type_options(&attributes, form, errors);
    let mut source = if form == Form::Constants {
        Source::Constants(Block {
            ty: ty.stream(),
            other_items: Vec::new(),
            other_constants: Vec::new(),
        })
    } else {
        // The syntax of `flags!` gives what the other forms take as options.
        let key = ident.span();
        let crate_path = as_ident(ungroup(crate_path.stream()).first()?)?.clone();
        options.repr = Some(Keyed {
            name: "repr",
            key,
            argument: repr.stream(),
        });
        options.crate_path = Some(Keyed {
            name: "crate",
            key,
            argument: crate_path.into(),
        });
        let is_declared = keyword == "struct";
        // With `into` or `from`, serde's derive does not look at the field.
        let reads_the_field = is_declared && SerdeAttributes::new(&attributes).nameless.is_empty();
        Source::Flags {
            storage: if is_declared {
                Storage::FlagBits
            } else {
                // `member` has been reported. Using it keeps rustc from reporting each use of the field.
                let member = options.member.as_ref().map(|member| &member.argument);
                Storage::Field(member.map_or_else(|| quote!(0), ToTokens::to_token_stream))
            },
            serde_derive: attributes.serde_derive().filter(|_| reads_the_field),
        }
    };
    let variants = read_constants(constants.stream(), &mut source, errors);
    let public = Visibility::Public(Default::default());
    Some(Input {
        ty: TypeInput::new(
            public,
            ident,
            Generics::default(),
            source,
            options,
            &attributes,
        ),
        variants,
    })
}

/// Reads what [`constant`] wrote. An item that gets no name is added to the block in `source`.
fn read_constants(
    constants: TokenStream,
    source: &mut Source,
    errors: &mut Errors,
) -> Vec<VariantInput> {
    let constants: Vec<_> = constants.into_iter().collect();
    let mut tokens = constants.as_slice();
    let mut variants = Vec::new();
    while let Some((metas, constant)) = take_carried(&mut tokens) {
        take_through_comma(&mut tokens);
        match (constant.as_slice(), &mut *source) {
            ([TokenTree::Ident(ident), _, expression @ ..], Source::Flags { .. }) => {
                variants.push(read_flag(&metas, ident, expression, variants.len(), errors));
            }
            ([TokenTree::Ident(ident), colon], Source::Constants(_)) if is_punct(colon, ':') => {
                variants.push(VariantInput::new(
                    ident.clone(),
                    &Attributes::new(&metas),
                    Form::Constants,
                    errors,
                ));
            }
            ([TokenTree::Ident(ident), mark @ ..], Source::Constants(block)) => {
                read_nameless_item(&Attributes::new(&metas), ident, mark, block, errors);
            }
            _ => {}
        }
    }
    variants
}

/// `skip` says that the user expects no name here.
fn read_nameless_item(
    attributes: &Attributes,
    ident: &Ident,
    mark: Tokens,
    block: &mut Block,
    errors: &mut Errors,
) {
    let mut has_options = false;
    for (name, list) in attributes.lists("enumstr") {
        has_options = true;
        let options = ungroup(list.unwrap_or_default());
        let only_skips = matches!(&options[..], [TokenTree::Ident(word)] | [TokenTree::Ident(word), TokenTree::Punct(_)] if word == "skip");
        if mark.is_empty() || !only_skips {
            errors.add(name.span(), format!("`{ident}` is not a constant of type `Self`, so it has no name and takes no options; remove this attribute, or make it one"));
        }
    }
    match mark {
        [TokenTree::Punct(_)] if has_options => return,
        [TokenTree::Punct(_)] => {
            let message = "`constants` cannot see what this macro declares, so no constant of it gets a name; add \
                `#[enumstr(skip)]`, which changes nothing, or write the constants out, or let the macro write the whole block";
            return errors.add(ident.span(), message);
        }
        [TokenTree::Group(ty)] if !has_options => block.other_constants.push(OtherConstant {
            ident: ident.clone(),
            ty: ty.stream(),
            allows: attributes.allows(),
        }),
        _ => {}
    }
    block.other_items.push(ident.clone());
}

/// The user's attributes, and the last attribute, which says what they stand on.
fn take_carried(tokens: &mut Tokens) -> Option<(Vec<Meta>, Vec<TokenTree>)> {
    let (mut metas, mut subject) = (Vec::new(), None);
    for (_, list) in Attributes::new(&take_metas(tokens)).lists("__enumstr") {
        if let Some(earlier) = subject.replace(list?) {
            metas.push(ungroup(earlier));
        }
    }
    Some((metas, subject?.into_iter().collect()))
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
    let mut attributes = TokenStream::new();
    for meta in metas {
        match &meta[..] {
            [TokenTree::Ident(word)] | [TokenTree::Ident(word), TokenTree::Group(_)]
                if matches!(
                    &*word.to_string(),
                    "enumstr" | "bitflags" | "allow" | "expect"
                ) => {}
            _ => attributes.extend(quote!(#[#(#meta)*])),
        }
    }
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
