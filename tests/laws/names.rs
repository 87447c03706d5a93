//! The perfect hash equals a search of the names.

use std::collections::HashMap;

use enumstr::{EnumStr, Table, amdgpu, opencl, spirv};

use crate::{rng, samples, slips};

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

/// The error leaves out the middle of a long text. The same search on the whole text is the reference.
#[test]
fn a_typo_of_a_long_name_gets_the_suggestion_that_the_whole_text_would() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut typos, mut ours, mut reference) = (0, 0, 0);
    for table in enumstr::tables() {
        let all = || {
            table.entries().flat_map(|entry| {
                [entry.name()]
                    .into_iter()
                    .chain(entry.aliases().iter().copied())
            })
        };
        for name in all().filter(|name| name.len() > 36) {
            let mut typo = name.as_bytes().to_vec();
            let at = rng.usize(1..typo.len());
            match rng.u8(..4) {
                0 => _ = typo.remove(at),
                1 => typo.insert(at, b'x'),
                2 => typo.swap(at - 1, at),
                _ => typo[at] = b'x',
            }
            let typo = String::from_utf8(typo).unwrap();
            let Err(error) = table.parse(&typo) else {
                continue;
            };
            typos += 1;
            ours += usize::from(error.suggestion() == Some(name));
            reference += usize::from(crate::nearest::nearest(&typo, all()) == Some(name));
        }
    }
    println!("{ours} and {reference} of {typos}");
    assert!(
        typos > 400 && ours * 100 >= reference * 97,
        "{ours} and {reference} of {typos}"
    );
}
