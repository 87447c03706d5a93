//! Other crates' derives on a set.

use enumstr::{EnumStr, FlagSet};
use zerocopy::{FromBytes, IntoBytes};

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(flags = Usage, repr = core::ffi::c_uint)]
#[enumstr(set_attr(derive(bytemuck::Pod, bytemuck::Zeroable)))]
#[enumstr(set_attr(
    derive(FromBytes, IntoBytes),
    derive(zerocopy::Immutable, zerocopy::KnownLayout),
))]
enum UsageBit {
    Index = 2,
    Vertex = 1,
}

#[test]
fn bytemuck_and_zerocopy_see_the_bits() {
    assert_eq!(
        bytemuck::cast_slice::<u32, Usage>(&[1, 3]),
        [Usage::Vertex, Usage::all()]
    );
    assert_eq!(Usage::Index.as_bytes(), 2_u32.to_ne_bytes());
    assert_eq!(
        Usage::read_from_bytes(&1_u32.to_ne_bytes()).unwrap(),
        Usage::Vertex
    );
}

#[test]
fn unknown_bits_in_a_set_that_is_not_open_cause_no_panic() {
    let stray: Usage = bytemuck::cast(u32::MAX);
    assert_eq!(format!("{stray:?}"), "Usage(Index|Vertex|4294967292)");
    assert_eq!(
        Vec::from_iter(stray.iter().rev()),
        [UsageBit::Index, UsageBit::Vertex]
    );
    assert_eq!((stray.pieces().count(), stray.iter_names().count()), (3, 2));
    assert!(stray.is_all() && (!stray).is_empty());
}
