//! Each cell of the table in `enumstr/src/guide/kinds.md`, empty ones too.

use std::any::type_name_of_val;
use std::fmt::Display;
use std::marker::PhantomData;

use enumstr::{EnumStr, Open};

#[derive(EnumStr)]
#[repr(u8)]
enum Plain {
    A = 1,
    B = 2,
}

#[derive(EnumStr)]
#[repr(u8)]
enum CatchAll {
    A = 1,
    B = 2,
    #[enumstr(catch_all)]
    Unknown(u8),
}

#[derive(EnumStr)]
enum Other {
    A,
    B,
    #[enumstr(other)]
    Unknown(String),
}

struct Constants(u8);

#[enumstr::constants(repr = u8)]
impl Constants {
    const A: Self = Self(1);
    const B: Self = Self(2);
}

enumstr::flags! {
    struct Flags: u8 { const A = 1; const B = 2; }
}

#[derive(EnumStr)]
#[enumstr(flags = ClosedSet)]
#[repr(u8)]
enum ClosedBit {
    A = 1,
    B = 2,
}

#[derive(EnumStr)]
#[enumstr(flags = OpenSet, open)]
#[repr(u8)]
enum OpenBit {
    A = 1,
    B = 2,
}

/// A row of the table, from an expression in which `T` is each kind in turn.
macro_rules! row {
    ($label:expr, $cell:expr) => {
        row!($label, $cell; Plain, CatchAll, Other, Constants, Flags, ClosedSet, OpenSet, Open<Plain>)
    };
    ($label:expr, $cell:expr; $($kind:ty),*) => {
        ($label, vec![$({ type T = $kind; String::from($cell) }),*])
    };
}

/// An inherent item hides that of a trait, so the trait's is found only if the type lacks its own.
macro_rules! items {
    ($($item:ident)*) => {[$({
        #[allow(non_upper_case_globals, reason = "it stands in for a method")]
        trait Lacking { const $item: Lacks = Lacks; }
        impl<T> Lacking for T {}
        row!(concat!("`", stringify!($item), "`"), yes_if(type_name_of_val(&T::$item) != type_name_of_val(&Lacks)))
    }),*]};
}

macro_rules! traits {
    ($($label:literal $bound:path,)*) => {[$({
        struct Probe<T>(PhantomData<T>);
        impl<T: $bound> Probe<T> { const HOLDS: bool = true; }
        #[allow(dead_code, reason = "every kind may have the trait")]
        trait Lacking { const HOLDS: bool = false; }
        impl<T> Lacking for Probe<T> {}
        row!($label, yes_if(Probe::<T>::HOLDS))
    }),*]};
}

struct Lacks;

fn yes_if(holds: bool) -> &'static str {
    if holds { "yes" } else { "" }
}

fn printed(value: Option<impl Display>) -> String {
    value.map_or("error".into(), |value| format!("`{value}`"))
}

fn numbers(label: &'static str, number: u8) -> (&'static str, Vec<String>) {
    let (label, mut cells) = row!(label, printed(<T as enumstr::Value>::from_repr(number)); Plain, CatchAll, Constants, Flags, ClosedSet, OpenSet, Open<Plain>);
    // `Other` has no numbers.
    cells.insert(2, String::new());
    (label, cells)
}

#[test]
fn the_table_of_kinds_is_true() {
    let mut facts = Vec::from(
        items!(to_str name from_str from_name from_bytes to_repr from_repr bits from_bits NAMES iter),
    );
    facts.extend(traits! {
        "`Display`" Display,
        "`FromStr`" std::str::FromStr,
        "`AsRef<str>`" AsRef<str>,
        "`From<u8>`" From<u8>,
        "`Into<u8>`" Into<u8>,
        "`Value`" enumstr::Value,
        "`EnumStr`" EnumStr,
        "`Indexed`" enumstr::Indexed,
        "`FlagSet`" enumstr::FlagSet,
    });
    facts.extend([
        numbers("the number 3", 3),
        numbers("the number 8", 8),
        row!("the text `8`", printed("8".parse::<T>().ok())),
        row!("the text `x`", printed("x".parse::<T>().ok())),
    ]);

    let page = include_str!("../../enumstr/src/guide/kinds.md");
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| |"))
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let mut claims = Vec::new();
    for row in rows {
        let (label, rest) = row["| ".len()..].split_once(" |").unwrap();
        let cells: Vec<_> = rest
            .replace(r"\|", "\0")
            .split_terminator('|')
            .map(|cell| cell.trim().replace('\0', "|"))
            .collect();
        claims.extend(label.split(", ").map(|label| (label, cells.clone())));
    }
    let untrue: Vec<_> = facts.iter().filter(|fact| !claims.contains(fact)).collect();
    assert!(
        untrue.is_empty() && claims.len() == facts.len(),
        "the page must say {untrue:?}"
    );
}
