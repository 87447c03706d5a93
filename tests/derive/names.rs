//! The options that decide a variant's spellings.

use enumstr::EnumStr;

macro_rules! names_under {
    ($($options:tt)*) => {{
        #[derive(EnumStr)]
        #[enumstr($($options)*)]
        enum Sample { SubgroupBallotKHR, RowBcast15, Int8x4 }

        for variant in Sample::iter() {
            assert_eq!(Sample::from_str(variant.to_str()).map(u32::from), Ok(variant.into()));
        }
        Sample::NAMES.join(", ")
    }};
}

#[test]
fn each_case_rule() {
    macro_rules! check {
        ($($rule:tt => $names:literal,)*) => { $(assert_eq!(names_under!(rename_all = $rule), $names);)* };
    }
    check! {
        "lowercase" => "subgroupballotkhr, rowbcast15, int8x4",
        "UPPERCASE" => "SUBGROUPBALLOTKHR, ROWBCAST15, INT8X4",
        "PascalCase" => "SubgroupBallotKhr, RowBcast15, Int8x4",
        "camelCase" => "subgroupBallotKhr, rowBcast15, int8x4",
        "snake_case" => "subgroup_ballot_khr, row_bcast15, int8x4",
        "SCREAMING_SNAKE_CASE" => "SUBGROUP_BALLOT_KHR, ROW_BCAST15, INT8X4",
        "kebab-case" => "subgroup-ballot-khr, row-bcast15, int8x4",
        "SCREAMING-KEBAB-CASE" => "SUBGROUP-BALLOT-KHR, ROW-BCAST15, INT8X4",
        "Title Case" => "Subgroup Ballot Khr, Row Bcast15, Int8x4",
        "Train-Case" => "Subgroup-Ballot-Khr, Row-Bcast15, Int8x4",
    }
}

#[test]
fn split_digits_makes_a_run_of_digits_a_word() {
    assert_eq!(
        names_under!(rename_all = "snake_case", split_digits),
        "subgroup_ballot_khr, row_bcast_15, int_8_x_4",
    );
}

#[test]
fn affixes_join_only_names_made_from_identifiers() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(prefix = "CL_", suffix = "_KHR", rename_all = "SCREAMING_SNAKE_CASE")]
    enum Status {
        #[enumstr(alias = NoMem, alias = "oom")]
        OutOfMem,
        #[enumstr(rename = "fine")]
        Success,
    }
    assert_eq!(Status::NAMES, ["CL_OUT_OF_MEM_KHR", "fine"]);
    for text in ["CL_OUT_OF_MEM_KHR", "CL_NO_MEM_KHR", "oom"] {
        assert_eq!(Status::from_str(text), Ok(Status::OutOfMem));
    }
    for text in ["OUT_OF_MEM", "CL_oom_KHR", "CL_fine_KHR", "NoMem"] {
        assert!(Status::from_str(text).is_err(), "{text}");
    }
    assert!(matches!(Status::OutOfMem, Status::NoMem));
}

#[test]
fn ignore_case_folds_only_ascii_letters() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(ignore_case)]
    enum Word {
        #[enumstr(alias = "[a]")]
        Straße,
        #[enumstr(rename = "é@")]
        Accent,
    }
    assert_eq!(Word::from_str("sTRAßE"), Ok(Word::Straße));
    assert_eq!(Word::from_str("[A]"), Ok(Word::Straße));
    assert_eq!(Word::Straße.to_str(), "Straße");
    for text in ["STRASSE", "{a}", "É@", "é`"] {
        assert!(Word::from_str(text).is_err(), "{text}");
    }
}

#[test]
fn a_dialect_uses_its_rename_then_its_rule_then_the_name() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(
        rename_all = "snake_case",
        dialect(khronos),
        dialect(sql, rename_all = "UPPERCASE")
    )]
    enum Dim {
        #[enumstr(rename(khronos = "2D", sql = "FLAT"))]
        TwoD,
        SubpassData,
    }
    let spellings = |dim: Dim| [dim.to_str(), dim.to_khronos_str(), dim.to_sql_str()];
    assert_eq!(spellings(Dim::TwoD), ["two_d", "2D", "FLAT"]);
    assert_eq!(
        spellings(Dim::SubpassData),
        ["subpass_data", "subpass_data", "SUBPASSDATA"]
    );
    assert_eq!(Dim::from_str("2D"), Ok(Dim::TwoD));
    assert_eq!(Dim::from_str("SUBPASSDATA"), Ok(Dim::SubpassData));
    assert_eq!(Dim::NAMES, ["two_d", "subpass_data"]);
}

