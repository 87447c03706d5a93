//! Small crates that the build and size measurements compile.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use wait4::Wait4;

const BENCH: &str = env!("CARGO_MANIFEST_DIR");

pub const PEERS: &str = r#"
strum = { version = "0.28", features = ["derive"] }
num_enum = "0.7"
"#;

pub fn root() -> PathBuf {
    Path::new(BENCH).join("../target/bench")
}

pub fn enumstr_with(features: &[&str]) -> String {
    format!(
        "enumstr = {{ path = {:?}, features = {features:?} }}",
        format!("{BENCH}/../enumstr")
    )
}

pub struct Crate {
    pub directory: PathBuf,
}

/// What a command and its children used.
#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu_seconds: f64,
    pub peak_megabytes: u64,
}

impl Crate {
    /// Starts with nothing built, at the versions in our lock file.
    pub fn new(name: &str, dependencies: &str) -> Result<Self> {
        let directory = root().join(name);
        if directory.exists() {
            fs::remove_dir_all(&directory)?;
        }
        fs::create_dir_all(directory.join("src"))?;
        fs::copy(
            Path::new(BENCH).join("../Cargo.lock"),
            directory.join("Cargo.lock"),
        )?;
        let manifest = format!(
            "[workspace]\n[package]\nname = \"scratch\"\nedition = \"2024\"\n\
             [profile.release]\nstrip = true\n[dependencies]\n{dependencies}"
        );
        fs::write(directory.join("Cargo.toml"), manifest)?;
        Ok(Self { directory })
    }

    pub fn write(&self, file: &str, source: &str) -> Result<()> {
        Ok(fs::write(self.directory.join("src").join(file), source)?)
    }

    /// Not incremental, so that each build does all of its work.
    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .arg("--quiet")
            .args(arguments)
            .current_dir(&self.directory);
        cargo
            .env("CARGO_INCREMENTAL", "0")
            .env_remove("CARGO_PROFILE_DEV_DEBUG")
            .env_remove("CARGO_TARGET_DIR");
        cargo
    }

    pub fn run(&self, arguments: &[&str]) -> Result<Cost> {
        let used = self.cargo(arguments).spawn()?.wait4()?;
        ensure!(
            used.status.success(),
            "cargo failed in {}",
            self.directory.display()
        );
        Ok(Cost {
            cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
            peak_megabytes: used.rusage.maxrss / 1_000_000,
        })
    }
}
