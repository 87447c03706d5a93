//! Expressions and types that hold commas. Here, unlike in this workspace, syn lacks `full`.

use crate::scratch::Scratch;

#[test]
fn any_expression_may_stand_in_a_list() {
    Scratch::program("syntax", &[], include_str!("sources/syntax.rs")).passes("run");
}
