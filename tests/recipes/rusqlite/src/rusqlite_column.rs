macro_rules! rusqlite_column {
    ($type:ty as text) => {
        rusqlite_column!(@codec $type, |value| value.to_string(), |cell| cell.as_str()?.parse());
    };
    ($type:ty as integer, from $repr:ty) => {
        rusqlite_column!(@codec $type, |value| <$repr>::from(*value), |cell| {
            <$repr as rusqlite::types::FromSql>::column_result(cell)?.try_into()
        });
    };
    (@codec $type:ty, |$value:ident| $write:expr, |$cell:ident| $parse:expr) => {
        impl rusqlite::ToSql for $type {
            fn to_sql(&self, cell: rusqlite::types::Assign) -> rusqlite::Result<()> {
                let $value = self;
                rusqlite::ToSql::to_sql(&$write, cell)
            }
        }
        impl rusqlite::types::FromSql for $type {
            fn column_result($cell: rusqlite::types::ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
                $parse.map_err(rusqlite::types::FromSqlError::other)
            }
        }
    };
}
