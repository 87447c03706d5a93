// The start of a program. `shipped.rs` adds a call of `types!`, and a `main`.

use std::cell::Cell;

use enumstr::{Table, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value of the type at `POSITION`. One type stands for all, so that each container compiles once.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Number(i128);

thread_local!(static POSITION: Cell<usize> = const { Cell::new(0) });

fn write<T: Value + Serialize, S: Serializer>(
    number: i128,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let value = number.try_into().ok().and_then(T::from_repr);
    value.unwrap().serialize(serializer)
}

fn read<'de, T: Value + Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Number, D::Error> {
    let repr = T::deserialize(deserializer)?.to_repr();
    Ok(Number(repr.try_into().ok().unwrap()))
}

macro_rules! types {
    ($($ty:ty),*) => {
        const TABLES: &[&Table] = &[$(<$ty as Value>::TABLE),*];

        impl Serialize for Number {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                [$(write::<$ty, S>),*][POSITION.get()](self.0, serializer)
            }
        }

        impl<'de> Deserialize<'de> for Number {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                [$(read::<$ty, D>),*][POSITION.get()](deserializer)
            }
        }
    };
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tag")]
enum Tagged {
    Only { field: Number },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Inner {
    field: Number,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened {
    #[serde(flatten)]
    inner: Option<Inner>,
}

fn reads_back_from_serdes_buffer() {
    for (position, table) in TABLES.iter().enumerate() {
        POSITION.set(position);
        for entry in table.entries() {
            let field = Number(entry.value());
            let value = (
                Tagged::Only { field },
                Flattened {
                    inner: Some(Inner { field }),
                },
            );

            let bytes = rmp_serde::to_vec_named(&value).unwrap();
            assert_eq!(value, rmp_serde::from_slice(&bytes).unwrap(), "{table:?}");

            let mut bytes = Vec::new();
            ciborium::into_writer(&value, &mut bytes).unwrap();
            assert_eq!(value, ciborium::from_reader(&*bytes).unwrap(), "{table:?}");
        }
    }
}
