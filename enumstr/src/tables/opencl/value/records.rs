//! The text of the structs that only queries return.

use core::fmt::{self, Display, Formatter};

use super::bytes::{fields, integer, open};
use crate::opencl as cl;
use crate::opencl::text::{Handle, Quoted, up_to_nul};

pub struct Hex<'a>(pub &'a [u8]);

impl Display for Hex<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

pub struct Uuid<'a>(pub &'a [u8; 16]);

impl Display for Uuid<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, e] = [0..4, 4..6, 6..8, 8..10, 10..16].map(|range| Hex(&self.0[range]));
        write!(f, "{a}-{b}-{c}-{d}-{e}")
    }
}

/// Ten bits of major version, ten of minor and twelve of patch.
pub struct Version(pub u32);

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
pub struct NameVersion<'a>(pub &'a [u8]);

impl NameVersion<'_> {
    pub const SIZE: usize = 68;
}

impl Display for NameVersion<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (version, name) = self.0.split_first_chunk().ok_or(fmt::Error)?;
        let name = Quoted::whole(up_to_nul(name));
        let version = Version(u32::from_ne_bytes(*version));
        write!(f, "{{{name},{version}}}")
    }
}

/// A device that cannot be split returns a lone 0, which is not the end of a list of counts.
pub struct PartitionKey(pub isize);

impl Display for PartitionKey {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("0"),
            key => cl::DevicePartitionProperty::open(key as i64).fmt(f),
        }
    }
}

/// Two bit-fields, a count, and a name in 64 bytes.
pub struct QueueFamily<'a>(pub &'a [u8]);

impl QueueFamily<'_> {
    /// C pads it to the alignment of a `cl_ulong`, which is 4 on 32-bit x86 outside Windows.
    pub const SIZE: usize = 84_usize.next_multiple_of(align_of::<u64>());
}

#[cfg(all(target_arch = "x86", target_os = "linux"))]
const _: () = assert!(QueueFamily::SIZE == 84, "`gcc -m32` makes it 84 bytes");

impl Display for QueueFamily<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let properties = open::<cl::CommandQueueProperties>(&self.0[..8]).ok_or(fmt::Error)?;
        let capabilities =
            open::<cl::CommandQueueCapabilitiesIntel>(&self.0[8..16]).ok_or(fmt::Error)?;
        let count = integer::<u32>(&self.0[16..20]).ok_or(fmt::Error)?;
        let name = Quoted::whole(up_to_nul(&self.0[20..84]));
        write!(f, "{{{properties},{capabilities},{count},{name}}}")
    }
}

/// An address, a size, a type of memory and an argument's index.
pub struct KernelAllocation<'a>(pub &'a [u8]);

impl KernelAllocation<'_> {
    pub const SIZE: usize = size_of::<[usize; 2]>() + 8;
}

impl Display for KernelAllocation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (words, rest) = self.0.split_at(size_of::<[usize; 2]>());
        let [base, size] = fields(words).ok_or(fmt::Error)?;
        let [ty, index] = fields::<u32, 2>(rest).ok_or(fmt::Error)?;
        let base = Handle(base);
        let ty = cl::UnifiedSharedMemoryTypeIntel::open(ty);
        write!(f, "{{{base},{size},{ty},{}}}", index as i32)
    }
}
