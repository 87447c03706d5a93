//! The bytes that a query returned, as text.

mod bytes;
mod records;

use core::fmt::{self, Display, Formatter, Write};

use self::bytes::{array, fields, integer, open, records};
use self::records::{Hex, KernelAllocation, NameVersion, PartitionKey, QueueFamily, Uuid, Version};
use super::ValueType;
use super::text::{
    Commas, Float, Handle, ImageFormat, PropertyList, Quoted, Struct, TopologyAmd, up_to_nul,
};
use super::value_type::with_named_types;
use crate::text::Padded;
use crate::{Open, opencl as cl};

/// The bytes of an OpenCL value, as [trace text](super::text#query-results) without the outer brackets.
///
/// [`ValueType::display`] and each query's `display_value` return it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct ValueText<'a> {
    value_type: ValueType,
    bytes: &'a [u8],
}

impl ValueType {
    /// Prints bytes that hold a value of this type.
    ///
    /// They are in native byte order, at any alignment. An integer or a bit-field may be narrower than
    /// its type. A type of fixed size is read from the start of a longer buffer. Any other wrong size
    /// prints as hex bytes.
    ///
    /// ```
    /// use enumstr::opencl::ValueType;
    ///
    /// let bytes = 0xc0_0000_u32.to_ne_bytes();
    /// assert_eq!(ValueType::Version.display(&bytes).to_string(), "3.0.0");
    /// ```
    pub const fn display<'a>(&self, bytes: &'a [u8]) -> ValueText<'a> {
        ValueText {
            value_type: *self,
            bytes,
        }
    }
}

impl ValueText<'_> {
    /// Prints all of a build log, a source or build options, which are otherwise cut after 60 bytes.
    pub const fn uncut(mut self) -> Self {
        if let ValueType::CutString = self.value_type {
            self.value_type = ValueType::String;
        }
        self
    }
}

impl Display for ValueText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { value_type, bytes } = *self;
        let value = value_type
            .size()
            .and_then(|size| bytes.get(..size))
            .unwrap_or(bytes);
        Padded(|out: &mut dyn Write| {
            write_decoded(value_type, value, out).unwrap_or_else(|| write!(out, "<{}>", Hex(bytes)))
        })
        .fmt(f)
    }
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
        Type::Float => show(&Float(f32::from_ne_bytes(bytes.try_into().ok()?))),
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
            let order = Open::new(order);
            let data_type = Open::new(data_type);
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
