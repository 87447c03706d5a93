use enumstr::EnumStr;
use strum::{EnumCount, EnumMessage, EnumProperty, IntoEnumIterator, VariantArray, VariantNames};

#[test]
fn each_rule_has_its_match() {
    macro_rules! same {
        ($($theirs:literal $ours:literal)*) => {$({
            #[derive(VariantNames, EnumStr)]
            #[strum(serialize_all = $theirs)]
            #[enumstr(rename_all = $ours)]
            enum Words { FooBar, HTTPServer2, X86_64 }
            assert_eq!(<Words as VariantNames>::VARIANTS, Words::NAMES, $theirs);
        })*};
    }
    same! {
        "camel_case" "PascalCase" "mixed_case" "camelCase" "kebab_case" "kebab-case"
        "shouty_snake_case" "SCREAMING_SNAKE_CASE" "title_case" "Title Case"
        "lowercase" "lowercase" "UPPERCASE" "UPPERCASE" "PascalCase" "PascalCase" "camelCase" "camelCase"
        "snake_case" "snake_case" "SCREAMING_SNAKE_CASE" "SCREAMING_SNAKE_CASE" "kebab-case" "kebab-case"
        "SCREAMING-KEBAB-CASE" "SCREAMING-KEBAB-CASE" "Train-Case" "Train-Case"
    }
}

#[test]
fn affixes_and_raw_identifiers_differ() {
    #[derive(Debug, PartialEq, strum::Display, strum::EnumString, EnumStr)]
    #[strum(prefix = "p_", suffix = "_s", serialize_all = "snake_case")]
    #[enumstr(
        prefix = "p_",
        suffix = "_s",
        rename_all = "snake_case",
        without(Display, FromStr, TryFrom)
    )]
    enum Affixed {
        r#Type,
        #[strum(to_string = "own")]
        #[enumstr(rename = "own")]
        Renamed,
    }
    assert_eq!(
        [Affixed::Type.to_string(), Affixed::Renamed.to_string()],
        ["p_r_type_s", "p_own_s"]
    );
    assert_eq!(Affixed::NAMES, ["p_type_s", "own"]);
    assert_eq!(
        ["p_r_type_s".parse().ok(), "r_type".parse().ok()],
        [None, Some(Affixed::Type)]
    );
    assert_eq!(Affixed::from_bytes(b"p_type_s"), Some(Affixed::Type));
}

#[test]
fn a_disabled_variant_is_listed_but_not_counted() {
    #[derive(
        Debug, PartialEq, VariantArray, VariantNames, EnumCount, strum::EnumIter, strum::FromRepr,
    )]
    enum Theirs {
        A,
        #[strum(disabled)]
        B,
        C,
    }
    #[derive(Debug, PartialEq, EnumStr)]
    enum Ours {
        A,
        #[enumstr(skip)]
        _B,
        C,
    }
    #[derive(VariantNames, EnumStr)]
    enum WithDefault {
        A,
        #[strum(default)]
        #[enumstr(other)]
        Rest(String),
    }

    assert_eq!(
        <Theirs as VariantArray>::VARIANTS,
        [Theirs::A, Theirs::B, Theirs::C]
    );
    assert_eq!(<Theirs as VariantNames>::VARIANTS, ["A", "B", "C"]);
    assert_eq!(
        (Ours::VARIANTS, Ours::NAMES),
        (&[Ours::A, Ours::C][..], &["A", "C"][..])
    );
    assert_eq!(
        (WithDefault::VARIANTS, WithDefault::NAMES),
        (&["A", "Rest"][..], &["A"][..])
    );
    assert_eq!(
        (Theirs::COUNT, Theirs::iter().len()),
        (Ours::NAMES.len(), Ours::iter().len())
    );
    assert_eq!(<Ours as enumstr::Indexed>::COUNT, Theirs::COUNT + 1);
    assert_eq!(
        (Theirs::from_repr(1_usize), Ours::from_repr(2_u32)),
        (Some(Theirs::C), Some(Ours::C))
    );
}

