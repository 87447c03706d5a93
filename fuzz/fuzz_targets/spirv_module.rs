//! The reader answers any bytes, and reads them alike in the other byte order and as words.
//!
//! Give it some modules as a second corpus directory.
#![no_main]

use enumstr::spirv::reader::{Error, ErrorKind, Module};

/// Each instruction with its operands, as text.
fn read(module: Module<'_>, size: usize) -> Vec<String> {
    assert!(module.space_needed() <= size / 2);
    let check =
        |error: &Error| assert!(error.offset() < size && error.kind() != ErrorKind::OutOfSpace);
    let mut space = vec![u32::MAX; module.space_needed()];
    let lines = module
        .instructions(&mut space)
        .map(|instruction| match instruction {
            Ok(instruction) => {
                assert!(instruction.operands().count() <= instruction.words().len());
                instruction
                    .operands()
                    .filter_map(Result::err)
                    .for_each(|error| check(&error));
                format!("{instruction} {:?}", instruction.operands())
            }
            Err(error) => {
                check(&error);
                error.to_string()
            }
        });
    lines.collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let module = match Module::from_bytes(bytes) {
        Ok(module) => module,
        Err(error) => return assert!(error.to_string().contains("offset"), "{error}"),
    };
    let swapped = bytes
        .chunks(4)
        .map(|word| u32::from_ne_bytes(word.try_into().unwrap()).swap_bytes());
    let swapped = Vec::from_iter(swapped);
    let other = Module::from_words(&swapped).unwrap();
    assert_eq!(read(module, bytes.len()), read(other, bytes.len()));
});
