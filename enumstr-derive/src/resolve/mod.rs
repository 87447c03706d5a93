//! From what the user wrote to the model.
//!
//! Each step reports its own mistakes and drops them. It then takes the reading that keeps the most
//! items, so that uses of the enum cause no further errors.

mod abilities;
mod assigned;
mod attributes;
mod borrowing;
mod clap;
mod discriminants;
mod display;
mod flags;
mod fold;
mod integers;
mod items;
mod kind;
mod names;
mod namespace;
mod number_aliases;
mod numbers;
mod options;
mod own_errors;
mod properties;
mod references;
mod roles;
mod self_type;
mod serde;
mod spellings;

use quote::{ToTokens, quote};

use self::abilities::Abilities;
use self::integers::Integers;
use self::names::Names;
use self::roles::Role;
use crate::errors::Errors;
use crate::model::{Declaration, Index, Model, Parsing, Position, Variant};
use crate::read::{Input, VariantInput};

/// A variant on its way into the model. Drafts stay in declaration order, as errors do.
struct Draft {
    input: VariantInput,
    role: Role,
    index: Index,
    position: Position,
    names: Names,
}

pub fn resolve(mut input: Input, errors: &mut Errors) -> Model {
    let abilities = Abilities::of(&input);
    let kind = kind::settle(&mut input, abilities, errors);
    options::drop_ineffective(&mut input, abilities, errors);
    let mut integers = Integers::of(&input);
    let roles = roles::assign(&mut input, abilities, &mut integers, errors);
    references::settle(&mut input, errors);

    let Input {
        visibility,
        ident,
        generics,
        allows,
        doc_comment,
        mut options,
        variants,
        ..
    } = input;
    let indices = roles::indices(&roles);
    let drafts = variants.into_iter().zip(roles).zip(indices).enumerate();
    let drafts = Vec::from_iter(drafts.map(|(position, ((input, role), index))| Draft {
        names: Names::of(&input, &options),
        input,
        role,
        index,
        position: Position(position),
    }));

    let spellings = spellings::settle(&ident, &drafts, &mut options, errors);
    let set_ident = flags::set_ident(&ident, abilities, &mut options, errors);
    let mut numbers = abilities.has_numbers.then(|| {
        let unnamed = spellings::unnamed(&spellings, &options);
        numbers::settle(
            &drafts,
            &options,
            integers,
            set_ident.is_some(),
            unnamed,
            errors,
        )
    });
    let serde = serde::settle(
        &drafts,
        &options,
        set_ident.is_some(),
        numbers.as_mut(),
        errors,
    );
    let parsing = abilities.parses.then(|| Parsing {
        spellings,
        ignore_case: options.ignore_case.is_some(),
        miss: roles::miss(&drafts, Role::CapturesText),
    });

    let own_errors = own_errors::settle(
        &ident,
        &mut options,
        parsing.as_ref(),
        numbers.as_ref(),
        errors,
    );

    let of_enum = items::of_enum(&options, parsing.as_ref(), numbers.as_ref());
    let of_set = set_ident
        .as_ref()
        .and(numbers.as_ref())
        .map(|numbers| items::of_set(&options, &numbers.repr));
    let (api, set_api) =
        namespace::settle(&drafts, &mut options, &of_enum, of_set.as_deref(), errors);

    let displays = display::settle(&ident, &generics, &drafts, &api, errors);

    let set = set_ident
        .zip(set_api)
        .map(|(ident, api)| flags::set(ident, api, &doc_comment, &options));
    let schemas = serde
        .as_ref()
        .and_then(|_| serde::schemas(&options, &doc_comment, set.as_ref()));

    Model {
        listed: drafts
            .iter()
            .filter(|draft| draft.role == Role::Listed)
            .count(),
        dialects: names::dialects(&drafts, &options),
        clap: clap::settle(&drafts, &options),
        properties: properties::settle(&drafts, &options),
        set,
        schemas,
        variants: drafts
            .into_iter()
            .map(|draft| (draft.index, variant(draft)))
            .collect(),
        declaration: Declaration {
            visibility,
            ident,
            generics,
            allows,
            crate_path: options.crate_path.map_or_else(
                || quote!(::enumstr),
                |path| path.argument.into_token_stream(),
            ),
        },
        displays,
        parsing,
        numbers,
        kind,
        api,
        own_errors,
        serde,
    }
}

fn variant(
    Draft {
        input,
        names,
        position,
        ..
    }: Draft,
) -> Variant {
    Variant {
        ident: input.ident,
        is_unit: input.is_unit,
        fields: input.fields,
        name: names.name.text,
        position,
        doc_lines: input.docs.iter().map(ToTokens::to_token_stream).collect(),
        doc_comment: input.doc_comment,
        doc_options: input.doc_options,
        deprecated: input.deprecated,
        allows: input.allows,
    }
}
