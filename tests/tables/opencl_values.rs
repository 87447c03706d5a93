//! OpenCL query results as text.

use std::collections::BTreeSet;

use enumstr::Value;
use enumstr::opencl::text::list;
use enumstr::opencl::*;

use support::rows::rows;

type DisplayValue = dyn Fn(&[u8]) -> String;

struct Query {
    owner: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
    value_type: ValueType,
    display: Box<DisplayValue>,
}

fn queries() -> Vec<Query> {
    macro_rules! each {
        ($($query:ident)*) => {
            std::iter::empty()$(.chain($query::iter().zip($query::TABLE.entries()).map(|(query, entry)| Query {
                owner: stringify!($query),
                name: entry.name(),
                aliases: entry.aliases(),
                value_type: query.value_type(),
                display: Box::new(move |bytes| query.display_value(bytes).to_string()),
            })))*
        };
    }
    each! {
        AcceleratorInfoIntel CommandBufferInfoKhr CommandQueueInfo ContextInfo DeviceInfo EventInfo
        FileInfoAmd GlContextInfo GlTextureInfo IcdlInfo ImageInfo ImagePitchInfoQcom
        ImageRequirementsInfoExt KernelArgInfo KernelExecInfo KernelExecInfoArm KernelInfo
        KernelSubGroupInfo KernelWorkGroupInfo LayerInfo MemAllocInfoIntel MemInfo
        MutableCommandInfoKhr PipeInfo PlatformInfo ProfilingInfo ProgramBuildInfo ProgramInfo
        SamplerInfo SemaphoreInfoKhr SvmPointerInfoKhr
    }
    .collect()
}

#[track_caller]
fn prints(query: &str, bytes: &[u8], expected: &str) {
    let query = queries()
        .into_iter()
        .find(|found| found.name == query)
        .expect("a query");
    assert_eq!((query.display)(bytes), expected);
}

macro_rules! bytes {
    ($ty:ty: $($value:expr),*) => { &[$(<$ty>::to_ne_bytes($value)),*].concat() };
}

/// The `ValueType`s that may stand for a C type, as `Debug` prints them.
fn value_types_of(c_type: &str) -> Vec<String> {
    let listed = match c_type {
        "char[]" => "String CutString",
        "cl_int" => "Int CommandExecutionStatus",
        "cl_GLint" | "GLsizei" => "Int",
        "cl_GLenum" => "GlTextureTarget",
        "cl_uint" | "cl_layer_api_version" => "Uint",
        "cl_uint[]" => "UintArray",
        "cl_ulong" | "cl_semaphore_payload_khr" => "Ulong",
        "size_t" => "Size",
        "cl_version_khr" => "Version",
        "cl_command_queue"
        | "cl_context"
        | "cl_device_id"
        | "cl_mem"
        | "cl_platform_id"
        | "cl_program"
        | "cl_kernel"
        | "cl_command_buffer_khr" => "Handle",
        "cl_int[]" => "IntArray",
        "size_t[]" => "SizeArray LocalSize",
        "size_t[3]" => "WorkSize",
        "cl_uchar[16]" => "Uuid",
        "cl_name_version[]" => "NameVersionArray",
        "cl_device_id[]" | "cl_command_queue[]" => "HandleArray",
        "cl_mem_device_address_ext[]" => "UlongArray",
        "cl_device_pci_bus_info_khr" => "PciBusInfo",
        "cl_device_topology_amd" => "TopologyAmd",
        "cl_device_partition_property[]" => "PartitionKeyArray Properties(Partition)",
        "cl_device_partition_property_ext[]" => {
            "PartitionKeyExtArray AffinityDomainExtArray Properties(PartitionExt)"
        }
        "cl_context_properties[]" => "Properties(Context)",
        "cl_mem_properties[]" => "Properties(Mem)",
        "cl_pipe_properties[]" => "Properties(Pipe)",
        "cl_queue_properties[]" => "Properties(Queue)",
        "cl_sampler_properties[]" => "Properties(Sampler)",
        "cl_command_buffer_properties_khr[]" => "Properties(CommandBuffer)",
        "cl_command_properties_khr[]" => "Properties(Command)",
        "cl_semaphore_properties_khr[]" => "Properties(Semaphore)",
        "cl_svm_alloc_properties_khr[]" => "Properties(SvmAlloc)",
        "cl_dx9_surface_info_khr" => "Dx9SurfaceInfo",
        "cl_device_integer_dot_product_acceleration_properties" => "DotProductAcceleration",
        "cl_kernel_allocation_info_intel[]" => "KernelAllocationArray",
        "cl_queue_family_properties_intel[]" => "QueueFamilyArray",
        "binary" | "cl_uchar[8]" => "Bytes",
        _ if c_type.ends_with("*[]") => "HandleArray",
        _ if c_type.ends_with('*') => "Handle",
        _ => {
            let c_type = c_type.replace("[]", "_array");
            let words = c_type.split('_').skip(1);
            return vec![
                words
                    .map(|word| word[..1].to_uppercase() + &word[1..])
                    .collect(),
            ];
        }
    };
    listed.split(' ').map(String::from).collect()
}

