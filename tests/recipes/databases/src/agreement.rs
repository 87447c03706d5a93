//! JSON, the OpenAPI schema, the TypeScript type, the column and `Display` must show the same names.

use enumstr::EnumStr;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json, to_string, to_value};
use sqlx::{Connection, Database, Encode, Postgres, Sqlite, SqliteConnection, Type, query_scalar};
use ts_rs::{Config, TS};
use utoipa::{PartialSchema, ToSchema};

use crate::with_sqlx::postgres;

trait Column<DB: Database>: for<'q> Encode<'q, DB> + Type<DB> {}
impl<DB: Database, T: for<'q> Encode<'q, DB> + Type<DB>> Column<DB> for T {}

/// Each thing that other programs see of a type, as text.
#[derive(Debug, PartialEq)]
struct Outside {
    json: String,
    openapi: String,
    typescript: String,
    sqlite: Vec<String>,
    postgres: Vec<String>,
    display: Vec<String>,
}

async fn outside<T>(values: &[T]) -> Outside
where
    T: Copy + Serialize + PartialSchema + TS + ToString + Column<Sqlite> + Column<Postgres>,
{
    let mut outside = Outside {
        json: to_string(values).unwrap(),
        openapi: to_string(&T::schema()).unwrap(),
        typescript: T::decl(&Config::default()),
        sqlite: Vec::new(),
        postgres: Vec::new(),
        display: values.iter().map(T::to_string).collect(),
    };
    let (mut sqlite, mut postgres) = (
        SqliteConnection::connect("sqlite::memory:").await.unwrap(),
        postgres().await,
    );
    for &value in values {
        let sql = "SELECT CAST($1 AS TEXT)";
        outside.sqlite.push(
            query_scalar(sql)
                .bind(value)
                .fetch_one(&mut sqlite)
                .await
                .unwrap(),
        );
        outside.postgres.push(
            query_scalar(sql)
                .bind(value)
                .fetch_one(&mut postgres)
                .await
                .unwrap(),
        );
    }
    outside
}

fn assert_all_show(names: [&str; 2], outside: &Outside) {
    assert_eq!(outside.json, json!(names).to_string());
    let schema: Value = serde_json::from_str(&outside.openapi).unwrap();
    assert_eq!(schema, json!({ "type": "string", "enum": names }));
    assert_eq!(
        outside.typescript,
        format!("type Status = {:?} | {:?};", names[0], names[1])
    );
    for texts in [&outside.sqlite, &outside.postgres, &outside.display] {
        assert_eq!(*texts, names);
    }
}

#[tokio::test]
async fn dropping_strum_changes_nothing() {
    let before = {
        #[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema, sqlx::Type, strum::Display)]
        #[serde(rename_all = "snake_case")]
        #[sqlx(type_name = "status", rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        enum Status {
            InProgress,
            #[serde(rename = "done")]
            #[sqlx(rename = "done")]
            #[strum(serialize = "done")]
            Finished,
        }
        outside(&[Status::InProgress, Status::Finished]).await
    };
    let with_sqlxs_derive = {
        #[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema, sqlx::Type, EnumStr)]
        #[serde(rename_all = "snake_case")]
        #[sqlx(type_name = "status", rename_all = "snake_case")]
        #[enumstr(names_from = serde)]
        enum Status {
            InProgress,
            #[serde(rename = "done")]
            #[sqlx(rename = "done")]
            Finished,
        }
        outside(Status::VARIANTS).await
    };
    let with_the_recipe = {
        #[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema, EnumStr)]
        #[serde(rename_all = "snake_case")]
        #[enumstr(names_from = serde)]
        enum Status {
            InProgress,
            #[serde(rename = "done")]
            Finished,
        }
        sqlx_column!(Status as text);
        outside(Status::VARIANTS).await
    };
    assert_all_show(["in_progress", "done"], &before);
    assert_eq!(with_sqlxs_derive, before);
    assert_eq!(with_the_recipe, before);
}

#[tokio::test]
async fn the_schemas_of_our_own_serde_form_have_our_names() {
    #[derive(Clone, Copy, EnumStr)]
    #[enumstr(serde(text), rename_all = "kebab-case")]
    enum Status {
        HTTPError,
        #[enumstr(rename = "say \"done\"", alias = "finished")]
        Finished,
    }
    schemas_from_names!(Status);
    sqlx_column!(Status as text);
    assert_all_show(
        ["http-error", "say \"done\""],
        &outside(Status::VARIANTS).await,
    );
    assert_eq!(<Status as ToSchema>::name(), "Status");
    assert!(
        Status::export_to_string(&Config::default())
            .unwrap()
            .contains("export type Status = ")
    );
}

#[test]
fn a_field_that_takes_any_text_or_number_says_so_itself() {
    #[derive(EnumStr)]
    #[enumstr(flags = Access, serde(list))]
    enum AccessBit {
        Read = 1,
    }

    #[derive(Serialize, TS, ToSchema)]
    struct Grant {
        #[schema(value_type = Vec<String>)]
        #[ts(as = "Vec<String>")]
        access: Access,
    }
    assert_eq!(
        to_value(Grant {
            access: Access::Read
        })
        .unwrap(),
        json!({ "access": ["Read"] })
    );
    assert_eq!(
        Grant::decl(&Config::default()),
        "type Grant = { access: Array<string>, };"
    );
    assert_eq!(
        to_value(Grant::schema()).unwrap()["properties"]["access"],
        json!({ "type": "array", "items": { "type": "string" } })
    );
}
