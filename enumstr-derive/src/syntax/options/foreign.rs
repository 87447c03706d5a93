//! Options that people know from other crates, and what to write here instead.

use crate::model::Form;

/// An option of strum, serde or num_enum that we spell differently, or one of another macro of ours.
pub struct Foreign {
    pub form: Form,
    pub word: &'static str,
    /// The option of ours to treat it as after the error, if that is safe.
    pub read_as: Option<&'static str>,
    pub advice: &'static str,
}

#[rustfmt::skip]
pub const FOREIGN: &[Foreign] = &[
    Foreign { form: Form::Enum, word: "serialize_all", read_as: Some("rename_all"), advice: "write `rename_all` on the enum" },
    Foreign { form: Form::Enum, word: "ascii_case_insensitive", read_as: Some("ignore_case"), advice: "write `ignore_case` on the enum" },
    Foreign { form: Form::Enum, word: "serialize", read_as: Some("alias"), advice: r#"write `rename = "text"` for the name that prints, and `alias = "text"` for each one that only parses"# },
    Foreign { form: Form::Enum, word: "to_string", read_as: Some("rename"), advice: "write `rename` on the variant" },
    Foreign { form: Form::Enum, word: "disabled", read_as: Some("skip"), advice: "write `skip` on the variant" },
    Foreign { form: Form::Enum, word: "default", read_as: Some("other"), advice: "write `other` on the variant to take unknown text, or `catch_all` to take unknown numbers" },
    Foreign { form: Form::Enum, word: "props", read_as: None, advice: "write `property(name: Type)` on the enum, and `with(name = value)` on its variants" },
    Foreign { form: Form::Enum, word: "message", read_as: None, advice: "write a doc comment, and `docs` on the enum" },
    Foreign { form: Form::Enum, word: "set", read_as: Some("flags"), advice: "write `flags` on the enum. The docs of `#[derive(EnumStr)]` list the options" },
    Foreign { form: Form::Flags, word: "member", read_as: Some("member"), advice: "remove it, and make the type a tuple struct" },
];
