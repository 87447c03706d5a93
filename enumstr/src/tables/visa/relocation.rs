//! Symbols and relocations.

use crate::EnumStr;

/// The kind of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "S_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum GenSymType {
    /// `S_NOTYPE` = 0
    #[doc(alias = "S_NOTYPE")]
    Notype = 0,
    /// `S_UNDEF` = 1
    #[doc(alias = "S_UNDEF")]
    Undef = 1,
    /// `S_FUNC` = 2
    #[doc(alias = "S_FUNC")]
    Func = 2,
    /// `S_GLOBAL_VAR` = 3
    #[doc(alias = "S_GLOBAL_VAR")]
    GlobalVar = 3,
    /// `S_GLOBAL_VAR_CONST` = 4
    #[doc(alias = "S_GLOBAL_VAR_CONST")]
    GlobalVarConst = 4,
    /// `S_CONST_SAMPLER` = 5
    #[doc(alias = "S_CONST_SAMPLER")]
    ConstSampler = 5,
    /// `S_KERNEL` = 6
    #[doc(alias = "S_KERNEL")]
    Kernel = 6,
}

/// The kind of a relocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "R_", rename_all = "SCREAMING_SNAKE_CASE", split_digits)]
#[cfg_attr(feature = "serde", enumstr(serde(compact)))]
#[non_exhaustive]
#[repr(u32)]
pub enum GenRelocType {
    /// `R_NONE` = 0
    #[doc(alias = "R_NONE")]
    None = 0,
    /// `R_SYM_ADDR` = 1
    #[doc(alias = "R_SYM_ADDR")]
    SymAddr = 1,
    /// `R_SYM_ADDR_32` = 2
    #[doc(alias = "R_SYM_ADDR_32")]
    SymAddr32 = 2,
    /// `R_SYM_ADDR_32_HI` = 3
    #[doc(alias = "R_SYM_ADDR_32_HI")]
    SymAddr32Hi = 3,
    /// `R_PER_THREAD_PAYLOAD_OFFSET_32` = 4
    #[doc(alias = "R_PER_THREAD_PAYLOAD_OFFSET_32")]
    PerThreadPayloadOffset32 = 4,
    /// `R_GLOBAL_IMM_32` = 5
    #[doc(alias = "R_GLOBAL_IMM_32")]
    GlobalImm32 = 5,
    /// `R_SEND` = 6
    #[doc(alias = "R_SEND")]
    Send = 6,
    /// `R_SYM_ADDR_16` = 7
    #[doc(alias = "R_SYM_ADDR_16")]
    SymAddr16 = 7,
}
