//! The bytes that a query returned, as text.

use core::fmt::{self, Display, Formatter, Write};

use super::ValueType;
use super::text::{
    Commas, Handle, ImageFormat, PropertyList, Quoted, Struct, TopologyAmd, up_to_nul,
};
use crate::number::Integer;
use crate::opencl as cl;
use crate::text::Padded;
use crate::{Open, Value};

macro_rules! queries {
    ($($query:ident)*) => {$(
        impl cl::$query {
            /// The bytes that this query returned, as [trace text](super::text#query-results)
            /// without the outer brackets.
            ///
            /// They are in native byte order, at any alignment. An integer or a bit-field may be
            /// narrower than its type. Any other wrong size prints as hex bytes.
            pub fn display_value<'a>(&self, bytes: &'a [u8]) -> impl Display + use<'a> {
                display(self.value_type(), bytes)
            }
        }
    )*};
}

queries! {
    CommandQueueInfo ContextInfo DeviceInfo EventInfo FileInfoAmd GlContextInfo GlTextureInfo
    ImageInfo KernelArgInfo KernelExecInfo KernelInfo KernelSubGroupInfo KernelWorkGroupInfo MemInfo
    PipeInfo PlatformInfo ProfilingInfo ProgramBuildInfo ProgramInfo SamplerInfo
}

fn display(value_type: ValueType, bytes: &[u8]) -> impl Display {
    Padded(move |out: &mut dyn Write| {
        write_decoded(value_type, bytes, out).unwrap_or_else(|| write!(out, "<{}>", Hex(bytes)))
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

        Type::AddressingMode => show(&open::<cl::AddressingMode>(bytes)?),
        Type::Bool => show(&open::<cl::Bool>(bytes)?),
        Type::BuildStatus => show(&open::<cl::BuildStatus>(bytes)?),
        Type::CommandExecutionStatus => show(&open::<cl::CommandExecutionStatus>(bytes)?),
        Type::CommandQueueProperties => show(&open::<cl::CommandQueueProperties>(bytes)?),
        Type::CommandType => show(&open::<cl::CommandType>(bytes)?),
        Type::DeviceAffinityDomain => show(&open::<cl::DeviceAffinityDomain>(bytes)?),
        Type::DeviceAtomicCapabilities => show(&open::<cl::DeviceAtomicCapabilities>(bytes)?),
        Type::DeviceDeviceEnqueueCapabilities => {
            show(&open::<cl::DeviceDeviceEnqueueCapabilities>(bytes)?)
        }
        Type::DeviceExecCapabilities => show(&open::<cl::DeviceExecCapabilities>(bytes)?),
        Type::DeviceFpConfig => show(&open::<cl::DeviceFpConfig>(bytes)?),
        Type::DeviceIntegerDotProductCapabilities => {
            show(&open::<cl::DeviceIntegerDotProductCapabilities>(bytes)?)
        }
        Type::DeviceLocalMemType => show(&open::<cl::DeviceLocalMemType>(bytes)?),
        Type::DeviceMemCacheType => show(&open::<cl::DeviceMemCacheType>(bytes)?),
        Type::DeviceSvmCapabilities => show(&open::<cl::DeviceSvmCapabilities>(bytes)?),
        Type::DeviceType => show(&open::<cl::DeviceType>(bytes)?),
        Type::FilterMode => show(&open::<cl::FilterMode>(bytes)?),
        Type::GlTextureTarget => show(&open::<cl::GlTextureTarget>(bytes)?),
        Type::KernelArgAccessQualifier => show(&open::<cl::KernelArgAccessQualifier>(bytes)?),
        Type::KernelArgAddressQualifier => show(&open::<cl::KernelArgAddressQualifier>(bytes)?),
        Type::KernelArgTypeQualifier => show(&open::<cl::KernelArgTypeQualifier>(bytes)?),
        Type::MemFlags => show(&open::<cl::MemFlags>(bytes)?),
        Type::MemObjectType => show(&open::<cl::MemObjectType>(bytes)?),
        Type::ProgramBinaryType => show(&open::<cl::ProgramBinaryType>(bytes)?),
    }
}

/// An integer as wide as `R`, or narrower: PoCL returns four bytes for one bit-field of eight.
fn integer<R: Integer>(bytes: &[u8]) -> Option<R> {
    let bits = match *bytes {
        _ if bytes.len() > size_of::<R>() => return None,
        [a] => a.into(),
        [a, b] => u16::from_ne_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]).into(),
        _ => i128::from(u64::from_ne_bytes(bytes.try_into().ok()?)),
    };
    let unused = 128 - 8 * bytes.len();
    Some(R::__narrow(if R::__WIDTH.signed {
        bits << unused >> unused
    } else {
        bits
    }))
}

fn open<T: Value>(bytes: &[u8]) -> Option<Open<T>> {
    integer(bytes).map(Open::new)
}

fn records(bytes: &[u8], size: usize) -> Option<impl Iterator<Item = &[u8]> + Clone> {
    let records = bytes.chunks_exact(size);
    records.remainder().is_empty().then_some(records)
}

fn array<R: Integer>(bytes: &[u8]) -> Option<impl Iterator<Item = R> + Clone> {
    Some(records(bytes, size_of::<R>())?.filter_map(integer))
}

fn fields<R: Integer, const N: usize>(bytes: &[u8]) -> Option<[R; N]> {
    let mut fields = array(bytes).filter(|_| bytes.len() == size_of::<[R; N]>())?;
    Some(core::array::from_fn(|_| fields.next().unwrap_or_default()))
}

struct Hex<'a>(&'a [u8]);

impl Display for Hex<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

struct Uuid<'a>(&'a [u8; 16]);

impl Display for Uuid<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, e] = [0..4, 4..6, 6..8, 8..10, 10..16].map(|range| Hex(&self.0[range]));
        write!(f, "{a}-{b}-{c}-{d}-{e}")
    }
}

/// Ten bits of major version, ten of minor and twelve of patch.
struct Version(u32);

impl Display for Version {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}.{}.{}",
            self.0 >> 22,
            (self.0 >> 12) & 0x3ff,
            self.0 & 0xfff
        )
    }
}

/// A `cl_version`, and then a name in 64 bytes.
struct NameVersion<'a>(&'a [u8]);

impl NameVersion<'_> {
    const SIZE: usize = 68;
}

impl Display for NameVersion<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (version, name) = self.0.split_first_chunk().ok_or(fmt::Error)?;
        let (name, version) = (
            Quoted::whole(up_to_nul(name)),
            Version(u32::from_ne_bytes(*version)),
        );
        write!(f, "{{{name},{version}}}")
    }
}

/// A device that cannot be split returns a lone 0, which is not the end of a list of counts.
struct PartitionKey(isize);

impl Display for PartitionKey {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("0"),
            key => cl::DevicePartitionProperty::open(key as i64).fmt(f),
        }
    }
}
