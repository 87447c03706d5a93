macro_rules! sqlx_column {
    ($type:ty as text) => {
        sqlx_column!(@built_in $type, String);
        sqlx_column!(@codec $type, String, |value| value.to_string(), |cell| cell.parse()?);
    };
    ($type:ty as enum $name:literal) => {
        impl sqlx::Type<sqlx::Postgres> for $type {
            fn type_info() -> sqlx::postgres::PgTypeInfo {
                sqlx::postgres::PgTypeInfo::with_name($name)
            }
        }
        sqlx_column!(@codec $type, String, |value| value.to_string(), |cell| cell.parse()?);
    };
    ($type:ty as $cell:ty, from $repr:ty) => {
        sqlx_column!(@built_in $type, $cell);
        sqlx_column!(@codec $type, $cell, |value| <$repr>::from(*value).try_into()?, |cell| {
            let out_of_range = |_| format!("{} {cell} is out of range", stringify!($type));
            <$repr>::try_from(cell).map_err(out_of_range)?.try_into()?
        });
    };
    (@built_in $type:ty, $cell:ty) => {
        impl<DB: sqlx::Database> sqlx::Type<DB> for $type where $cell: sqlx::Type<DB> {
            fn type_info() -> DB::TypeInfo { <$cell>::type_info() }
            fn compatible(ty: &DB::TypeInfo) -> bool { <$cell>::compatible(ty) }
        }
    };
    (@codec $type:ty, $cell:ty, |$value:ident| $write:expr, |$read:ident| $parse:expr) => {
        impl<'q, DB: sqlx::Database> sqlx::Encode<'q, DB> for $type where $cell: sqlx::Encode<'q, DB> {
            fn encode_by_ref(&self, out: &mut DB::ArgumentBuffer) -> Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                let $value = self;
                <$cell>::encode($write, out)
            }
        }
        impl<'r, DB: sqlx::Database> sqlx::Decode<'r, DB> for $type where $cell: sqlx::Decode<'r, DB> {
            fn decode(cell: DB::ValueRef<'r>) -> Result<Self, sqlx::error::BoxDynError> {
                // SQLite would give "" or 0.
                if sqlx::ValueRef::is_null(&cell) {
                    return Err(sqlx::error::UnexpectedNullError.into());
                }
                let $read = <$cell>::decode(cell)?;
                Ok($parse)
            }
        }
    };
}
