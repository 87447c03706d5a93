//! The index of numbers equals a search of the values, and any number prints and parses back.

use enumstr::{EnumStr, Open, Table, Value};

use crate::{numbers_near, rng, samples};

fn check<T: EnumStr>() {
    for number in numbers_near(T::TABLE, &mut rng()) {
        let Ok(repr) = T::Repr::try_from(number) else {
            continue;
        };
        let expected = T::TABLE.entries().find(|entry| entry.value() == number);
        let found = T::from_repr(repr).map(|variant| (variant.to_str(), variant.to_repr()));
        assert_eq!(found, expected.map(|entry| (entry.name(), repr)));

        let text = Open::<T>::new(repr).to_string();
        assert_eq!(text.parse().map(|open: Open<T>| open.raw()), Ok(repr));
    }
}

#[test]
fn for_values_of_every_shape() {
    check::<samples::Dense>();
    check::<samples::Shuffled>();
    check::<samples::Gaps>();
    check::<samples::Sparse>();
    check::<samples::SparseSigned>();
    check::<samples::Computed>();
    check::<samples::ComputedDense>();
    check::<samples::ComputedGaps>();
    check::<samples::Small>();
}

#[test]
fn for_every_shipped_enum() {
    for table in enumstr::tables().filter(|table| !table.is_set()) {
        for number in numbers_near(table, &mut rng()) {
            let text = table.display(number).to_string();
            let named = table.entries().find(|entry| entry.value() == number);
            match (named, unknown_word(table)) {
                (Some(entry), _) => assert_eq!(text, entry.name()),
                (None, Some(word)) => assert_eq!(text, word),
                (None, None) => assert_eq!(text.parse(), Ok(number), "{table:?}"),
            }
            let fits = table.parse(&format!("{number:040}")).is_ok();
            if fits && (named.is_some() || unknown_word(table).is_none()) {
                assert_eq!(table.parse(&text), Ok(number), "{table:?}");
            }
        }
    }
}

fn unknown_word(table: &Table) -> Option<&'static str> {
    match table.module() {
        "enumstr::replay" => Some("unknown"),
        _ if table.name() == enumstr::opencl::ApiFunction::TABLE.name() => {
            Some("Unknown_function_type")
        }
        _ => None,
    }
}
