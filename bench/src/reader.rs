//! Reading every operand of a SPIR-V module, beside rspirv.

use std::hint::black_box;

use anyhow::{Result, ensure};
use enumstr::spirv::reader::Module;
use rspirv::binary::{Consumer, ParseAction, parse_words};
use rspirv::dr;

use crate::disassembly;
use crate::speed::nanoseconds;

/// Keeps nothing, which is the fastest way to use rspirv.
struct Counter(usize);

impl Consumer for Counter {
    fn initialize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn finalize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_header(&mut self, _: dr::ModuleHeader) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_instruction(&mut self, instruction: dr::Instruction) -> ParseAction {
        self.0 += black_box(instruction).operands.len();
        ParseAction::Continue
    }
}

fn ours(words: &[u32]) -> Result<usize> {
    let (module, mut count) = (Module::from_words(words)?, 0);
    for instruction in module.instructions(&mut vec![0; module.space_needed()]) {
        for operand in instruction?.operands() {
            black_box(operand?);
            count += 1;
        }
    }
    Ok(count)
}

fn theirs(words: &[u32]) -> Result<usize> {
    let mut counter = Counter(0);
    parse_words(words, &mut counter)?;
    Ok(counter.0)
}

pub fn run() -> Result<()> {
    let words = disassembly::words();
    ensure!(
        ours(&words)? == theirs(&words)?,
        "rspirv finds another number of operands"
    );
    let ours = nanoseconds("read enumstr", &|| _ = black_box(ours(&words)))?;
    let theirs = nanoseconds("read rspirv", &|| _ = black_box(theirs(&words)))?;
    println!(
        "\nReading 10 MB, rspirv over ours: {:.1}× ({:.3} s, {:.3} s)",
        theirs / ours,
        ours / 1e9,
        theirs / 1e9
    );
    Ok(())
}
