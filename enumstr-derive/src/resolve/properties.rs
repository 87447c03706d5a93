//! The expressions of each property.

use super::Draft;
use crate::model::Property;
use crate::read::{Assignment, EnumOptions};

pub fn settle(drafts: &[Draft], options: &EnumOptions) -> Vec<Property> {
    let properties = options.properties.iter().filter_map(|property| {
        let given = drafts.iter().filter_map(|draft| {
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
