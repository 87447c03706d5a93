//! The items of a plain enum.

use enumstr::EnumStr;

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(rename_all = "snake_case")]
#[repr(u32)]
enum AddressSpace {
    FatRawBuffer = 0,
    #[enumstr(rename = "buffer_rsrc", alias = "rsrc")]
    BufferResource = 1,
    Strided = 9,
}

use AddressSpace::{BufferResource, FatRawBuffer, Strided};

#[test]
fn names_convert_both_ways() {
    assert_eq!(FatRawBuffer.to_str(), "fat_raw_buffer");
    assert_eq!(BufferResource.to_str(), "buffer_rsrc");
    assert_eq!(AddressSpace::from_str("buffer_rsrc"), Ok(BufferResource));
    assert_eq!(AddressSpace::from_str("rsrc"), Ok(BufferResource));
    assert_eq!(AddressSpace::from_bytes(b"strided"), Some(Strided));
}

#[test]
fn only_an_exact_name_parses() {
    for text in [
        "",
        " rsrc",
        "rsrc\n",
        "rsrc\0",
        "RSRC",
        "buffer_resource",
        "Strided",
        "9",
    ] {
        assert!(AddressSpace::from_str(text).is_err(), "{text:?}");
    }
    assert_eq!(AddressSpace::from_bytes(b"rsr\xff"), None);
}

#[test]
fn lists_are_as_declared_and_without_aliases() {
    assert_eq!(
        AddressSpace::VARIANTS,
        [FatRawBuffer, BufferResource, Strided]
    );
    assert_eq!(
        AddressSpace::NAMES,
        ["fat_raw_buffer", "buffer_rsrc", "strided"]
    );
}

#[test]
fn iter_is_exact_double_ended_and_clones() {
    let mut variants = AddressSpace::iter();
    assert_eq!(variants.len(), 3);
    assert_eq!(variants.next_back(), Some(Strided));
    assert_eq!(
        variants.clone().collect::<Vec<_>>(),
        [FatRawBuffer, BufferResource]
    );
    assert_eq!(format!("{variants:?}"), "Iter(0..2)");
    assert_eq!(variants.nth(1), Some(BufferResource));
    assert_eq!(
        (variants.len(), variants.next(), variants.next_back()),
        (0, None, None)
    );
    assert_eq!(AddressSpace::iter().nth(usize::MAX), None);
    assert_eq!(AddressSpace::iter().nth_back(2), Some(FatRawBuffer));
}

#[test]
fn display_pads_as_a_string_does() {
    assert_eq!(
        format!("{Strided:*^11}|{Strided:>8}|{Strided:.3}"),
        "**strided**| strided|str"
    );
}

#[test]
fn standard_traits_agree_with_the_methods() {
    assert_eq!("rsrc".parse(), Ok(BufferResource));
    assert_eq!(AddressSpace::try_from("strided"), Ok(Strided));
    assert_eq!(AddressSpace::try_from(9), Ok(Strided));
    assert!(AddressSpace::try_from(2).is_err());
    assert_eq!(Strided.as_ref(), "strided");
    assert_eq!(<&str>::from(Strided), "strided");
    assert_eq!(u32::from(Strided), 9);
}

#[test]
fn empty_brackets_are_no_fields() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Shape {
        Unit,
        Tuple(),
        Braces {},
    }
    assert_eq!(Shape::from_str("Tuple"), Ok(Shape::Tuple()));
    assert_eq!(Shape::from_repr(2), Some(Shape::Braces {}));
    assert_eq!(Shape::Unit.to_repr(), 0);
}
