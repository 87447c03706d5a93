macro_rules! diesel_column {
    ($type:ty as text) => {
        diesel_column!(@both $type, Text, String, |value| value.to_string(), |cell| cell.parse()?);
    };
    ($type:ty as enum $sql:ty) => {
        diesel_column!(@one $type, Pg, $sql, Text, String, |value, out| {
            ToSql::<Text, Pg>::to_sql(&value.to_string(), &mut out.reborrow())
        }, |cell| cell.parse()?);
    };
    ($type:ty as $sql:ident($cell:ty), from $repr:ty) => {
        diesel_column!(@both $type, $sql, $cell, |value| <$cell>::try_from(<$repr>::from(*value))?, |cell| {
            let out_of_range = |_| format!("{} {cell} is out of range", stringify!($type));
            <$repr>::try_from(cell).map_err(out_of_range)?.try_into()?
        });
    };
    (@both $type:ty, $sql:ident, $cell:ty, |$value:ident| $write:expr, |$read:ident| $parse:expr) => {
        diesel_column!(@one $type, Pg, $sql, $sql, $cell, |$value, out| {
            ToSql::<$sql, Pg>::to_sql(&$write, &mut out.reborrow())
        }, |$read| $parse);
        diesel_column!(@one $type, diesel::sqlite::Sqlite, $sql, $sql, $cell, |$value, out| {
            out.set_value($write);
            Ok(diesel::serialize::IsNull::No)
        }, |$read| $parse);
    };
    (@one $type:ty, $db:ty, $sql:ty, $like:ty, $cell:ty, |$value:ident, $out:ident| $write:expr, |$read:ident| $parse:expr) => {
        const _: () = {
            use diesel::{backend::Backend, deserialize::FromSql, serialize::{Output, ToSql}, sql_types::*};
            #[allow(unused_imports)]
            use diesel::pg::Pg;

            impl ToSql<$sql, $db> for $type {
                fn to_sql<'b>(&'b self, $out: &mut Output<'b, '_, $db>) -> diesel::serialize::Result {
                    let $value = self;
                    $write
                }
            }
            impl FromSql<$sql, $db> for $type {
                fn from_sql(cell: <$db as Backend>::RawValue<'_>) -> diesel::deserialize::Result<Self> {
                    let $read = <$cell as FromSql<$like, $db>>::from_sql(cell)?;
                    Ok($parse)
                }
            }
        };
    };
}
