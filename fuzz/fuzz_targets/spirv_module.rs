//! Each view of `spirv_inspect` answers any bytes, with output linear in them.
//!
//! Give it some modules as a second corpus directory.

#![no_main]

#[path = "../../examples/spirv_inspect/inspect/mod.rs"]
mod inspect;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for print in [inspect::list, inspect::disassemble, inspect::needs] {
        let mut out = Vec::new();
        if let Err(error) = print(bytes, &mut out) {
            assert!(error.to_string().contains("offset"), "{error}");
        }
        assert!(out.len() <= 200 * bytes.len());
    }
});
