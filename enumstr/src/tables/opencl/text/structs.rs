//! The structs that calls take.

use core::fmt::{self, Display, Formatter};

use super::{Handle, Struct};
use crate::Open;
use crate::opencl::{ChannelOrder, ChannelType, DeviceTopologyTypeAmd, MemObjectType};
use crate::text::pad_arguments;

/// A `cl_buffer_region`: `{64,128}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferRegion {
    /// The offset in the buffer, in bytes.
    pub origin: usize,
    /// In bytes.
    pub size: usize,
}

impl Display for BufferRegion {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Struct([self.origin, self.size]).fmt(f)
    }
}

/// A `cl_image_format`: `{CL_RGBA,CL_FLOAT}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageFormat {
    /// `image_channel_order`
    pub order: Open<ChannelOrder>,
    /// `image_channel_data_type`
    pub data_type: Open<ChannelType>,
}

impl Display for ImageFormat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        pad_arguments(format_args!("{{{},{}}}", self.order, self.data_type), f)
    }
}

/// A `cl_image_desc`, with its fields in their order: `{CL_MEM_OBJECT_IMAGE2D,640,480,1,0,2560,0,0,0,NULL}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageDesc {
    /// `image_type`
    pub image_type: Open<MemObjectType>,
    /// `image_width`
    pub width: usize,
    /// `image_height`
    pub height: usize,
    /// `image_depth`
    pub depth: usize,
    /// `image_array_size`
    pub array_size: usize,
    /// `image_row_pitch`
    pub row_pitch: usize,
    /// `image_slice_pitch`
    pub slice_pitch: usize,
    /// `num_mip_levels`
    pub mip_levels: u32,
    /// `num_samples`
    pub samples: u32,
    /// `buffer` or `mem_object`
    pub buffer: Handle,
}

impl Display for ImageDesc {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let fields: [&dyn Display; 10] = [
            &self.image_type,
            &self.width,
            &self.height,
            &self.depth,
            &self.array_size,
            &self.row_pitch,
            &self.slice_pitch,
            &self.mip_levels,
            &self.samples,
            &self.buffer,
        ];
        Struct(fields).fmt(f)
    }
}

/// The bytes of a `cl_device_topology_amd`, a union that starts with its type.
///
/// PCIe prints as the type, 17 unused bytes, the bus, the device and the function. Any other type
/// prints with five numbers: `{2,{7,0,0,0,0}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopologyAmd(pub [u8; 24]);

impl Display for TopologyAmd {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let bytes = self.0;
        let word =
            |index: usize| u32::from_ne_bytes(core::array::from_fn(|at| bytes[4 * index + at]));
        let kind = DeviceTopologyTypeAmd::open(word(0));
        if kind.known() == Some(DeviceTopologyTypeAmd::PcieAmd) {
            let [_, _, _, _, unused @ .., bus, device, function] = bytes;
            pad_arguments(
                format_args!("{{{kind},{},{bus},{device},{function}}}", Struct(unused)),
                f,
            )
        } else {
            pad_arguments(format_args!("{{{kind},{}}}", Struct((1..6).map(word))), f)
        }
    }
}
