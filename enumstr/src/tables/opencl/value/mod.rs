//! The bytes that a query returned, as text.

mod bytes;
mod records;

use core::fmt::{self, Display, Write};

use self::bytes::{array, fields, integer, open, records};
use self::records::{Hex, KernelAllocation, NameVersion, PartitionKey, QueueFamily, Uuid, Version};
use super::ValueType;
use super::text::{
    Commas, Handle, ImageFormat, PropertyList, Quoted, Struct, TopologyAmd, up_to_nul,
};
use super::value_type::with_named_types;
use crate::text::Padded;
use crate::{Open, opencl as cl};

macro_rules! queries {
    ($($query:ident)*) => {$(
        impl cl::$query {
            /// The bytes that this query returned, as [trace text](super::text#query-results)
            /// without the outer brackets.
            ///
            /// They are in native byte order, at any alignment. An integer or a bit-field may be
            /// narrower than its type, and a type of fixed size is read from the start of a longer
            /// buffer. Any other wrong size prints as hex bytes.
            pub fn display_value<'a>(&self, bytes: &'a [u8]) -> impl Display + use<'a> {
                display(self.value_type(), bytes)
            }
        }

        impl Open<cl::$query> {
            /// As the query's own `display_value`. An unknown query prints hex bytes.
            pub fn display_value<'a>(&self, bytes: &'a [u8]) -> impl Display + use<'a> {
                display(self.known().map_or(ValueType::Unknown, |query| query.value_type()), bytes)
            }
        }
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

fn display(value_type: ValueType, bytes: &[u8]) -> impl Display {
    let value = value_type
        .size()
        .and_then(|size| bytes.get(..size))
        .unwrap_or(bytes);
    Padded(move |out: &mut dyn Write| {
        write_decoded(value_type, value, out).unwrap_or_else(|| write!(out, "<{}>", Hex(bytes)))
    })
}

/// `None`, with nothing written, if the bytes are no value of this type.
fn write_decoded(value_type: ValueType, bytes: &[u8], out: &mut dyn Write) -> Option<fmt::Result> {
    use ValueType as Type;

    let mut show = |text: &dyn Display| Some(write!(out, "{text}"));
    match value_type {
        Type::Unknown | Type::Bytes => None,

        Type::Int => show(&integer::<i32>(bytes)?),
        Type::Uint => show(&integer::<u32>(bytes)?),
        Type::Ulong | Type::BitField => show(&integer::<u64>(bytes)?),
        Type::Size => show(&integer::<usize>(bytes)?),
        Type::Float => show(&f32::from_ne_bytes(bytes.try_into().ok()?)),
        Type::Handle => show(&Handle(usize::from_ne_bytes(bytes.try_into().ok()?))),
        Type::Version => show(&Version(u32::from_ne_bytes(bytes.try_into().ok()?))),

        Type::String => show(&Quoted::whole(up_to_nul(bytes))),
        Type::CutString => show(&Quoted::cut(up_to_nul(bytes))),

        Type::IntArray => show(&Commas(array::<i32>(bytes)?)),
        Type::UintArray => show(&Commas(array::<u32>(bytes)?)),
        Type::UlongArray => show(&Commas(array::<u64>(bytes)?)),
        Type::SizeArray => show(&Commas(array::<usize>(bytes)?)),
        Type::HandleArray => show(&Commas(array(bytes)?.map(Handle))),
        Type::NameVersionArray => {
            show(&Commas(records(bytes, NameVersion::SIZE)?.map(NameVersion)))
        }
        Type::PartitionKeyArray => show(&Commas(array(bytes)?.map(PartitionKey))),
        Type::PartitionKeyExtArray => show(&Commas(
            array(bytes)?.map(cl::DevicePartitionPropertyExt::open),
        )),
        Type::AffinityDomainExtArray => show(&Commas(
            array(bytes)?.map(cl::DeviceAffinityDomainExt::open),
        )),
        Type::Properties(kind) if kind.is_intptr() => {
            show(&PropertyList::new(kind, array::<isize>(bytes)?))
        }
        Type::Properties(kind) => show(&PropertyList::new(kind, array::<u64>(bytes)?)),

        Type::WorkSize => show(&Struct(fields::<usize, 3>(bytes)?)),
        Type::LocalSize => show(&Struct(array::<usize>(bytes)?)),
        Type::Uuid => show(&Uuid(bytes.try_into().ok()?)),
        Type::ImageFormat => {
            let [order, data_type] = fields(bytes)?;
            let (order, data_type) = (Open::new(order), Open::new(data_type));
            show(&ImageFormat { order, data_type })
        }
        Type::TopologyAmd => show(&TopologyAmd(bytes.try_into().ok()?)),
        Type::PciBusInfo => show(&Struct(fields::<u32, 4>(bytes)?)),

        Type::DotProductAcceleration => show(&Struct(fields::<_, 6>(bytes)?.map(cl::Bool::open))),
        Type::Dx9SurfaceInfo => show(&Struct(fields::<usize, 2>(bytes)?.map(Handle))),
        Type::QueueFamilyArray => {
            show(&Commas(records(bytes, QueueFamily::SIZE)?.map(QueueFamily)))
        }
        Type::KernelAllocationArray => show(&Commas(
            records(bytes, KernelAllocation::SIZE)?.map(KernelAllocation),
        )),

        Type::BoolArray => show(&Commas(array(bytes)?.map(cl::Bool::open))),
        Type::ExternalMemoryHandleTypeKhrArray => show(&Commas(
            array(bytes)?.map(cl::ExternalMemoryHandleTypeKhr::open),
        )),
        Type::ExternalSemaphoreHandleTypeKhrArray => show(&Commas(
            array(bytes)?.map(cl::ExternalSemaphoreHandleTypeKhr::open),
        )),
        Type::SemaphoreTypeKhrArray => show(&Commas(array(bytes)?.map(cl::SemaphoreTypeKhr::open))),
        Type::SvmCapabilitiesKhrArray => {
            show(&Commas(array(bytes)?.map(cl::SvmCapabilitiesKhr::open)))
        }

        Type::CommandExecutionStatus if integer::<i32>(bytes)? < 0 => {
            show(&open::<cl::ErrorCode>(bytes)?)
        }
        _ => write_named(value_type, bytes, out),
    }
}

fn write_named(value_type: ValueType, bytes: &[u8], out: &mut dyn Write) -> Option<fmt::Result> {
    macro_rules! arms {
        ($($named:ident)*) => {
            match value_type {
                $(ValueType::$named => Some(write!(out, "{}", open::<cl::$named>(bytes)?)),)*
                _ => None,
            }
        };
    }
    with_named_types!(arms)
}
