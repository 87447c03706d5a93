//! The three laws, on enums with options chosen at random from a fixed seed.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

const IDENTS: [&str; 6] = [
    "Ab",
    "HTTPServer",
    "Row15x2",
    "Err",
    "Z",
    "AVariantWithQuiteALongIdentifier",
];
const RULES: [&str; 6] = [
    "lowercase",
    "camelCase",
    "snake_case",
    "SCREAMING-KEBAB-CASE",
    "Title Case",
    "Train-Case",
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Flags,
    CatchAll,
}

struct Sample {
    kind: Kind,
    repr: &'static str,
    /// The numbers come from `value`, and their type from the `repr` option.
    is_assigned: bool,
    /// A synonym of the first variant comes before it.
    has_synonym: bool,
    /// What a second `catch_all` variant takes.
    ranges: Option<&'static str>,
    options: Vec<String>,
    variants: Vec<Variant>,
}

struct Variant {
    ident: &'static str,
    value: String,
    options: Vec<String>,
    /// Expressions for the texts that stand for it.
    texts: Vec<String>,
    is_skipped: bool,
}

impl Sample {
    fn random(rng: &mut Rng) -> Self {
        let kind = [Kind::Plain, Kind::Flags, Kind::CatchAll][rng.usize(..3)];
        let rule = RULES[rng.usize(..RULES.len())];
        let mut options: Vec<_> = [
            &format!(
                "rename_all = {rule:?}{}",
                if rule != "lowercase" && rng.bool() {
                    ", split_digits"
                } else {
                    ""
                }
            ),
            "prefix = \"p_\"",
            "suffix = \".S\"",
            "strip_prefix = \"A\"",
            "ignore_case",
            "unknown = hex",
            "docs, c_str, property(weight: u8 = 1)",
            // The last form cannot go with a `catch_all`.
            [
                "serde(compact)",
                "serde(text)",
                "serde(repr)",
                "serde(variant)",
            ][rng.usize(..4 - usize::from(kind == Kind::CatchAll))],
            "error(text: usize = str::len)",
            "without(TryFrom<&str>, Into<Repr>)",
            ["without(AsRef, iter, NAMES)", "without(name, iter, NAMES)"]
                [usize::from(kind == Kind::CatchAll)],
        ]
        .into_iter()
        .filter(|_| rng.bool())
        .map(String::from)
        .collect();
        options
            .push(["dialect(d)", "dialect(d, rename_all = \"UPPERCASE\")"][rng.usize(..2)].into());
        if kind != Kind::CatchAll && rng.bool() {
            options.push("kind = Twin".into());
        }
        if kind == Kind::Flags {
            options.push(
                [
                    "flags = Set",
                    "flags = Set, separator = \", \"",
                    "flags = Set, separator = \"++\"",
                    "flags = Set, open",
                    "flags = Set, open, separator = \" \"",
                    "flags = Set, open, unnamed_bits = 0x50",
                ][rng.usize(..6)]
                .into(),
            );
        } else if rng.bool() {
            options.push(
                [
                    "only(text, numbers, Value, VARIANTS, iter)",
                    "vis = pub(crate)",
                    "only(text, Into<Repr>), only(numbers, Value, VARIANTS, iter)",
                ][rng.usize(..3)]
                .into(),
            );
        }
        // A name cannot hold the separator.
        let has_spaces = options.iter().any(|option| option.contains("Title Case"));
        for option in options.iter_mut().filter(|_| has_spaces) {
            *option = option.replace("separator = \" \"", "");
        }

        let mut values = match kind {
            Kind::Flags => vec![0, 1, 2, 4, 8, 64, 3, 6, 0x38],
            _ => vec![0, 2, 8, 16, 90, 120],
        };
        rng.shuffle(&mut values);
        let variants = (0..rng.usize(1..=IDENTS.len()))
            .map(|place| Variant::random(kind, place, values[place], rng));
        let mut variants: Vec<Variant> = variants.collect();
        if kind != Kind::Flags && rng.bool() {
            variants[0].options.push("alias = \"\"".into());
            variants[0].texts.push("\"\"".into());
        }
        let has_auto_bits = kind == Kind::Flags && rng.u8(..4) == 0;
        if has_auto_bits {
            options.push("auto_bits".into());
            let listed = variants.iter_mut().filter(|variant| !variant.is_skipped);
            for (index, variant) in listed.enumerate() {
                variant.take_bit(index);
            }
            for skipped in variants.iter_mut().filter(|variant| variant.is_skipped) {
                skipped.value = format!("-1 - {}", skipped.value);
            }
        }
        // A closed set needs a variant for each bit of a group.
        let listed = variants
            .iter()
            .zip(&values)
            .filter(|(variant, _)| !variant.is_skipped);
        let named: u8 = listed
            .map(|(_, &value)| value)
            .filter(|value| value.is_power_of_two())
            .sum();
        let has_other_bits = values[..variants.len()]
            .iter()
            .any(|value| value & !named != 0);
        if kind == Kind::Flags
            && has_other_bits
            && !options.iter().any(|option| option.contains("open"))
        {
            options.push("open".into());
        }
        let repr = ["u8", "i8", "i32", "u32", "u64"][rng.usize(..5)];
        let is_assigned = has_auto_bits || rng.bool();
        Self {
            kind,
            repr,
            is_assigned,
            has_synonym: is_assigned && !has_auto_bits && rng.bool(),
            ranges: [None, Some("1..=33"), Some("0, catch_all = 100..=127")][rng.usize(..3)],
            options,
            variants,
        }
    }

