//! An OpenCL library with one device, which answers only the two queries that return strings by pointer.

use std::ffi::c_char;

#[unsafe(export_name = "clGetPlatformIDs")]
unsafe extern "system" fn platforms(_: u32, _: *mut usize, count: *mut u32) -> i32 {
    unsafe { *count = 1 };
    0
}

#[unsafe(export_name = "clGetDeviceIDs")]
unsafe extern "system" fn devices(_: usize, _: u64, _: u32, _: *mut usize, count: *mut u32) -> i32 {
    unsafe { *count = 1 };
    0
}

#[unsafe(export_name = "clGetPlatformInfo")]
extern "system" fn platform_info(_: usize, _: u32, _: usize, _: usize, _: usize) -> i32 {
    -30
}

#[unsafe(export_name = "clGetDeviceInfo")]
unsafe extern "system" fn device_info(
    _: usize,
    query: u32,
    room: usize,
    value: *mut [*const c_char; 2],
    size: *mut usize,
) -> i32 {
    let strings = match query {
        0x12b9 => [c"OpenCL.std", c"DebugInfo"],
        0x12ba => [c"SPV_KHR_a", c"SPV_\"b"],
        _ => return -30,
    };
    match room {
        0 => unsafe { *size = size_of::<[usize; 2]>() },
        _ => unsafe { *value = strings.map(|string| string.as_ptr()) },
    }
    0
}
