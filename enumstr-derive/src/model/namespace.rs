//! The items of the enum or of its set: which there are, and who gets an identifier that two want.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;

use super::{Integer, Shape, Variant};
use crate::read::EnumOptions;

const NAMING: &[&str] = &["to_str", "NAMES"];
const LISTS: &[&str] = &["VARIANTS", "iter"];
const NUMBERS: &[&str] = &["from_bytes", "to_repr", "from_repr", "from_u32"];
const SET: &[&str] = &[
    "to_str",
    "from_str",
    "open",
    "iter",
    "empty",
    "all",
    "bits",
    "from_bits",
    "from_bits_truncate",
    "is_empty",
    "is_all",
    "contains",
    "intersects",
    "union",
    "intersection",
    "difference",
    "symmetric_difference",
    "complement",
    "insert",
    "remove",
    "toggle",
    "set",
];

/// What asks for an identifier.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The variant at this place in the declaration, or its constant in the set.
    Variant(usize),
    /// An `alias = OldIdent` on the variant at this place.
    Alias(usize),
    Property,
    Dialect,
    /// An item with a fixed name.
    Fixed,
}

#[derive(Clone)]
pub struct Member {
    pub name: String,
    pub origin: Origin,
    /// `None` for an item that the user did not ask for.
    pub span: Option<Span>,
}

pub struct Namespace {
    /// What `without` may name: the traits, and then the items.
    pub removable: Vec<String>,
    removed: Vec<String>,
    owners: HashMap<String, Member>,
    /// Members whose identifier was already taken.
    pub displaced: Vec<Member>,
}

impl Namespace {
    pub fn of_enum(
        variants: &[Variant],
        options: &EnumOptions,
        integer: Integer,
        shape: Shape,
    ) -> Self {
        let mut traits = vec!["Display", "AsRef"];
        let mut items = NAMING.to_vec();
        if shape.parses() {
            traits.extend(["FromStr", "TryFrom"]);
            items.push("from_str");
        }
        if shape.has_numbers() {
            traits.push("From");
            items.extend(LISTS.iter().chain(NUMBERS));
            items.extend(integer.has_to_u32().then_some("to_u32"));
        }
        items.extend((shape == Shape::Plain).then_some("open"));

        let mut declared = constants(variants);
        let properties = options.properties.iter();
        declared.extend(properties.map(|property| declared_as(&property.ident, Origin::Property)));
        let mut generated = dialect_methods(options);
        for (option, name) in [(&options.docs, "doc"), (&options.c_str, "to_c_str")] {
            generated.extend(option.as_ref().map(|option| fixed(name, Some(option.key))));
        }
        generated.extend(items.iter().map(|name| fixed(name, None)));
        Self::new(&traits, declared, generated, &options.without)
    }

    pub fn of_set(variants: &[Variant], options: &EnumOptions, integer: Integer) -> Self {
        let traits = ["Display", "FromStr", "TryFrom", "From", "Default", "Debug"];
        let to_u32 = integer.has_to_u32().then_some(&"to_u32");
        let mut generated = dialect_methods(options);
        generated.extend(
            SET.iter()
                .chain(NUMBERS)
                .chain(to_u32)
                .map(|name| fixed(name, None)),
        );
        let mut namespace = Self::new(
            &traits,
            constants(variants),
            generated,
            &options.set_without,
        );

        // A flag's constant can go too, unless the word was meant for a method of the same name.
        for word in namespace.removed.clone() {
            if !namespace.removable.contains(&word) && namespace.owners.remove(&word).is_some() {
                namespace.removable.push(word);
            }
        }
        namespace
    }

    fn new(
        traits: &[&str],
        declared: Vec<Member>,
        generated: Vec<Member>,
        without: &[Ident],
    ) -> Self {
        let mut removed: Vec<_> = without
            .iter()
            .map(|word| word.unraw().to_string())
            .collect();
        if removed.iter().any(|word| word == "FromStr") {
            removed.push("from_str".into());
        }
        let removable = traits.iter().map(ToString::to_string);
        let removable = removable
            .chain(generated.iter().map(|member| member.name.clone()))
            .collect();

        let (mut owners, mut displaced) = (HashMap::new(), Vec::new());
        let kept = generated
            .into_iter()
            .filter(|member| !removed.contains(&member.name));
        for member in declared.into_iter().chain(kept) {
            match owners.entry(member.name.clone()) {
                Entry::Vacant(vacant) => drop(vacant.insert(member)),
                Entry::Occupied(_) => displaced.push(member),
            }
        }
        Self {
            removable,
            removed,
            owners,
            displaced,
        }
    }

    pub fn owner(&self, name: &str) -> Option<&Member> {
        self.owners.get(name)
    }

    pub fn is_owned_by(&self, name: &str, origin: Origin) -> bool {
        self.owner(name).is_some_and(|owner| owner.origin == origin)
    }

    pub fn has_trait(&self, name: &str) -> bool {
        let is_named = |word: &String| word == name;
        self.removable.iter().any(is_named) && !self.removed.iter().any(is_named)
    }
}

pub fn dialect_method(dialect: &Ident) -> String {
    format!("to_{}_str", dialect.unraw())
}

fn constants(variants: &[Variant]) -> Vec<Member> {
    let places = variants.iter().enumerate();
    let own = places
        .clone()
        .map(|(place, variant)| declared_as(variant.ident(), Origin::Variant(place)));
    let aliases = places.flat_map(|(place, variant)| {
        variant
            .constants
            .iter()
            .map(move |ident| declared_as(ident, Origin::Alias(place)))
    });
    own.chain(aliases).collect()
}

fn dialect_methods(options: &EnumOptions) -> Vec<Member> {
    let methods = options.dialects.iter().map(|dialect| Member {
        name: dialect_method(&dialect.ident),
        ..declared_as(&dialect.ident, Origin::Dialect)
    });
    methods.collect()
}

fn declared_as(ident: &Ident, origin: Origin) -> Member {
    Member {
        name: ident.unraw().to_string(),
        origin,
        span: Some(ident.span()),
    }
}

fn fixed(name: &str, span: Option<Span>) -> Member {
    Member {
        name: name.into(),
        origin: Origin::Fixed,
        span,
    }
}
