//! Enums with fields and generics, put together at random from a fixed seed.

use fastrand::Rng;

use crate::scratch::Dependencies::Few;
use crate::scratch::Scratch;

/// A field's type, its default value as `Display` prints it, and whether `Default` gives that value.
///
/// Each type works when `T` is `u8`, `S` is `Disk` and `f` is 2.
const FIELDS: [(&str, &str, bool); 10] = [
    ("u16", "0", true),
    ("T", "0", true),
    ("Box<T>", "0", true),
    ("&'a str", "", true),
    ("&'static str", "", true),
    ("S::E", "false", true),
    ("foreign::E<T>", "0", true),
    ("Len<f>", "2", true),
    ("&'a T", "0", false),
    ("&'b T", "0", false),
];

struct Variant {
    declaration: String,
    value: String,
    text: String,
}

fn random_variant(position: usize, has_defaults: bool, rng: &mut Rng) -> Variant {
    let choices = Vec::from_iter(FIELDS.iter().filter(|field| field.2 || !has_defaults));
    let fields = Vec::from_iter((0..rng.usize(..3)).map(|_| *rng.choice(&choices).unwrap()));
    let (is_named, is_displayed) = (rng.bool(), rng.bool());
    let [mut types, mut values, mut format, mut text] = [const { String::new() }; 4];
    for (at, (ty, printed, has_default)) in fields.into_iter().enumerate() {
        let member = if is_named {
            ["text", "value"][at].into()
        } else {
            at.to_string()
        };
        types += &if is_named {
            format!("{member}: {ty},")
        } else {
            format!("{ty},")
        };
        values += &format!(
            "{member}: {},",
            if *has_default {
                "Default::default()"
            } else {
                "&0"
            }
        );
        format += &format!("<{{{member}}}>");
        text += &format!("<{printed}>");
    }
    let body = if is_named {
        format!("{{ {types} }}")
    } else {
        format!("({types})")
    };
    let display = if is_displayed {
        format!("#[enumstr(display = {format:?})]")
    } else {
        String::new()
    };
    Variant {
        declaration: format!("{display} V{position} {body},"),
        value: format!("V{position} {{ {values} }}"),
        text: if is_displayed {
            text
        } else {
            format!("v{position}")
        },
    }
}

/// A block that declares an enum and checks each variant.
fn random_block(rng: &mut Rng) -> String {
    let (has_defaults, has_kind) = (rng.bool(), rng.bool());
    let variants =
        Vec::from_iter((0..rng.usize(1..5)).map(|at| random_variant(at, has_defaults, rng)));
    let options = [
        (has_defaults, "default_fields, iter, ignore_case,"),
        (has_kind, "kind = K,"),
        (rng.bool(), "docs, c_str, dialect(d), property(p: u8 = 1),"),
    ];
    let options = String::from_iter(
        options
            .into_iter()
            .filter_map(|(is_on, text)| is_on.then_some(text)),
    );
    let mut block = format!(
        "#[derive(enumstr::EnumStr)] #[enumstr(rename_all = \"lowercase\", {options})]
        enum E<'a, 'b, T, S: Store, const f: usize> {{ {} #[enumstr(skip)] Uses(&'a &'b (T, S)) }}
        type Concrete = E<'static, 'static, u8, Disk, 2>;\n",
        String::from_iter(variants.iter().map(|variant| &*variant.declaration)),
    );
    for (position, Variant { value, text, .. }) in variants.iter().enumerate() {
        let name = format!("v{position}");
        block += &format!(
            "let value = Concrete::{value};
            assert_eq!(value.to_str(), {name:?});
            assert_eq!(format!(\"{{value:>20}}\"), {:?});\n",
            format!("{text:>20}"),
        );
        if has_defaults {
            block += &format!(
                "assert_eq!(Concrete::from_str(\"V{position}\").unwrap().to_string(), {text:?});\n"
            );
        }
        if has_kind {
            block += &format!(
                "assert_eq!((value.kind().to_str(), value.kind().to_u32()), ({name:?}, {position}));\n"
            );
        }
    }
    block
}

#[test]
fn generic_enums_print_and_parse_whatever_their_fields() {
    let mut rng = Rng::with_seed(6);
    let blocks =
        String::from_iter((0..60).map(|_| format!("(|| {{ {} }})();\n", random_block(&mut rng))));
    let source = format!(
        "{}fn main() {{\n{blocks}}}",
        include_str!("sources/field_types.rs")
    );
    Scratch::program("fields", Few, &source).passes("run");
}
