//! What the fields of a `flags!` type need, so that each bit prints in one place.

use super::Findings;
use crate::model::{Assertion, BitField, Claim, Index};
use crate::resolve::normal::Normal;
use crate::syntax::Text;

/// Only rustc knows the values.
pub fn masks_are_runs_of_bits_apart(normal: &Normal, findings: &mut Findings) {
    let idents = normal.by_index(|draft| draft.input.ident.clone());
    let mut require = |index: Index, claim, problem: &str| {
        let span = idents[index].span();
        let message = format!("`{}` {problem}", idents[index]);
        findings.assertions.push(Assertion {
            index,
            claim,
            span,
            message,
        });
    };
    for (position, BitField { mask, members }) in normal.fields.iter().enumerate() {
        require(
            *mask,
            Claim::HasAnyBit,
            "is a mask of 0; give it the bits of its field, or remove `mask`",
        );
        require(
            *mask,
            Claim::HasNoGap,
            "is a mask with a gap between its bits; give it one run of bits, or remove `mask`",
        );
        for earlier in &normal.fields[..position] {
            let problem = format!(
                "shares a bit with the mask `{}`; give each bit to one field",
                idents[earlier.mask]
            );
            require(*mask, Claim::IsApartFrom(earlier.mask), &problem);
        }
        for member in members {
            let problem = format!(
                "has a bit outside `{}`; write the value in place, as C does, or remove `field`",
                idents[*mask]
            );
            require(*member, Claim::IsInside(*mask), &problem);
        }
    }
}

pub fn equals_sign_is_left_to_fields(normal: &Normal, findings: &mut Findings) {
    if normal.fields.is_empty() {
        return;
    }
    let mut report = |span, text: &str, advice| {
        if text.contains('=') {
            findings.errors.add(
                span,
                format!(
                    "{text:?} holds '=', which a type with a mask needs for `MASK=n`; {advice}"
                ),
            );
        }
    };
    if let Some(separator) = &normal.options.separator {
        report(
            separator.key,
            &separator.argument,
            "choose another separator",
        );
    }
    for (_, Text { text, span }) in normal.listed_spellings() {
        report(*span, text, "rename the flag");
    }
}
