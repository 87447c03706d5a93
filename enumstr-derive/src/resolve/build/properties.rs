//! The expressions of each property.

use syn::ext::IdentExt;

use crate::model::Property;
use crate::resolve::normal::Normal;
use crate::syntax::Assignment;

pub fn properties(normal: &Normal) -> Vec<Property> {
    let granted = normal.options.properties.iter().filter(|property| {
        normal
            .apis
            .properties
            .contains(&property.ident.unraw().to_string())
    });
    let properties = granted.filter_map(|property| {
        let given = normal.drafts.iter().filter_map(|draft| {
            let expression = Assignment::to(&property.ident, &draft.input.options.with)?;
            Some((draft.index, expression.clone()))
        });
        Some(Property {
            ident: property.ident.clone(),
            ty: property.ty.clone()?,
            given: given.collect(),
            default: property.default.clone(),
        })
    });
    properties.collect()
}
