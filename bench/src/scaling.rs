//! Shows that the cost of parsing grows no faster than the job.

use std::hint::black_box;

use anyhow::Result;

use crate::speed::nanoseconds;
use crate::tables::{ImageOperands, Opcode};

pub fn run() -> Result<()> {
    let reject = |len: usize| {
        let text = "x".repeat(len);
        nanoseconds(&format!("reject {len}"), &|| {
            _ = black_box(Opcode::Ours::from_str(black_box(&text)))
        })
    };
    let parse = |flags: usize| {
        let text = vec!["ConstOffset"; flags].join(" | ");
        nanoseconds(&format!("parse {flags}"), &|| {
            _ = black_box(ImageOperands::Ours::from_str(black_box(&text)))
        })
    };
    let (rejects, parses) = (
        reject(1 << 20)? / reject(20)?,
        parse(100_000)? / parse(1_000)?,
    );
    println!("\nRejecting a megabyte over rejecting 20 bytes: {rejects:.2}");
    println!("Parsing 100,000 flags over parsing 1,000: {parses:.0}");
    Ok(())
}
