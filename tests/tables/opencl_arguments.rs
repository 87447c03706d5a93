//! OpenCL call arguments as text. The expected texts are those of AMD's API tracer, less its bugs.

use enumstr::opencl::text::*;
use enumstr::opencl::{ApiFunction, CommandQueueProperties, ErrorCode, GlObjectType, MemFlags};
use enumstr::{Open, Value};

#[track_caller]
fn prints(value: impl ToString, expected: &str) {
    assert_eq!(value.to_string(), expected);
}

fn listed(kind: PropertyKind, elements: &[u64]) -> String {
    properties(kind, Some(elements)).to_string()
}

#[test]
fn lists_and_pointers() {
    let sizes = [1_usize, 2, 3, 4];
    prints(list(Some(&sizes)), "[1,2,3,4]");
    prints(list(Some(sizes.iter().take(3))), "[1,2,3]");
    prints(list(Some(&sizes)).without_brackets(), "1,2,3,4");
    prints(list(Some(&sizes[..0])), "[]");
    prints(list(None::<&[usize]>), "NULL");
    prints(pointer(Some(8)), "[8]");
    prints(pointer(None::<u32>).without_brackets(), "NULL");
    prints(pointer(Some(ErrorCode::open(-30))), "[CL_INVALID_VALUE]");
    prints(
        list(Some([0, -30, -9999].map(ErrorCode::open))),
        "[CL_SUCCESS,CL_INVALID_VALUE,-9999]",
    );
    prints(list(Some([16, 0, 43968].map(Handle))), "[0x10,NULL,0xabc0]");
    prints(pointer(Some(Handle(43968))), "[0xabc0]");
    prints(
        pointer(Some(CommandQueueProperties::open(3))),
        "[CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE|CL_QUEUE_PROFILING_ENABLE]",
    );
}

#[test]
fn numbers_without_names() {
    prints(MemFlags::open(24577), "CL_MEM_READ_WRITE|24576");
    prints(ApiFunction::open(9999), "Unknown_function_type");
}

#[test]
fn bit_31_stands_for_no_higher_bit() {
    prints(MemFlags::open(1 << 36), "CL_MEM_PROTECTED_ALLOC_ARM");
    prints(
        MemFlags::open(1 << 40 | 1 << 31),
        "CL_MEM_EXTERNAL_PHYSICAL_AMD|1099511627776",
    );
}

#[test]
fn all_eight_gl_object_types_have_names() {
    assert_eq!(GlObjectType::TABLE.entries().len(), 8);
    prints(
        pointer(Some(GlObjectType::open(0x2011))),
        "[CL_GL_OBJECT_TEXTURE_BUFFER]",
    );
}

#[test]
fn property_lists() {
    use PropertyKind::{Context, Mem, Pipe, Queue, Sampler};

    prints(
        listed(Context, &[4228, 4096]),
        "[{CL_CONTEXT_PLATFORM,4096,NULL}]",
    );
    prints(listed(Context, &[]), "[{NULL}]");
    prints(listed(Context, &[4228]), "[{CL_CONTEXT_PLATFORM,NULL}]");
    prints(properties(Context, None::<&[isize]>), "NULL");
    prints(
        properties(Context, Some(&[7_isize, -1, 0, 9])).without_brackets(),
        "{7,-1,NULL}",
    );
    prints(
        listed(Queue, &[4243, 3, 4244, 16384]),
        "[{CL_QUEUE_PROPERTIES,CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE|CL_QUEUE_PROFILING_ENABLE,CL_QUEUE_SIZE,16384,NULL}]",
    );
    prints(listed(Pipe, &[1, 2]), "[{1,2,NULL}]");
    prints(
        listed(Queue, &[1, u64::MAX]),
        "[{1,18446744073709551615,NULL}]",
    );
    prints(
        listed(Sampler, &[4434, 1, 4435, 4402, 4438, 0x3fc0_0000]),
        "[{CL_SAMPLER_NORMALIZED_COORDS,CL_TRUE,CL_SAMPLER_ADDRESSING_MODE,CL_ADDRESS_CLAMP,CL_SAMPLER_LOD_MIN,1.5,NULL}]",
    );
    prints(
        listed(Sampler, &[4436, 4417]),
        "[{CL_SAMPLER_FILTER_MODE,CL_FILTER_LINEAR,NULL}]",
    );
    prints(
        listed(Mem, &[0x2051, 16, 32, 0, 5, 6]),
        "[{CL_MEM_DEVICE_HANDLE_LIST_KHR,0x10,0x20,CL_MEM_DEVICE_HANDLE_LIST_END_KHR,5,6,NULL}]",
    );
}