#[derive(
    Debug, PartialEq, strum::Display, strum::EnumString, strum::EnumIter, strum::EnumDiscriminants,
)]
#[strum(ascii_case_insensitive)]
enum Theirs {
    #[strum(serialize = "a", serialize = "auto")]
    Auto,
    #[strum(to_string = "{0} px", serialize = "Fixed")]
    Fixed(u32),
    #[strum(transparent)]
    Ratio(f32),
    #[strum(default)]
    Other(String),
}

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(ignore_case, default_fields, iter, kind = OursKind)]
enum Ours {
    #[enumstr(rename = "auto", alias = "a")]
    Auto,
    #[enumstr(display = "{0} px")]
    Fixed(u32),
    #[enumstr(display = "{0}")]
    Ratio(f32),
    #[enumstr(other)]
    Other(String),
}

#[test]
fn variants_with_fields_parse_and_print_alike() {
    for text in ["A", "auto", "FIXED", "ratio", "x"] {
        let (theirs, ours) = (
            text.parse::<Theirs>().unwrap(),
            text.parse::<Ours>().unwrap(),
        );
        assert_eq!(format!("{theirs} {theirs:?}"), format!("{ours} {ours:?}"));
        assert_eq!(
            format!("{:?}", TheirsDiscriminants::from(&theirs)),
            format!("{:?}", ours.kind())
        );
    }
    assert_eq!(
        format!("{:.2}", Theirs::Ratio(0.5)),
        format!("{:.2}", Ours::Ratio(0.5))
    );
    assert!(
        Ours::iter()
            .zip(Theirs::iter())
            .all(|(ours, theirs)| ours.to_string() == theirs.to_string())
    );
}

#[test]
fn static_names_properties_and_docs_agree() {
    #[derive(strum::IntoStaticStr, EnumProperty, EnumMessage, EnumStr)]
    #[enumstr(docs, property(bytes: i64))]
    enum Element {
        /// Wide.
        #[strum(props(bytes = 8))]
        #[enumstr(with(bytes = 8))]
        Long(()),
    }
    let long = Element::Long(());
    assert_eq!(<&str>::from(&long), long.to_str());
    assert_eq!(
        (long.get_int("bytes"), long.get_documentation()),
        (Some(long.bytes()), Some(long.doc()))
    );
}

#[test]
fn own_errors_agree() {
    #[derive(Debug, strum::EnumString)]
    #[strum(parse_err_ty = usize, parse_err_fn = str::len)]
    enum Theirs {
        A,
    }
    #[derive(Debug, EnumStr)]
    #[enumstr(error(text: usize = str::len))]
    enum Ours {
        A,
    }
    assert_eq!(
        "xyz".parse::<Theirs>().unwrap_err(),
        "xyz".parse::<Ours>().unwrap_err()
    );
}

#[test]
fn impls_gives_the_from_of_a_default_variant() {
    #[derive(Debug, PartialEq, strum::EnumString)]
    enum Theirs {
        Known,
        #[strum(default)]
        Other(String),
    }
    #[derive(Debug, PartialEq, enumstr::EnumStr)]
    #[enumstr(impls(From<&str>))]
    enum Ours {
        Known,
        #[enumstr(other)]
        Other(String),
    }
    for text in ["Known", "known", "Other", ""] {
        let (theirs, ours) = (Theirs::from(text), Ours::from(text));
        assert_eq!(format!("{ours:?}"), format!("{theirs:?}"));
    }
}

#[test]
fn the_serde_derive_of_a_kind_has_its_own_attributes() {
    #[derive(serde::Serialize, enumstr::EnumStr)]
    #[serde(rename_all = "lowercase")]
    #[enumstr(kind = Kind, kind_attr(derive(serde::Serialize)))]
    enum Token {
        End,
    }
    assert_eq!(
        serde_json::to_string(&(Token::End, Token::End.kind())).unwrap(),
        r#"["end","End"]"#
    );
}
