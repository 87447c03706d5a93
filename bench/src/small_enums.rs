//! The bytes that 30 small types add to a program, over those of hand-written `match`es.

use std::fmt::Write;

use anyhow::Result;
use fastrand::Rng;

use crate::image::{Image, Machine};
use crate::scratch::{self, Crate};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Values,
    Ranges,
    Discriminants,
    Newtype,
    Plain,
}

/// What a program does with its types, besides converting their numbers.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Numbers,
    PrintsAll,
    PrintsHalf,
    /// Nothing else in the program pads a string, and the hand-written `Display` does not either.
    PrintsHalfWithoutPad,
}

struct Sample {
    integer: &'static str,
    /// Each name, with its number. No number is 255.
    rows: Vec<(String, u32)>,
}

/// Every program has core's formatting of integers already.
const PRELUDE: &str = r#"
    use core::fmt::{self, Display, Write};
    struct Sink;
    impl Write for Sink {
        fn write_str(&mut self, text: &str) -> fmt::Result { black_box(text); Ok(()) }
    }
    #[inline(never)]
    fn show(value: &dyn Display) { _ = write!(Sink, "{value}"); }
    fn show_others() {  show(&black_box(0_u8)); show(&black_box(0_u16)); show(&black_box(0_u32)); }
"#;

/// `filter` chooses machines and levels, as in `Cortex-M4 at z`.
pub fn run(filter: &str) -> Result<()> {
    let (program, samples) = (Crate::new("small", &scratch::enumstr_with(&[]))?, samples());
    println!(
        "\n| Machine | Declared with | Numbers | All print | Half print | Half print, no `pad` |\n|---|---|---|---|---|---|"
    );
    for (machine, level) in [
        (Machine::CortexM4, "s"),
        (Machine::CortexM4, "z"),
        (Machine::Host, "s"),
    ] {
        if !format!("{} at {level}", machine.name()).contains(filter) {
            continue;
        }
        let image = Image {
            program: &program,
            machine,
            level,
        };
        let with_pad = image.size(PRELUDE, start(Use::Numbers))?;
        let without_pad = image.size(PRELUDE, start(Use::PrintsHalfWithoutPad))?;
        for (form, words) in [
            (Form::Values, "`value` and `catch_all`"),
            (Form::Ranges, "`value` and three ranges"),
            (Form::Discriminants, "discriminants and `catch_all`"),
            (Form::Newtype, "`constants`"),
            (Form::Plain, "discriminants alone"),
        ] {
            let mut row = format!("| {} at `{level}` | {words} |", machine.name());
            for uses in [
                Use::Numbers,
                Use::PrintsAll,
                Use::PrintsHalf,
                Use::PrintsHalfWithoutPad,
            ] {
                let empty = if uses == Use::PrintsHalfWithoutPad {
                    without_pad
                } else {
                    with_pad
                };
                let added = |declare: fn(&Sample, Form) -> String| {
                    let (items, body) = source(&samples, form, declare, uses);
                    image.size(&items, &body).map(|size| size - empty)
                };
                let (ours, theirs) = (added(derived)?, added(by_hand)?);
                write!(
                    row,
                    " **{:.2}** ({ours}, {theirs}) |",
                    ours as f64 / theirs as f64
                )?;
            }
            println!("{row}");
        }
    }
    Ok(())
}

fn start(uses: Use) -> &'static str {
    match uses {
        Use::PrintsHalfWithoutPad => "show_others();",
        _ => r#"show_others(); show(&black_box(""));"#,
    }
}

/// As in a network stack: 1 to 20 names, mostly in a `u8`, and four in ten with scattered numbers.
fn samples() -> Vec<Sample> {
    const WORDS: [&str; 10] = [
        "echo", "reply", "time", "exceeded", "bad", "header", "port", "no", "route", "option",
    ];
    let mut rng = Rng::with_seed(1);
    let sample = |position: u32| {
        let (integer, step) = match (position % 15, position % 5 < 2) {
            (0, _) => ("u16", 3000),
            (7, _) => ("u32", 1),
            (_, is_scattered) => ("u8", if is_scattered { 12 } else { 1 }),
        };
        let (len, mut number) = (
            if position == 1 {
                20
            } else {
                rng.u32(1..=20).min(rng.u32(1..=20))
            },
            rng.u32(..2),
        );
        let rows = (0..len).map(|row| {
            let [first, second] = [(); 2].map(|()| WORDS[rng.usize(..WORDS.len())]);
            let own = number;
            number += rng.u32(1..=step);
            (format!("{first} {second} {row}"), own)
        });
        Sample {
            integer,
            rows: rows.collect(),
        }
    };
    (0..30).map(sample).collect()
}

fn source(
    samples: &[Sample],
    form: Form,
    declare: fn(&Sample, Form) -> String,
    uses: Use,
) -> (String, String) {
    let (mut items, mut body) = (String::from(PRELUDE), String::from(start(uses)));
    for (position, sample) in samples.iter().enumerate() {
        let (declaration, integer) = (declare(sample, form), sample.integer);
        let convert = if form == Form::Plain {
            "let Some(value) = T::from_repr(number) else { return };"
        } else {
            "let value = T::from(number);"
        };
        let displays = uses == Use::PrintsAll || uses != Use::Numbers && position % 2 == 1;
        let display = if displays {
            "show(&black_box(value));"
        } else {
            ""
        };
        _ = writeln!(
            items,
            "mod m{position} {{ use super::*; {declaration}
                #[inline(never)] pub fn run(number: {integer}) {{ {convert} black_box({integer}::from(black_box(value))); {display} }}
            }}"
        );
        _ = write!(body, "m{position}::run(black_box(0));");
    }
    if uses == Use::PrintsHalfWithoutPad {
        items = items.replace("f.pad(", "f.write_str(");
    }
    (items, body)
}