#[test]
fn a_property_list_is_cut_only_past_64_elements() {
    let ones = "1,".repeat(64);
    for kind in [
        PropertyKind::Context,
        PropertyKind::Queue,
        PropertyKind::Pipe,
        PropertyKind::Sampler,
    ] {
        prints(listed(kind, &[1; 66]), &format!("[{{{ones}...}}]"));
        prints(listed(kind, &[1; 64]), &format!("[{{{ones}NULL}}]"));
        prints(
            listed(kind, &[&[1; 64][..], &[0]].concat()),
            &format!("[{{{ones}NULL}}]"),
        );
    }
}

#[test]
fn a_value_of_zero_does_not_end_a_list() {
    prints(
        listed(PropertyKind::Sampler, &[4434, 0, 4435, 4402, 0]),
        "[{CL_SAMPLER_NORMALIZED_COORDS,CL_FALSE,CL_SAMPLER_ADDRESSING_MODE,CL_ADDRESS_CLAMP,NULL}]",
    );
}

#[test]
fn keys_and_values_are_never_narrowed() {
    const HIGH: u64 = 1 << 32;
    prints(
        listed(PropertyKind::Queue, &[HIGH + 4243, 3]),
        "[{4294971539,3,NULL}]",
    );
    prints(
        listed(PropertyKind::Pipe, &[HIGH + 1, 2]),
        "[{4294967297,2,NULL}]",
    );
    prints(
        listed(
            PropertyKind::Sampler,
            &[HIGH + 4434, 1, 4434, HIGH + 1, 4438, HIGH],
        ),
        "[{4294971730,1,CL_SAMPLER_NORMALIZED_COORDS,4294967297,CL_SAMPLER_LOD_MIN,4294967296,NULL}]",
    );
    prints(
        listed(PropertyKind::Partition, &[4230, HIGH]),
        "[{CL_DEVICE_PARTITION_EQUALLY,4294967296,0}]",
    );
}

#[test]
fn partitions() {
    use PropertyKind::{Partition, PartitionExt};

    prints(listed(Partition, &[]), "NULL");
    prints(
        properties(Partition, Some(&[16466_isize, 0, 2, -1, 0])),
        "[{CL_DEVICE_PARTITION_BY_NAMES_INTEL,0,2,CL_PARTITION_BY_NAMES_LIST_END_INTEL,0}]",
    );
    prints(
        listed(Partition, &[4230, 4]),
        "[{CL_DEVICE_PARTITION_EQUALLY,4,0}]",
    );
    for by_counts in [&[4231, 3, 1][..], &[4231, 3, 1, 0, 0]] {
        prints(
            listed(Partition, by_counts),
            "[{CL_DEVICE_PARTITION_BY_COUNTS,3,1,CL_DEVICE_PARTITION_BY_COUNTS_LIST_END,0}]",
        );
    }
    prints(
        listed(Partition, &[4232, 1]),
        "[{CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,CL_DEVICE_AFFINITY_DOMAIN_NUMA,0}]",
    );
    prints(
        listed(PartitionExt, &[16466, 0, 2]),
        "[{CL_DEVICE_PARTITION_BY_NAMES_EXT,0,2,CL_PARTITION_BY_NAMES_LIST_END_EXT,CL_PROPERTIES_LIST_END_EXT}]",
    );
    prints(
        listed(PartitionExt, &[16465, 3]),
        "[{CL_DEVICE_PARTITION_BY_COUNTS_EXT,3,CL_PARTITION_BY_COUNTS_LIST_END_EXT,CL_PROPERTIES_LIST_END_EXT}]",
    );
    prints(
        listed(PartitionExt, &[16467, 16]),
        "[{CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT,CL_AFFINITY_DOMAIN_NUMA_EXT,CL_PROPERTIES_LIST_END_EXT}]",
    );
}

