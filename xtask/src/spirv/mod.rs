//! SPIRV-Headers' grammars and its registry of generators.

mod compare;
mod generate;
mod json;
pub mod reserved;

use std::fs;

use anyhow::{Context, Result};
use enumstr::spirv::InstructionSet::{self, *};

use self::json::Grammar;
use crate::places::Places;
use crate::read;
use crate::report::Report;

/// Each `extinst.NAME.grammar.json`. Of two versions of a set, the newer comes first.
const SETS: &[(&str, InstructionSet)] = &[
    ("glsl.std.450", GlslStd450),
    ("opencl.std.100", OpenClStd),
    ("debuginfo", DebugInfo),
    ("opencl.debuginfo.100", OpenClDebugInfo),
    ("nonsemantic.shader.debuginfo", ShaderDebugInfo),
    ("nonsemantic.shader.debuginfo.100", ShaderDebugInfo),
    ("nonsemantic.clspvreflection", ClspvReflection),
    ("nonsemantic.vkspreflection", VkspReflection),
    ("nonsemantic.debugprintf", DebugPrintf),
    ("nonsemantic.debugbreak", DebugBreak),
    ("nonsemantic.graph.debuginfo", GraphDebugInfo),
    ("spv-amd-gcn-shader", AmdGcnShader),
    ("spv-amd-shader-ballot", AmdShaderBallot),
    (
        "spv-amd-shader-explicit-vertex-parameter",
        AmdShaderExplicitVertexParameter,
    ),
    ("spv-amd-shader-trinary-minmax", AmdShaderTrinaryMinmax),
    ("tosa.001000.1", Tosa),
    ("arm.motion-engine.100", ArmMotionEngine),
    (
        "arm.experimental-ml-operations",
        ArmExperimentalMlOperations,
    ),
];

pub struct Upstream {
    /// The core grammar first.
    grammars: Vec<Grammar>,
    generators: Vec<Generator>,
    /// The text of `reserved::PATH`.
    pub reserved: String,
}

struct Generator {
    number: u32,
    vendor: String,
    tool: String,
}

impl Upstream {
    pub fn read(places: &Places, report: &mut Report) -> Result<Self> {
        let folder = &places.grammars;
        let file_of = |set| format!("extinst.{set}.grammar.json");
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            if file.starts_with("extinst.") && !SETS.iter().any(|(set, _)| file == file_of(set)) {
                report.add("new sets: add each to `InstructionSet`, and to `SETS` in xtask/src/spirv/mod.rs", file);
            }
        }
        let mut grammars = vec![Grammar::read(
            &folder.join("spirv.core.grammar.json"),
            None,
        )?];
        for (name, set) in SETS {
            grammars.push(Grammar::read(&folder.join(file_of(name)), Some(*set))?);
        }
        let path = &places.generators;
        let registry = read(path)?;
        let of_registry = || {
            let registry = roxmltree::Document::parse(&registry)?;
            anyhow::Ok(Self {
                grammars,
                generators: generators(&registry)?,
                reserved: reserved::generate(&registry)?,
            })
        };
        of_registry().with_context(|| path.display().to_string())
    }
}

fn generators(registry: &roxmltree::Document) -> Result<Vec<Generator>> {
    let ids = registry
        .descendants()
        .filter(|node| node.has_tag_name("id"));
    ids.map(|id| {
        let word = |name| id.attribute(name).unwrap_or_default().to_owned();
        Ok(Generator {
            number: word("value")
                .parse()
                .with_context(|| format!("the generator {:?}", word("value")))?,
            vendor: word("vendor"),
            tool: word("tool"),
        })
    })
    .collect()
}
