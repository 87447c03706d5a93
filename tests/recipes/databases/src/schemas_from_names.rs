macro_rules! schemas_from_names {
    ($type:ident) => {
        impl utoipa::ToSchema for $type {}
        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let string = utoipa::openapi::Object::builder().schema_type(utoipa::openapi::Type::String);
                string.enum_values(Some(Self::NAMES.iter().copied())).into()
            }
        }
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String { stringify!($type).into() }
            fn inline(_: &ts_rs::Config) -> String {
                Vec::from_iter(Self::NAMES.iter().map(|name| serde_json::json!(name).to_string())).join(" | ")
            }
            fn decl(config: &ts_rs::Config) -> String {
                format!("type {} = {};", stringify!($type), Self::inline(config))
            }
            fn decl_concrete(config: &ts_rs::Config) -> String { Self::decl(config) }
            fn output_path() -> Option<std::path::PathBuf> { Some(concat!(stringify!($type), ".ts").into()) }
        }
    };
}
