//! The `e_flags` that a compiler writes for an AMDGPU target ID.

use enumstr::amdgpu::{CodeObjectVersion, ElfFlags, FeatureSetting, Mach, OsAbi, TargetId};

/// A processor alone is a name in a table.
pub fn is_more_than_a_processor(text: &str) -> bool {
    let text = text.to_lowercase();
    text.starts_with("amdgcn-")
        || text.contains("-amdgcn-")
        || text
            .split_once(':')
            .is_some_and(|(processor, _)| Mach::from_str(processor).is_ok())
}

pub fn e_flags(text: &str, layout: CodeObjectVersion) -> Result<u32, String> {
    let target = text
        .to_lowercase()
        .parse::<TargetId>()
        .map_err(|error| error.to_string())?;
    of_target(target, layout)
}

/// Whether clang writes this word for some target, in the newest layout.
pub fn is_written(word: u32) -> bool {
    let newest = CodeObjectVersion::V6;
    let target = ElfFlags::new(OsAbi::Hsa.to_repr(), newest.to_repr(), word).target_id();
    target.is_some_and(|target| of_target(target, newest) == Ok(word))
}

fn of_target(target: TargetId, layout: CodeObjectVersion) -> Result<u32, String> {
    let processor = target.processor();
    let is_generic = processor.to_str().ends_with("-generic");
    if is_generic && layout != CodeObjectVersion::V6 {
        return Err(format!("{processor} needs version 6 of code objects"));
    }
    let all_on = ElfFlags::new(
        OsAbi::Hsa.to_repr(),
        CodeObjectVersion::V4.to_repr(),
        0xf00 | processor.to_u32(),
    );
    let choices = all_on
        .target_id()
        .ok_or_else(|| format!("{processor} is no processor"))?;
    // These have both features, though a program cannot choose each.
    let has_both = processor.to_str().starts_with("gfx125") || processor == Mach::Gfx12_5Generic;

    let mut word = u32::from(is_generic) << 24 | processor.to_u32();
    let features = [
        ("xnack", target.xnack(), choices.xnack()),
        ("sramecc", target.sramecc(), choices.sramecc()),
    ];
    for (position, (name, setting, choice)) in features.into_iter().enumerate() {
        let can_be_chosen = choice == FeatureSetting::On;
        if !can_be_chosen && setting != FeatureSetting::Any {
            return Err(format!("{processor} does not let a program choose {name}"));
        }
        word |= match layout {
            _ if !can_be_chosen && !has_both => 0,
            CodeObjectVersion::V2 | CodeObjectVersion::V3 => {
                u32::from(setting != FeatureSetting::Off) << (8 + position)
            }
            _ => setting.to_u32() << (8 + 2 * position),
        };
    }
    Ok(word)
}
