//! The derives of arbitrary, bytemuck and defmt, on a struct that `flags!` declares.

use std::cell::RefCell;

use arbitrary::{Arbitrary, Unstructured};

enumstr::flags! {
    #[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable, defmt::Format)]
    #[repr(transparent)]
    struct Usage: u16 {
        const VERTEX = 1;
        const INDEX = 2;
    }
}

#[test]
fn arbitrary_gives_what_bitflags_gives() {
    macro_rules! compare {
        ($repr:ty { $($flags:tt)* }) => {{
            bitflags::bitflags! { #[derive(Arbitrary)] struct Theirs: $repr { $($flags)* } }
            enumstr::flags! { #[derive(Arbitrary)] #[enumstr(only())] struct Ours: $repr { $($flags)* } }

            assert_eq!(Ours::size_hint(0), Theirs::size_hint(0));
            for bytes in (0..=u16::MAX).map(u16::to_le_bytes) {
                for len in 0..=2 {
                    let (mut ours, mut theirs) = (Unstructured::new(&bytes[..len]), Unstructured::new(&bytes[..len]));
                    assert_eq!(
                        Ours::arbitrary(&mut ours).map(|set| set.bits()),
                        Theirs::arbitrary(&mut theirs).map(|set| set.bits()),
                    );
                    assert_eq!(ours.len(), theirs.len());
                }
            }
        }};
    }
    compare!(u8 { const A = 1; const GROUP = 0x30; });
    compare!(i16 { const A = 1; const TOP = i16::MIN; const _ = 0x0f00; });
    compare!(u128 { const _ = !0; });
}

#[test]
fn bytemuck_sees_the_bits() {
    assert_eq!(bytemuck::cast::<u16, Usage>(3), Usage::all());
    assert_eq!(bytemuck::cast::<Usage, u16>(Usage::INDEX), 2);
    assert_eq!(<Usage as bytemuck::Zeroable>::zeroed(), Usage::empty());
}

thread_local!(static LOG: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

#[defmt::global_logger]
struct Logger;

// SAFETY: each thread has a log of its own.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        LOG.with_borrow_mut(|log| log.extend(bytes));
    }
}

defmt::timestamp!("");

#[test]
fn defmt_logs_the_text() {
    defmt::println!("{}", Usage::from_bits_retain(0x13));
    // A string is sent as its length and its bytes.
    let sent = b"\x15\0\0\0VERTEX | INDEX | 0x10";
    let log = LOG.take();
    assert!(log.windows(sent.len()).any(|part| part == sent), "{log:?}");
}
