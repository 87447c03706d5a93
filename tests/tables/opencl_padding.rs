//! Each adapter is padded as one string.

use std::fmt::Display;

use enumstr::opencl::text::*;
use enumstr::opencl::{ChannelOrder, ChannelType};

#[test]
fn each_adapter_is_padded_as_its_text_is() {
    let adapters: [&dyn Display; 12] = [
        &Handle(0),
        &Handle(16),
        &pointer(None::<u8>),
        &pointer(Some(Handle(16))),
        &list(Some([1, 2])).without_brackets(),
        &properties(PropertyKind::Mem, Some(&[0x2051, 16, 0])),
        &Quoted::NULL,
        &Quoted::whole("é\n".as_bytes()),
        &BuildOptions::new(None).overridden(BuildStep::Link, OptionsOverride::Replace(b"-g")),
        &BufferRegion { origin: 1, size: 2 },
        &ImageFormat {
            order: ChannelOrder::open(1),
            data_type: ChannelType::open(2),
        },
        &TopologyAmd([0; 24]),
    ];
    for adapter in adapters {
        assert_eq!(
            format!("{adapter:*>150}"),
            format!("{:*>150}", adapter.to_string())
        );
    }
}
