//! The manual's recipes, on real databases. Each recipe is a file that the manual shows whole.
#![cfg(test)]

include!("diesel_column.rs");
include!("schemas_from_names.rs");
include!("sqlx_column.rs");
include!("samples.rs");

mod agreement;
mod with_diesel;
mod with_sqlx;

/// Enum types that last as long as the connection. Their labels include some that the Rust types lack.
const ENUM_TYPES: &str = "
    CREATE TEMPORARY TABLE first_of_its_schema ();
    SET search_path = pg_temp;
    CREATE TYPE status AS ENUM ('in_progress', 'done', 'finished', 'dnoe');
    CREATE TYPE codec AS ENUM ('unknown', 'opus', 'flac');";

fn postgres_url() -> String {
    std::env::var("DATABASE_URL")
        .expect("DATABASE_URL names a PostgreSQL server; `.ci/run recipes` starts one")
}

#[test]
fn the_manual_shows_the_recipes_that_run() {
    for recipe in [
        include_str!("diesel_column.rs"),
        include_str!("schemas_from_names.rs"),
        include_str!("sqlx_column.rs"),
        include_str!("../../rusqlite/src/rusqlite_column.rs"),
    ] {
        assert!(
            include_str!("../../../../enumstr/src/guide/recipes.md").contains(recipe),
            "{recipe}"
        );
    }
}
