//! A processor with the settings of its features.

use core::fmt::{self, Display, Formatter, Write};
use core::str::FromStr;

use super::{FeatureSetting, Mach};
use crate::error::Reason;
use crate::generic::Derived;
use crate::text::{Padded, Spellings};
use crate::{EnumStr, ParseError};

/// What code was compiled for, as in `--offload-arch=gfx90a:sramecc+:xnack-`.
///
/// The features parse in any order, each at most once, and print sorted. It is not checked that the
/// processor has them. A triple may stand first, as rocminfo prints it: `amdgcn-amd-amdhsa--gfx908:xnack-`.
/// The ID of an entry in an offload bundle also parses: `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`.
///
/// ```
/// use enumstr::amdgpu::{FeatureSetting, Mach, TargetId};
///
/// let target: TargetId = "gfx90a:xnack-".parse()?;
/// assert_eq!(target.processor(), Mach::Gfx90a);
/// assert_eq!((target.xnack(), target.sramecc()), (FeatureSetting::Off, FeatureSetting::Any));
/// # Ok::<(), enumstr::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TargetId {
    processor: Mach,
    xnack: FeatureSetting,
    sramecc: FeatureSetting,
}

/// In print order.
#[derive(Clone, Copy, EnumStr)]
#[enumstr(property(setting: FeatureSetting))]
enum TargetFeature {
    #[enumstr(rename = "sramecc+", with(setting = FeatureSetting::On))]
    SrameccOn,
    #[enumstr(rename = "sramecc-", with(setting = FeatureSetting::Off))]
    SrameccOff,
    #[enumstr(rename = "xnack+", with(setting = FeatureSetting::On))]
    XnackOn,
    #[enumstr(rename = "xnack-", with(setting = FeatureSetting::Off))]
    XnackOff,
}

impl TargetId {
    /// Leaves out the features that the processor does not let a program choose.
    pub(super) const fn new(
        processor: Mach,
        xnack: FeatureSetting,
        sramecc: FeatureSetting,
    ) -> Self {
        const fn written(setting: FeatureSetting, has_feature: bool) -> FeatureSetting {
            match (setting, has_feature) {
                (FeatureSetting::Unsupported, _) | (_, false) => FeatureSetting::Any,
                _ => setting,
            }
        }
        Self {
            processor,
            xnack: written(xnack, has_xnack(processor)),
            sramecc: written(sramecc, has_sramecc(processor)),
        }
    }

    /// The processor.
    pub const fn processor(&self) -> Mach {
        self.processor
    }

    /// `Any` if it is not written, and never `Unsupported`.
    pub const fn xnack(&self) -> FeatureSetting {
        self.xnack
    }

    /// `Any` if it is not written, and never `Unsupported`.
    pub const fn sramecc(&self) -> FeatureSetting {
        self.sramecc
    }

    fn slot(&mut self, feature: TargetFeature) -> &mut FeatureSetting {
        match feature {
            TargetFeature::SrameccOn | TargetFeature::SrameccOff => &mut self.sramecc,
            TargetFeature::XnackOn | TargetFeature::XnackOff => &mut self.xnack,
        }
    }
}

/// A target ID names only the features that can be chosen. These lists are those of clang 23.
const fn has_sramecc(processor: Mach) -> bool {
    use Mach::*;
    matches!(
        processor,
        Gfx906
            | Gfx908
            | Gfx90a
            | Gfx940
            | Gfx941
            | Gfx942
            | Gfx950
            | Gfx9_4Generic
            | Gfx1250
            | Gfx1250Strict
            | Gfx1251
    )
}

const fn has_xnack(processor: Mach) -> bool {
    use Mach::*;
    matches!(
        processor,
        Gfx906
            | Gfx908
            | Gfx90a
            | Gfx940
            | Gfx941
            | Gfx942
            | Gfx950
            | Gfx9_4Generic
            | Gfx801
            | Gfx810
            | Gfx900
            | Gfx902
            | Gfx904
            | Gfx909
            | Gfx90c
            | Gfx9Generic
            | Gfx1010
            | Gfx1011
            | Gfx1012
            | Gfx1013
            | Gfx10_1Generic
    )
}

impl FromStr for TargetId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parts = without_triple(text).split(':');
        let processor = Mach::from_str(parts.next().unwrap_or_default())?;
        let mut target = Self::new(processor, FeatureSetting::Any, FeatureSetting::Any);
        for part in parts {
            let feature = TargetFeature::from_str(part)?;
            if core::mem::replace(target.slot(feature), feature.setting()) != FeatureSetting::Any {
                const SUBJECT: &Spellings = &Spellings {
                    names: &["a feature"],
                    ..*TargetFeature::__SPELLINGS
                };
                return Err(ParseError::new(
                    SUBJECT,
                    Reason::SetTwice([0; 2]),
                    part.as_bytes(),
                ));
            }
        }
        Ok(target)
    }
}

/// A triple has four parts, of which the last is usually empty. A processor may hold a `-` too.
/// In a bundle, the kind of offloading stands before the triple.
fn without_triple(text: &str) -> &str {
    let triple = match text.split_once('-') {
        Some(("hip" | "hipv4" | "hcc" | "openmp", rest)) => rest,
        _ => text,
    };
    let after_vendor = triple.strip_prefix("amdgcn-amd-");
    match after_vendor.and_then(|rest| rest.split_once('-')) {
        // Older bundles have a triple of three parts.
        Some((_, target)) if target.starts_with("gfx") => target,
        Some((_, rest)) => rest.split_once('-').map_or(text, |(_, target)| target),
        None => text,
    }
}

impl Display for TargetId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Padded(|out: &mut dyn Write| {
            out.write_str(self.processor.to_str())?;
            let mut copy = *self;
            let mut written =
                TargetFeature::iter().filter(|&feature| *copy.slot(feature) == feature.setting());
            written.try_for_each(|feature| write!(out, ":{feature}"))
        })
        .fmt(f)
    }
}
