//! Reports invalid options and removes them.
//!
//! Five steps change the input. Each takes a type that only the step before it returns, so they
//! compile in one order only. The later steps change nothing, and take what they need as arguments.

pub mod abilities;
pub mod assigned;
pub mod borrowing;
pub mod discriminants;
pub mod display;
pub mod fields;
pub mod fold;
pub mod integers;
pub mod items;
pub mod kind;
pub mod names;
pub mod names_from;
pub mod namespace;
pub mod number_aliases;
pub mod numbers;
pub mod options;
pub mod references;
pub mod roles;
pub mod set;
pub mod spellings;
pub mod unnamed;

use quote::{ToTokens, quote};

use self::abilities::Abilities;
use self::names::Names;
use crate::errors::Errors;
use crate::model::{Declaration, Form, Parsing, Position};
use crate::resolve::normal::{Draft, Normal, Role};
use crate::syntax::{Input, TypeOptions, VariantInput};

pub fn normalise(input: Input, errors: &mut Errors) -> Normal {
    let abilities = Abilities::of(&input);
    let named = names_from::adopt(input, errors);
    let (own_options, kind) = kind::split_off(named, abilities, errors);
    let effective = options::drop_ineffective(own_options, abilities, errors);
    let with_roles = roles::assign(effective, abilities, errors);
    let (input, roles, integers) = references::correct(with_roles, errors);

    let Input {
        visibility,
        ident,
        generics,
        storage,
        block,
        allows,
        doc_comment,
        options,
        serde,
        variants,
        ..
    } = input;
    let crate_path = options
        .crate_path
        .as_ref()
        .map_or_else(|| quote!(::enumstr), |path| path.argument.to_token_stream());
    let declaration = Declaration {
        visibility,
        ident,
        generics,
        allows,
        crate_path,
    };
    let ident = &declaration.ident;
    let drafts = drafts(variants, roles, &options);
    let spellings = spellings::unambiguous(ident, &drafts, &options, errors);
    let set_ident = set::ident(ident, abilities, &options, errors);
    let has_set = set_ident.is_some();
    let numbers = abilities.has_numbers.then(|| {
        let unnamed = unnamed::unnamed(&spellings, &options);
        numbers::numbering(
            &declaration,
            &drafts,
            &options,
            &integers,
            has_set,
            storage,
            unnamed,
            errors,
        )
    });
    let parsing = abilities.parses.then(|| Parsing {
        spellings,
        ignore_case: options.ignore_case.is_some(),
        miss: roles::miss(&drafts, Role::CapturesText),
        own_error: None,
        serde: None,
        clap: None,
    });

    let fields = fields::bit_fields(&drafts, errors);
    let of_enum = match options.form {
        Form::Enum => items::of_enum(&options, parsing.as_ref(), numbers.as_ref()),
        Form::Flags => items::of_flags(&fields),
        Form::Constants => items::of_constants(&options),
    };
    let of_set =
        (has_set && options.form == Form::Enum).then(|| items::of_set(&options, &integers.repr));
    let other_items = block.as_ref().map_or(&[][..], |block| &block.other_items);
    let apis = namespace::grant_identifiers(
        &drafts,
        other_items,
        &options,
        &of_enum,
        of_set.as_deref(),
        errors,
    );
    let displays = display::templates(&drafts, &apis.of_type, errors);

    Normal {
        declaration,
        doc_comment,
        options,
        serde,
        drafts,
        integers,
        parsing,
        numbers,
        kind,
        set_ident,
        storage,
        block,
        fields,
        apis,
        displays,
    }
}

fn drafts(variants: Vec<VariantInput>, roles: Vec<Role>, options: &TypeOptions) -> Vec<Draft> {
    let indices = roles::indices(&roles);
    let variants = variants.into_iter().zip(roles).zip(indices).enumerate();
    variants
        .map(|(position, ((input, role), index))| Draft {
            names: Names::of(&input, options),
            input,
            role,
            index,
            position: Position(position),
        })
        .collect()
}
