//! `Indexed` takes constant time. The test counts the compiler's instructions, and times nothing.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use fastrand::Rng;

use crate::scratch::Dependencies::Few;
use crate::scratch::Scratch;

#[test]
fn the_index_among_1000_scattered_variants_is_a_few_instructions_without_a_branch() {
    let mut rng = Rng::with_seed(28);
    let numbers: BTreeSet<_> = (0..1000).map(|_| rng.u32(..)).collect();
    let mut source = String::from("#[derive(enumstr::EnumStr)] #[repr(u32)] pub enum Sparse {");
    for number in numbers {
        write!(source, "V{number} = {number},").unwrap();
    }
    source += "} #[unsafe(no_mangle)] pub fn index(value: &Sparse) -> usize { enumstr::Indexed::index(value) }";

    let package = Scratch::library("index", Few, &source);
    let listing = package.dir.join("index.ll");
    // `--release` would build the macro and syn again.
    let optimise_enumstr = ["opt-level=3", "debug-assertions=false"]
        .map(|setting| format!("--config=profile.dev.package.enumstr.{setting}"))
        .join(" ");
    package.passes(&format!(
        "rustc {optimise_enumstr} -- -Copt-level=3 -Cdebug-assertions=no -Ccodegen-units=1 --emit=llvm-ir=index.ll"
    ));

    let listing = fs::read_to_string(listing).unwrap();
    let function = listing
        .split_once("@index(")
        .unwrap()
        .1
        .split_once("\n}")
        .unwrap()
        .0;
    // A search needs a `switch`, a loop's `phi`, or a call.
    let searches = [" switch ", " phi ", " br ", " call fastcc "]
        .iter()
        .any(|word| function.contains(word));
    assert!(!searches && function.lines().count() < 60, "{function}");
}
