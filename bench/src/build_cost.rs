//! The CPU time of debug builds, ours over the peers'.

use std::fmt::Write;

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::scratch::{self, Cost, Crate};

const OUR_DERIVES: &str = "enumstr::EnumStr";
const PEER_DERIVES: &str = "strum::EnumString, strum::IntoStaticStr, strum::Display, \
    strum::AsRefStr, strum::VariantArray, strum::VariantNames, strum::EnumIter, \
    num_enum::TryFromPrimitive, num_enum::IntoPrimitive";
const FLAGS: &str = "200 `flags!` types of 8 flags, all used";
const ROUNDS: usize = 7;

#[derive(Clone, Copy)]
struct Case {
    name: &'static str,
    enums: usize,
    variants: usize,
    /// The values grow by up to this much.
    step: u32,
    /// Whether a function calls each enum's conversions, so that rustc generates their code.
    is_used: bool,
    /// Whether each value is a named constant.
    has_constants: bool,
}

const fn case(name: &'static str, enums: usize, variants: usize, step: u32, is_used: bool) -> Case {
    Case {
        name,
        enums,
        variants,
        step,
        is_used,
        has_constants: false,
    }
}

const COLD: Case = case("from cold, dependencies included", 1, 8, 1, false);
const THOUSAND: Case = case("one enum of 1,000 sparse variants", 1, 1_000, 200, false);
const TEN_THOUSAND: Case = case("one of 10,000", 1, 10_000, 200, false);
const WARM: &[Case] = &[
    case("200 enums of 8 variants", 200, 8, 1, false),
    THOUSAND,
    TEN_THOUSAND,
    case("200 enums of 8 variants, all used", 200, 8, 1, true),
    case("one enum of 1,000, used", 1, 1_000, 200, true),
    Case {
        name: "one enum of 1,000 whose values are constants",
        has_constants: true,
        ..THOUSAND
    },
];

pub fn run(filter: &str) -> Result<()> {
    let ours = Crate::new("ours", &scratch::enumstr_with(&[]))?;
    let peers = Crate::new("peers", scratch::PEERS)?;
    println!("\n| Case | Ours over the peers' | Ours | The peers' |\n|---|---|---|---|");
    for &case in [COLD]
        .iter()
        .chain(WARM)
        .filter(|case| case.name.contains(filter))
    {
        let sides = [
            (&ours, source(case, OUR_DERIVES)),
            (&peers, source(case, PEER_DERIVES)),
        ];
        compare(case.name, &sides, case.name == COLD.name)?;
    }
    if FLAGS.contains(filter) {
        let bitflags = Crate::new("bitflags", "bitflags = '2'")?;
        let ours = (
            &ours,
            flags_source("enumstr::flags", "str::parse", "flags.to_string()"),
        );
        let print = "{ let mut text = String::new(); bitflags::parser::to_writer(&flags, &mut text).ok()?; text }";
        compare(
            FLAGS,
            &[
                ours,
                (
                    &bitflags,
                    flags_source("bitflags::bitflags", "bitflags::parser::from_str", print),
                ),
            ],
            false,
        )?;
    }
    if filter.is_empty() {
        report_extremes(&ours)
    } else {
        Ok(())
    }
}

/// Prints a row. Each side is a crate and its source, ours first.
///
/// The speed of a shared machine drifts. So the sides take turns, and the round with the median ratio counts.
fn compare(name: &str, sides: &[(&Crate, String); 2], is_cold: bool) -> Result<()> {
    let build = |(side, source): &(&Crate, String)| {
        side.write("lib.rs", source)?;
        if is_cold {
            side.run(&["clean"])?;
        }
        side.run(&["build"])
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push([build(&sides[0])?, build(&sides[1])?]);
    }
    let ratio = |[ours, peers]: &[Cost; 2]| ours.cpu_seconds / peers.cpu_seconds;
    rounds.sort_by(|left, right| ratio(left).total_cmp(&ratio(right)));
    let median = &rounds[ROUNDS / 2];
    let [ours, peers] =
        median.map(|cost| format!("{:.2} s, {} MB", cost.cpu_seconds, cost.peak_megabytes));
    println!("| {name} | **{:.2}** | {ours} | {peers} |", ratio(median));
    Ok(())
}