#[test]
fn value_types_follow_the_reference() {
    let reference = rows(include_str!("reference/opencl-info-types.tsv"));
    let mut checked = 0;
    for Query {
        owner,
        name,
        aliases,
        value_type,
        ..
    } in queries()
    {
        let rows = Vec::from_iter(
            reference
                .iter()
                .filter(|row| row[0] == owner && (row[1] == name || aliases.contains(&row[1]))),
        );
        checked += rows.len();
        assert!(!rows.is_empty(), "{name}");
        for [_, name, c_type] in rows {
            let allowed = value_types_of(if name.starts_with("CL_PROGRAM_IL") {
                "binary"
            } else {
                c_type
            });
            assert!(
                allowed.contains(&format!("{value_type:?}")),
                "{name} is {value_type:?}, not {allowed:?}"
            );
        }
    }
    assert_eq!(checked, reference.len());
}

#[test]
fn only_sources_build_options_and_logs_are_cut() {
    let cut = queries()
        .into_iter()
        .filter(|query| (query.display)(&[b'x'; 61]).ends_with("...\""));
    let cut = BTreeSet::from_iter(cut.map(|query| query.name));
    assert_eq!(
        cut,
        [
            "CL_PROGRAM_SOURCE",
            "CL_PROGRAM_BUILD_OPTIONS",
            "CL_PROGRAM_BUILD_LOG"
        ]
        .into()
    );
}

#[test]
fn any_bytes_print_as_one_line_at_any_alignment() {
    let mut rng = fastrand::Rng::with_seed(3);
    for query in queries() {
        for len in (0..=33).chain([67, 68, 69, 136, 1024]) {
            let mask = if rng.bool() { 0xff } else { 1 };
            let bytes: Vec<_> = (0..len).map(|_| rng.u8(..) & mask).collect();
            let text = (query.display)(&bytes);
            assert!(!text.contains(char::is_control), "{text:?}");
            assert_eq!(
                text,
                (query.display)(&[&[0xaa], &bytes[..], &[0xaa]].concat()[1..=len])
            );
            if text.starts_with('<') {
                let hex = bytes.iter().map(|byte| format!("{byte:02x}"));
                assert_eq!(text, format!("<{}>", Vec::from_iter(hex).concat()));
            }
        }
    }
}

