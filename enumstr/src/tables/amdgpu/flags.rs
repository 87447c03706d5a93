//! The `e_flags` of a code object.

use core::fmt::{self, Display, Formatter, Write};

use super::{CodeObjectVersion, FeatureSetting, Mach, OsAbi, TargetId};
use crate::Open;
use crate::text::Padded;

// `EF_AMDGPU_FEATURE_*_V2` in LLVM's `ELF.h`.
const XNACK_V2: u32 = 1;
const TRAP_HANDLER_V2: u32 = 2;

/// The `e_flags` of a code object, with the two header fields that decide their layout.
///
/// It prints what llvm-readelf 22 prints after the number and its comma on its `Flags:` line, and also
/// names the processors that are newer than that. Under a version past V6 that is nothing, and the
/// features are read as in V6.
///
/// In V2 of the HSA runtime, the numbers 0 to 3 are two flags, `xnack` and `trap handler`. llvm-readelf
/// misreads those as a processor. A larger number has the layout of V3.
///
/// ```
/// use enumstr::amdgpu::ElfFlags;
///
/// let flags = ElfFlags::new(64, 3, 0xb3f);
/// assert_eq!(flags.to_string(), "gfx90a, xnack+, sramecc-");
/// assert_eq!(flags.target_id().unwrap().to_string(), "gfx90a:sramecc-:xnack+");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElfFlags {
    os_abi: u8,
    abi_version: u8,
    e_flags: u32,
}

impl ElfFlags {
    /// From `EI_OSABI`, `EI_ABIVERSION` and `e_flags`.
    pub const fn new(os_abi: u8, abi_version: u8, e_flags: u32) -> Self {
        Self {
            os_abi,
            abi_version,
            e_flags,
        }
    }

    /// The processor. It is `Mach::None` for the two flags of V2, where only a note has the processor.
    pub const fn processor(&self) -> Open<Mach> {
        Mach::open(if self.has_flags_of_v2() {
            0
        } else {
            self.e_flags & 0xff
        })
    }

    /// Whether a page fault may be retried. Before V4, it is `On` or `Off`.
    pub const fn xnack(&self) -> FeatureSetting {
        self.feature(0)
    }

    /// Whether SRAM corrects errors. Before V4, it is `On` or `Off`.
    pub const fn sramecc(&self) -> FeatureSetting {
        self.feature(1)
    }

    /// The version of a generic processor, which V6 has.
    pub const fn generic_version(&self) -> Option<u8> {
        match (self.version(), self.e_flags >> 24) {
            (Some(CodeObjectVersion::V6), version @ 1..) => Some(version as u8),
            _ => None,
        }
    }

    /// The target ID, with only the features that its processor lets a program choose.
    ///
    /// `None` if the processor or the version is unknown, and for the two flags of V2.
    pub const fn target_id(&self) -> Option<TargetId> {
        match (Mach::from_repr(self.processor().raw()), self.version()) {
            (None | Some(Mach::None), _) | (_, None) => None,
            (Some(processor), _) => Some(TargetId::new(processor, self.xnack(), self.sramecc())),
        }
    }

    /// The other runtimes leave it at 0, and have the layout of V3.
    const fn version(&self) -> Option<CodeObjectVersion> {
        CodeObjectVersion::from_repr(self.abi_version)
    }

    const fn has_flags_of_v2(&self) -> bool {
        self.os_abi == OsAbi::Hsa.to_repr()
            && self.abi_version == CodeObjectVersion::V2.to_repr()
            && self.e_flags <= XNACK_V2 | TRAP_HANDLER_V2
    }

    const fn has_two_bits_per_feature(&self) -> bool {
        self.abi_version >= CodeObjectVersion::V4.to_repr()
    }

    const fn feature(&self, position: u32) -> FeatureSetting {
        let features = if self.has_flags_of_v2() {
            self.e_flags & XNACK_V2
        } else {
            self.e_flags >> 8
        };
        let setting = if self.has_two_bits_per_feature() {
            features >> (2 * position) & 3
        } else {
            2 | features >> position & 1
        };
        FeatureSetting::from_u32(setting).expect("two bits have four settings")
    }

    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        let mut separator = "";
        if let Some(processor) = self
            .processor()
            .known()
            .filter(|&known| known != Mach::None)
        {
            out.write_str(processor.to_str())?;
            separator = ", ";
        }
        for (name, setting) in [("xnack", self.xnack()), ("sramecc", self.sramecc())] {
            let sign = match (setting, self.has_two_bits_per_feature()) {
                (FeatureSetting::Unsupported, _) | (FeatureSetting::Off, false) => continue,
                (FeatureSetting::Any, _) | (FeatureSetting::On, false) => "",
                (FeatureSetting::Off, true) => "-",
                (FeatureSetting::On, true) => "+",
            };
            write!(out, "{separator}{name}{sign}")?;
            separator = ", ";
        }
        if self.has_flags_of_v2() && self.e_flags & TRAP_HANDLER_V2 != 0 {
            write!(out, "{separator}trap handler")?;
        }
        self.generic_version()
            .map_or(Ok(()), |version| write!(out, ", generic_v{version}"))
    }
}

impl Display for ElfFlags {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Padded(|out: &mut dyn Write| self.version().map_or(Ok(()), |_| self.write(out))).fmt(f)
    }
}
