//! `enumstr inspect --disassemble` beside `spirv-dis --raw-id`, as programs that write to a pipe.

use std::fs;
use std::io::{self, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use crate::scratch;

const MODULE_BYTES: usize = 10_000_000;
const ROUNDS: usize = 9;

pub fn run() -> Result<()> {
    let target = scratch::root().join("command");
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--quiet",
        "--release",
        "--package",
        "enumstr-cli",
        "--target-dir",
    ]);
    ensure!(
        build
            .arg(&target)
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
            .status()?
            .success(),
        "cargo failed"
    );
    let module = target.join("module.spv");
    fs::write(
        &module,
        Vec::from_iter(words().iter().flat_map(|word| word.to_le_bytes())),
    )?;

    let sides = [
        (
            target.join("release/enumstr"),
            &["inspect", "--disassemble"][..],
        ),
        ("spirv-dis".into(), &["--raw-id"]),
    ];
    let mut commands = sides.map(|(program, options)| {
        let mut command = Command::new(program);
        command.args(options).arg(&module).stdout(Stdio::piped());
        command
    });
    let [ours, theirs] = commands.each_mut().map(Command::output);
    ensure!(
        ours?.stdout == theirs.context("cannot run spirv-dis")?.stdout,
        "spirv-dis prints another text"
    );

    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (best, command) in best.iter_mut().zip(&mut commands) {
            let start = Instant::now();
            let mut child = command.spawn()?;
            let mut pipe =
                BufReader::with_capacity(1 << 16, child.stdout.take().context("no pipe")?);
            io::copy(&mut pipe, &mut io::sink())?;
            ensure!(child.wait()?.success(), "{command:?} failed");
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    let [ours, theirs] = best;
    println!(
        "\nDisassembling 10 MB, spirv-dis over ours: {:.1}× ({ours:.3} s, {theirs:.3} s)",
        theirs / ours
    );
    Ok(())
}

/// The usual instructions of a shader, in random order.
pub fn words() -> Vec<u32> {
    const FLOAT: u32 = 1;
    const GLSL: u32 = 2;
    let mut words = vec![0x0723_0203, 0x0001_0600, 0x0008_000b, 0, 0];
    words.extend([
        3 << 16 | 22,
        FLOAT,
        32,
        6 << 16 | 11,
        GLSL,
        0x4c53_4c47,
        0x6474_732e,
        0x3035_342e,
        0,
    ]);
    let (mut rng, mut id) = (Rng::with_seed(1), GLSL);
    while 4 * words.len() < MODULE_BYTES {
        let [a, b] = [(); 2].map(|()| rng.u32(1..=id));
        id += 1;
        let instruction = match rng.u32(..20) {
            0 => vec![5, a, 0x6f6c_6f63, 0x72],
            1 => vec![71, a, 11, 0],
            2 => vec![43, FLOAT, id, rng.f32().to_bits()],
            3 => vec![59, a, id, 7],
            4 => vec![12, FLOAT, id, GLSL, 40, a, b],
            5 => vec![88, FLOAT, id, a, b, 2, a],
            6 => vec![248, id],
            7 => vec![249, a],
            8..10 => vec![81, FLOAT, id, a, 1],
            10..12 => vec![62, a, b],
            12..14 => vec![65, a, id, a, b],
            14..17 => vec![61, FLOAT, id, a],
            _ => vec![129 + 2 * rng.u32(..3), FLOAT, id, a, b],
        };
        words.push((instruction.len() as u32) << 16 | instruction[0]);
        words.extend(&instruction[1..]);
    }
    words[3] = id + 1;
    words
}
