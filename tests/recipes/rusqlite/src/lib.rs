//! `rusqlite_column!`, on SQLite.
#![cfg(test)]

use rusqlite::Connection;

include!("rusqlite_column.rs");
include!("../../databases/src/samples.rs");

macro_rules! stored {
    ($value:expr) => {
        Connection::open_in_memory()
            .unwrap()
            .query_row("SELECT CAST(?1 AS TEXT)", [$value], |row| {
                row.get::<_, String>(0)
            })
            .unwrap()
    };
}

macro_rules! read {
    ($type:ty, $cell:literal) => {
        Connection::open_in_memory()
            .unwrap()
            .query_row(concat!("SELECT ", $cell), [], |row| row.get::<_, $type>(0))
    };
}

#[test]
fn as_text() {
    samples!();
    rusqlite_column!(Status as text);
    rusqlite_column!(Codec as text);
    rusqlite_column!(Protocol as text);
    rusqlite_column!(Access as text);
    rusqlite_column!(Mode as text);
    check!(text);
}

#[test]
fn as_an_integer() {
    samples!();
    rusqlite_column!(Status as integer, from u8);
    rusqlite_column!(Codec as integer, from u8);
    rusqlite_column!(Protocol as integer, from u8);
    rusqlite_column!(Access as integer, from u8);
    rusqlite_column!(Mode as integer, from u8);
    check!(integer);
}
