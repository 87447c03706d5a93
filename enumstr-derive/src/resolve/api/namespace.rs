//! Each identifier must stand for one member.

use proc_macro2::Ident;
use quote::{ToTokens, format_ident};
use syn::ext::IdentExt;

use super::choice;
use super::offers::{Offer, Reason};
use super::request::{MemberKind, Request, Scope};
use crate::collections::FirstUses;
use crate::errors::Errors;
use crate::model::{Api, Constant, DialectMethod, Form, Item};
use crate::resolve::draft::{Role, TypeDraft, VariantDraft};
use crate::resolve::names::name_of;
use crate::syntax::{Source, TypeOptions};

/// The members that got the identifier that they asked for.
pub struct Members {
    pub of_type: Api,
    pub of_set: Option<Api>,
}

/// The first to ask for an identifier, and one that came later.
type Clash<'a> = [Request<'a>; 2];

/// Where two members ask for one identifier, the first gets it.
pub fn assign_identifiers(
    ty: &TypeDraft,
    of_type: &[Offer],
    of_set: Option<&[Offer]>,
    errors: &mut Errors,
) -> Members {
    let (mut in_type, mut in_set) = (Vec::new(), Vec::new());
    let members = Members {
        of_type: api(Scope::Type, ty, of_type, &mut in_type, errors),
        of_set: of_set.map(|offers| api(Scope::Set, ty, offers, &mut in_set, errors)),
    };
    for clash in &in_type {
        let name = &clash[0].name;
        let count = in_set.len();
        in_set.retain(|[first, _]| first.name != *name);
        let is_in_both = in_set.len() < count;
        let removals = &["without", "set_without"][..1 + usize::from(is_in_both)];
        report_clash(clash, removals, &ty.input.options, errors);
    }
    for clash in &in_set {
        report_clash(clash, &["set_without"], &ty.input.options, errors);
    }
    members
}

fn api<'a>(
    scope: Scope,
    ty: &'a TypeDraft,
    offers: &[Offer],
    clashes: &mut Vec<Clash<'a>>,
    errors: &mut Errors,
) -> Api {
    let options = &ty.input.options;
    let mut requests = declared(scope, ty);
    for &offer in offers {
        requests.push(Request {
            name: offer.item.word().into(),
            kind: MemberKind::Item(offer),
            span: match offer.reason {
                Reason::Option(key) => Some(key),
                _ => None,
            },
        });
    }
    choice::apply(&mut requests, scope, ty, errors);

    let visibility = options.visibility.as_ref();
    let mut api = Api {
        visibility: visibility.map(|option| option.argument.to_token_stream()),
        is_chosen: options.only.is_some(),
        ..Api::default()
    };
    let mut first_uses = FirstUses::default();
    for (position, request) in requests.iter().enumerate() {
        // Several impls share the name of their trait, and none takes an identifier.
        let first = match request.is_impl() {
            true => position,
            false => first_uses.add(request.name.clone(), position),
        };
        if first == position {
            add(request, scope, &mut api);
        } else {
            clashes.push([requests[first].clone(), request.clone()]);
        }
    }
    api
}

fn add(request: &Request, scope: Scope, api: &mut Api) {
    let constant = |draft: &VariantDraft, ident: &Ident, is_alias| {
        (!draft.input.has_fields()).then(|| Constant {
            ident: ident.clone(),
            index: draft.index,
            is_alias,
        })
    };
    match request.kind {
        MemberKind::Variant(_) if scope == Scope::Type => {}
        MemberKind::OtherItem => {}
        MemberKind::Variant(draft) => {
            api.constants
                .extend(constant(draft, &draft.input.ident, false))
        }
        MemberKind::Alias(draft, ident) => api.constants.extend(constant(draft, ident, true)),
        MemberKind::Property => api.properties.push(request.name.clone()),
        MemberKind::Dialect(dialect) => api.dialect_methods.push(DialectMethod {
            ident: format_ident!("{}", request.name),
            dialect,
        }),
        MemberKind::Item(Offer { item, reason }) => {
            api.items.push(item);
            api.of_bitflags
                .extend(matches!(reason, Reason::Bitflags).then_some(item));
        }
    }
}

/// The members that the user names, in the order in which they get their identifiers.
fn declared(scope: Scope, ty: &TypeDraft) -> Vec<Request<'_>> {
    let options = &ty.input.options;
    let request = |ident: &Ident, kind| Request {
        name: ident.unraw().to_string(),
        kind,
        span: Some(ident.span()),
    };
    let mut requests = Vec::new();
    for draft in &ty.variants {
        if scope == Scope::Type || draft.role == Role::Listed {
            requests.push(request(&draft.input.ident, MemberKind::Variant(draft)));
        }
    }
    if let Source::Constants(block) = &ty.input.source {
        for ident in &block.other_items {
            requests.push(request(ident, MemberKind::OtherItem));
        }
    }
    for draft in &ty.variants {
        for ident in &draft.names.constants {
            requests.push(request(ident, MemberKind::Alias(draft, ident)));
        }
    }
    if scope == Scope::Type {
        for property in &options.properties {
            requests.push(request(&property.ident, MemberKind::Property));
        }
    }
    for (position, dialect) in options.dialects.iter().enumerate() {
        requests.push(Request {
            name: format!("to_{}_str", dialect.ident.unraw()),
            ..request(&dialect.ident, MemberKind::Dialect(position))
        });
    }
    requests
}

/// `removals` are the options that would make room by leaving out the later member.
fn report_clash(
    [first, later]: &Clash,
    removals: &[&str],
    options: &TypeOptions,
    errors: &mut Errors,
) {
    // rustc reports a repeated variant, and `spellings` an identifier that gives two variants one name.
    let is_reported = match (first.kind, later.kind) {
        (
            MemberKind::Variant(_) | MemberKind::OtherItem,
            MemberKind::Variant(_) | MemberKind::OtherItem,
        )
        | (MemberKind::Alias(..), MemberKind::Alias(..)) => true,
        (MemberKind::Variant(draft), MemberKind::Alias(..)) => {
            draft.names.name.text == name_of(&draft.input.ident, options).text
        }
        _ => false,
    };
    // A `to_str` in the block of `constants` takes the place of ours.
    let replaces_ours =
        options.form == Form::Constants && later.name == Item::ToStr.word() && later.is_generated();
    if is_reported || replaces_ours {
        return;
    }
    let name = &later.name;
    let advice = if later.span.is_some() {
        "rename or remove one of them".into()
    } else {
        let mut removals = format!("{}({name})", removals.join(&format!("({name}), ")));
        if options.kind_of.is_some() {
            removals = format!("kind_attr(enumstr({removals}))");
        }
        format!(
            "rename it, or add `{removals}` to the {}'s options",
            options.form.whole()
        )
    };
    let message = format!(
        "`{name}` is both {} and {}; {advice}",
        first.describe(options.form),
        later.describe(options.form)
    );
    for request in [first, later] {
        if let Some(span) = request.span {
            errors.add(span, message.clone());
        }
    }
}
