//! The enum that `#[derive(EnumStr)]` stands on.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{Data, DeriveInput};

use super::attributes::Attributes;
use super::input::{Input, Layout, Source, TypeInput, VariantInput};
use super::options::read_type_options;
use super::serde_attributes::SerdeAttributes;
use super::take::with_visible_operands;
use crate::errors::Errors;
use crate::model::{Field, Form};

/// `None` if the declaration is no enum.
pub fn read_enum(declaration: TokenStream, errors: &mut Errors) -> Option<Input> {
    let declaration: DeriveInput = errors.ok(syn::parse2(declaration))?;
    let written = match &declaration.data {
        Data::Enum(data) => &data.variants,
        Data::Struct(data) => return no_enum("struct", data.struct_token.span, errors),
        Data::Union(data) => return no_enum("union", data.union_token.span, errors),
    };
    let attributes = Attributes::of(&declaration.attrs);
    let layout = Layout {
        repr: attributes.words("repr"),
        is_non_exhaustive: attributes.has("non_exhaustive"),
    };
    let options = read_type_options(&attributes, Form::Enum, errors);
    let mut variants = Vec::new();
    for variant in written {
        variants.push(read_variant(variant, errors));
    }
    Some(Input {
        ty: TypeInput::new(
            declaration.vis,
            declaration.ident,
            declaration.generics,
            Source::Enum(layout),
            options,
            &attributes,
        ),
        variants,
    })
}

fn no_enum(keyword: &str, span: Span, errors: &mut Errors) -> Option<Input> {
    let message = format!(
        "`EnumStr` works on enums, and this is a {keyword}; for a set of flags, write \
         `enumstr::flags!`, and for a struct around an integer, put `#[enumstr::constants]` on its `impl`"
    );
    errors.refuse(span, message)
}

fn read_variant(variant: &syn::Variant, errors: &mut Errors) -> VariantInput {
    let attributes = Attributes::of(&variant.attrs);
    let as_a_constant = VariantInput::new(variant.ident.clone(), &attributes, Form::Enum, errors);
    let discriminant = variant
        .discriminant
        .as_ref()
        .map(|(_, expression)| expression);
    let discriminant: Vec<_> = discriminant.into_token_stream().into_iter().collect();
    VariantInput {
        serde: SerdeAttributes::new(&attributes),
        doc_comment: attributes.docs(true),
        deprecated: attributes.copy("deprecated"),
        conditions: attributes.copy("cfg"),
        is_unit: matches!(variant.fields, syn::Fields::Unit),
        fields: read_fields(&variant.fields, errors),
        discriminant: with_visible_operands(&discriminant),
        ..as_a_constant
    }
}

fn read_fields(fields: &syn::Fields, errors: &mut Errors) -> Vec<Field> {
    let mut read = Vec::new();
    for (field, member) in fields.iter().zip(fields.members()) {
        for (name, _) in Attributes::of(&field.attrs).lists("enumstr") {
            errors.add(
                name.span(),
                "a field takes no options; move them to its variant",
            );
        }
        let ty = field.ty.to_token_stream();
        read.push(Field { member, ty });
    }
    read
}
