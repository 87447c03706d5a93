//! `diesel_column!`, on SQLite and PostgreSQL.

use diesel::connection::SimpleConnection;
use diesel::deserialize::FromSqlRow;
use diesel::dsl::sql;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::query_builder::QueryId;
use diesel::sql_types::{Integer, SqlType, Text};

use crate::{ENUM_TYPES, postgres_url};

/// `$sql` is diesel's type for the column, and `$column` is its name in SQL.
macro_rules! on {
    ($db:expr, $kind:ident, $sql:ty, $column:literal) => {{
        let mut db = $db;
        macro_rules! stored {
            ($value:expr) => {
                diesel::select(
                    sql::<Text>("CAST(")
                        .bind::<$sql, _>($value)
                        .sql(" AS TEXT)"),
                )
                .get_result::<String>(&mut db)
                .unwrap()
            };
        }
        macro_rules! read {
            ($type:ty, $cell:literal) => {
                diesel::select(sql::<$sql>(concat!("CAST(", $cell, " AS ", $column, ")")))
                    .get_result::<$type>(&mut db)
            };
        }
        check!($kind);
    }};
}

fn sqlite() -> SqliteConnection {
    SqliteConnection::establish(":memory:").unwrap()
}

fn postgres() -> PgConnection {
    let mut db = PgConnection::establish(&postgres_url()).unwrap();
    db.batch_execute(ENUM_TYPES).unwrap();
    db
}

#[test]
fn as_text() {
    samples!(#[derive(AsExpression, FromSqlRow)] #[diesel(sql_type = Text)]);
    diesel_column!(Status as text);
    diesel_column!(Codec as text);
    diesel_column!(Protocol as text);
    diesel_column!(Access as text);
    diesel_column!(Mode as text);
    on!(sqlite(), text, Text, "TEXT");
    on!(postgres(), text, Text, "TEXT");
}

#[test]
fn as_an_integer() {
    samples!(#[derive(AsExpression, FromSqlRow)] #[diesel(sql_type = Integer)]);
    diesel_column!(Status as Integer(i32), from u8);
    diesel_column!(Codec as Integer(i32), from u8);
    diesel_column!(Protocol as Integer(i32), from u8);
    diesel_column!(Access as Integer(i32), from u8);
    diesel_column!(Mode as Integer(i32), from u8);
    on!(sqlite(), integer, Integer, "INTEGER");
    on!(postgres(), integer, Integer, "INTEGER");
}

#[test]
fn as_an_enum_type() {
    #[derive(QueryId, SqlType)]
    #[diesel(postgres_type(name = "label"))]
    pub struct Label;

    samples!(#[derive(AsExpression, FromSqlRow)] #[diesel(sql_type = Label)]);
    diesel_column!(Status as enum Label);
    diesel_column!(Codec as enum Label);
    let mut db = postgres();
    db.batch_execute(
        "CREATE TYPE label AS ENUM ('in_progress', 'finished', 'dnoe', 'opus', 'flac')",
    )
    .unwrap();
    on!(db, names, Label, "label");
}