#[test]
fn structs() {
    prints(
        pointer(Some(BufferRegion {
            origin: 64,
            size: 128,
        })),
        "[{64,128}]",
    );
    prints(pointer(Some(Handle(0))), "[NULL]");

    let format = |(order, data_type)| ImageFormat {
        order: Open::new(order),
        data_type: Open::new(data_type),
    };
    prints(
        list(Some([(0x10b5, 0x10de), (0x10b0, 1)].map(format))),
        "[{CL_RGBA,CL_FLOAT},{CL_R,1}]",
    );

    let descriptor = ImageDesc {
        image_type: Open::new(0x10f1),
        width: 640,
        height: 480,
        depth: 1,
        array_size: 0,
        row_pitch: 2560,
        slice_pitch: 0,
        mip_levels: 0,
        samples: 0,
        buffer: Handle(0),
    };
    prints(
        pointer(Some(descriptor)),
        "[{CL_MEM_OBJECT_IMAGE2D,640,480,1,0,2560,0,0,0,NULL}]",
    );
}

#[test]
fn topologies() {
    let topology =
        |words: [u32; 6]| TopologyAmd(words.map(u32::to_ne_bytes).concat().try_into().unwrap());
    prints(
        pointer(Some(topology([
            1,
            0,
            0,
            0,
            0,
            u32::from_ne_bytes([0, 200, 0, 1]),
        ]))),
        "[{CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD,{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0},200,0,1}]",
    );
    prints(
        pointer(Some(topology([2, 7, 0, 0, 0, 0]))),
        "[{2,{7,0,0,0,0}}]",
    );
}

#[test]
fn strings_lose_nothing() {
    prints(Quoted::cut(b"a\tb\"c\\n\n"), r#""a\tb\"c\\n\n""#);
    prints(Quoted::whole(b"a\"b"), r#""a\"b""#);
    prints(
        Quoted::whole("\u{141}\x1b\u{85}".as_bytes()),
        r#""Ł\x1b\u{85}""#,
    );
    prints(Quoted::whole(b"a\xffb"), r#""a\xffb""#);
    prints(Quoted::NULL, "NULL");
}

#[test]
fn strings_are_cut_at_60_bytes_between_characters() {
    let xs = |len| "x".repeat(len);
    prints(Quoted::cut(xs(60).as_bytes()), &format!("\"{}\"", xs(60)));
    prints(
        Quoted::cut(xs(61).as_bytes()),
        &format!("\"{}...\"", xs(60)),
    );
    prints(
        Quoted::cut((xs(59) + "🦀").as_bytes()),
        &format!("\"{}...\"", xs(59)),
    );
    prints(Quoted::whole(xs(99).as_bytes()), &format!("\"{}\"", xs(99)));
}

#[test]
fn program_sources() {
    let sources = [
        Quoted::source(Some(b"abcdef"), 3),
        Quoted::source(Some(b"x\ny\0z"), 0),
    ];
    prints(list(Some(sources)), r#"["abc","x\ny"]"#);
    prints(Quoted::source(Some(b"a\0b"), 3), r#""a\x00b""#);
    prints(Quoted::source(Some(b"ab"), 9), r#""ab""#);
    prints(Quoted::source(None, 3), "NULL");
}

#[test]
fn build_options() {
    let comment = |original, variable| {
        format!(
            r#"/* original value of {original} modified because environment variable "{variable}" was set */"#
        )
    };
    let (given, null) = (BuildOptions::new(Some(b"-g")), BuildOptions::new(None));
    let (append, replace) = (
        OptionsOverride::Append(b"-O0"),
        OptionsOverride::Replace(b"-O0"),
    );
    prints(given, r#""-g""#);
    prints(null, "NULL");
    for (options, text, original, variable) in [
        (
            given.overridden(BuildStep::Build, append),
            "-g -O0",
            r#""-g""#,
            "AMD_OCL_BUILD_OPTIONS_APPEND",
        ),
        (
            given.overridden(BuildStep::Link, replace),
            "-O0",
            r#""-g""#,
            "AMD_OCL_LINK_OPTIONS",
        ),
        (
            null.overridden(BuildStep::Build, append),
            "-O0",
            "NULL",
            "AMD_OCL_BUILD_OPTIONS_APPEND",
        ),
    ] {
        prints(
            options,
            &format!("{text:?} {}", comment(original, variable)),
        );
    }
}
