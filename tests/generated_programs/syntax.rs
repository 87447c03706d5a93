//! Expressions and types that hold commas. Here syn has hardly more features than our macro asks for.

use crate::scratch::Dependencies::Few;
use crate::scratch::Scratch;

#[test]
fn any_expression_may_stand_in_a_list() {
    Scratch::program("syntax", Few, include_str!("sources/syntax.rs")).passes("run");
}
