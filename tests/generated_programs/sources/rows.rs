// The start of a program. `identifiers.rs` adds a `main` with one `check!` for each shipped type.

use std::fmt::Debug;
use std::hash::Hash;

use enumstr::Value;

/// A variant, the value of that name, its name, its number, and its name at Khronos.
type Printed<Variant, T> = (Variant, T, &'static str, <T as Value>::Repr, &'static str);
/// An alias's constant, its text and its number.
type Parsed<T> = (Option<T>, &'static str, <T as Value>::Repr);

fn check<Variant, T, Repr>(printed: &[Printed<Variant, T>], parsed: &[Parsed<T>])
where
    Variant: enumstr::EnumStr<Repr = Repr> + Copy + Debug + Ord + Hash,
    T: Value<Repr = Repr> + Copy + Debug + Ord + Hash + ToString,
    Repr: Copy + Debug + PartialEq,
{
    assert!(Variant::VARIANTS.len() >= printed.len());
    for &(variant, value, name, number, _) in printed {
        assert_eq!((variant.to_str(), variant.to_repr()), (name, number));
        assert_eq!((&*value.to_string(), value.to_repr()), (name, number));
        assert_eq!(
            [T::from_bytes(name.as_bytes()), T::from_repr(number)],
            [Some(value); 2]
        );
    }
    for &(constant, text, number) in parsed {
        let value = T::from_bytes(text.as_bytes()).unwrap();
        assert_eq!(
            (value.to_repr(), constant.unwrap_or(value)),
            (number, value)
        );
    }
}

macro_rules! check {
    ($extra:ident $ty:ty, $variant:ty, $repr:ty, $printed:tt, $parsed:tt) => {
        (|| {
            const PRINTED: &[Printed<$variant, $ty>] = &$printed;
            check::<$variant, $ty, $repr>(PRINTED, &$parsed);
            PRINTED.iter().for_each(|_row| check!($extra _row));
        })()
    };
    (spirv $row:ident) => {
        assert_eq!([$row.0.to_khronos_str(), &$row.1.to_khronos_str()], [$row.4; 2])
    };
    // A plain enum of `replay`.
    (plain $row:ident) => {
        assert_eq!($row.0.to_c_str().to_str(), Ok($row.2))
    };
    ($other:ident $row:ident) => {
        ()
    };
}
