//! The options that exist, and what to tell someone who wrote another.

use crate::errors::one_of;
use crate::shared::nearest::nearest;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Enum,
    Variant,
    /// Inside `dialect(name, ...)`.
    Dialect,
}

pub struct Spec {
    pub name: &'static str,
    /// Completes "write ...".
    pub usage: &'static str,
}

const fn spec(name: &'static str, usage: &'static str) -> Spec {
    Spec { name, usage }
}

const RENAME_ALL: Spec = spec("rename_all", r#"`rename_all = "snake_case"`"#);

const ENUM_OPTIONS: &[Spec] = &[
    RENAME_ALL,
    spec("split_digits", "`split_digits` alone"),
    spec("prefix", r#"`prefix = "text"`"#),
    spec("suffix", r#"`suffix = "text"`"#),
    spec("ignore_case", "`ignore_case` alone"),
    spec("flags", "`flags`, or `flags = SetName` without quotes"),
    spec("separator", r#"`separator = " | "`"#),
    spec("unknown", r#"`unknown = hex` or `unknown = "word"`"#),
    spec(
        "dialect",
        r#"`dialect(name)` or `dialect(name, rename_all = "UPPERCASE")`"#,
    ),
    spec(
        "property",
        "`property(name: Type)` or `property(name: Type = default)`",
    ),
    spec("docs", "`docs` alone"),
    spec("c_str", "`c_str` alone"),
    spec("serde", "`serde` alone"),
    spec("clap", "`clap` alone"),
    spec("without", "`without(Display, iter)`"),
    spec("set_without", "`set_without(Default, iter)`"),
    spec("crate", "`crate = path::to::enumstr` without quotes"),
];

const VARIANT_OPTIONS: &[Spec] = &[
    spec(
        "rename",
        r#"`rename = "text"` or `rename(dialect = "text")`"#,
    ),
    spec("alias", r#"`alias = "text"` or `alias = OldIdent`"#),
    spec("with", "`with(property = value)`"),
    spec("skip", "`skip` alone"),
    spec("other", "`other` alone"),
    spec("catch_all", "`catch_all` alone"),
];

/// An option of strum, serde or num_enum that we spell differently.
struct Foreign {
    theirs: &'static str,
    /// What to read it as meanwhile, if anything is sure to do no harm.
    read_as: Option<&'static str>,
    advice: &'static str,
}

const FOREIGN: &[Foreign] = &[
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
        advice: "write `other` on a variant like `Other(String)` to take unknown text, or `catch_all` on one like `Other(u32)` to take unknown numbers",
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

/// Why a word is no option, and the option that was probably meant.
pub struct Misspelling {
    pub message: String,
    pub meant: Option<&'static Spec>,
}

impl Place {
    pub fn look_up(self, word: &str) -> Result<&'static Spec, Misspelling> {
        self.find(word).ok_or_else(|| self.explain(word))
    }

    fn options(self) -> &'static [Spec] {
        match self {
            Self::Enum => ENUM_OPTIONS,
            Self::Variant => VARIANT_OPTIONS,
            Self::Dialect => &[RENAME_ALL],
        }
    }

    fn find(self, word: &str) -> Option<&'static Spec> {
        self.options().iter().find(|spec| spec.name == word)
    }

    fn explain(self, word: &str) -> Misspelling {
        let (here, misplaced) = match self {
            Self::Enum => ("the enum", Self::Variant.find(word).map(|_| "a variant")),
            Self::Variant => ("a variant", Self::Enum.find(word).map(|_| "the enum")),
            Self::Dialect => ("a dialect", None),
        };
        if let Some(there) = misplaced {
            return Misspelling {
                message: format!("`{word}` is not an option of {here}; move it to {there}"),
                meant: None,
            };
        }
        if let Some(foreign) = FOREIGN.iter().find(|foreign| foreign.theirs == word) {
            return Misspelling {
                message: format!("enumstr has no `{word}`; {}", foreign.advice),
                meant: foreign.read_as.and_then(|ours| self.find(ours)),
            };
        }
        let names = self.options().iter().map(|spec| spec.name);
        let meant = nearest(word, names.clone());
        let guess = meant.map_or_else(|| ".".into(), |name| format!("; did you mean `{name}`?"));
        let valid = one_of(names);
        Misspelling {
            message: format!("unknown option `{word}`{guess} On {here}, expected {valid}"),
            meant: meant.and_then(|name| self.find(name)),
        }
    }
}
