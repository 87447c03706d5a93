//! The public items of the enum or of its set. No two have one identifier.

use proc_macro2::{Ident, TokenStream};

use super::order::Index;

#[derive(Default)]
pub struct Api {
    pub items: Vec<Item>,
    pub constants: Vec<Constant>,
    pub dialect_methods: Vec<DialectMethod>,
    /// The names of the properties.
    pub properties: Vec<String>,
    /// What `vis` gives the members that we add.
    pub visibility: Option<TokenStream>,
    /// The items that a `flags!` type has because bitflags does. `vis` leaves them public.
    pub of_bitflags: Vec<Item>,
    /// The user listed the items, with `only`.
    pub is_chosen: bool,
}

/// A set's constant for a flag, or what `alias = OldIdent` declares.
pub struct Constant {
    pub ident: Ident,
    pub index: Index,
    pub is_alias: bool,
}

pub struct DialectMethod {
    pub ident: Ident,
    /// A position in `Model::dialects`.
    pub dialect: usize,
}

macro_rules! items {
    (impls { $($impl:ident $trait:literal)* } members { $($member:ident $name:literal)* }) => {
        /// A generated member with a fixed name, or a trait impl that may be left out.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Item {
            $($impl,)*
            $($member,)*
        }

        impl Item {
            /// A member's identifier, or the trait of an impl: what `without` calls it.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$impl => $trait,)*
                    $(Self::$member => $name,)*
                }
            }

            pub fn is_impl(self) -> bool {
                matches!(self, $(Self::$impl)|*)
            }
        }
    };
}

items! {
    impls {
        ImplDisplay "Display"
        ImplAsRef "AsRef"
        ImplFromStr "FromStr"
        ImplTryFromText "TryFrom"
        ImplTryFromNumber "TryFrom"
        ImplFromText "From"
        ImplIntoText "From"
        ImplIntoNumber "From"
        ImplFromNumber "From"
        ImplFromFlag "From"
        ImplIntoKind "From"
        ImplDefault "Default"
        ImplDebug "Debug"
        ImplIntoIterator "IntoIterator"
        ImplValue "Value"
    }
    members {
        ToStr "to_str"
        ToCStr "to_c_str"
        FromStr "from_str"
        FromBytes "from_bytes"
        Name "name"
        Names "NAMES"
        Variants "VARIANTS"
        Iter "iter"
        Doc "doc"
        Kind "kind"
        ToRepr "to_repr"
        FromRepr "from_repr"
        ToU32 "to_u32"
        FromU32 "from_u32"
        Open "open"
        Empty "empty"
        All "all"
        Bits "bits"
        FromBits "from_bits"
        FromBitsTruncate "from_bits_truncate"
        IsEmpty "is_empty"
        IsAll "is_all"
        Contains "contains"
        Intersects "intersects"
        Union "union"
        Intersection "intersection"
        Difference "difference"
        SymmetricDifference "symmetric_difference"
        Complement "complement"
        Insert "insert"
        Remove "remove"
        Toggle "toggle"
        Set "set"
        FromBitsRetain "from_bits_retain"
        UnknownBits "unknown_bits"
        SetVariants "variants"
        Pieces "pieces"
        IterNames "iter_names"
        FromName "from_name"
        Clear "clear"
        Field "field"
        WithField "with_field"
        ReplaceField "replace_field"
    }
}

/// What `only` and `without` can name in one word.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Numbers,
    Text,
}

impl Topic {
    pub fn word(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Text => "text",
        }
    }
}

impl Item {
    /// What `only` and `without` call this impl alone, where its trait has several.
    pub fn single_impl(self) -> Option<&'static str> {
        Some(match self {
            Self::ImplTryFromText => "TryFrom<&str>",
            Self::ImplTryFromNumber => "TryFrom<Repr>",
            Self::ImplFromText => "From<&str>",
            Self::ImplFromNumber => "From<Repr>",
            Self::ImplIntoText => "Into<&str>",
            Self::ImplIntoNumber => "Into<Repr>",
            _ => return None,
        })
    }

    /// What an item of the enum takes or gives.
    pub fn topic(self) -> Option<Topic> {
        use Item::*;
        match self {
            ImplTryFromNumber | ImplIntoNumber | ImplFromNumber | ToRepr | FromRepr | ToU32
            | FromU32 | Open => Some(Topic::Numbers),
            ImplDisplay | ImplAsRef | ImplFromStr | ImplTryFromText | ImplFromText
            | ImplIntoText | ToStr | ToCStr | FromStr | FromBytes | Names | Name | FromName => {
                Some(Topic::Text)
            }
            _ => None,
        }
    }
}

impl Api {
    /// No item converts a number, or parses.
    pub fn only_prints(&self) -> bool {
        use Item::*;
        self.items.iter().all(|item| {
            matches!(
                item,
                ImplDisplay
                    | ImplAsRef
                    | ImplIntoText
                    | ImplIntoKind
                    | ToStr
                    | ToCStr
                    | Names
                    | Variants
                    | Iter
                    | Doc
                    | Kind
            )
        })
    }

    pub fn has(&self, item: Item) -> bool {
        self.items.contains(&item)
    }
}
