//! JSON Schemas, laid out as schemars' own derive would.
//!
//! Generated code names the user's schemars, so its types are parameters here.

use crate::number::{Number, Primitive, Width};

/// What a type's JSON can be.
#[derive(Debug)]
pub enum JsonShape<'a> {
    AnyString,
    ListOfStrings,
    AnyInteger(Width),
    Names(Choices<'a, &'static str>),
    /// The numbers are cast from an integer of this width.
    Numbers(Choices<'a, i128>, Width),
}

/// The JSON of each variant. Both lists are by index.
#[derive(Debug)]
pub struct Choices<'a, T> {
    pub values: &'a [T],
    pub docs: &'a [&'static str],
}

/// Makes a `schemars::Schema` whose values are `serde_json::Value`.
#[derive(Debug)]
pub struct SchemaWriter<Schema, Json>(pub fn(&mut Schema, &'static str, Json));

impl<Schema: Default, Json> SchemaWriter<Schema, Json>
where
    Json: From<&'static str> + From<i64> + From<u64> + From<Schema> + FromIterator<Json>,
{
    pub fn write(&self, shape: &JsonShape<'_>, doc: &'static str) -> Schema {
        let schema = match shape {
            JsonShape::AnyString => self.of_type("string"),
            JsonShape::ListOfStrings => {
                self.with(self.of_type("array"), "items", self.of_type("string"))
            }
            JsonShape::AnyInteger(width) => self.any_integer(*width),
            JsonShape::Names(names) => self.listing("string", names, Json::from),
            JsonShape::Numbers(numbers, width) => {
                let to_json = |wide| Self::integer(Number::widened(wide, *width));
                if numbers.values.iter().all(|&wide| to_json(wide).is_some()) {
                    self.listing("integer", numbers, |wide| {
                        to_json(wide).expect("all were tried")
                    })
                } else {
                    self.any_integer(*width)
                }
            }
        };
        self.described(schema, doc)
    }

    /// Of the variants that have one value, the first stands for them all.
    fn listing<T: Copy + PartialEq>(
        &self,
        ty: &'static str,
        choices: &Choices<'_, T>,
        to_json: impl Fn(T) -> Json,
    ) -> Schema {
        let entries = choices.values.iter().zip(choices.docs).enumerate();
        let distinct =
            entries.filter(|(index, (value, _))| !choices.values[..*index].contains(value));
        let distinct = distinct.map(|(_, (&value, &doc))| (value, doc));
        if distinct.clone().all(|(_, doc)| doc.is_empty()) {
            let values = Json::from_iter(distinct.map(|(value, _)| to_json(value)));
            return self.with(self.of_type(ty), "enum", values);
        }
        let schemas = distinct.map(|(value, doc)| {
            Json::from(self.described(self.with(self.of_type(ty), "const", to_json(value)), doc))
        });
        self.with(Schema::default(), "oneOf", Json::from_iter(schemas))
    }

    fn any_integer(&self, width: Width) -> Schema {
        let limits = [
            ("minimum", Number::signed(width.min())),
            ("maximum", Number::unsigned(width.max())),
        ];
        limits.into_iter().fold(
            self.of_type("integer"),
            |schema, (key, limit)| match Self::integer(limit) {
                Some(limit) => self.with(schema, key, limit),
                None => schema,
            },
        )
    }

    /// `None` past 64 bits, which a schema cannot hold.
    fn integer(number: Number) -> Option<Json> {
        let unsigned = number
            .within(u64::__WIDTH)
            .map(|wide| Json::from(wide as u64));
        unsigned.or_else(|| Some(Json::from(number.within(i64::__WIDTH)? as i64)))
    }

    fn described(&self, schema: Schema, doc: &'static str) -> Schema {
        match doc.trim() {
            "" => schema,
            doc => self.with(schema, "description", doc),
        }
    }

    fn of_type(&self, ty: &'static str) -> Schema {
        self.with(Schema::default(), "type", ty)
    }

    fn with(&self, mut schema: Schema, key: &'static str, value: impl Into<Json>) -> Schema {
        self.0(&mut schema, key, value.into());
        schema
    }
}
