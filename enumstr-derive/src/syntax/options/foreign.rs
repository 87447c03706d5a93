//! Options that people know from other crates, and what to write here instead.

/// An option of strum, serde or num_enum that we spell differently.
pub struct Foreign {
    pub theirs: &'static str,
    /// The option of ours to treat it as after the error, if that is safe.
    pub read_as: Option<&'static str>,
    pub advice: &'static str,
}

pub const FOREIGN: &[Foreign] = &[
    Foreign {
        theirs: "serialize_all",
        read_as: Some("rename_all"),
        advice: "write `rename_all` on the enum",
    },
    Foreign {
        theirs: "ascii_case_insensitive",
        read_as: Some("ignore_case"),
        advice: "write `ignore_case` on the enum",
    },
    Foreign {
        theirs: "serialize",
        read_as: Some("alias"),
        advice: r#"write `rename = "text"` for the name that prints, and `alias = "text"` for each one that only parses"#,
    },
    Foreign {
        theirs: "to_string",
        read_as: Some("rename"),
        advice: "write `rename` on the variant",
    },
    Foreign {
        theirs: "disabled",
        read_as: Some("skip"),
        advice: "write `skip` on the variant",
    },
    Foreign {
        theirs: "default",
        read_as: Some("other"),
        advice: "write `other` on the variant to take unknown text, or `catch_all` to take unknown numbers",
    },
    Foreign {
        theirs: "props",
        read_as: None,
        advice: "write `property(name: Type)` on the enum, and `with(name = value)` on its variants",
    },
    Foreign {
        theirs: "message",
        read_as: None,
        advice: "write a doc comment, and `docs` on the enum",
    },
];
