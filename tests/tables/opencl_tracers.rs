//! What a tracer needs to read the arguments of a call.

use enumstr::Open;
use enumstr::opencl::text::{PropertyKind, Quoted};
use enumstr::opencl::{
    DeviceInfo, KernelSubGroupInfo, MemInfo, ProgramBuildInfo, Query, ValueType,
};

#[test]
fn a_property_list_is_read_to_its_end_and_no_further() {
    use PropertyKind::*;
    let lists: [(_, &[i64]); 9] = [
        (Context, &[0]),
        (Context, &[0x1084, 0, 0]),
        (Queue, &[0x7777, 0, 0x1094, 16, 0]),
        (Partition, &[0x1086, 2, 0]),
        (Partition, &[0x1087, 3, 1, 0, 0]),
        (Partition, &[0x4052, 1, 0, 3, -1, 0]),
        (PartitionExt, &[0x4052, 0, -1, 0]),
        (Mem, &[0x2051, 0x10, 0x20, 0, 0x7777, 0, 0]),
        (Semaphore, &[0x203f, 0x2055, 0x2058, 0, 0x203d, 1, 0]),
    ];
    for (kind, list) in lists {
        let then_a_fault = (0..).map(|index| list[index]);
        assert_eq!(kind.list_len(then_a_fault), Some(list.len()), "{list:x?}");
        assert_eq!(kind.list_len(list[..list.len() - 1].iter().copied()), None);
    }
}

#[test]
fn any_query_prints_through_one_function() {
    fn text<Q: Query>(name: u32, bytes: &[u8]) -> String {
        let query = Open::<Q>::new(name);
        let text = query.display_value(bytes).to_string();
        if let Some(known) = query.known() {
            assert_eq!(known.display_value(bytes).to_string(), text);
            assert_eq!(known.value_type().display(bytes).to_string(), text);
        }
        text
    }

    let four = 4_u64.to_ne_bytes();
    assert_eq!(text::<DeviceInfo>(0x1000, &four), "CL_DEVICE_TYPE_GPU");
    assert_eq!(text::<MemInfo>(0x1101, &four), "CL_MEM_READ_ONLY");
    assert_eq!(text::<MemInfo>(7, &[1, 0xff]), "<01ff>");
}

#[test]
fn a_long_string_is_cut_unless_the_caller_wants_it_whole() {
    let log = "e".repeat(100);
    let (cut, whole) = (format!("\"{}...\"", &log[..60]), format!("\"{log}\""));
    let returned = [log.as_bytes(), b"\0"].concat();
    let (result, source) = (
        ProgramBuildInfo::Log.display_value(&returned),
        Quoted::source(Some(&returned), 0),
    );
    assert_eq!([result.to_string(), source.to_string()], [&*cut; 2]);
    assert_eq!(
        [result.uncut().to_string(), source.uncut().to_string()],
        [&*whole; 2]
    );
    assert_eq!(Quoted::NULL.uncut().to_string(), "NULL");
}

/// From the column "Input Type" in the specification of `clGetKernelSubGroupInfo`.
#[test]
fn each_sub_group_query_has_its_input_type() {
    let with_input =
        KernelSubGroupInfo::iter().filter_map(|query| Some((query.to_str(), query.input_type()?)));
    assert_eq!(
        Vec::from_iter(with_input),
        [
            (
                "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
                ValueType::SizeArray
            ),
            (
                "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
                ValueType::SizeArray
            ),
            ("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", ValueType::Size),
        ]
    );
}
