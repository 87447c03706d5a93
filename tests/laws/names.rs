//! The perfect hash equals a search of the names.

use std::collections::HashMap;

use enumstr::{EnumStr, Table, amdgpu, opencl, spirv};

use crate::{rng, samples, slips};
use support::slips::no_long_name_gets_a_wrong_suggestion;

/// Finds each spelling of the table's entries in a plain map, as a linear search would.
fn check(table: &Table, ignore_case: bool, find: impl Fn(&[u8]) -> Option<i128>) {
    let fold = |text: &[u8]| {
        if ignore_case {
            text.to_ascii_lowercase()
        } else {
            text.to_vec()
        }
    };
    let mut rng = rng();
    let (mut values, mut texts) = (HashMap::new(), Vec::new());
    for entry in table.entries() {
        for spelling in [&[entry.name()], entry.aliases()].concat() {
            values.insert(fold(spelling.as_bytes()), entry.value());
            texts.push(spelling.as_bytes().to_vec());
            texts.extend(slips(spelling.as_bytes(), &mut rng));
        }
    }
    for len in 0..120 {
        texts.extend([vec![0; len], vec![b'a'; len], vec![b'x'; len]]);
        texts.push((0..len).map(|_| rng.u8(..)).collect());
    }
    for text in texts {
        let expected = values.get(&fold(&text)).copied();
        assert_eq!(find(&text), expected, "{table:?} {}", text.escape_ascii());
    }
}

fn check_enum<T: EnumStr<Repr = u32>>(ignore_case: bool) {
    check(T::TABLE, ignore_case, |text| {
        Some(T::from_bytes(text)?.to_repr().into())
    });
}

#[test]
fn for_names_of_every_shape() {
    check_enum::<samples::Letters>(false);
    check_enum::<samples::Tiny>(false);
    check_enum::<samples::Blank>(false);
    check_enum::<samples::OnlyBlank>(false);
    check_enum::<samples::Short>(false);
    check_enum::<samples::Medium>(false);
    check_enum::<samples::AnyLength>(false);
    check_enum::<samples::SameEnds>(false);
    check_enum::<samples::OneLong>(false);
    check_enum::<samples::Caseless>(true);
}

#[test]
fn for_large_tables_and_any_bytes() {
    check_enum::<spirv::Opcode>(false);
    check_enum::<spirv::Capability>(false);
    check_enum::<opencl::DeviceInfo>(false);
    check_enum::<amdgpu::Mach>(false);
}

#[test]
fn for_every_shipped_enum() {
    for table in enumstr::tables().filter(|table| !table.is_set()) {
        // A table parses numbers too, so take only its answers that are not.
        let is_name = |text: &&str| {
            let mut spellings = table
                .entries()
                .flat_map(|entry| [&[entry.name()], entry.aliases()].concat());
            !text.starts_with(|first: char| first.is_ascii_digit() || first == '-')
                || spellings.any(|name| name == *text)
        };
        check(table, false, |text| {
            table
                .parse(std::str::from_utf8(text).ok().filter(is_name)?)
                .ok()
        });
    }
}

#[test]
fn an_error_keeps_a_text_of_up_to_36_bytes() {
    use enumstr::spirv::{Dim, Opcode, Scope, Version};

    let long = String::from_iter(('!'..='~').take(36));
    for text in (0..=long.len()).map(|len| &long[..len]) {
        let errors = [
            Dim::from_str(text).err(),
            Opcode::from_str(text).err(),
            Scope::from_str(text).err(),
            Version::from_str(text).err(),
        ];
        assert!(
            errors
                .iter()
                .flatten()
                .map(|error| error.input())
                .eq([text; 4])
        );
        assert_eq!(errors[1], text.parse::<enumstr::Open<Opcode>>().err());
    }
}

#[test]
fn a_typo_of_a_long_shipped_name_gets_that_name() {
    let (mut found, mut typos) = (0, 0);
    for table in enumstr::tables() {
        let names = Vec::from_iter(table.entries().map(|entry| entry.name()));
        let counts = no_long_name_gets_a_wrong_suggestion(&names, |text| table.parse(text).err());
        found += counts.0;
        typos += counts.1;
    }
    assert!(
        typos > 400 && found * 100 >= typos * 97,
        "{found} of {typos}"
    );
}