#[test]
fn a_failed_call_is_an_empty_list() {
    let in_brackets = |bytes: Option<&[u8]>| {
        let result = bytes.map(|bytes| PlatformInfo::Name.display_value(bytes));
        list(Some(result.as_ref())).to_string()
    };
    assert_eq!(
        [None, Some(&b"pocl\0rest"[..])].map(in_brackets),
        ["[]", r#"["pocl"]"#]
    );
}

#[test]
fn scalars() {
    prints("CL_DEVICE_AVAILABLE", bytes!(u32: 1), "CL_TRUE");
    prints("CL_DEVICE_AVAILABLE", bytes!(u32: 2), "2");
    prints("CL_DEVICE_SINGLE_FP_CONFIG", bytes!(u64: 0), "0");
    prints("CL_DEVICE_EXECUTION_CAPABILITIES", bytes!(u64: 0), "0");
    prints("CL_DEVICE_SVM_CAPABILITIES", bytes!(u64: 0), "0");
    prints(
        "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
        bytes!(usize: 1 << 31),
        "2147483648",
    );
    prints(
        "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
        bytes!(u32: 1 << 31),
        "2147483648",
    );
    prints(
        "CL_PROFILING_COMMAND_END",
        bytes!(u64: u64::MAX),
        "18446744073709551615",
    );
    prints(
        "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
        bytes!(u64: 13),
        "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR|CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR|\
         CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR",
    );
    prints(
        "CL_EVENT_COMMAND_EXECUTION_STATUS",
        bytes!(i32: 0),
        "CL_COMPLETE",
    );
    prints(
        "CL_EVENT_COMMAND_EXECUTION_STATUS",
        bytes!(i32: -5),
        "CL_OUT_OF_RESOURCES",
    );
    // As a C++ stream prints them.
    for (float, text) in [
        (1.5, "1.5"),
        (f32::MAX, "3.40282e+38"),
        (100_000.0, "100000"),
        (1e6, "1e+06"),
        (1_234_567.0, "1.23457e+06"),
        (1e-4, "0.0001"),
        (-1e-5, "-1e-05"),
        (0.1, "0.1"),
        (0.0, "0"),
    ] {
        prints("CL_SAMPLER_LOD_MIN", &f32::to_ne_bytes(float), text);
    }
    prints("CL_DEVICE_PLATFORM", bytes!(usize: 43968), "0xabc0");
    prints(
        "CL_DEVICE_NUMERIC_VERSION",
        bytes!(u32: 3 << 22 | 1023 << 12 | 4094),
        "3.1023.4094",
    );
}

#[test]
fn a_narrow_integer_is_read_and_any_other_wrong_size_is_hex() {
    prints(
        "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
        bytes!(u32: 1),
        "CL_DEVICE_QUEUE_SUPPORTED",
    );
    prints("CL_DEVICE_GLOBAL_MEM_SIZE", bytes!(u16: 0xfffe), "65534");
    prints("CL_GL_MIPMAP_LEVEL", bytes!(i8: -2), "-2");
    prints("CL_DEVICE_VENDOR_ID", &[], "<>");
    prints("CL_DEVICE_VENDOR_ID", &[1, 2, 3], "<010203>");
    prints(
        "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        &[1, 0],
        "<0100>",
    );
    prints("CL_IMAGE_FORMAT", &[0; 4], "<00000000>");
}

#[test]
fn strings_and_bytes() {
    prints("CL_PLATFORM_NAME", b"no NUL", r#""no NUL""#);
    prints("CL_PROGRAM_IL", &[3, 0, 0x23], "<030023>");
    prints(
        "CL_DEVICE_UUID",
        &Vec::from_iter(0..16),
        "00010203-0405-0607-0809-0a0b0c0d0e0f",
    );
}

#[test]
fn arrays_and_structs() {
    prints(
        "CL_DEVICE_MAX_WORK_ITEM_SIZES",
        bytes!(usize: 1, 2, 3),
        "1,2,3",
    );
    prints(
        "CL_KERNEL_COMPILE_WORK_GROUP_SIZE",
        bytes!(usize: 1, 2, 3),
        "{1,2,3}",
    );
    prints(
        "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        bytes!(usize: 1, 2, 3),
        "{1,2,3}",
    );
    prints(
        "CL_CONTEXT_DEVICES",
        bytes!(usize: 16, 0, 43968),
        "0x10,NULL,0xabc0",
    );
    prints(
        "CL_KERNEL_EXEC_INFO_SVM_PTRS",
        bytes!(usize: 16, 0, 43968),
        "0x10,NULL,0xabc0",
    );
    prints(
        "CL_IMAGE_FORMAT",
        bytes!(u32: 0x10b5, 0x10de),
        "{CL_RGBA,CL_FLOAT}",
    );
    prints(
        "CL_DEVICE_PCI_BUS_INFO_KHR",
        bytes!(u32: 0, 200, 0, 1),
        "{0,200,0,1}",
    );
    prints(
        "CL_DEVICE_TOPOLOGY_AMD",
        bytes!(u32: 2, 7, 0, 0, 0, 0),
        "{2,{7,0,0,0,0}}",
    );

    let mut extension = [bytes!(u32: 1 << 22), &b"cl_khr_icd"[..]].concat();
    extension.resize(68, 0);
    prints(
        "CL_DEVICE_EXTENSIONS_WITH_VERSION",
        &extension.repeat(2),
        r#"{"cl_khr_icd",1.0.0},{"cl_khr_icd",1.0.0}"#,
    );
}

#[test]
fn partition_keys() {
    prints(
        "CL_DEVICE_PARTITION_PROPERTIES",
        bytes!(isize: 4230, 4231),
        "CL_DEVICE_PARTITION_EQUALLY,CL_DEVICE_PARTITION_BY_COUNTS",
    );
    prints("CL_DEVICE_PARTITION_PROPERTIES", bytes!(isize: 0), "0");
    prints(
        "CL_DEVICE_PARTITION_TYPES_EXT",
        bytes!(u64: 16466),
        "CL_DEVICE_PARTITION_BY_NAMES_EXT",
    );
    prints(
        "CL_DEVICE_AFFINITY_DOMAINS_EXT",
        bytes!(u64: 16),
        "CL_AFFINITY_DOMAIN_NUMA_EXT",
    );
}

#[test]
fn property_lists_keep_their_pairs() {
    prints(
        "CL_DEVICE_PARTITION_TYPE",
        bytes!(isize: 4230, 4, 0),
        "{CL_DEVICE_PARTITION_EQUALLY,4,0}",
    );
    prints(
        "CL_DEVICE_PARTITION_TYPE",
        bytes!(isize: 4232, 1, 0),
        "{CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,CL_DEVICE_AFFINITY_DOMAIN_NUMA,0}",
    );
    prints(
        "CL_DEVICE_PARTITION_STYLE_EXT",
        bytes!(u64: 16466, 0, 2, u64::MAX, 0),
        "{CL_DEVICE_PARTITION_BY_NAMES_EXT,0,2,CL_PARTITION_BY_NAMES_LIST_END_EXT,CL_PROPERTIES_LIST_END_EXT}",
    );
    prints(
        "CL_CONTEXT_PROPERTIES",
        bytes!(isize: 4229, 0, 4228, 4096, 0),
        "{CL_CONTEXT_INTEROP_USER_SYNC,0,CL_CONTEXT_PLATFORM,4096,NULL}",
    );
    prints(
        "CL_QUEUE_PROPERTIES_ARRAY",
        bytes!(u64: 4244, 8, 0),
        "{CL_QUEUE_SIZE,8,NULL}",
    );
}

#[test]
fn a_longer_buffer_is_read_from_its_start() {
    prints(
        "CL_DEVICE_MAX_COMPUTE_UNITS",
        bytes!(u32: 16, 0xdead_beef),
        "16",
    );
    prints(
        "CL_IMAGE_FORMAT",
        bytes!(u32: 0x10b5, 0x10de, 7),
        "{CL_RGBA,CL_FLOAT}",
    );
    prints("CL_DEVICE_PCI_BUS_ID_NV", bytes!(u32: 3, 9), "3");
    let sizes = [
        ValueType::Bool,
        ValueType::MemFlags,
        ValueType::Uuid,
        ValueType::String,
    ]
    .map(|ty| ty.size());
    assert_eq!(sizes, [Some(4), Some(8), Some(16), None]);
}

#[test]
fn each_query_decodes_bytes_of_its_size() {
    for Query {
        name,
        value_type,
        display,
        ..
    } in queries()
    {
        // A multiple of the size of each array's element.
        let len = value_type.size().unwrap_or(8 * 17 * 11 * 3);
        assert_eq!(
            display(&vec![1; len]).starts_with('<'),
            value_type == ValueType::Bytes,
            "{name}"
        );
    }
}

#[test]
fn an_unknown_query_prints_hex_bytes() {
    let text = |query| {
        DeviceInfo::open(query)
            .display_value(bytes!(u32: 0x0101_0101))
            .to_string()
    };
    assert_eq!([text(0x1002), text(0x9999)], ["16843009", "<01010101>"]);
}

#[test]
fn the_structs_of_extensions_print_their_fields() {
    prints(
        "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
        bytes!(u32: 1, 0, 0, 0, 0, 1),
        "{CL_TRUE,CL_FALSE,CL_FALSE,CL_FALSE,CL_FALSE,CL_TRUE}",
    );
    let mut family = [&bytes!(u64: 2, 0)[..], bytes!(u32: 4), b"ccs"].concat();
    family.resize(88, 0);
    prints(
        "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
        &family,
        r#"{CL_QUEUE_PROFILING_ENABLE,CL_QUEUE_DEFAULT_CAPABILITIES_INTEL,4,"ccs"}"#,
    );
    let allocation = [&bytes!(usize: 16, 64)[..], bytes!(i32: 0x4198, -1)].concat();
    prints(
        "CL_KERNEL_ALLOCATIONS_INFO_INTEL",
        &allocation,
        "{0x10,64,CL_MEM_TYPE_DEVICE_INTEL,-1}",
    );
    prints(
        "CL_DEVICE_SEMAPHORE_TYPES_KHR",
        bytes!(u32: 1, 9),
        "CL_SEMAPHORE_TYPE_BINARY_KHR,9",
    );
}

#[test]
fn property_lists_name_their_values() {
    use enumstr::opencl::text::PropertyKind::*;

    for (kind, elements, text) in [
        (
            Queue,
            &[0x1096_u64, 1][..],
            "CL_QUEUE_PRIORITY_KHR,CL_QUEUE_PRIORITY_HIGH_KHR",
        ),
        (
            Mem,
            &[0x2060, 7],
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR,7",
        ),
        (
            Context,
            &[0x2030, 2],
            "CL_CONTEXT_MEMORY_INITIALIZE_KHR,CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR",
        ),
        (
            CommandBuffer,
            &[0x1293, 2],
            "CL_COMMAND_BUFFER_FLAGS_KHR,CL_COMMAND_BUFFER_MUTABLE_KHR",
        ),
        (
            SvmAlloc,
            &[0x2078, 16, 0x207a, 64],
            "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR,0x10,CL_SVM_ALLOC_ALIGNMENT_KHR,64",
        ),
        (
            MemIntel,
            &[0x4195, 1, 0x4219, 2],
            "CL_MEM_ALLOC_FLAGS_INTEL,CL_MEM_ALLOC_WRITE_COMBINED_INTEL,CL_MEM_DEVICE_ID_INTEL,2",
        ),
        (
            Semaphore,
            &[0x203f, 0x2058, 0, 0x203d, 1],
            "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,CL_SEMAPHORE_HANDLE_SYNC_FD_KHR,CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR,\
             CL_SEMAPHORE_TYPE_KHR,CL_SEMAPHORE_TYPE_BINARY_KHR",
        ),
    ] {
        assert_eq!(
            text::properties(kind, Some(elements)).to_string(),
            format!("[{{{text},NULL}}]")
        );
    }
}

#[test]
fn the_queries_that_only_clinfo_declares_have_names() {
    let names = [0x4032, 0x404d, 0x404e, 0x4088, 0x4089, 0x40f3]
        .map(|number| DeviceInfo::open(number).to_string());
    assert_eq!(
        names,
        [
            "CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT",
            "CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD",
            "CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD",
            "CL_DEVICE_NUM_P2P_DEVICES_AMD",
            "CL_DEVICE_P2P_DEVICES_AMD",
            "CL_DEVICE_CORE_TEMPERATURE_ALTERA"
        ]
    );
    assert_eq!(
        PlatformInfo::open(0x403c).to_string(),
        "CL_PLATFORM_MAX_KEYS_AMD"
    );
}