fn each(sample: &Sample, text: impl Fn(String, &str, u32) -> String) -> String {
    let rows = sample.rows.iter().enumerate();
    rows.map(|(row, (name, number))| text(format!("V{row}"), name, *number))
        .collect()
}

fn derived(sample: &Sample, form: Form) -> String {
    let integer = sample.integer;
    let members = each(sample, |ident, name, number| match form {
        Form::Values | Form::Ranges => {
            format!("#[enumstr(value = {number}, rename = {name:?})] {ident},")
        }
        Form::Discriminants | Form::Plain => {
            format!("#[enumstr(rename = {name:?})] {ident} = {number},")
        }
        Form::Newtype => {
            format!("#[enumstr(rename = {name:?})] pub const {ident}: Self = Self({number});")
        }
    });
    let (derive, unknown) = (
        "#[derive(Clone, Copy, enumstr::EnumStr)]",
        format!("#[enumstr(catch_all)] Unknown({integer})"),
    );
    match form {
        Form::Values => {
            format!("{derive} #[enumstr(repr = {integer})] pub enum T {{ {members} {unknown} }}")
        }
        Form::Ranges => format!(
            "{derive} #[enumstr(repr = {integer})] pub enum T {{ {members} {unknown},
                #[enumstr(catch_all = 200..=239)] Private({integer}),
                #[enumstr(catch_all = 240..=250, catch_all = 255)] Reserved({integer}),
            }}"
        ),
        Form::Discriminants => {
            format!("{derive} #[repr({integer})] pub enum T {{ {members} {unknown} = 255 }}")
        }
        Form::Plain => format!("{derive} #[repr({integer})] pub enum T {{ {members} }}"),
        Form::Newtype => format!(
            "#[derive(Clone, Copy)] pub struct T({integer}); #[enumstr::constants(repr = {integer}, impls(From))] impl T {{ {members} }}"
        ),
    }
}

fn by_hand(sample: &Sample, form: Form) -> String {
    let integer = sample.integer;
    let numbered = each(sample, |ident, _, number| format!("{ident} = {number},"));
    let from = each(sample, |ident, _, number| {
        format!("{number} => T::{ident},")
    });
    let to = each(sample, |ident, _, number| {
        format!("T::{ident} => {number},")
    });
    let names = each(sample, |ident, name, _| {
        format!("T::{ident} => f.pad({name:?}),")
    });
    let impls = |from: &str, to: &str, last_arm: &str| {
        format!(
            "{from} impl From<T> for {integer} {{ fn from(value: T) -> Self {{ {to} }} }}
            impl Display for T {{ fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {{ match *self {{ {names} {last_arm} }} }} }}"
        )
    };
    let from_any = |body: &str| {
        format!("impl From<{integer}> for T {{ fn from(n: {integer}) -> Self {{ {body} }} }}")
    };
    let with_unknown = impls(
        &from_any(&format!("match n {{ {from} _ => T::Unknown(n) }}")),
        &format!("match value {{ {to} T::Unknown(n) => n }}"),
        "T::Unknown(n) => n.fmt(f)",
    );
    let declaration = match form {
        Form::Values => format!(
            "pub enum T {{ {} Unknown({integer}) }} {with_unknown}",
            each(sample, |ident, _, _| ident + ",")
        ),
        Form::Ranges => {
            let ranges = "200..=239 => T::Private(n), 240..=250 | 255 => T::Reserved(n)";
            let any = "T::Unknown(n) | T::Private(n) | T::Reserved(n)";
            format!(
                "pub enum T {{ {} Unknown({integer}), Private({integer}), Reserved({integer}) }} {}",
                each(sample, |ident, _, _| ident + ","),
                impls(
                    &from_any(&format!(
                        "match n {{ {from} {ranges}, _ => T::Unknown(n) }}"
                    )),
                    &format!("match value {{ {to} {any} => n }}"),
                    &format!("{any} => n.fmt(f)"),
                )
            )
        }
        Form::Discriminants => format!(
            "#[repr({integer})] pub enum T {{ {numbered} Unknown({integer}) = 255 }} {with_unknown}"
        ),
        Form::Plain => {
            let from = format!(
                "impl T {{ fn from_repr(n: {integer}) -> Option<T> {{ Some(match n {{ {from} _ => return None }}) }} }}"
            );
            format!(
                "#[repr({integer})] pub enum T {{ {numbered} }} {}",
                impls(&from, "value as Self", "")
            )
        }
        Form::Newtype => {
            let constants = each(sample, |ident, _, number| {
                format!("pub const {ident}: Self = Self({number});")
            });
            format!(
                "#[derive(PartialEq)] pub struct T({integer}); impl T {{ {constants} }} {}",
                impls(&from_any("T(n)"), "value.0", "T(n) => n.fmt(f)")
            )
        }
    };
    format!("#[derive(Clone, Copy)] {declaration}")
}
