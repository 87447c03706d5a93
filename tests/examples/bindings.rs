use support::programs::{fails_with, file_of, output};
use support::spirv_modules::{little_endian, module};

use crate::example;

#[test]
fn lists_entry_points_and_only_the_variables_with_a_binding() {
    let [main, lut] = [*b"main", *b"lut\0"].map(u32::from_le_bytes);
    let shader = little_endian(&module(&[
        &[15, 4, 1, main, 0],
        &[5, 1, main, 0],
        &[5, 7, lut],
        &[71, 7, 33, 3],
        &[71, 7, 34, 1],
        &[71, 8, 30, 2],
    ]));
    assert_eq!(
        output(example("bindings").arg(file_of(&shader))),
        "Fragment shader \"main\"\nset 1, binding 3: %7 \"lut\"\n"
    );
    fails_with(example("bindings").arg(file_of(&shader[..24])), "cut");
}
