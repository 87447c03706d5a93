//! A package in cargo's directory for test files.
//!
//! All packages share one build folder and one of two lists of dependencies, so that cargo builds
//! those only twice. A file is written only if it changed, so a second run builds nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value as Json;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Each of these must be in the workspace's lock file.
const OTHER_CRATES: &str = "
bitflags = { version = '2', features = ['serde'] }
ciborium = '0.2'
clap = { version = '4', features = ['derive'] }
fastrand = '2'
libc = '0.2'
postcard = { version = '1', features = ['use-std'] }
rmp-serde = '1'
ron = { version = '0.12', features = ['integer128'] }
schemars = '1'
serde_json = '1'
strum = { version = '0.28', features = ['derive'] }
";

#[derive(Clone, Copy, PartialEq)]
pub enum Dependencies {
    /// enumstr without features, and serde.
    Few,
    /// enumstr with all features, serde, and [`OTHER_CRATES`].
    All,
}

impl Dependencies {
    /// The lines of a manifest, where enumstr has this name.
    pub fn with_enumstr_as(self, name: &str) -> String {
        let path = Path::new(ROOT).join("enumstr");
        let (features, others) = match self {
            Self::Few => ("", ""),
            Self::All => ("'serde', 'spirv-grammar', 'tables'", OTHER_CRATES),
        };
        format!(
            "{name} = {{ package = 'enumstr', path = {path:?}, features = [{features}] }}\n\
             serde = {{ version = '1', features = ['derive'] }}\n{others}"
        )
    }
}

pub struct Scratch {
    pub dir: PathBuf,
}

impl Scratch {
    pub fn program(name: &str, dependencies: Dependencies, source: &str) -> Self {
        Self::new(name, 2024, &dependencies.with_enumstr_as("enumstr")).with("src/main.rs", source)
    }

    pub fn library(name: &str, dependencies: Dependencies, source: &str) -> Self {
        Self::new(name, 2024, &dependencies.with_enumstr_as("enumstr")).with("src/lib.rs", source)
    }

    pub fn new(name: &str, edition: u32, dependencies: &str) -> Self {
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(dir.join("src")).unwrap();
        // Its versions are on this machine already, so the build needs no network.
        // cargo prunes its copy, so a second one shows whether the original has changed.
        let lock = fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap();
        if write_if_changed(&dir.join("workspace.lock"), &lock) {
            fs::write(dir.join("Cargo.lock"), lock).unwrap();
        }
        let manifest = format!(
            "package = {{ name = '{name}', edition = '{edition}' }}\n\
             profile.dev = {{ debug = false, incremental = false }}\n\
             [dependencies]\n{dependencies}\n[workspace]\n"
        );
        Self { dir }.with("Cargo.toml", &manifest)
    }

    pub fn with(self, file: &str, text: &str) -> Self {
        write_if_changed(&self.dir.join(file), text);
        self
    }

    /// Runs a cargo command, which must succeed without a warning.
    #[track_caller]
    pub fn passes(&self, command: &str) {
        self.is_clean(&self.cargo(command));
    }

    /// A file that `cargo doc` wrote.
    pub fn documented(&self, path: &str) -> String {
        fs::read_to_string(self.dir.with_file_name("target/doc").join(path)).unwrap()
    }

    /// The names and aliases that rustdoc's search knows, in lower case and without the descriptions.
    /// They are in one file or in many, by the version of rustdoc.
    pub fn searched_names(&self) -> String {
        fn read(path: &Path) -> String {
            match fs::read_dir(path) {
                Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
                Err(_) => fs::read_to_string(path).unwrap_or_default().to_lowercase(),
            }
        }
        ["search.index/name", "search-index.js"]
            .map(|name| read(&self.dir.with_file_name("target/doc").join(name)))
            .concat()
    }

    /// The compiler's errors, one line each.
    pub fn errors(&self) -> Vec<String> {
        let stderr = String::from_utf8(self.cargo("build").stderr).unwrap();
        let errors = stderr.lines().filter(|line| line.contains(": error"));
        errors.map(|line| line.replace('\\', "/")).collect()
    }

    /// rustdoc's JSON for the library, which may name enumstr, serde and bitflags.
    ///
    /// The format is unstable. If cargo saw the variable that allows it, cargo would build syn again.
    pub fn rustdoc_json(&self) -> Json {
        let mut build = self.command("build");
        let built = build.arg("--message-format=json").output().unwrap();
        self.is_clean(&built);

        let mut rustdoc = Command::new(Path::new(env!("CARGO")).with_file_name("rustdoc"));
        for message in serde_json::Deserializer::from_slice(&built.stdout).into_iter() {
            let message: Json = message.unwrap();
            if let Some(name @ ("bitflags" | "enumstr" | "serde" | "strum")) =
                message["target"]["name"].as_str()
            {
                let file = message["filenames"][0].as_str().unwrap();
                rustdoc.arg(format!("--extern={name}={file}"));
            }
        }
        let output = rustdoc
            .args([
                "src/lib.rs",
                "--edition=2024",
                "-Ldependency=../target/debug/deps",
            ])
            .args(["-Zunstable-options", "--output-format=json", "--out-dir=."])
            .env("RUSTC_BOOTSTRAP", "1")
            .current_dir(&self.dir)
            .output()
            .unwrap();
        self.is_clean(&output);
        serde_json::from_slice(&fs::read(self.dir.join("lib.json")).unwrap()).unwrap()
    }

    #[track_caller]
    fn is_clean(&self, output: &Output) {
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && stderr.is_empty(),
            "{}:\n{stderr}",
            self.dir.display()
        );
    }

    fn cargo(&self, arguments: &str) -> Output {
        // Our options must come before any `--` among the arguments.
        let mut words = arguments.split(' ');
        let mut command = self.command(words.next().unwrap());
        let command = command.arg("--message-format=short").args(words);
        command.output().unwrap()
    }

    fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command
            .args([subcommand, "--quiet", "--offline", "--color=never"])
            .env("CARGO_TARGET_DIR", self.dir.with_file_name("target"))
            .current_dir(&self.dir);
        command
    }
}

fn write_if_changed(path: &Path, text: &str) -> bool {
    let has_changed = !fs::read_to_string(path).is_ok_and(|old| old == text);
    if has_changed {
        fs::write(path, text).unwrap();
    }
    has_changed
}
