//! The trait `Indexed`. `tests/generated_programs/index.rs` shows that it takes constant time.

use enumstr::EnumStr;

#[derive(Debug, PartialEq, EnumStr)]
enum Stage {
    #[enumstr(skip)]
    Early = 9,
    Vertex = 700,
    #[enumstr(skip)]
    Internal = 1 << 20,
    Fragment = 3,
}

#[test]
fn skipped_variants_follow_the_listed_ones() {
    use enumstr::Indexed;

    let all: [Stage; Stage::COUNT] = [
        Stage::Vertex,
        Stage::Fragment,
        Stage::Early,
        Stage::Internal,
    ];
    for (index, stage) in all.into_iter().enumerate() {
        assert_eq!(stage.index(), index);
        assert_eq!(Stage::from_index(index), Some(stage));
    }
    assert_eq!([4, usize::MAX].map(Stage::from_index), [None, None]);
}

#[test]
fn the_index_is_the_position_whatever_the_numbers_are() {
    use enumstr::Indexed;

    fn check<T: EnumStr>() {
        assert_eq!(T::COUNT, T::VARIANTS.len());
        for (index, variant) in T::VARIANTS.iter().enumerate() {
            assert_eq!(variant.index(), index);
            assert_eq!(T::from_index(index).unwrap().to_str(), variant.to_str());
        }
        assert!(T::from_index(T::COUNT).is_none());
    }

    #[derive(EnumStr)]
    enum Twins {
        #[enumstr(value = 11)]
        Again,
        #[enumstr(value = 11, synonym)]
        WouldBlock,
    }

    #[derive(EnumStr)]
    enum Empty {}

    check::<Twins>();
    check::<Empty>();
    check::<enumstr::spirv::Opcode>();
    check::<enumstr::opencl::ErrorCode>();
}

#[test]
fn without_the_import_a_users_own_index_is_called() {
    #[derive(Clone, Copy, EnumStr)]
    enum Side {
        Left,
    }

    impl Side {
        fn index(self) -> &'static str {
            "own"
        }
    }

    // Through a reference, a trait's `index(&self)` would come first.
    let side = &Side::Left;
    assert_eq!(side.index(), "own");
}
