//! The command, run as a program. The ignored tests compare it with the real tools.

mod inspect;
mod inspect_amdgpu;
mod inspect_offload;
mod inspect_replay;
mod inspect_spirv;
mod log_lines;
mod lookups;
mod questions;
mod spirv_dis;
mod spirv_needs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use support::programs::{file_of, run};

fn enumstr() -> Command {
    Command::new(env!("CARGO_BIN_EXE_enumstr"))
}

fn inspect() -> Command {
    let mut command = enumstr();
    command.arg("inspect");
    command
}

fn inspect_bytes(bytes: impl AsRef<[u8]>) -> Command {
    let mut command = inspect();
    command.arg(file_of(bytes));
    command
}

/// Khronos' sample modules: a clone of SPIRV-Reflect, or copies from it.
fn sample_modules() -> Vec<PathBuf> {
    fn below(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries
                .flat_map(|entry| below(entry.unwrap().path()))
                .collect(),
            Err(_) => Vec::from_iter(
                path.extension()
                    .is_some_and(|found| found == "spv")
                    .then_some(path),
            ),
        }
    }
    let upstream = std::env::var_os("ENUMSTR_UPSTREAM")
        .expect("ENUMSTR_UPSTREAM is set, as by `.ci/run samples`");
    let folders =
        ["SPIRV-Reflect/tests", "samples/spirv"].map(|folder| Path::new(&upstream).join(folder));
    // A clone may also have modules that are broken on purpose.
    let is_whole = |module: &PathBuf| run(Command::new("spirv-dis").arg(module)).status.success();
    let modules = Vec::from_iter(folders.into_iter().flat_map(below).filter(is_whole));
    assert!(modules.len() >= 8, "{upstream:?} has only {modules:?}");
    modules
}

#[track_caller]
fn succeeds_with_a_closed_pipe(mut command: Command) {
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
