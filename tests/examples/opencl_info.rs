use std::collections::{BTreeSet, HashMap};
use std::process::Command;

use enumstr::Value;
use enumstr::opencl::{DeviceInfo, PlatformInfo, ValueType};

use support::programs::{fails_with, output, scratch_path};

use crate::example;

#[test]
fn says_so_when_no_opencl_is_installed() {
    fails_with(
        example("opencl_info").args(["--library", "no-such-opencl"]),
        "no OpenCL is installed",
    );
}

#[test]
fn prints_the_strings_that_a_query_points_at() {
    let library = scratch_path(std::env::consts::DLL_EXTENSION);
    output(
        Command::new("rustc")
            .args([
                "--edition=2024",
                "--crate-type=cdylib",
                "tests/examples/data/opencl_driver.rs",
                "-o",
            ])
            .arg(&library),
    );
    let text = output(example("opencl_info").arg("--library").arg(library));
    assert_eq!(
        Vec::from_iter(text.lines().skip(2)),
        [
            r#"CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS "OpenCL.std","DebugInfo""#,
            r#"CL_DEVICE_SPIRV_EXTENSIONS "SPV_KHR_a","SPV_\"b""#
        ],
    );
}

#[test]
#[ignore = "needs clinfo, and PoCL as the only OpenCL platform"]
fn agrees_with_clinfo() {
    // PoCL derives its memory sizes from the memory that is free, unless it has a limit.
    let run = |command: &mut Command| output(command.env("POCL_MEMORY_LIMIT", "1"));
    let ours = run(&mut example("opencl_info"));
    let ours: HashMap<_, _> = ours
        .lines()
        .filter_map(|line| line.split_once(' '))
        .collect();

    let mut compared = BTreeSet::new();
    for line in run(Command::new("clinfo").arg("--raw")).lines() {
        let line = line.trim_start_matches(|character| character != ' ').trim();
        let (name, theirs) = line.split_once(' ').unwrap_or((line, ""));
        let (name, value_type) = match (DeviceInfo::from_str(name), PlatformInfo::from_str(name)) {
            (Ok(query), _) => (query.to_str(), query.value_type()),
            (_, Ok(query)) => (query.to_str(), query.value_type()),
            _ => {
                let is_a_query = name.starts_with("CL_DEVICE_") || name.starts_with("CL_PLATFORM_");
                assert!(
                    !is_a_query,
                    "{name} is not in {:?}",
                    [DeviceInfo::TABLE, PlatformInfo::TABLE]
                );
                continue;
            }
        };
        let mut ours = ours[name].replace(" \"", "\"");
        if name != "CL_DEVICE_SINGLE_FP_CONFIG" {
            // clinfo looks at this bit only for single precision.
            ours = ours.replace("|CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", "");
        }
        assert_eq!(ours, in_our_form(theirs.trim(), value_type), "{name}");
        compared.insert(name);
    }
    println!("compared {} values", compared.len());
    assert!(
        compared.len() >= 80,
        "only {} values were compared",
        compared.len()
    );
}

fn in_our_form(text: &str, value_type: ValueType) -> String {
    let number = |text: &str| match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).unwrap(),
        None => text.parse().unwrap(),
    };
    let version = |text| {
        format!(
            "{}.{}.{}",
            number(text) >> 22,
            number(text) >> 12 & 0x3ff,
            number(text) & 0xfff
        )
    };
    match value_type {
        ValueType::String => format!("{text:?}"),
        ValueType::Uint => number(text).to_string(),
        ValueType::Version => version(text),
        ValueType::SizeArray => text.replace(' ', ","),
        ValueType::PartitionKeyArray => text.replace(" | ", ","),
        ValueType::NameVersionArray => {
            // `name:0x400000 name:0x400000`, where a name may hold spaces.
            let (mut rest, mut items) = (text, Vec::new());
            while let Some((name, after)) = rest.split_once(':') {
                let (number, after) = after.split_once(' ').unwrap_or((after, ""));
                items.push(format!("{{{name:?},{}}}", version(number)));
                rest = after;
            }
            items.join(",")
        }
        _ if text.is_empty() => "0".into(),
        _ => text.replace(" | ", "|"),
    }
}