#[test]
fn own_spellings_never_clash() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(ignore_case, dialect(loud, rename_all = "UPPERCASE"))]
    enum Unit {
        #[enumstr(alias = "Byte", alias = "byte", alias = "byte")]
        Byte,
    }
    assert_eq!(Unit::from_str("bYTE"), Ok(Unit::Byte));
}

#[test]
fn a_name_is_never_a_format_string() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Odd {
        #[enumstr(rename = "{0} {{ \" \\ \0")]
        Braces,
    }
    assert_eq!(Odd::Braces.to_string(), "{0} {{ \" \\ \0");
    assert_eq!(Odd::from_str("{0} {{ \" \\ \0"), Ok(Odd::Braces));
}

#[test]
fn names_may_differ_only_in_nuls() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Padded {
        #[enumstr(rename = "ppppppppppppppppppppppppppppppppppppppppppppppppppppppppXxxxxxxx")]
        Short,
        #[enumstr(
            rename = "ppppppppppppppppppppppppppppppppppppppppppppppppppppppppXxxxxxxx\0\0\0\0\0\0\0\0"
        )]
        Long,
        #[enumstr(rename = "ppppppppppppppppppppppppppppppppppppppppppppppppppppppppYyyyyyyy")]
        Other,
        #[enumstr(
            rename = "ppppppppppppppppppppppppppppppppppppppppppppppppppppppppCccccccczzzzzzzz"
        )]
        First,
        #[enumstr(
            rename = "ppppppppppppppppppppppppppppppppppppppppppppppppppppppppDdddddddzzzzzzzz"
        )]
        Second,
    }
    for variant in Padded::iter() {
        assert_eq!(Padded::from_str(variant.to_str()), Ok(variant));
    }
}

#[test]
fn strip_prefix_comes_before_every_rule_and_leaves_written_names_alone() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(strip_prefix = "Vk", prefix = "f_", rename_all = "snake_case")]
    #[enumstr(dialect(loud, rename_all = "UPPERCASE"))]
    enum Format {
        #[enumstr(alias = VkOld)]
        VkVkTwice,
        NotVk,
        #[enumstr(rename = "VkWritten")]
        VkRenamed,
    }

    assert_eq!(Format::NAMES, ["f_vk_twice", "f_not_vk", "VkWritten"]);
    assert_eq!(Format::VkVkTwice.to_loud_str(), "f_VKTWICE");
    assert_eq!(Format::from_str("f_old"), Ok(Format::VkVkTwice));
}

#[test]
fn a_dialect_is_chosen_at_run_time() {
    use enumstr::Value;

    #[derive(EnumStr)]
    #[enumstr(flags = Access, dialect(r#short), dialect(sql, rename_all = "UPPERCASE"), unknown = hex)]
    enum Bit {
        None = 0,
        #[enumstr(rename(short = "r"))]
        Read = 1,
        Write = 2,
    }
    let of_table = |table: &enumstr::Table, dialect, value| {
        Some(table.display_in(dialect, value)?.to_string())
    };
    assert_eq!(of_table(Bit::TABLE, "sql", 2).as_deref(), Some("WRITE"));
    assert_eq!(of_table(Bit::TABLE, "sql", -3).as_deref(), Some("-0x3"));
    assert_eq!(of_table(Access::TABLE, "sql", 0).as_deref(), Some("NONE"));
    assert_eq!(of_table(Access::TABLE, "SQL", 0), None);
    assert_eq!(
        format!("{:>14}", Access::open(19).display_in("short").unwrap()),
        "  r|Write|0x10"
    );
    assert_eq!(Bit::open(1).display_in("short").unwrap().to_string(), "r");
    assert!(Bit::open(1).display_in("").is_none());
}

#[test]
fn a_name_or_an_alias_may_be_empty() {
    #[derive(Debug, PartialEq, serde::Serialize, EnumStr)]
    #[enumstr(names_from = serde)]
    enum Suffix {
        Kilo,
        #[serde(rename = "")]
        None,
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(serde(any))]
    enum Encoding {
        #[enumstr(alias = "")]
        Identity,
        #[enumstr(other)]
        Other(String),
    }

    #[derive(Debug, PartialEq)]
    struct Port(u8);

    #[enumstr::constants(repr = u8)]
    impl Port {
        #[enumstr(rename = "")]
        const ANY: Self = Self(0);
    }

    assert_eq!(
        (Suffix::None.to_str(), const { Suffix::from_str("") }),
        ("", Ok(Suffix::None))
    );
    assert!(Suffix::from_str(" ").is_err());
    assert_eq!(Encoding::from_str(""), Ok(Encoding::Identity));

    assert_eq!(format!("{}|{}", Port::ANY, Port(1)), "|1");
    assert_eq!(["", "1"].map(Port::from_str), [Ok(Port::ANY), Ok(Port(1))]);
}
