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
    pub notes: &'a [Notes],
}

/// What a schema says of a type or a variant, besides its values.
#[derive(Clone, Copy, Debug)]
pub struct Notes {
    pub doc: &'static str,
    pub is_deprecated: bool,
}

/// Makes a `schemars::Schema` whose values are `serde_json::Value`.
#[derive(Debug)]
pub struct SchemaWriter<Schema, Json>(pub fn(&mut Schema, &'static str, Json));

impl<Schema: Default, Json> SchemaWriter<Schema, Json>
where
    Json:
        From<&'static str> + From<bool> + From<i64> + From<u64> + From<Schema> + FromIterator<Json>,
{
    pub fn write(&self, shape: &JsonShape<'_>, notes: Notes) -> Schema {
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
        self.described(schema, notes)
    }

    /// Of the variants that have one value, the first stands for them all.
    fn listing<T: Copy + PartialEq>(
        &self,
        ty: &'static str,
        choices: &Choices<'_, T>,
        to_json: impl Fn(T) -> Json,
    ) -> Schema {
        let entries = choices.values.iter().zip(choices.notes).enumerate();
        let distinct =
            entries.filter(|(index, (value, _))| !choices.values[..*index].contains(value));
        let distinct = distinct.map(|(_, (&value, &notes))| (value, notes));
        let is_bare = |&(_, notes): &(T, Notes)| notes.doc.is_empty() && !notes.is_deprecated;
        let bare = distinct.clone().filter(is_bare);
        let mut noted = distinct.filter(|entry| !is_bare(entry)).peekable();

        let has_bare = bare.clone().next().is_some();
        let values = Json::from_iter(bare.map(|(value, _)| to_json(value)));
        let of_bare = self.with(self.of_type(ty), "enum", values);
        if noted.peek().is_none() {
            return of_bare;
        }
        let of_noted = noted.map(|(value, notes)| {
            self.described(self.with(self.of_type(ty), "const", to_json(value)), notes)
        });
        let schemas = has_bare.then_some(of_bare).into_iter().chain(of_noted);
        self.with(
            Schema::default(),
            "oneOf",
            Json::from_iter(schemas.map(Json::from)),
        )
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

    /// A first line that starts with `#` is the title.
    fn described(&self, mut schema: Schema, notes: Notes) -> Schema {
        let (heading, description) = match notes.doc.trim_ascii() {
            doc if doc.starts_with('#') => doc.split_once('\n').unwrap_or((doc, "")),
            doc => ("", doc),
        };
        let title = heading.trim_start_matches('#');
        for (key, text) in [("title", title), ("description", description)] {
            if !text.trim_ascii().is_empty() {
                schema = self.with(schema, key, text.trim_ascii());
            }
        }
        if notes.is_deprecated {
            schema = self.with(schema, "deprecated", true);
        }
        schema
    }

    fn of_type(&self, ty: &'static str) -> Schema {
        self.with(Schema::default(), "type", ty)
    }

    fn with(&self, mut schema: Schema, key: &'static str, value: impl Into<Json>) -> Schema {
        self.0(&mut schema, key, value.into());
        schema
    }
}
