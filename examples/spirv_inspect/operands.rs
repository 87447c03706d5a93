//! Which operands of an instruction are enums, and their text.

use enumstr::spirv::*;

/// The Khronos name of a plain enum's value, or the number.
macro_rules! name {
    ($Enum:ident, $word:expr) => {{
        let word: u32 = *$word;
        $Enum::from_u32(word)
            .map_or_else(|| word.to_string(), |known| known.to_khronos_str().into())
    }};
}

/// The Khronos names of a mask's bits, and then its unknown bits as a number.
macro_rules! mask {
    ($Set:ident, $word:expr) => {{
        let mask = $Set::open(*$word);
        match (mask.known_bits(), mask.unknown_bits()) {
            (known, 0) => known.to_khronos_str().to_string(),
            (known, unknown) if known.is_empty() => unknown.to_string(),
            (known, unknown) => format!("{}|{unknown}", known.to_khronos_str()),
        }
    }};
}

/// `None` if an enum operand that the instruction must have is missing.
pub fn decode(opcode: Opcode, words: &[u32]) -> Option<Vec<String>> {
    let memory_access = |at: usize| words.get(at).map(|word| mask!(MemoryAccess, word));
    Some(match opcode {
        Opcode::OpCapability => vec![name!(Capability, words.first()?)],
        Opcode::OpSource => vec![name!(SourceLanguage, words.first()?)],
        Opcode::OpMemoryModel => vec![
            name!(AddressingModel, words.first()?),
            name!(MemoryModel, words.get(1)?),
        ],
        Opcode::OpEntryPoint => vec![name!(ExecutionModel, words.first()?)],
        Opcode::OpExecutionMode => execution_mode(words.get(1..)?)?,
        Opcode::OpDecorate => decoration(words.get(1..)?)?,
        Opcode::OpMemberDecorate => decoration(words.get(2..)?)?,
        Opcode::OpTypePointer => vec![name!(StorageClass, words.get(1)?)],
        Opcode::OpTypeImage => {
            let mut operands = vec![name!(Dim, words.get(2)?), name!(ImageFormat, words.get(7)?)];
            operands.extend(words.get(8).map(|word| name!(AccessQualifier, word)));
            operands
        }
        Opcode::OpVariable => vec![name!(StorageClass, words.get(2)?)],
        Opcode::OpFunction => vec![mask!(FunctionControl, words.get(2)?)],
        Opcode::OpLoopMerge => vec![mask!(LoopControl, words.get(2)?)],
        Opcode::OpSelectionMerge => vec![mask!(SelectionControl, words.get(1)?)],
        Opcode::OpLoad => Vec::from_iter(memory_access(3)),
        Opcode::OpStore => Vec::from_iter(memory_access(2)),
        _ => Vec::new(),
    })
}

fn execution_mode(words: &[u32]) -> Option<Vec<String>> {
    let (mode, parameters) = words.split_first()?;
    let mut operands = vec![name!(ExecutionMode, mode)];
    if *mode == ExecutionMode::NamedMaximumRegistersINTEL.to_u32() {
        operands.push(name!(NamedMaximumNumberOfRegisters, parameters.first()?));
    }
    Some(operands)
}

fn decoration(words: &[u32]) -> Option<Vec<String>> {
    let (kind, parameters) = words.split_first()?;
    let (first, second) = (parameters.first(), parameters.get(1));
    let parameter = match Decoration::from_u32(*kind) {
        Some(Decoration::BuiltIn) => name!(BuiltIn, first?),
        Some(Decoration::FuncParamAttr) => name!(FunctionParameterAttribute, first?),
        Some(Decoration::FPRoundingMode) => name!(FPRoundingMode, first?),
        Some(Decoration::FPFastMathMode) => mask!(FPFastMathMode, first?),
        Some(Decoration::LinkageAttributes) => name!(LinkageType, after_string(parameters)?),
        Some(Decoration::FunctionRoundingModeINTEL) => name!(FPRoundingMode, second?),
        Some(Decoration::FunctionDenormModeINTEL) => name!(FPDenormMode, second?),
        Some(Decoration::FunctionFloatingPointModeINTEL) => name!(FPOperationMode, second?),
        Some(Decoration::MMHostInterfaceReadWriteModeALTERA) => name!(AccessQualifier, first?),
        Some(Decoration::HostAccessINTEL) => name!(HostAccessQualifier, first?),
        Some(Decoration::InitModeALTERA) => name!(InitializationModeQualifier, first?),
        Some(Decoration::CacheControlLoadINTEL) => name!(LoadCacheControl, second?),
        Some(Decoration::CacheControlStoreINTEL) => name!(StoreCacheControl, second?),
        _ => return Some(vec![name!(Decoration, kind)]),
    };
    Some(vec![name!(Decoration, kind), parameter])
}

/// A string ends in the first word that holds a NUL.
fn after_string(words: &[u32]) -> Option<&u32> {
    let last = words
        .iter()
        .position(|word| word.to_le_bytes().contains(&0))?;
    words.get(last + 1)
}
