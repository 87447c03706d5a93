struct NoRepr(u8);

#[enumstr::constants]
impl NoRepr {
    const A: Self = Self(1);
}

struct WrongRepr(u8);

#[enumstr::constants(repr = u16)]
impl WrongRepr {
    const A: Self = Self(1);
    const B: Self = Self(2);
}

struct WrongNamedRepr {
    raw: i8,
}

#[enumstr::constants(member = raw, repr = u8)]
impl WrongNamedRepr {}

struct Options(u8);

#[enumstr::constants(repr = u8, impls(Clone), serde(list), separator = ",", ignore_cas)]
impl Options {
    #[enumstr(mask)]
    const A: Self = Self(1);
    #[enumstr(rename = "A")]
    const B: Self = Self(2);
    #[enumstr(skip, alias = "c")]
    const C: Self = Self(3);
    #[enumstr(rename = "max")]
    const MAX: u8 = 3;
    const NAMES: Self = Self(4);

    fn name(&self) {}
}

struct Generic<T>(T);

#[enumstr::constants(repr = u8)]
impl<T> Generic<T> {
    #[enumstr(skip)]
    const LEN: usize = 1;
}

#[enumstr::constants(repr = u8)]
impl Copy for Misplaced {}

#[enumstr::constants(repr = u8)]
#[derive(Clone)]
struct Misplaced(u8);

// No use of these types is a further error.
fn main() {
    let _ = (
        NoRepr::A.name(),
        WrongRepr::B.to_string(),
        Options::C.name(),
        Options::MAX,
    );
    let _ = (Generic::<u8>::LEN, Misplaced(1).clone());
}
