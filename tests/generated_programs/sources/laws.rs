// The start of a program. `combinations.rs` adds random enums, and a `main` that checks each.

/// Each row is a variant, its number by an `as` cast, and every text that stands for it.
macro_rules! laws {
    ($ty:ident, [$($synonym:ident)?], $(($variant:ident, $cast:expr, $texts:expr)),*) => {
        $(
            assert_eq!($ty::$variant.to_repr(), $cast);
            assert_eq!($ty::from_repr($cast), Some($ty::$variant));
            assert_eq!($ty::from_str(&$ty::$variant.to_string()), Ok($ty::$variant));
            for text in $texts {
                assert_eq!($ty::from_str(text), Ok($ty::$variant));
            }
        )*
        $(assert_eq!($ty::from_str(&$ty::$synonym.to_string()), Ok($ty::$synonym));)?
        assert_eq!($ty::VARIANTS, [$($ty::$synonym,)? $($ty::$variant),*]);
    };
}

/// Every small number prints and parses back through the function, which may refuse it.
macro_rules! round_trips {
    ($make:expr, $print:ident) => {
        for value in (-130..260_i64).filter_map(|number| $make(number as _)) {
            assert_eq!(value.$print().parse().as_ref(), Ok(&value));
        }
    };
}

/// What serde writes reads back.
macro_rules! stores {
    ($variants:expr) => {
        let json = serde_json::to_string($variants).unwrap();
        assert_eq!(serde_json::from_str::<Vec<E>>(&json).unwrap(), $variants);
    };
}

/// The kind has the same names and numbers.
macro_rules! twins {
    ($ty:ident) => {
        for variant in $ty::VARIANTS {
            let kind = variant.kind();
            assert_eq!(
                (kind.to_str(), kind.to_d_str(), kind.to_repr()),
                (variant.to_str(), variant.to_d_str(), variant.to_repr())
            );
        }
    };
}
