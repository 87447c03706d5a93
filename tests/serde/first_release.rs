//! What format version 1 wrote with bare `serde` and `Display` still reads, and is still written.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::formats::Format;
use crate::positions::Field;
use crate::stored::*;

/// Written by commit e306435.
const WRITTEN: &str = include_str!("../data/stored/version-1.tsv");

fn stored(label: &str, format: &str) -> Vec<u8> {
    let start = format!("{label}\t{format}\t");
    let hex = WRITTEN
        .lines()
        .find_map(|row| row.strip_prefix(&start))
        .unwrap();
    (0..hex.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
        .collect()
}

fn check<T>(label: &str, field: T)
where
    T: Debug + Display + FromStr<Err: Debug> + PartialEq + Serialize + DeserializeOwned,
{
    let text = String::from_utf8(stored(label, "Display")).unwrap();
    assert_eq!(
        (&text.parse::<T>().unwrap(), field.to_string()),
        (&field, text)
    );

    let value = Field { field };
    for format in Format::iter() {
        let bytes = stored(label, format.to_str());
        assert_eq!(
            format.read::<Field<T>>(&bytes).unwrap(),
            value,
            "{label} in {format}"
        );
        assert_eq!(format.write(&value).unwrap(), bytes, "{label} in {format}");
    }
}

#[test]
fn stored_bytes_are_unchanged() {
    for_each_value!(check);
}
