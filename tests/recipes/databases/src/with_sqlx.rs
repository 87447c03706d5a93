//! `sqlx_column!`, on SQLite and PostgreSQL.

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection, query_scalar, raw_sql};

use crate::{ENUM_TYPES, postgres_url};

/// `$column` gives the SQL type for a Rust type's name.
macro_rules! on {
    ($db:expr, $kind:ident, $column:expr) => {{
        let mut db = $db;
        macro_rules! stored {
            ($value:expr) => {
                query_scalar::<_, String>("SELECT CAST($1 AS TEXT)")
                    .bind($value)
                    .persistent(false)
                    .fetch_one(&mut db)
                    .await
                    .unwrap()
            };
        }
        macro_rules! read {
            ($type:ty, $cell:literal) => {{
                let sql = format!("SELECT CAST({} AS {})", $cell, $column(stringify!($type)));
                query_scalar::<_, $type>(AssertSqlSafe(sql))
                    .fetch_one(&mut db)
                    .await
            }};
        }
        check!($kind);
    }};
}

async fn sqlite() -> SqliteConnection {
    SqliteConnection::connect("sqlite::memory:").await.unwrap()
}

pub async fn postgres() -> PgConnection {
    let mut db = PgConnection::connect(&postgres_url()).await.unwrap();
    raw_sql(ENUM_TYPES).execute(&mut db).await.unwrap();
    db
}

#[tokio::test]
async fn as_text() {
    samples!();
    sqlx_column!(Status as text);
    sqlx_column!(Codec as text);
    sqlx_column!(Protocol as text);
    sqlx_column!(Access as text);
    sqlx_column!(Mode as text);
    on!(sqlite().await, text, |_| "TEXT");
    on!(postgres().await, text, |_| "VARCHAR");
}

#[tokio::test]
async fn as_an_integer() {
    samples!();
    sqlx_column!(Status as i32, from u8);
    sqlx_column!(Codec as i32, from u8);
    sqlx_column!(Protocol as i32, from u8);
    sqlx_column!(Access as i32, from u8);
    sqlx_column!(Mode as i32, from u8);
    on!(sqlite().await, integer, |_| "INTEGER");
    on!(postgres().await, integer, |_| "INTEGER");
}

#[tokio::test]
async fn as_an_enum_type() {
    samples!();
    sqlx_column!(Status as enum "status");
    sqlx_column!(Codec as enum "codec");
    on!(postgres().await, names, str::to_lowercase);
}
