//! The traits, and `Table`.

use enumstr::{EnumStr, FlagSet, Table, Value};

#[derive(Debug, PartialEq, EnumStr)]
#[enumstr(flags = Styles, dialect(css))]
#[repr(u8)]
enum Style {
    Bold = 1,
    #[enumstr(alias = "slanted", rename(css = "oblique"))]
    Italic = 4,
}

#[test]
fn the_traits_reach_the_inherent_items() {
    fn number_of<T: Value>(text: &str) -> Option<T::Repr> {
        T::from_repr(T::from_bytes(text.as_bytes())?.to_repr()).map(|value| value.to_repr())
    }
    fn names<T: EnumStr>() -> [Vec<&'static str>; 3] {
        let by_value = T::iter().map(|variant| variant.to_str());
        [
            T::NAMES.to_vec(),
            T::VARIANTS.iter().map(T::to_str).collect(),
            by_value.collect(),
        ]
    }
    fn table<T: FlagSet>() -> &'static Table {
        T::TABLE
    }
    assert_eq!(number_of::<Style>("slanted"), Some(4));
    assert_eq!(number_of::<Style>("Bold|Italic"), None);
    assert_eq!(number_of::<Styles>("Bold|Italic"), Some(5));
    assert_eq!(names::<Style>(), [["Bold", "Italic"]; 3]);
    assert!(table::<Styles>().is_set());
}

#[test]
fn a_table_describes_its_type() {
    for (table, name, is_set) in [
        (Style::TABLE, "Style", false),
        (Styles::TABLE, "Styles", true),
    ] {
        assert_eq!(
            (table.name(), table.module(), table.is_set()),
            (name, "derive::generic", is_set)
        );
        assert_eq!(
            format!("{table:?}"),
            format!("Table(derive::generic::{name})")
        );
        let entries = table
            .entries()
            .map(|entry| (entry.name(), entry.aliases().to_vec(), entry.value()));
        assert_eq!(
            Vec::from_iter(entries),
            [
                ("Bold", vec![], 1),
                ("Italic", vec!["oblique", "slanted"], 4)
            ],
        );
    }
}

#[test]
fn a_table_prints_and_parses_as_open_does() {
    assert_eq!(
        [4, 5].map(|value| Style::TABLE.display(value).to_string()),
        ["Italic", "5"]
    );
    assert_eq!(format!("{:>8}", Styles::TABLE.display(3)), "  Bold|2");
    assert_eq!(Styles::TABLE.parse("oblique | 2"), Ok(6));
    assert_eq!(Style::TABLE.parse("255"), Ok(255));
    assert!(Style::TABLE.parse("256").is_err());
}

#[test]
fn a_table_never_truncates_a_number() {
    for table in [Style::TABLE, Styles::TABLE] {
        assert_eq!(
            [257, -255].map(|value| table.display(value).to_string()),
            ["257", "-255"]
        );
    }
}

#[test]
fn a_signed_sets_table_takes_the_value_or_its_bit_pattern() {
    #[derive(EnumStr)]
    #[enumstr(flags = Signs)]
    #[repr(i8)]
    enum Sign {
        Top = -128,
    }
    assert_eq!(Signs::TABLE.parse("Top"), Ok(-128));
    assert_eq!(
        [-128, 128].map(|value| Signs::TABLE.display(value).to_string()),
        ["Top"; 2]
    );
    assert_eq!(Sign::TABLE.display(128).to_string(), "128");
}

#[rustversion::since(1.89)]
#[test]
fn a_u128_travels_as_its_bit_pattern() {
    #[derive(EnumStr)]
    #[enumstr(flags = Wides)]
    #[repr(u128)]
    enum Wide {
        Top = 1 << 127,
    }
    assert_eq!(Wide::TABLE.parse("Top"), Ok(i128::MIN));
    assert_eq!(Wide::TABLE.display(-1).to_string(), u128::MAX.to_string());
    assert_eq!(Wide::TABLE.parse(&u128::MAX.to_string()), Ok(-1));
    assert_eq!(Wides::TABLE.display(i128::MIN + 1).to_string(), "Top|1");
    assert_eq!(Wides::all().to_str(), "Top");
}

#[test]
fn a_tables_module_is_its_whole_path() {
    mod inner {
        #[derive(enumstr::EnumStr)]
        pub enum Nested {}
    }
    assert_eq!(inner::Nested::TABLE.module(), "derive::generic::inner");
}
