//! The tools that write modules.

use crate::EnumStr;

/// A registered tool: the high half of the header's generator word.
///
/// Its name is what `spirv-dis` prints; where that repeats, the later one adds its number. `vendor`
/// and `tool` are the registry's own words, and `tool` is empty where it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos), property(vendor: &'static str, tool: &'static str = ""))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum Generator {
    /// `Khronos` = 0
    #[enumstr(with(vendor = "Khronos"))]
    Khronos = 0,
    /// `LunarG` = 1
    #[enumstr(with(vendor = "LunarG"))]
    LunarG = 1,
    /// `Valve` = 2
    #[enumstr(with(vendor = "Valve"))]
    Valve = 2,
    /// `Codeplay` = 3
    #[enumstr(with(vendor = "Codeplay"))]
    Codeplay = 3,
    /// `NVIDIA` = 4
    #[enumstr(with(vendor = "NVIDIA"))]
    NVIDIA = 4,
    /// `ARM` = 5
    #[enumstr(with(vendor = "ARM"))]
    ARM = 5,
    /// `Khronos LLVM/SPIR-V Translator` = 6
    #[doc(alias = "Khronos LLVM/SPIR-V Translator")]
    #[enumstr(rename = "Khronos LLVM/SPIR-V Translator")]
    #[enumstr(with(vendor = "Khronos", tool = "LLVM/SPIR-V Translator"))]
    KhronosLLVMSPIRVTranslator = 6,
    /// `Khronos SPIR-V Tools Assembler` = 7
    #[doc(alias = "Khronos SPIR-V Tools Assembler")]
    #[enumstr(rename = "Khronos SPIR-V Tools Assembler")]
    #[enumstr(with(vendor = "Khronos", tool = "SPIR-V Tools Assembler"))]
    KhronosSPIRVToolsAssembler = 7,
    /// `Khronos Glslang Reference Front End` = 8
    #[doc(alias = "Khronos Glslang Reference Front End")]
    #[enumstr(rename = "Khronos Glslang Reference Front End")]
    #[enumstr(with(vendor = "Khronos", tool = "Glslang Reference Front End"))]
    KhronosGlslangReferenceFrontEnd = 8,
    /// `Qualcomm` = 9
    #[enumstr(with(vendor = "Qualcomm"))]
    Qualcomm = 9,
    /// `AMD` = 10
    #[enumstr(with(vendor = "AMD"))]
    AMD = 10,
    /// `Intel` = 11
    #[enumstr(with(vendor = "Intel"))]
    Intel = 11,
    /// `Imagination` = 12
    #[enumstr(with(vendor = "Imagination"))]
    Imagination = 12,
    /// `Google Shaderc over Glslang` = 13
    #[doc(alias = "Google Shaderc over Glslang")]
    #[enumstr(rename = "Google Shaderc over Glslang")]
    #[enumstr(with(vendor = "Google", tool = "Shaderc over Glslang"))]
    GoogleShadercOverGlslang = 13,
    /// `Google spiregg` = 14
    #[doc(alias = "Google spiregg")]
    #[enumstr(rename = "Google spiregg")]
    #[enumstr(with(vendor = "Google", tool = "spiregg"))]
    GoogleSpiregg = 14,
    /// `Google rspirv` = 15
    #[doc(alias = "Google rspirv")]
    #[enumstr(rename = "Google rspirv")]
    #[enumstr(with(vendor = "Google", tool = "rspirv"))]
    GoogleRspirv = 15,
    /// `X-LEGEND Mesa3D GLSL-IR/SPIR-V Translator` = 16
    #[doc(alias = "X-LEGEND Mesa3D GLSL-IR/SPIR-V Translator")]
    #[enumstr(rename = "X-LEGEND Mesa3D GLSL-IR/SPIR-V Translator")]
    #[enumstr(with(vendor = "X-LEGEND", tool = "Mesa3D GLSL-IR/SPIR-V Translator"))]
    XLEGENDMesa3DGLSLIRSPIRVTranslator = 16,
    /// `Khronos SPIR-V Tools Linker` = 17
    #[doc(alias = "Khronos SPIR-V Tools Linker")]
    #[enumstr(rename = "Khronos SPIR-V Tools Linker")]
    #[enumstr(with(vendor = "Khronos", tool = "SPIR-V Tools Linker"))]
    KhronosSPIRVToolsLinker = 17,
    /// `Wine VKD3D Shader Compiler` = 18
    #[doc(alias = "Wine VKD3D Shader Compiler")]
    #[enumstr(rename = "Wine VKD3D Shader Compiler")]
    #[enumstr(with(vendor = "Wine", tool = "VKD3D Shader Compiler"))]
    WineVKD3DShaderCompiler = 18,
    /// `Tellusim Clay Shader Compiler` = 19
    #[doc(alias = "Tellusim Clay Shader Compiler")]
    #[enumstr(rename = "Tellusim Clay Shader Compiler")]
    #[enumstr(with(vendor = "Tellusim", tool = "Clay Shader Compiler"))]
    TellusimClayShaderCompiler = 19,
    /// `W3C WebGPU Group WHLSL Shader Translator` = 20
    #[doc(alias = "W3C WebGPU Group WHLSL Shader Translator")]
    #[enumstr(rename = "W3C WebGPU Group WHLSL Shader Translator")]
    #[enumstr(with(vendor = "W3C WebGPU Group", tool = "WHLSL Shader Translator"))]
    W3CWebGPUGroupWHLSLShaderTranslator = 20,
    /// `Google Clspv` = 21
    #[doc(alias = "Google Clspv")]
    #[enumstr(rename = "Google Clspv")]
    #[enumstr(with(vendor = "Google", tool = "Clspv"))]
    GoogleClspv = 21,
    /// `LLVM MLIR SPIR-V Serializer` = 22
    #[doc(alias = "LLVM MLIR SPIR-V Serializer")]
    #[enumstr(rename = "LLVM MLIR SPIR-V Serializer")]
    #[enumstr(with(vendor = "LLVM", tool = "MLIR SPIR-V Serializer"))]
    LLVMMLIRSPIRVSerializer = 22,
    /// `Google Tint Compiler` = 23
    #[doc(alias = "Google Tint Compiler")]
    #[enumstr(rename = "Google Tint Compiler")]
    #[enumstr(with(vendor = "Google", tool = "Tint Compiler"))]
    GoogleTintCompiler = 23,
    /// `Google ANGLE Shader Compiler` = 24
    #[doc(alias = "Google ANGLE Shader Compiler")]
    #[enumstr(rename = "Google ANGLE Shader Compiler")]
    #[enumstr(with(vendor = "Google", tool = "ANGLE Shader Compiler"))]
    GoogleANGLEShaderCompiler = 24,
    /// `Netease Games Messiah Shader Compiler` = 25
    #[doc(alias = "Netease Games Messiah Shader Compiler")]
    #[enumstr(rename = "Netease Games Messiah Shader Compiler")]
    #[enumstr(with(vendor = "Netease Games", tool = "Messiah Shader Compiler"))]
    NeteaseGamesMessiahShaderCompiler = 25,
    /// `Xenia Xenia Emulator Microcode Translator` = 26
    #[doc(alias = "Xenia Xenia Emulator Microcode Translator")]
    #[enumstr(rename = "Xenia Xenia Emulator Microcode Translator")]
    #[enumstr(with(vendor = "Xenia", tool = "Xenia Emulator Microcode Translator"))]
    XeniaXeniaEmulatorMicrocodeTranslator = 26,
    /// `Embark Studios Rust GPU Compiler Backend` = 27
    #[doc(alias = "Embark Studios Rust GPU Compiler Backend")]
    #[enumstr(rename = "Embark Studios Rust GPU Compiler Backend")]
    #[enumstr(with(vendor = "Embark Studios", tool = "Rust GPU Compiler Backend"))]
    EmbarkStudiosRustGPUCompilerBackend = 27,
    /// `gfx-rs community Naga` = 28
    #[doc(alias = "gfx-rs community Naga")]
    #[enumstr(rename = "gfx-rs community Naga")]
    #[enumstr(with(vendor = "gfx-rs community", tool = "Naga"))]
    GfxRsCommunityNaga = 28,
    /// `Mikkosoft Productions MSP Shader Compiler` = 29
    #[doc(alias = "Mikkosoft Productions MSP Shader Compiler")]
    #[enumstr(rename = "Mikkosoft Productions MSP Shader Compiler")]
    #[enumstr(with(vendor = "Mikkosoft Productions", tool = "MSP Shader Compiler"))]
    MikkosoftProductionsMSPShaderCompiler = 29,
    /// `SpvGenTwo community SpvGenTwo SPIR-V IR Tools` = 30
    #[doc(alias = "SpvGenTwo community SpvGenTwo SPIR-V IR Tools")]
    #[enumstr(rename = "SpvGenTwo community SpvGenTwo SPIR-V IR Tools")]
    #[enumstr(with(vendor = "SpvGenTwo community", tool = "SpvGenTwo SPIR-V IR Tools"))]
    SpvGenTwoCommunitySpvGenTwoSPIRVIRTools = 30,
    /// `Google Skia SkSL` = 31
    #[doc(alias = "Google Skia SkSL")]
    #[enumstr(rename = "Google Skia SkSL")]
    #[enumstr(with(vendor = "Google", tool = "Skia SkSL"))]
    GoogleSkiaSkSL = 31,
    /// `TornadoVM Beehive SPIRV Toolkit` = 32
    #[doc(alias = "TornadoVM Beehive SPIRV Toolkit")]
    #[enumstr(rename = "TornadoVM Beehive SPIRV Toolkit")]
    #[enumstr(with(vendor = "TornadoVM", tool = "Beehive SPIRV Toolkit"))]
    TornadoVMBeehiveSPIRVToolkit = 32,
    /// `DragonJoker ShaderWriter` = 33
    #[doc(alias = "DragonJoker ShaderWriter")]
    #[enumstr(rename = "DragonJoker ShaderWriter")]
    #[enumstr(with(vendor = "DragonJoker", tool = "ShaderWriter"))]
    DragonJokerShaderWriter = 33,
    /// `Rayan Hatout SPIRVSmith` = 34
    #[doc(alias = "Rayan Hatout SPIRVSmith")]
    #[enumstr(rename = "Rayan Hatout SPIRVSmith")]
    #[enumstr(with(vendor = "Rayan Hatout", tool = "SPIRVSmith"))]
    RayanHatoutSPIRVSmith = 34,
    /// `Saarland University Shady` = 35
    #[doc(alias = "Saarland University Shady")]
    #[enumstr(rename = "Saarland University Shady")]
    #[enumstr(with(vendor = "Saarland University", tool = "Shady"))]
    SaarlandUniversityShady = 35,
    /// `Taichi Graphics Taichi` = 36
    #[doc(alias = "Taichi Graphics Taichi")]
    #[enumstr(rename = "Taichi Graphics Taichi")]
    #[enumstr(with(vendor = "Taichi Graphics", tool = "Taichi"))]
    TaichiGraphicsTaichi = 36,
    /// `heroseh Hero C Compiler` = 37
    #[doc(alias = "heroseh Hero C Compiler")]
    #[enumstr(rename = "heroseh Hero C Compiler")]
    #[enumstr(with(vendor = "heroseh", tool = "Hero C Compiler"))]
    HerosehHeroCCompiler = 37,
    /// `Meta SparkSL` = 38
    #[doc(alias = "Meta SparkSL")]
    #[enumstr(rename = "Meta SparkSL")]
    #[enumstr(with(vendor = "Meta", tool = "SparkSL"))]
    MetaSparkSL = 38,
    /// `SirLynix Nazara ShaderLang Compiler` = 39
    #[doc(alias = "SirLynix Nazara ShaderLang Compiler")]
    #[enumstr(rename = "SirLynix Nazara ShaderLang Compiler")]
    #[enumstr(with(vendor = "SirLynix", tool = "Nazara ShaderLang Compiler"))]
    SirLynixNazaraShaderLangCompiler = 39,
    /// `Khronos Slang Compiler` = 40
    #[doc(alias = "Khronos Slang Compiler")]
    #[enumstr(rename = "Khronos Slang Compiler")]
    #[enumstr(with(vendor = "Khronos", tool = "Slang Compiler"))]
    KhronosSlangCompiler = 40,
    /// `Zig Software Foundation Zig Compiler` = 41
    #[doc(alias = "Zig Software Foundation Zig Compiler")]
    #[enumstr(rename = "Zig Software Foundation Zig Compiler")]
    #[enumstr(with(vendor = "Zig Software Foundation", tool = "Zig Compiler"))]
    ZigSoftwareFoundationZigCompiler = 41,
    /// `Rendong Liang spq` = 42
    #[doc(alias = "Rendong Liang spq")]
    #[enumstr(rename = "Rendong Liang spq")]
    #[enumstr(with(vendor = "Rendong Liang", tool = "spq"))]
    RendongLiangSpq = 42,
    /// `LLVM LLVM SPIR-V Backend` = 43
    #[doc(alias = "LLVM LLVM SPIR-V Backend")]
    #[enumstr(rename = "LLVM LLVM SPIR-V Backend")]
    #[enumstr(with(vendor = "LLVM", tool = "LLVM SPIR-V Backend"))]
    LLVMLLVMSPIRVBackend = 43,
    /// `Robert Konrad Kongruent` = 44
    #[doc(alias = "Robert Konrad Kongruent")]
    #[enumstr(rename = "Robert Konrad Kongruent")]
    #[enumstr(with(vendor = "Robert Konrad", tool = "Kongruent"))]
    RobertKonradKongruent = 44,
    /// `Kitsunebi Games Nuvk SPIR-V Emitter and DLSL compiler` = 45
    #[doc(alias = "Kitsunebi Games Nuvk SPIR-V Emitter and DLSL compiler")]
    #[enumstr(rename = "Kitsunebi Games Nuvk SPIR-V Emitter and DLSL compiler")]
    #[enumstr(with(
        vendor = "Kitsunebi Games",
        tool = "Nuvk SPIR-V Emitter and DLSL compiler"
    ))]
    KitsunebiGamesNuvkSPIRVEmitterAndDLSLCompiler = 45,
    /// `Nintendo` = 46
    #[enumstr(with(vendor = "Nintendo"))]
    Nintendo = 46,
    /// `ARM (47)` = 47
    #[doc(alias = "ARM (47)")]
    #[enumstr(rename = "ARM (47)")]
    #[enumstr(with(vendor = "ARM"))]
    ARM47 = 47,
    /// `Goopax` = 48
    #[enumstr(with(vendor = "Goopax"))]
    Goopax = 48,
    /// `Icyllis Milica Arc3D Shader Compiler` = 49
    #[doc(alias = "Icyllis Milica Arc3D Shader Compiler")]
    #[enumstr(rename = "Icyllis Milica Arc3D Shader Compiler")]
    #[enumstr(with(vendor = "Icyllis Milica", tool = "Arc3D Shader Compiler"))]
    IcyllisMilicaArc3DShaderCompiler = 49,
    /// `Isochron Pred` = 50
    #[doc(alias = "Isochron Pred")]
    #[enumstr(rename = "Isochron Pred")]
    #[enumstr(with(vendor = "Isochron", tool = "Pred"))]
    IsochronPred = 50,
    /// `apilatosba Apila Jai Compiler` = 51
    #[doc(alias = "apilatosba Apila Jai Compiler")]
    #[enumstr(rename = "apilatosba Apila Jai Compiler")]
    #[enumstr(with(vendor = "apilatosba", tool = "Apila Jai Compiler"))]
    ApilatosbaApilaJaiCompiler = 51,
}
