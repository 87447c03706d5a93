//! The three ways to declare a type.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Enum,
    Flags,
    Constants,
}

impl Form {
    /// What a message calls the type.
    pub fn whole(self) -> &'static str {
        if self == Self::Enum { "enum" } else { "type" }
    }

    /// What a message calls one of its values.
    pub fn member(self) -> &'static str {
        if self == Self::Enum {
            "variant"
        } else {
            "constant"
        }
    }

    pub fn macro_name(self) -> &'static str {
        match self {
            Self::Enum => "`#[derive(EnumStr)]`",
            Self::Flags => "`flags!`",
            Self::Constants => "`#[enumstr::constants]`",
        }
    }
}
