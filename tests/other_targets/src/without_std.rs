//! With `std` the panic handler would be a duplicate, and with `alloc` an allocator would be missing.

use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(flags = Pins, serde(compact), c_str, docs, dialect(short))]
pub enum Pin {
    Clock = 1,
    Data = 2,
}

#[derive(EnumStr)]
#[enumstr(serde(compact))]
pub enum Register {
    Status,
    #[enumstr(catch_all)]
    Other(u32),
}

#[cfg(feature = "panic-handler")]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
