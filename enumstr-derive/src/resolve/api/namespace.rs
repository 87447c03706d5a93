//! Each identifier must stand for one member, and `without` must name what exists.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use proc_macro2::{Ident, Span};
use quote::format_ident;
use syn::ext::IdentExt;

use super::offers::Offer;
use crate::errors::{Errors, suggest};
use crate::model::{Api, Constant, DialectMethod, Form, Item, Topic};
use crate::resolve::draft::{Role, VariantDraft};
use crate::resolve::names::name_of;
use crate::syntax::TypeOptions;

/// The members that got the identifier that they asked for.
pub struct Granted {
    pub of_type: Api,
    pub of_set: Option<Api>,
    pub properties: Vec<String>,
}

/// A member that needs an identifier.
#[derive(Clone, Copy)]
enum Claimant<'a> {
    /// A variant, or its constant in the set.
    Variant(&'a VariantDraft),
    /// An `alias = OldIdent`.
    Alias(&'a VariantDraft, &'a Ident),
    Property,
    /// A function or another constant in the `impl` that has `#[enumstr::constants]`.
    OtherItem,
    /// The dialect at this position.
    Dialect(usize),
    Item(Item),
}

#[derive(Clone)]
struct Request<'a> {
    name: String,
    claimant: Claimant<'a>,
    /// `None` for an item that the user did not ask for.
    span: Option<Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Type,
    Set,
}

struct Namespace<'a> {
    api: Api,
    properties: Vec<String>,
    /// The first to ask for an identifier, and one that came later.
    clashes: Vec<[Request<'a>; 2]>,
}

