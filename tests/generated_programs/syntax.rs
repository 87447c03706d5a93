//! Expressions and types that hold commas.  Here syn has only the features that our macro asks for.

use crate::scratch::Scratch;

#[test]
fn any_expression_may_stand_in_a_list() {
    Scratch::program("syntax", &[], include_str!("sources/syntax.rs")).passes("run");
}