    /// One line that declares the enum, and `Values`: a copy for `as` to cast.
    fn declaration(&self) -> String {
        let Self { repr, options, .. } = self;
        let variants = |with_options| {
            let declare = |Variant {
                               ident,
                               value,
                               options,
                               ..
                           }: &Variant| match with_options {
                true if self.options.iter().any(|option| option == "auto_bits") => {
                    format!("#[enumstr({})] {ident},", options.join(", "))
                }
                true if self.is_assigned => format!(
                    "#[enumstr(value = {value}, {})] {ident},",
                    options.join(", ")
                ),
                true => format!("#[enumstr({})] {ident} = {value},", options.join(", ")),
                false => format!("{ident} = {value},"),
            };
            self.variants.iter().map(declare).collect::<String>()
        };
        let (integer, last) = match self.is_assigned {
            true => (format!("enumstr(repr = core::primitive::{repr})"), ""),
            false => (format!("repr({repr})"), "= 126"),
        };
        let mut catch_all = format!("#[enumstr(catch_all)] Rest({repr}) {last}");
        if let Some(ranges) = self.ranges {
            catch_all += &format!(", #[enumstr(catch_all = {ranges})] Range({repr})");
        }
        let synonym = match self.has_synonym {
            true => format!(
                "#[enumstr(value = {}, synonym)] Same,",
                self.variants[0].value
            ),
            false => String::new(),
        };
        format!(
            "#[allow(dead_code)] #[derive(Debug, PartialEq, enumstr::EnumStr)] #[enumstr({})] #[{integer}] \
             enum E {{ {synonym} {} {} }} #[allow(dead_code)] enum Values {{ {} }}",
            options.join(", "),
            variants(true),
            if self.kind == Kind::CatchAll {
                &catch_all
            } else {
                ""
            },
            variants(false),
        )
    }

    fn checks(&self) -> String {
        let listed = self.variants.iter().filter(|variant| !variant.is_skipped);
        let rows = listed.map(|Variant { ident, texts, .. }| {
            format!(
                "({ident}, Values::{ident} as {}, [{}])",
                self.repr,
                texts.join(", ")
            )
        });
        let round_trips = match self.kind {
            Kind::Plain => "round_trips!(|raw| Some(E::open(raw)), to_string);",
            Kind::CatchAll => {
                "round_trips!(E::from_repr, to_string); round_trips!(E::from_repr, to_str);"
            }
            Kind::Flags => {
                "round_trips!(|raw| Some(Set::open(raw)), to_string); \
                 round_trips!(Set::from_repr, to_str); round_trips!(Set::from_repr, to_d_str);"
            }
        };
        let has = |start| self.options.iter().any(|option| option.starts_with(start));
        let stores = if has("serde") {
            ["stores!(E::VARIANTS);", "stores!(&E::VARIANTS[1..]);"][usize::from(self.has_synonym)]
        } else {
            ""
        };
        let twin = if has("kind") { "twins!(E);" } else { "" };
        format!(
            "laws!(E, [{}], {}); {round_trips} {stores} {twin}",
            if self.has_synonym { "Same" } else { "" },
            Vec::from_iter(rows).join(", ")
        )
    }
}

