//! The places in a document where a value may stand.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::Format;
use crate::samples::Sample;

#[derive(Clone, Copy, Debug, PartialEq, enumstr::EnumStr)]
pub enum Position {
    Field,
    Option,
    Vec,
    MapKey,
    Flattened,
    Tagged,
    Untagged,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Field<T> {
    pub field: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened {
    #[serde(flatten)]
    inner: Field<Sample>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tag")]
enum Tagged {
    Only { field: Sample },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Sample(Sample),
    Count(u32),
}

pub struct Trip {
    pub written: Option<Vec<u8>>,
    pub reads_back: bool,
}

impl Position {
    pub fn trip(self, sample: Sample, format: Format) -> Trip {
        sample.expect();
        let field = sample;
        match self {
            Self::Field => trip(&Field { field }, format),
            Self::Option => trip(
                &Field {
                    field: Some(sample),
                },
                format,
            ),
            Self::Vec => trip(
                &Field {
                    field: vec![sample, sample],
                },
                format,
            ),
            Self::MapKey => trip(&BTreeMap::from([(sample, 1_u8)]), format),
            Self::Flattened => trip(
                &Flattened {
                    inner: Field { field },
                },
                format,
            ),
            Self::Tagged => trip(&Tagged::Only { field }, format),
            Self::Untagged => trip(
                &Field {
                    field: Untagged::Sample(sample),
                },
                format,
            ),
        }
    }
}

/// Whether the integer arm of an untagged enum comes back, where the first arm has this sample's type.
pub fn count_reads_back(sample: Sample, count: u32, format: Format) -> bool {
    sample.expect();
    trip(
        &Field {
            field: Untagged::Count(count),
        },
        format,
    )
    .reads_back
}

fn trip<T: PartialEq + Serialize + DeserializeOwned>(value: &T, format: Format) -> Trip {
    let written = format.write(value).ok();
    let read = written
        .as_ref()
        .and_then(|bytes| format.read::<T>(bytes).ok());
    Trip {
        reads_back: read.as_ref() == Some(value),
        written,
    }
}
