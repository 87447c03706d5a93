//! `enumstr inspect --needs` beside `spirv-val`: a valid module lacks nothing.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use enumstr::spirv::{Capability, Extension};

use support::programs::{files_in, output, scratch_path};

use crate::{inspect, sample_modules};

/// The needs of a module, if it is valid. It must meet each.
#[track_caller]
fn needs_if_valid(module: &Path) -> Option<String> {
    Command::new("spirv-val")
        .arg(module)
        .output()
        .unwrap()
        .status
        .success()
        .then_some(())?;
    let text = output(Command::new("spirv-dis").arg(module));
    let after = |start| {
        text.lines()
            .filter_map(move |line| line.trim().strip_prefix(start))
    };
    let version = after("; Version: ").next().unwrap();
    let mut declared =
        HashSet::<&str>::from_iter(after("OpExtension ").map(|name| name.trim_matches('"')));
    let mut capabilities =
        Vec::from_iter(after("OpCapability ").map(|name| Capability::from_str(name).unwrap()));
    while let Some(capability) = capabilities.pop() {
        declared.insert(capability.to_khronos_str());
        capabilities.extend(capability.availability().capabilities());
    }

    let needs = output(inspect().arg("--needs").arg(module));
    for line in needs.lines() {
        let need = line.split(':').next().unwrap();
        let is_met = match need.split_once("version ") {
            Some(("at most ", last)) => version <= last,
            Some((_, first)) => version >= first,
            None => false,
        };
        assert!(
            is_met || need.split([' ', ',']).any(|word| declared.contains(word)),
            "{line}\n{text}"
        );
    }
    Some(needs)
}

/// `declarations` are capabilities and extensions, as words.
#[track_caller]
fn assembled(minor: u32, declarations: &str, body: &str) -> Option<String> {
    let (extensions, capabilities): (Vec<_>, Vec<_>) = declarations
        .split_whitespace()
        .partition(|word| word.starts_with("SPV_"));
    let capabilities = capabilities
        .iter()
        .map(|name| format!("OpCapability {name}\n"));
    let extensions = extensions
        .iter()
        .map(|name| format!("OpExtension \"{name}\"\n"));
    let start = String::from_iter(capabilities.chain(extensions));
    let (source, module) = (scratch_path("spvasm"), scratch_path("spv"));
    fs::write(&source, format!("OpCapability Shader\nOpCapability Linkage\n{start}OpMemoryModel Logical GLSL450\n{body}")).unwrap();
    let options = ["--target-env", &format!("spv1.{minor}"), "-o"];
    let run = Command::new("spirv-as")
        .args(options)
        .args([&module, &source])
        .output()
        .unwrap();
    run.status.success().then(|| needs_if_valid(&module))?
}

fn in_function(types: &str, instructions: &str) -> String {
    format!(
        "%void = OpTypeVoid\n%fn = OpTypeFunction %void\n%uint = OpTypeInt 32 0\n%float = OpTypeFloat 32\n\
         %zero = OpConstant %uint 0\n%subgroup = OpConstant %uint 3\n{types}\n\
         %main = OpFunction %void None %fn\n%start = OpLabel\n{instructions}\nOpReturn\nOpFunctionEnd"
    )
}

#[test]
#[ignore = "needs spirv-val, and Khronos' sample modules"]
fn the_samples_lack_nothing() {
    let samples = sample_modules();
    assert!(
        samples
            .iter()
            .filter_map(|module| needs_if_valid(module))
            .count()
            >= 4
    );
}

#[test]
#[ignore = "needs spirv-val and glslang"]
fn shaders_lack_nothing() {
    let module = scratch_path("spv");
    for source in files_in("tests/data/spirv", "glsl") {
        output(
            Command::new("glslang")
                .args(["--target-env", "vulkan1.3", "-o"])
                .args([&module, &source]),
        );
        assert!(!needs_if_valid(&module).unwrap().contains("Distance"));
    }
}

#[test]
#[ignore = "needs spirv-as and spirv-val"]
fn an_extension_stands_in_for_what_the_grammar_asks() {
    let demote = in_function("", "OpDemoteToHelperInvocation");
    let needs = assembled(
        0,
        "DemoteToHelperInvocation SPV_EXT_demote_to_helper_invocation",
        &demote,
    );
    assert!(needs.unwrap().starts_with("version 1.0\n"));

    let add = in_function(
        "%half = OpTypeFloat 16\n%pair = OpTypeVector %half 2\n%pointer = OpTypePointer Workgroup %pair\n\
         %shared = OpVariable %pointer Workgroup\n%null = OpConstantNull %pair",
        "%sum = OpAtomicFAddEXT %pair %shared %subgroup %zero %null",
    );
    assembled(
        0,
        "Float16 AtomicFloat16VectorNV SPV_NV_shader_atomic_fp16_vector",
        &add,
    )
    .unwrap();
    let reduce = in_function(
        "",
        "%sum = OpGroupIAddNonUniformAMD %uint %subgroup Reduce %zero",
    );
    assembled(0, "SPV_AMD_shader_ballot", &reduce).unwrap();
}

#[test]
#[ignore = "needs spirv-as and spirv-val"]
fn a_width_or_a_vector_size_needs_its_capability() {
    for (declaration, capability) in [
        ("OpTypeInt 8 0", "Int8"),
        ("OpTypeInt 16 1", "Int16"),
        ("OpTypeInt 64 0", "Int64"),
        ("OpTypeFloat 16", "Float16"),
        ("OpTypeFloat 64", "Float64"),
        ("OpTypeVector %uint 8", "Vector16"),
    ] {
        let body = format!("%uint = OpTypeInt 32 0\n%type = {declaration}");
        assert_eq!(assembled(6, "", &body), None);
        let needs = assembled(6, capability, &body).unwrap();
        assert!(
            needs.contains(&format!("capability {capability}")),
            "{needs}"
        );

        // Whatever else makes the module valid must be among the choices.
        let names = Capability::iter().map(|other| other.to_khronos_str());
        for other in names.filter(|name| {
            ["8", "16", "64", "Vector", "Integers"]
                .iter()
                .any(|part| name.contains(part))
        }) {
            let extension = Capability::from_str(other)
                .unwrap()
                .availability()
                .extensions()
                .first();
            assembled(
                6,
                &format!(
                    "{other} {}",
                    extension.map_or("", Extension::to_khronos_str)
                ),
                &body,
            );
        }
        for extension in
            Extension::iter().filter(|extension| extension.to_str().starts_with("SPV_AMD"))
        {
            assembled(6, extension.to_khronos_str(), &body);
        }
    }
}

#[test]
#[ignore = "needs spirv-as and spirv-val"]
fn each_extension_needs_the_first_version_that_is_valid() {
    for extension in Extension::iter() {
        let valid = (0..=6)
            .find_map(|minor| Some((minor, assembled(minor, extension.to_khronos_str(), "")?)));
        let (minor, needs) = valid.unwrap();
        assert!(
            needs.starts_with(&format!("version 1.{minor}")),
            "{extension}: {needs}"
        );
    }
}

#[test]
#[ignore = "needs spirv-as and spirv-val"]
fn each_capability_is_met_in_the_oldest_version_that_has_it() {
    let valid = Capability::iter().filter_map(|capability| {
        let extension = capability
            .availability()
            .extensions()
            .last()
            .map_or("", Extension::to_khronos_str);
        (0..=6).find_map(|minor| {
            assembled(
                minor,
                &format!("{} {extension}", capability.to_khronos_str()),
                "",
            )
        })
    });
    assert!(valid.count() > 250);
}