fn report_extremes(ours: &Crate) -> Result<()> {
    let growth = expansion_seconds(ours, TEN_THOUSAND)? / expansion_seconds(ours, THOUSAND)?;
    println!("\nThe macro's own time at 10,000 variants over that at 1,000: {growth:.1}");
    let mut largest = [0.0; 2];
    for (seconds, derives) in largest.iter_mut().zip([OUR_DERIVES, ""]) {
        ours.write("lib.rs", "")?;
        ours.run(&["check"])?;
        ours.write("lib.rs", &source(case("", 1, 65_535, 200, false), derives))?;
        *seconds = ours.run(&["check"])?.cpu_seconds;
    }
    let [derived, bare] = largest;
    println!(
        "`cargo check` at 65,535 variants, over the bare enum: {:.1} ({derived:.1} s, {bare:.1} s)",
        derived / bare
    );
    for features in [
        &[][..],
        &["opencl"],
        &["spirv"],
        &["tables"],
        &["tables", "spirv-grammar"],
    ] {
        let user = Crate::new("features", &scratch::enumstr_with(features))?;
        user.write("lib.rs", "")?;
        let mut best = user.run(&["build"])?.cpu_seconds;
        for _ in 0..3 {
            user.run(&["clean", "--package", "enumstr"])?;
            best = best.min(user.run(&["build"])?.cpu_seconds);
        }
        println!("Building enumstr with the features {features:?}: {best:.2} s");
    }
    Ok(())
}

/// The best time that rustc reports for expanding macros.
fn expansion_seconds(ours: &Crate, case: Case) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..ROUNDS {
        ours.write("lib.rs", &source(case, OUR_DERIVES))?;
        let mut cargo = ours.cargo(&["rustc", "--profile", "check", "--", "-Ztime-passes"]);
        let report = String::from_utf8(cargo.env("RUSTC_BOOTSTRAP", "scratch").output()?.stderr)?;
        let line = report
            .lines()
            .find(|line| line.ends_with("macro_expand_crate"));
        let seconds = line.and_then(|line| line.strip_prefix("time:")?.split(';').next());
        best = best.min(
            seconds
                .context("rustc reported no expansion time")?
                .trim()
                .parse()?,
        );
    }
    Ok(best)
}

fn source(case: Case, derives: &str) -> String {
    const WORDS: &[&str] = &[
        "Load", "Store", "Image", "Atomic", "Group", "Ray", "Matrix", "Convert", "Sample",
    ];
    let mut rng = Rng::with_seed(1);
    let (mut source, mut constants) = (String::new(), String::new());
    for number in 0..case.enums {
        _ = writeln!(
            source,
            "#[derive(Clone, Copy, {derives})]\n#[repr(u32)]\npub enum Enum{number} {{"
        );
        let mut value = 0;
        for variant in 0..case.variants {
            let words: String = (0..rng.usize(1..4))
                .map(|_| WORDS[rng.usize(..WORDS.len())])
                .collect();
            if case.has_constants {
                _ = writeln!(constants, "pub const C{number}_{variant}: u32 = {value};");
                _ = writeln!(source, "    {words}{variant} = C{number}_{variant},");
            } else {
                _ = writeln!(source, "    {words}{variant} = {value},");
            }
            value += rng.u32(1..=case.step);
        }
        source.push_str("}\n");
        if case.is_used {
            _ = writeln!(
                source,
                "pub fn use{number}(text: &str) -> Option<String> {{
                    let parsed: Enum{number} = text.parse().ok()?;
                    Some(Enum{number}::try_from(u32::from(parsed) + 1).ok()?.to_string())
                }}"
            );
        }
    }
    source + &constants
}

/// `parse` names a function from text to a `Result`, and `print` makes a `String` of `flags`.
fn flags_source(macro_path: &str, parse: &str, print: &str) -> String {
    let constants = String::from_iter((0..8).map(|bit| format!("const FLAG_{bit} = 1 << {bit};")));
    String::from_iter((0..200).map(|number| {
        format!(
            "{macro_path}! {{ #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Flags{number}: u32 {{ {constants} }} }}
            pub fn use{number}(text: &str) -> Option<String> {{
                let mut flags: Flags{number} = {parse}(text).ok()?;
                flags.set(Flags{number}::FLAG_1, flags.contains(Flags{number}::FLAG_2 | Flags{number}::FLAG_3));
                Some({print})
            }}\n"
        )
    }))
}
