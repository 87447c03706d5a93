//! The first set of debug information.

use crate::EnumStr;

/// An instruction of the extended set `DebugInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugInfo {
    /// `DebugInfoNone` = 0
    DebugInfoNone = 0,
    /// `DebugCompilationUnit` = 1
    DebugCompilationUnit = 1,
    /// `DebugTypeBasic` = 2
    DebugTypeBasic = 2,
    /// `DebugTypePointer` = 3
    DebugTypePointer = 3,
    /// `DebugTypeQualifier` = 4
    DebugTypeQualifier = 4,
    /// `DebugTypeArray` = 5
    DebugTypeArray = 5,
    /// `DebugTypeVector` = 6
    DebugTypeVector = 6,
    /// `DebugTypedef` = 7
    DebugTypedef = 7,
    /// `DebugTypeFunction` = 8
    DebugTypeFunction = 8,
    /// `DebugTypeEnum` = 9
    DebugTypeEnum = 9,
    /// `DebugTypeComposite` = 10
    DebugTypeComposite = 10,
    /// `DebugTypeMember` = 11
    DebugTypeMember = 11,
    /// `DebugTypeInheritance` = 12
    DebugTypeInheritance = 12,
    /// `DebugTypePtrToMember` = 13
    DebugTypePtrToMember = 13,
    /// `DebugTypeTemplate` = 14
    DebugTypeTemplate = 14,
    /// `DebugTypeTemplateParameter` = 15
    DebugTypeTemplateParameter = 15,
    /// `DebugTypeTemplateTemplateParameter` = 16
    DebugTypeTemplateTemplateParameter = 16,
    /// `DebugTypeTemplateParameterPack` = 17
    DebugTypeTemplateParameterPack = 17,
    /// `DebugGlobalVariable` = 18
    DebugGlobalVariable = 18,
    /// `DebugFunctionDeclaration` = 19
    DebugFunctionDeclaration = 19,
    /// `DebugFunction` = 20
    DebugFunction = 20,
    /// `DebugLexicalBlock` = 21
    DebugLexicalBlock = 21,
    /// `DebugLexicalBlockDiscriminator` = 22
    DebugLexicalBlockDiscriminator = 22,
    /// `DebugScope` = 23
    DebugScope = 23,
    /// `DebugNoScope` = 24
    DebugNoScope = 24,
    /// `DebugInlinedAt` = 25
    DebugInlinedAt = 25,
    /// `DebugLocalVariable` = 26
    DebugLocalVariable = 26,
    /// `DebugInlinedVariable` = 27
    DebugInlinedVariable = 27,
    /// `DebugDeclare` = 28
    DebugDeclare = 28,
    /// `DebugValue` = 29
    DebugValue = 29,
    /// `DebugOperation` = 30
    DebugOperation = 30,
    /// `DebugExpression` = 31
    DebugExpression = 31,
    /// `DebugMacroDef` = 32
    DebugMacroDef = 32,
    /// `DebugMacroUndef` = 33
    DebugMacroUndef = 33,
}

/// The operand kind `DebugInfoFlags` of `DebugInfo`.
///
/// [`DebugInfoFlagsBit`] is one flag, and [`DebugInfoFlags`] a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(flags = DebugInfoFlags, dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugInfoFlagsBit {
    /// `None` = 0
    None = 0,
    /// `FlagIsProtected` = 0x1
    FlagIsProtected = 0x1,
    /// `FlagIsPrivate` = 0x2
    FlagIsPrivate = 0x2,
    /// `FlagIsPublic` = 0x3
    FlagIsPublic = 0x3,
    /// `FlagIsLocal` = 0x4
    FlagIsLocal = 0x4,
    /// `FlagIsDefinition` = 0x8
    FlagIsDefinition = 0x8,
    /// `FlagFwdDecl` = 0x10
    FlagFwdDecl = 0x10,
    /// `FlagArtificial` = 0x20
    FlagArtificial = 0x20,
    /// `FlagExplicit` = 0x40
    FlagExplicit = 0x40,
    /// `FlagPrototyped` = 0x80
    FlagPrototyped = 0x80,
    /// `FlagObjectPointer` = 0x100
    FlagObjectPointer = 0x100,
    /// `FlagStaticMember` = 0x200
    FlagStaticMember = 0x200,
    /// `FlagIndirectVariable` = 0x400
    FlagIndirectVariable = 0x400,
    /// `FlagLValueReference` = 0x800
    FlagLValueReference = 0x800,
    /// `FlagRValueReference` = 0x1000
    FlagRValueReference = 0x1000,
    /// `FlagIsOptimized` = 0x2000
    FlagIsOptimized = 0x2000,
}

/// The operand kind `DebugBaseTypeAttributeEncoding` of `DebugInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugInfoBaseTypeAttributeEncoding {
    /// `Unspecified` = 0
    Unspecified = 0,
    /// `Address` = 1
    Address = 1,
    /// `Boolean` = 2
    Boolean = 2,
    /// `Float` = 4
    Float = 4,
    /// `Signed` = 5
    Signed = 5,
    /// `SignedChar` = 6
    SignedChar = 6,
    /// `Unsigned` = 7
    Unsigned = 7,
    /// `UnsignedChar` = 8
    UnsignedChar = 8,
}

/// The operand kind `DebugCompositeType` of `DebugInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugInfoCompositeType {
    /// `Class` = 0
    Class = 0,
    /// `Structure` = 1
    Structure = 1,
    /// `Union` = 2
    Union = 2,
}

/// The operand kind `DebugTypeQualifier` of `DebugInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugInfoTypeQualifier {
    /// `ConstType` = 0
    ConstType = 0,
    /// `VolatileType` = 1
    VolatileType = 1,
    /// `RestrictType` = 2
    RestrictType = 2,
}

/// The operand kind `DebugOperation` of `DebugInfo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(dialect(khronos))]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum DebugInfoOperation {
    /// `Deref` = 0
    Deref = 0,
    /// `Plus` = 1
    Plus = 1,
    /// `Minus` = 2
    Minus = 2,
    /// `PlusUconst` = 3
    PlusUconst = 3,
    /// `BitPiece` = 4
    BitPiece = 4,
    /// `Swap` = 5
    Swap = 5,
    /// `Xderef` = 6
    Xderef = 6,
    /// `StackValue` = 7
    StackValue = 7,
    /// `Constu` = 8
    Constu = 8,
}
