//! A package in cargo's directory for test files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Scratch {
    pub dir: PathBuf,
}

/// A line of `[dependencies]` for `enumstr`.
pub fn enumstr_as(name: &str, features: &[&str]) -> String {
    let path = Path::new(ROOT).join("enumstr");
    format!("{name} = {{ package = 'enumstr', path = {path:?}, features = {features:?} }}")
}

impl Scratch {
    /// A program on edition 2024.
    pub fn program(name: &str, features: &[&str], source: &str) -> Self {
        Self::new(name, 2024, &enumstr_as("enumstr", features)).with("src/main.rs", source)
    }

    pub fn new(name: &str, edition: u32, dependencies: &str) -> Self {
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(dir.join("src")).unwrap();
        // Its versions are on this machine already, so the build needs no network.
        fs::copy(Path::new(ROOT).join("Cargo.lock"), dir.join("Cargo.lock")).unwrap();
        let manifest = format!(
            "package = {{ name = '{name}', edition = '{edition}' }}\n\
             profile.dev = {{ debug = false, incremental = false }}\n\
             [dependencies]\n{dependencies}\n[workspace]\n"
        );
        Self { dir }.with("Cargo.toml", &manifest)
    }

    pub fn with(self, file: &str, text: &str) -> Self {
        fs::write(self.dir.join(file), text).unwrap();
        self
    }

    /// Runs a cargo command, which must succeed without a warning.
    #[track_caller]
    pub fn passes(&self, command: &str) {
        let output = self.cargo(command);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && stderr.is_empty(),
            "{}:\n{stderr}",
            self.dir.display()
        );
    }

    /// A file that `cargo doc` wrote.
    pub fn documented(&self, path: &str) -> String {
        fs::read_to_string(self.dir.with_file_name("target/doc").join(path)).unwrap()
    }

    /// The data of rustdoc's search, in lower case. It is one file or many, by the version of rustdoc.
    pub fn search_index(&self) -> String {
        fn read(path: &Path) -> String {
            match fs::read_dir(path) {
                Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
                Err(_) => fs::read_to_string(path).unwrap_or_default().to_lowercase(),
            }
        }
        ["search.index", "search-index.js"]
            .map(|name| read(&self.dir.with_file_name("target/doc").join(name)))
            .concat()
    }

    /// The compiler's errors, one line each.
    pub fn errors(&self) -> Vec<String> {
        let stderr = String::from_utf8(self.cargo("build").stderr).unwrap();
        let errors = stderr.lines().filter(|line| line.contains(": error"));
        errors.map(|line| line.replace('\\', "/")).collect()
    }

    /// rustdoc's JSON for the library.
    pub fn rustdoc_json(&self) -> serde_json::Value {
        // The format is unstable. Allowing that rebuilds proc-macro2, so it gets its own folder.
        let target = self.dir.join("target");
        let mut command = self.command("rustdoc -- -Zunstable-options --output-format=json");
        let output = command
            .env("RUSTC_BOOTSTRAP", "1")
            .env("CARGO_TARGET_DIR", &target)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let path = target
            .join("doc")
            .join(self.dir.file_name().unwrap())
            .with_extension("json");
        serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
    }

    fn cargo(&self, command: &str) -> Output {
        self.command(command).output().unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO"));
        // Our options must come before any `--` among the arguments.
        let mut words = arguments.split(' ');
        command
            .args(words.next())
            .args([
                "--quiet",
                "--offline",
                "--message-format=short",
                "--color=never",
            ])
            .args(words)
            .env("CARGO_TARGET_DIR", self.dir.with_file_name("target"))
            .current_dir(&self.dir);
        command
    }
}
