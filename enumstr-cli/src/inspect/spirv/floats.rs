//! Floats as spirv-dis prints them: in decimal if they are normal and of 32 or 64 bits, else in hex.

use std::io::{self, Write};

use enumstr::spirv::FPEncoding;

pub fn write(bits: u64, width: u32, encoding: Option<u32>, out: &mut impl Write) -> io::Result<()> {
    let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
    let (exponent_bits, fraction_bits) = match (width, encoding.map(FPEncoding::from_u32)) {
        (33.., _) if double.is_normal() || double == 0.0 => return decimal(double, 17, out),
        (33.., _) => (11, 52),
        (32, None) if single.is_normal() || single == 0.0 => return decimal(single.into(), 9, out),
        (32, None) => (8, 23),
        (16, None) => (5, 10),
        (_, None) => return Ok(()),
        (_, Some(Some(FPEncoding::BFloat16KHR))) => (8, 7),
        (_, Some(Some(FPEncoding::Float8E4M3EXT))) => (4, 3),
        (_, Some(Some(FPEncoding::Float8E5M2EXT))) => (5, 2),
        (_, Some(Some(FPEncoding::Float6E2M3EXT))) => (2, 3),
        (_, Some(Some(FPEncoding::Float6E3M2EXT))) => (3, 2),
        (_, Some(Some(FPEncoding::Float4E2M1EXT))) => (2, 1),
        (_, Some(Some(FPEncoding::Float8UnsignedE8M0EXT))) => {
            return hex(false, 1, i32::from(bits as u8) - 127, out);
        }
        (_, Some(Some(FPEncoding::MXInt8EXT))) => {
            return hex(
                (bits as i8) < 0,
                (bits as i8).unsigned_abs().into(),
                -6,
                out,
            );
        }
        (_, Some(_)) => return write!(out, "{bits}"),
    };
    // An infinity or a NaN prints as if its exponent were one like any other.
    let fraction = bits & ((1 << fraction_bits) - 1);
    let exponent = (bits >> fraction_bits) as i32 & ((1 << exponent_bits) - 1);
    let is_negative = bits >> (exponent_bits + fraction_bits) & 1 == 1;
    let bias = (1 << (exponent_bits - 1)) - 1;
    let significand = fraction | u64::from(exponent != 0) << fraction_bits;
    hex(
        is_negative,
        significand,
        exponent.max(1) - bias - fraction_bits,
        out,
    )
}

/// `significand` times 2 to the `power`, as C's `%a`, but with subnormals normalised.
fn hex(is_negative: bool, significand: u64, power: i32, out: &mut impl Write) -> io::Result<()> {
    let sign = if is_negative { "-" } else { "" };
    let Some(top) = significand.checked_ilog2() else {
        return write!(out, "{sign}0x0p+0");
    };
    let digits = format!("1.{:016x}", significand << (63 - top) << 1);
    write!(
        out,
        "{sign}0x{}p{:+}",
        without_trailing_zeros(&digits),
        power + top as i32
    )
}

/// C's `%.*g`.
fn decimal(value: f64, precision: usize, out: &mut impl Write) -> io::Result<()> {
    let scientific = format!("{value:.*e}", precision - 1);
    let (digits, exponent) = scientific.split_once('e').expect("`e` writes an exponent");
    let exponent: isize = exponent.parse().expect("`e` writes an integer");
    if (-4..precision as isize).contains(&exponent) {
        let decimals = (precision - 1).saturating_add_signed(-exponent);
        write!(
            out,
            "{}",
            without_trailing_zeros(&format!("{value:.decimals$}"))
        )
    } else {
        write!(out, "{}e{exponent:+03}", without_trailing_zeros(digits))
    }
}

fn without_trailing_zeros(digits: &str) -> &str {
    if digits.contains('.') {
        digits.trim_end_matches('0').trim_end_matches('.')
    } else {
        digits
    }
}
