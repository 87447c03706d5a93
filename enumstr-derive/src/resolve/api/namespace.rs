//! Each identifier must stand for one member.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use proc_macro2::Ident;
use quote::{ToTokens, format_ident};
use syn::ext::IdentExt;

use super::choice;
use super::offers::{Offer, Reason};
use super::request::{MemberKind, Request, Scope};
use crate::errors::Errors;
use crate::model::{Api, Constant, DialectMethod};
use crate::resolve::draft::{Role, VariantDraft};
use crate::resolve::names::name_of;
use crate::syntax::TypeOptions;

/// The members that got the identifier that they asked for.
pub struct Members {
    pub of_type: Api,
    pub of_set: Option<Api>,
    pub properties: Vec<String>,
}

struct Namespace<'a> {
    api: Api,
    properties: Vec<String>,
    /// The first to ask for an identifier, and one that came later.
    clashes: Vec<[Request<'a>; 2]>,
}

/// Where two members ask for one identifier, the first gets it.
pub fn assign_identifiers(
    drafts: &[VariantDraft],
    other_items: &[Ident],
    options: &TypeOptions,
    of_type: &[Offer],
    of_set: Option<&[Offer]>,
    errors: &mut Errors,
) -> Members {
    let of_type = Namespace::new(
        Scope::Type,
        declared(Scope::Type, drafts, other_items, options),
        options,
        of_type,
        errors,
    );
    let of_set = of_set.map(|offers| {
        Namespace::new(
            Scope::Set,
            declared(Scope::Set, drafts, &[], options),
            options,
            offers,
            errors,
        )
    });

    let in_set = of_set.as_ref().map_or(&[][..], |set| &set.clashes);
    let is_among =
        |clashes: &[[Request; 2]], name: &str| clashes.iter().any(|[first, _]| first.name == name);
    for clash in &of_type.clashes {
        let is_in_both = is_among(in_set, &clash[0].name);
        let removals = if is_in_both {
            &["without", "set_without"][..]
        } else {
            &["without"]
        };
        report_clash(clash, removals, options, errors);
    }
    for clash in in_set
        .iter()
        .filter(|[first, _]| !is_among(&of_type.clashes, &first.name))
    {
        report_clash(clash, &["set_without"], options, errors);
    }
    Members {
        of_type: of_type.api,
        of_set: of_set.map(|set| set.api),
        properties: of_type.properties,
    }
}

impl<'a> Namespace<'a> {
    fn new(
        scope: Scope,
        mut requests: Vec<Request<'a>>,
        options: &TypeOptions,
        offers: &[Offer],
        errors: &mut Errors,
    ) -> Self {
        requests.extend(offers.iter().map(|&offer| Request {
            name: offer.item.word().into(),
            kind: MemberKind::Item(offer),
            span: match offer.reason {
                Reason::Option(key) => Some(key),
                _ => None,
            },
        }));
        let offered = requests.len();
        choice::apply(&mut requests, scope, options, errors);

        let api = Api {
            visibility: options
                .visibility
                .as_ref()
                .map(|option| option.argument.to_token_stream()),
            is_chosen: options.only.is_some(),
            leaves_out_any: requests.len() < offered,
            ..Api::default()
        };
        let mut namespace = Self {
            api,
            properties: Vec::new(),
            clashes: Vec::new(),
        };
        let mut firsts = HashMap::with_capacity(requests.len());
        for request in &requests {
            match firsts.entry(&request.name) {
                // Several impls share the name of their trait, and none takes an identifier.
                _ if request.is_impl() => namespace.add(scope, request),
                Entry::Vacant(vacant) => namespace.add(scope, vacant.insert(request)),
                Entry::Occupied(first) => namespace
                    .clashes
                    .push([(*first.get()).clone(), request.clone()]),
            }
        }
        namespace
    }

    fn add(&mut self, scope: Scope, request: &Request) {
        let api = &mut self.api;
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
            MemberKind::Property => self.properties.push(request.name.clone()),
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
}

/// The members that the user names, in the order in which they get their identifiers.
fn declared<'a>(
    scope: Scope,
    drafts: &'a [VariantDraft],
    other_items: &[Ident],
    options: &TypeOptions,
) -> Vec<Request<'a>> {
    let request = |ident: &Ident, kind| Request {
        name: ident.unraw().to_string(),
        kind,
        span: Some(ident.span()),
    };
    let mut requests: Vec<_> = drafts
        .iter()
        .filter(|draft| scope == Scope::Type || draft.role == Role::Listed)
        .map(|draft| request(&draft.input.ident, MemberKind::Variant(draft)))
        .collect();
    requests.extend(
        other_items
            .iter()
            .map(|ident| request(ident, MemberKind::OtherItem)),
    );
    for draft in drafts {
        requests.extend(
            draft
                .names
                .constants
                .iter()
                .map(|ident| request(ident, MemberKind::Alias(draft, ident))),
        );
    }
    if scope == Scope::Type {
        requests.extend(
            options
                .properties
                .iter()
                .map(|property| request(&property.ident, MemberKind::Property)),
        );
    }
    requests.extend(
        options
            .dialects
            .iter()
            .enumerate()
            .map(|(position, dialect)| Request {
                name: format!("to_{}_str", dialect.ident.unraw()),
                ..request(&dialect.ident, MemberKind::Dialect(position))
            }),
    );
    requests
}

/// `removals` are the options that would make room by leaving out the later member.
fn report_clash(
    [first, later]: &[Request; 2],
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
    if is_reported {
        return;
    }
    let name = &later.name;
    let advice = if later.span.is_some() {
        "rename or remove one of them".into()
    } else {
        let removals: Vec<_> = removals
            .iter()
            .map(|option| format!("{option}({name})"))
            .collect();
        let mut removals = removals.join(", ");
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
    for span in [first.span, later.span].into_iter().flatten() {
        errors.add(span, &message);
    }
}
