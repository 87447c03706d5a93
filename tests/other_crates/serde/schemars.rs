//! The `schemars` option, judged by a real validator.

use enumstr::EnumStr;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, schema_for};
use serde::Serialize;
use serde_json::{Value, json};

fn schema_for_writing<T: JsonSchema>() -> Value {
    let generator = SchemaSettings::default().for_serialize().into_generator();
    generator.into_root_schema_for::<T>().to_value()
}

#[track_caller]
fn check<T: JsonSchema + Serialize>(values: impl IntoIterator<Item = T>, wrong: Value) {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler
        .add_resource("urn:schema", schema_for_writing::<T>())
        .unwrap();
    let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
    for value in values {
        schemas
            .validate(&serde_json::to_value(value).unwrap(), schema)
            .unwrap();
    }
    assert!(schemas.validate(&wrong, schema).is_err(), "{wrong}");
}

macro_rules! forms {
    ($($test:ident: $form:meta;)*) => {$(
        #[test]
        fn $test() {
            #[derive(EnumStr)]
            #[enumstr($form, schemars, flags = Set, open, repr = i8, rename_all = "snake_case")]
            enum Flag {
                /// Documented.
                #[enumstr(value = 1)]
                DarkRed,
                #[enumstr(value = 1, synonym)]
                Twin,
                #[enumstr(value = -128)]
                Top,
                #[enumstr(value = 127, skip)]
                Max,
            }
            check(Flag::iter().chain([Flag::Max]), json!("DarkRed"));
            check(Flag::iter(), json!(2));
            check((i8::MIN..=i8::MAX).map(Set::from), json!(null));
        }
    )*};
}

forms! {
    compact: serde(compact);
    text: serde(text);
    any: serde(any);
    repr: serde(repr);
    variant: serde(variant);
    list: serde(list);
}

#[test]
fn an_enum_that_captures_takes_any_value_of_its_type() {
    #[derive(EnumStr)]
    #[enumstr(serde(repr), schemars)]
    enum Number {
        #[enumstr(catch_all)]
        Other(u32),
    }
    #[derive(EnumStr)]
    #[enumstr(serde(text), schemars)]
    enum Word<'a> {
        #[enumstr(other)]
        Other(&'a str),
    }
    #[derive(EnumStr)]
    #[enumstr(serde(repr), schemars, repr = u128)]
    enum Wide {
        Small = 1,
        #[enumstr(skip)]
        _Unused,
    }
    check([Number::Other(9)], json!("9"));
    check([Word::Other("x")], json!(9));
    check([Wide::Small], json!(9));
}

#[test]
#[expect(deprecated)]
fn the_schema_is_that_of_schemars_derive() {
    macro_rules! same {
        ($(#[$doc:meta])* { $($variants:tt)* }) => {{
            let ours = {
                $(#[$doc])*
                #[derive(EnumStr)]
                #[enumstr(serde(variant), schemars, rename_all = "snake_case")]
                enum Colour { $($variants)* }
                schema_for!(Colour)
            };
            $(#[$doc])*
            #[derive(JsonSchema)]
            #[serde(rename_all = "snake_case")]
            #[expect(dead_code)]
            enum Colour { $($variants)* }
            assert_eq!(ours, schema_for!(Colour));
        }};
    }
    same!({ DarkRed, Blue });
    same!(
        /// A colour.
        ///
        /// Of paint.
        {
            /// Like wine.
            DarkRed,
            /// Like the sky.
            Blue,
        }
    );
    same!(
        /// ## Colours
        /// Of paint.
        #[deprecated]
        {
            /// # Wine
            DarkRed,
            Green,
            #[deprecated = "too cold"]
            Blue,
            Grey,
        }
    );
}

#[test]
fn a_set_carries_its_own_docs() {
    /// One bit.
    #[derive(EnumStr)]
    #[enumstr(serde(compact), schemars, flags = Set, set_attr(doc = "Many bits."))]
    enum Bit {
        A = 1,
    }
    assert_eq!(
        schema_for!(Set).get("description"),
        Some(&json!("Many bits."))
    );
}

#[test]
fn only_a_schema_for_writing_lists_a_skipped_variant() {
    #[derive(JsonSchema)]
    #[expect(dead_code)]
    enum Theirs {
        Shown,
        #[serde(skip_deserializing)]
        Hidden,
    }
    #[derive(EnumStr)]
    #[enumstr(serde(text), schemars)]
    #[expect(dead_code)]
    enum Ours {
        Shown,
        #[enumstr(skip)]
        Hidden,
    }
    assert_eq!(schema_for!(Ours).get("enum"), Some(&json!(["Shown"])));
    assert_eq!(
        schema_for!(Ours).get("enum"),
        schema_for!(Theirs).get("enum")
    );
    assert_eq!(
        schema_for_writing::<Ours>()["enum"],
        schema_for_writing::<Theirs>()["enum"]
    );
}

#[test]
fn numbers_are_listed_once_and_bounded() {
    #[derive(EnumStr)]
    #[enumstr(serde(repr), schemars, flags = Set, open, repr = u8)]
    enum Bit {
        #[enumstr(value = 1)]
        First,
        #[enumstr(value = 2 - 1)]
        Twin,
    }
    #[derive(EnumStr)]
    #[enumstr(serde(repr), schemars)]
    #[repr(i8)]
    enum Any {
        #[enumstr(catch_all)]
        Other(i8),
    }
    assert_eq!(schema_for!(Bit).get("enum"), Some(&json!([1])));
    for wrong in [-1, 256] {
        check([0, 255].map(Set::from), json!(wrong));
    }
    check([-128, 127].map(Any::from), json!(128));
}
