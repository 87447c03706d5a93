use std::ops::{Range, RangeFrom, RangeToInclusive};

use enumstr::EnumStr;

trait Choice {
    type First<A, B>;
}

impl Choice for () {
    type First<A, B> = A;
}

#[derive(EnumStr)]
#[repr(u8)]
enum Cast {
    Projected = 1 as <() as Choice>::First<u8, u16>,
    Compared = (1 < 2) as u8 + 1,
    Chosen = if 1 < 2 { 4 } else { 5 } | size_of::<Result<u8, u8>>() as u8,
    Last,
}

fn same(number: u8) -> Result<u8, u8> {
    Ok(number)
}

#[derive(EnumStr)]
#[enumstr(property(check: fn(u8) -> Result<u8, u8> = same as fn(u8) -> Result<u8, u8>, less: bool = 1 < 2))]
#[enumstr(property(span: fn(u8, u8) -> Range<u8> = |from, to| from..to, list: &'static [u8] = &[1, 2]))]
#[enumstr(property(from: RangeFrom<usize> = size_of::<Result<u8, u8>>().., to: RangeToInclusive<u8> = ..=1 << 2))]
enum Holder {
    Usual,
    #[enumstr(with(check = |number| -> Result<u8, u8> { Err(number) }, less = 2 < 1, from = 1 << 3..))]
    Own,
}

fn main() {
    assert_eq!(Cast::iter().map(u8::from).collect::<Vec<_>>(), [1, 2, 6, 7]);
    let (usual, own) = (Holder::Usual, Holder::Own);
    assert_eq!([usual.check()(3), own.check()(3)], [Ok(3), Err(3)]);
    assert_eq!([usual.less(), own.less()], [true, false]);
    assert_eq!([usual.from(), own.from()], [2.., 8..]);
    assert_eq!(
        (own.span()(1, 2), own.list(), own.to()),
        (1..2, &[1, 2][..], ..=4)
    );
}
