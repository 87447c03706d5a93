//! Each identifier must stand for one item, and `without` must name items that exist.

use proc_macro2::Ident;
use syn::ext::IdentExt;

use crate::errors::{Errors, suggest};
use crate::model::{Member, Model, Namespace, Origin, name_of};

pub fn check(model: &Model, errors: &mut Errors) {
    let options = &model.options;
    let of_enum = &model.namespace;
    let of_set = model.set.as_ref().map(|set| &set.namespace);
    let in_set = of_set.map_or(&[][..], |namespace| &namespace.displaced);
    let clashes = |members: &[Member], name: &str| members.iter().any(|member| member.name == name);

    removes_real_items(&options.without, of_enum, "enum", errors);
    for member in &of_enum.displaced {
        let removals: &[_] = if member.origin == Origin::Fixed && clashes(in_set, &member.name) {
            &["without", "set_without"]
        } else {
            &["without"]
        };
        report_clash(model, of_enum, member, removals, errors);
    }
    if let Some(of_set) = of_set {
        removes_real_items(&options.set_without, of_set, "set", errors);
        for member in in_set
            .iter()
            .filter(|member| !clashes(&of_enum.displaced, &member.name))
        {
            report_clash(model, of_set, member, &["set_without"], errors);
        }
    }
}

fn removes_real_items(words: &[Ident], namespace: &Namespace, owner: &str, errors: &mut Errors) {
    for word in words {
        let name = word.unraw().to_string();
        if !namespace.removable.contains(&name) {
            let advice = suggest(&name, &namespace.removable);
            errors.add(
                word.span(),
                format!("this {owner} has no `{name}` to leave out; {advice}"),
            );
        }
    }
}

/// `removals` are the options that would make room by leaving out the displaced item.
fn report_clash(
    model: &Model,
    namespace: &Namespace,
    displaced: &Member,
    removals: &[&str],
    errors: &mut Errors,
) {
    let name = &displaced.name;
    let Some(owner) = namespace.owner(name) else {
        return;
    };
    if is_also_a_name_clash(model, owner, displaced) {
        return;
    }
    let advice = if displaced.span.is_some() {
        "rename or remove one of them".into()
    } else {
        let removals: Vec<_> = removals
            .iter()
            .map(|option| format!("{option}({name})"))
            .collect();
        format!(
            "rename it, or add `{}` to the enum's options",
            removals.join(", ")
        )
    };
    let (first, second) = (describe(model, owner), describe(model, displaced));
    for span in [owner.span, displaced.span].into_iter().flatten() {
        errors.add(
            span,
            format!("`{name}` is both {first} and {second}; {advice}"),
        );
    }
}

/// rustc reports a repeated variant, and `names` an identifier that gives two variants one name.
fn is_also_a_name_clash(model: &Model, owner: &Member, displaced: &Member) -> bool {
    match (owner.origin, displaced.origin) {
        (Origin::Variant(_), Origin::Variant(_)) | (Origin::Alias(_), Origin::Alias(_)) => true,
        (Origin::Variant(place), Origin::Alias(_)) => {
            let variant = &model.variants[place];
            variant.name.text == name_of(variant.ident(), &model.options).text
        }
        _ => false,
    }
}

fn describe(model: &Model, member: &Member) -> String {
    match member.origin {
        Origin::Variant(_) => "a variant".into(),
        Origin::Alias(place) => format!("an alias of `{}`", model.variants[place].ident()),
        Origin::Property => "a property".into(),
        Origin::Dialect => "a dialect's method".into(),
        Origin::Fixed => "a generated item".into(),
    }
}
