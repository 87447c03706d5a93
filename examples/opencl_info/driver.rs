//! The four OpenCL calls that the example makes. `Open` stands in their C signatures.

#![expect(unsafe_code, reason = "calls into the driver")]

use std::ffi::{CStr, CString, OsStr, c_void};
use std::ptr;

use enumstr::Open;
use enumstr::opencl::{DeviceInfo, DeviceType, ErrorCode, PlatformInfo};
use libloading::Library;

pub const LIBRARY: &str = if cfg!(windows) {
    "OpenCL.dll"
} else if cfg!(target_os = "macos") {
    "/System/Library/Frameworks/OpenCL.framework/OpenCL"
} else {
    "libOpenCL.so.1"
};

type Status = Open<ErrorCode>;
type GetPlatforms = unsafe extern "system" fn(u32, *mut Platform, *mut u32) -> Status;
type GetDevices =
    unsafe extern "system" fn(Platform, DeviceType, u32, *mut Device, *mut u32) -> Status;
type GetInfo<Object, Query> =
    unsafe extern "system" fn(Object, Query, usize, *mut c_void, *mut usize) -> Status;

/// Only the driver makes these, so each is valid.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Platform(*mut c_void);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Device(*mut c_void);

pub struct Driver {
    get_platforms: GetPlatforms,
    get_devices: GetDevices,
    get_platform_info: GetInfo<Platform, PlatformInfo>,
    get_device_info: GetInfo<Device, DeviceInfo>,
}

impl Driver {
    pub fn load(path: &OsStr) -> Result<Self, libloading::Error> {
        // SAFETY: the library is OpenCL, whose headers give these signatures. It is never unloaded,
        // as drivers start threads of their own.
        unsafe {
            let library = Box::leak(Box::new(Library::new(path)?));
            Ok(Self {
                get_platforms: *library.get(b"clGetPlatformIDs")?,
                get_devices: *library.get(b"clGetDeviceIDs")?,
                get_platform_info: *library.get(b"clGetPlatformInfo")?,
                get_device_info: *library.get(b"clGetDeviceInfo")?,
            })
        }
    }

    pub fn platforms(&self) -> Result<Vec<Platform>, Status> {
        list(
            Platform(ptr::null_mut()),
            ErrorCode::PlatformNotFoundKhr,
            |room, items, count| {
                // SAFETY: `list` passes room for `room` items.
                unsafe { (self.get_platforms)(room, items, count) }
            },
        )
    }

    pub fn devices(&self, platform: Platform) -> Result<Vec<Device>, Status> {
        list(
            Device(ptr::null_mut()),
            ErrorCode::DeviceNotFound,
            |room, items, count| {
                // SAFETY: `list` passes room for `room` items.
                unsafe { (self.get_devices)(platform, DeviceType::All, room, items, count) }
            },
        )
    }

    pub fn platform_info(
        &self,
        platform: Platform,
        query: PlatformInfo,
    ) -> Result<Vec<u8>, Status> {
        info(self.get_platform_info, platform, query)
    }

    pub fn device_info(&self, device: Device, query: DeviceInfo) -> Result<Vec<u8>, Status> {
        info(self.get_device_info, device, query)
    }

    /// The strings that a query's pointers point at, if it is one of the two that return such.
    pub fn device_strings(&self, device: Device, query: DeviceInfo) -> Option<Vec<CString>> {
        let has_strings = matches!(
            query,
            DeviceInfo::SpirvExtensions | DeviceInfo::SpirvExtendedInstructionSets
        );
        let bytes = has_strings.then(|| self.device_info(device, query))?.ok()?;
        let addresses = bytes
            .chunks_exact(size_of::<usize>())
            .flat_map(TryInto::try_into)
            .map(usize::from_ne_bytes);
        let strings = addresses.filter(|&address| address != 0).map(|address| {
            // SAFETY: OpenCL says that each is a string that lives as long as the device.
            unsafe { CStr::from_ptr(ptr::with_exposed_provenance(address)) }.to_owned()
        });
        Some(strings.collect())
    }
}

fn check(status: Status) -> Result<(), Status> {
    ErrorCode::check(status.raw())
}

/// Asks for the count, and then for the items. The status `none` means that there are none.
fn list<T: Copy>(
    null: T,
    none: ErrorCode,
    call: impl Fn(u32, *mut T, *mut u32) -> Status,
) -> Result<Vec<T>, Status> {
    let mut count = 0;
    match check(call(0, ptr::null_mut(), &raw mut count)) {
        Err(status) if status != none.into() => return Err(status),
        Ok(()) if count > 0 => {}
        _ => return Ok(Vec::new()),
    }
    let mut items = vec![null; count as usize];
    check(call(count, items.as_mut_ptr(), &raw mut count))?;
    items.truncate(count as usize);
    Ok(items)
}

/// Asks for the size, and then for the bytes.
fn info<Object: Copy, Query: Copy>(
    get: GetInfo<Object, Query>,
    object: Object,
    query: Query,
) -> Result<Vec<u8>, Status> {
    let mut size = 0;
    // SAFETY: with a null buffer, the driver writes only the size.
    check(unsafe { get(object, query, 0, ptr::null_mut(), &raw mut size) })?;
    // Words, since a driver may store an aligned value.
    let mut words = vec![0_u64; size.div_ceil(8)];
    if size > 0 {
        // SAFETY: `words` has room for `size` bytes.
        check(unsafe {
            get(
                object,
                query,
                size,
                words.as_mut_ptr().cast(),
                ptr::null_mut(),
            )
        })?;
    }
    Ok(words
        .iter()
        .flat_map(|word| word.to_ne_bytes())
        .take(size)
        .collect())
}
