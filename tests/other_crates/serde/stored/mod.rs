//! What each format version wrote still reads, and is still written.
//!
//! The commit of each version wrote its `.tsv` file here, so never edit a row. For a
//! value without a row, the test fails and prints the row that this checkout would write.

mod version_1;
mod version_2;
mod version_3;
mod version_4;
mod version_4_upgrades;

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::formats::Format;
use crate::positions::Field;

#[test]
fn version_1_of_commit_e306435() {
    let mut stored = Stored::new(include_str!("version-1.tsv"));
    version_1::check(&mut stored);
    stored.has_exactly_these_rows();
}

#[test]
fn version_2_of_commit_5328924() {
    let mut stored = Stored::new(include_str!("version-2.tsv"));
    version_2::check(&mut stored);
    stored.has_exactly_these_rows();
}

#[test]
fn version_3_of_commit_921603c() {
    let mut stored = Stored::new(include_str!("version-3.tsv"));
    version_2::check(&mut stored);
    version_3::check(&mut stored);
    stored.has_exactly_these_rows();
}

#[test]
fn version_4_of_commit_15d0c6c() {
    let mut stored = Stored::new(include_str!("version-4.tsv"));
    version_2::check(&mut stored);
    version_3::check(&mut stored);
    version_4::check(&mut stored);
    version_4_upgrades::check(&mut stored);
    stored.has_exactly_these_rows();
}

trait Storable:
    Debug + Display + FromStr<Err: Debug> + PartialEq + Serialize + DeserializeOwned
{
}

impl<T> Storable for T where
    T: Debug + Display + FromStr<Err: Debug> + PartialEq + Serialize + DeserializeOwned
{
}

struct Row {
    bytes: Vec<u8>,
    is_read: bool,
}

struct Stored {
    /// By the label of the value and the format, with a tab between them.
    rows: BTreeMap<&'static str, Row>,
    missing_rows: String,
    /// Off for a declaration whose upgrade changes what it writes.
    expects_same_bytes: bool,
}

impl Stored {
    fn new(table: &'static str) -> Self {
        let rows = table.lines().skip(1).map(|line| {
            let (key, hex) = line.rsplit_once('\t').unwrap();
            let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
            let bytes = (0..hex.len()).step_by(2).map(byte).collect();
            (
                key,
                Row {
                    bytes,
                    is_read: false,
                },
            )
        });
        Self {
            rows: rows.collect(),
            missing_rows: String::new(),
            expects_same_bytes: true,
        }
    }

    /// As text, JSON, MessagePack and postcard. Each further format takes long to compile.
    fn holds<T: Storable>(&mut self, label: &str, field: T) {
        self.as_text(label, &field);
        let value = Field { field };
        let written = serde_json::to_vec(&value).unwrap();
        self.row(label, "Json", &value, written, |bytes| {
            serde_json::from_slice(bytes).unwrap()
        });
        let written = rmp_serde::to_vec_named(&value).unwrap();
        self.row(label, "MessagePack", &value, written, |bytes| {
            rmp_serde::from_slice(bytes).unwrap()
        });
        let written = postcard::to_stdvec(&value).unwrap();
        self.row(label, "Postcard", &value, written, |bytes| {
            postcard::from_bytes(bytes).unwrap()
        });
    }

    fn still_reads<T: Storable>(&mut self, label: &str, field: T) {
        self.expects_same_bytes = false;
        self.holds(label, field);
        self.expects_same_bytes = true;
    }

    fn in_every_format<T: Storable>(&mut self, label: &str, field: T) {
        self.as_text(label, &field);
        let value = Field { field };
        for format in Format::iter() {
            self.in_format(label, format, &value);
        }
    }

    /// The binary formats that serde can buffer, as it does for an untagged enum.
    fn in_buffering_formats<T>(&mut self, label: &str, value: T)
    where
        T: Debug + PartialEq + Serialize + DeserializeOwned,
    {
        let written = rmp_serde::to_vec_named(&value).unwrap();
        self.row(label, "MessagePack", &value, written, |bytes| {
            rmp_serde::from_slice(bytes).unwrap()
        });
        let mut written = Vec::new();
        ciborium::into_writer(&value, &mut written).unwrap();
        self.row(label, "Cbor", &value, written, |bytes| {
            ciborium::from_reader(bytes).unwrap()
        });
    }

    fn in_format<T>(&mut self, label: &str, format: Format, value: &T)
    where
        T: Debug + PartialEq + Serialize + DeserializeOwned,
    {
        let written = format.write(value).unwrap();
        self.row(label, format.to_str(), value, written, |bytes| {
            format.read(bytes).unwrap()
        });
    }

    fn as_text<T: Storable>(&mut self, label: &str, value: &T) {
        self.row(label, "Display", value, value.to_string().into(), |bytes| {
            std::str::from_utf8(bytes).unwrap().parse().unwrap()
        });
    }

    fn row<T: Debug + PartialEq>(
        &mut self,
        label: &str,
        format: &str,
        value: &T,
        written: Vec<u8>,
        read: impl Fn(&[u8]) -> T,
    ) {
        let key = format!("{label}\t{format}");
        let Some(row) = self.rows.get_mut(&*key) else {
            let hex: Vec<_> = written.iter().map(|byte| format!("{byte:02x}")).collect();
            self.missing_rows += &format!("{key}\t{}\n", hex.concat());
            return;
        };
        row.is_read = true;
        assert_eq!(read(&row.bytes), *value, "{key}");
        assert!(!self.expects_same_bytes || written == row.bytes, "{key}");
    }

    fn has_exactly_these_rows(self) {
        assert!(
            self.missing_rows.is_empty(),
            "these rows are missing:\n{}",
            self.missing_rows
        );
        for (key, row) in self.rows {
            assert!(row.is_read, "no value reads the row {key}");
        }
    }
}