impl Variant {
    /// For `auto_bits`. A name that was its old number would now be refused.
    fn take_bit(&mut self, index: usize) {
        self.value = format!("1 << {index}");
        self.options.clear();
        self.texts.truncate(1);
    }

    fn random(kind: Kind, place: usize, value: u8, rng: &mut Rng) -> Self {
        let ident = IDENTS[place];
        let unwrap = if kind == Kind::CatchAll {
            ".unwrap()"
        } else {
            ""
        };
        let mut texts = vec![format!("E::{ident}.to_d_str(){unwrap}")];
        let mut options = Vec::new();
        let is_skipped = place > 0 && rng.u8(..6) == 0;
        // Only a flag's own value may be its name.
        let numeral = if kind == Kind::Flags {
            value
        } else {
            value + 1
        };
        for (option, text) in [
            ("rename = {}", numeral.to_string()),
            ("rename(d = {})", format!("d_{place}_é")),
            ("alias = {}", format!("{numeral:#x}")),
        ] {
            if !is_skipped && rng.u8(..3) == 0 {
                options.push(option.replace("{}", &format!("{text:?}")));
                texts.push(format!("{text:?}"));
            }
        }
        if kind != Kind::Flags && !is_skipped && rng.u8(..4) == 0 {
            options.push(format!("alias = {}..={}", 30 + 4 * place, 32 + 4 * place));
        }
        if kind == Kind::Plain && place == 0 && rng.bool() {
            options.push("catch_all".into());
        }
        options.extend(is_skipped.then(|| "skip".into()));
        let value = if rng.u8(..6) == 0 {
            format!("{value} * 1")
        } else {
            value.to_string()
        };
        Self {
            ident,
            value,
            options,
            texts,
            is_skipped,
        }
    }
}

fn samples(count: usize) -> impl Iterator<Item = Sample> {
    let mut rng = Rng::with_seed(4);
    (0..count).map(move |_| Sample::random(&mut rng))
}

#[test]
fn what_prints_parses_back_and_numbers_are_the_compilers() {
    let checks = samples(90).map(|sample| {
        format!(
            "(|| {{ {} {} }})();\n",
            sample.declaration(),
            sample.checks()
        )
    });
    let source = format!(
        "{}fn main() {{\n{}}}",
        include_str!("sources/laws.rs"),
        checks.collect::<String>()
    );
    Scratch::program("combinations", All, &source).passes("run");
}

#[test]
fn an_ambiguity_is_a_compile_error() {
    let mut rng = Rng::with_seed(5);
    let mut lines = Vec::new();
    for mut sample in samples(60).filter(|sample| sample.variants.len() > 1) {
        let ignores_case = sample.options.iter().any(|option| option == "ignore_case");
        let texts = ["twin", if ignores_case { "TWIN" } else { "twin" }];
        for (variant, text) in sample.variants.iter_mut().zip(texts) {
            let forms = [
                format!("rename = {text:?}"),
                format!("rename(d = {text:?})"),
                format!("alias = {text:?}"),
            ];
            variant.options = vec![rng.choice(forms).unwrap()];
        }
        lines.push(format!("const _: () = {{ {} }};\n", sample.declaration()));
    }
    let errors = Scratch::program("ambiguities", All, &(lines.concat() + "fn main() {}")).errors();
    assert!(
        errors.iter().all(|error| error.contains("twin")),
        "{errors:#?}"
    );
    assert_eq!(errors.len(), 2 * lines.len());
    let lines_with_errors = errors.iter().map(|error| error.split(':').nth(1));
    assert_eq!(BTreeSet::from_iter(lines_with_errors).len(), lines.len());
}
