//! What the enums of queries have in common.

use super::{ValueText, ValueType};
use crate::{EnumStr, Open, opencl as cl};

/// An enum of queries, such as [`DeviceInfo`](super::DeviceInfo), for code that serves them all.
///
/// Each enum also has these methods inherently. Only this crate implements the trait, and it may
/// gain items.
///
/// ```
/// use enumstr::Open;
/// use enumstr::opencl::{ProgramBuildInfo, Query};
///
/// fn trace<Q: Query>(param_name: u32, returned: &[u8]) -> String {
///     let query = Open::<Q>::new(param_name);
///     format!("{query} = {}", query.display_value(returned).uncut())
/// }
///
/// assert_eq!(trace::<ProgramBuildInfo>(0x1183, b"ok\0"), r#"CL_PROGRAM_BUILD_LOG = "ok""#);
/// ```
pub trait Query: EnumStr<Repr = u32> + Copy + Sealed {
    /// The type of what this query returns.
    fn value_type(&self) -> ValueType;

    /// Prints the bytes that this query returned, as [`ValueType::display`] does.
    fn display_value<'a>(&self, bytes: &'a [u8]) -> ValueText<'a> {
        self.value_type().display(bytes)
    }
}

pub trait Sealed {}

impl<Q: Query> Open<Q> {
    /// Prints the bytes that this query returned. For an unknown query it prints hex bytes.
    pub fn display_value<'a>(&self, bytes: &'a [u8]) -> ValueText<'a> {
        self.known()
            .map_or(ValueType::Unknown, |query| query.value_type())
            .display(bytes)
    }
}

macro_rules! queries {
    ($($query:ident)*) => {$(
        impl cl::$query {
            /// Prints the bytes that this query returned, as [`ValueType::display`] does.
            pub fn display_value<'a>(&self, bytes: &'a [u8]) -> ValueText<'a> {
                self.value_type().display(bytes)
            }
        }

        impl Query for cl::$query {
            fn value_type(&self) -> ValueType {
                Self::value_type(self)
            }
        }

        impl Sealed for cl::$query {}
    )*};
}

queries! {
    AcceleratorInfoIntel CommandBufferInfoKhr CommandQueueInfo ContextInfo DeviceInfo EventInfo
    FileInfoAmd GlContextInfo GlTextureInfo IcdlInfo ImageInfo ImagePitchInfoQcom
    ImageRequirementsInfoExt KernelArgInfo KernelExecInfo KernelExecInfoArm KernelInfo
    KernelSubGroupInfo KernelWorkGroupInfo LayerInfo MemAllocInfoIntel MemInfo
    MutableCommandInfoKhr PipeInfo PlatformInfo ProfilingInfo ProgramBuildInfo ProgramInfo
    SamplerInfo SemaphoreInfoKhr SvmPointerInfoKhr
}