/// Where two members ask for one identifier, the first gets it.
pub fn grant_identifiers(
    drafts: &[VariantDraft],
    other_items: &[Ident],
    options: &TypeOptions,
    of_type: &[Offer],
    of_set: Option<&[Offer]>,
    errors: &mut Errors,
) -> Granted {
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
    Granted {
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
        requests.extend(offers.iter().map(|&Offer { item, asked_at }| Request {
            name: item.word().into(),
            claimant: Claimant::Item(item),
            span: asked_at,
        }));
        let without = if scope == Scope::Set {
            &options.set_without
        } else {
            &options.without
        };
        for name in left_out(without, scope, options.form, &requests, errors) {
            requests.retain(|request| request.topic(scope) != Some(&name));
            // In a set a flag's constant can go too, unless the word was meant for a method.
            let is_generated = requests
                .iter()
                .any(|request| request.name == name && request.is_generated());
            requests.retain(|request| {
                request.name != name || (is_generated && !request.is_generated())
            });
        }

        let mut namespace = Self {
            api: Api::default(),
            properties: Vec::new(),
            clashes: Vec::new(),
        };
        let mut firsts = HashMap::with_capacity(requests.len());
        for request in &requests {
            match firsts.entry(&request.name) {
                // Several impls share the name of their trait, and none takes an identifier.
                _ if request.is_impl() => namespace.grant(scope, request),
                Entry::Vacant(vacant) => namespace.grant(scope, vacant.insert(request)),
                Entry::Occupied(first) => namespace
                    .clashes
                    .push([(*first.get()).clone(), request.clone()]),
            }
        }
        namespace
    }

    fn grant(&mut self, scope: Scope, request: &Request) {
        let api = &mut self.api;
        let constant = |draft: &VariantDraft, ident: &Ident, is_alias| {
            (!draft.input.has_fields()).then(|| Constant {
                ident: ident.clone(),
                index: draft.index,
                is_alias,
            })
        };
        match request.claimant {
            Claimant::Variant(_) if scope == Scope::Type => {}
            Claimant::OtherItem => {}
            Claimant::Variant(draft) => {
                api.constants
                    .extend(constant(draft, &draft.input.ident, false))
            }
            Claimant::Alias(draft, ident) => api.constants.extend(constant(draft, ident, true)),
            Claimant::Property => self.properties.push(request.name.clone()),
            Claimant::Dialect(dialect) => api.dialect_methods.push(DialectMethod {
                ident: format_ident!("{}", request.name),
                dialect,
            }),
            Claimant::Item(item) => api.items.push(item),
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
    let request = |ident: &Ident, claimant| Request {
        name: ident.unraw().to_string(),
        claimant,
        span: Some(ident.span()),
    };
    let mut requests: Vec<_> = drafts
        .iter()
        .filter(|draft| scope == Scope::Type || draft.role == Role::Listed)
        .map(|draft| request(&draft.input.ident, Claimant::Variant(draft)))
        .collect();
    requests.extend(
        other_items
            .iter()
            .map(|ident| request(ident, Claimant::OtherItem)),
    );
    for draft in drafts {
        requests.extend(
            draft
                .names
                .constants
                .iter()
                .map(|ident| request(ident, Claimant::Alias(draft, ident))),
        );
    }
    if scope == Scope::Type {
        requests.extend(
            options
                .properties
                .iter()
                .map(|property| request(&property.ident, Claimant::Property)),
        );
    }
    requests.extend(
        options
            .dialects
            .iter()
            .enumerate()
            .map(|(position, dialect)| Request {
                name: format!("to_{}_str", dialect.ident.unraw()),
                ..request(&dialect.ident, Claimant::Dialect(position))
            }),
    );
    requests
}

/// The names of the members that the words of `without` remove.
fn left_out(
    words: &[Ident],
    scope: Scope,
    form: Form,
    requests: &[Request],
    errors: &mut Errors,
) -> Vec<String> {
    let mut names = Vec::new();
    for word in words {
        let name = word.unraw().to_string();
        // An inherent `from_str` would hide the user's own `FromStr`.
        if name == Item::ImplFromStr.word()
            && requests
                .iter()
                .any(|request| request.name == name && request.is_generated())
        {
            names.push(Item::FromStr.word().into());
        }
        if requests.iter().any(|request| {
            request.topic(scope) == Some(&name)
                || (request.name == name && (request.is_generated() || scope == Scope::Set))
        }) {
            names.push(name);
            continue;
        }
        let mut valid: Vec<_> = requests
            .iter()
            .filter(|request| request.is_generated())
            .collect();
        valid.sort_by_key(|request| !request.is_impl());
        let topics = requests.iter().filter_map(|request| request.topic(scope));
        let mut valid: Vec<_> = topics
            .chain(valid.iter().map(|request| &*request.name))
            .collect();
        let mut seen = HashSet::new();
        valid.retain(|&name| seen.insert(name));
        let scope = if scope == Scope::Set {
            "set"
        } else {
            form.whole()
        };
        let advice = suggest(&name, &valid);
        errors.add(
            word.span(),
            format!("this {scope} has no `{name}` to leave out; {advice}"),
        );
    }
    names
}

/// `removals` are the options that would make room by leaving out the later member.
fn report_clash(
    [first, later]: &[Request; 2],
    removals: &[&str],
    options: &TypeOptions,
    errors: &mut Errors,
) {
    // rustc reports a repeated variant, and `spellings` an identifier that gives two variants one name.
    let is_reported = match (first.claimant, later.claimant) {
        (
            Claimant::Variant(_) | Claimant::OtherItem,
            Claimant::Variant(_) | Claimant::OtherItem,
        )
        | (Claimant::Alias(..), Claimant::Alias(..)) => true,
        (Claimant::Variant(draft), Claimant::Alias(..)) => {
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
        if options.is_kind.is_some() {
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

impl Request<'_> {
    fn is_generated(&self) -> bool {
        matches!(self.claimant, Claimant::Dialect(_) | Claimant::Item(_))
    }

    fn topic(&self, scope: Scope) -> Option<&'static str> {
        let topic = match self.claimant {
            _ if scope == Scope::Set => None,
            Claimant::Item(item) => item.topic(),
            Claimant::Dialect(_) => Some(Topic::Text),
            _ => None,
        };
        topic.map(Topic::word)
    }

    fn is_impl(&self) -> bool {
        matches!(self.claimant, Claimant::Item(item) if item.is_impl())
    }

    fn describe(&self, form: Form) -> String {
        match self.claimant {
            Claimant::Variant(_) => format!("a {}", form.member()),
            Claimant::Alias(draft, _) => format!("an alias of `{}`", draft.input.ident),
            Claimant::Property => "a property".into(),
            Claimant::OtherItem => "an item of this `impl`".into(),
            Claimant::Dialect(_) => "a dialect's method".into(),
            Claimant::Item(_) => "a generated item".into(),
        }
    }
}
