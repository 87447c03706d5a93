//! The examples, run as programs. The ignored tests compare them with the real tools.

mod bindings;
mod opencl_info;
mod runtime_info;
#[cfg(unix)]
mod syscall_names;

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use support::programs::output;

fn example(name: &str) -> Command {
    // `cargo test --test examples` does not build them, and only cargo knows where they go.
    static ARTIFACTS: LazyLock<Vec<Value>> = LazyLock::new(|| {
        let build = [
            "build",
            "--quiet",
            "--offline",
            "--examples",
            "--message-format=json",
        ];
        let messages = output(Command::new(env!("CARGO")).args(build));
        messages
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    });
    let artifacts = ARTIFACTS
        .iter()
        .filter(|artifact| artifact["target"]["name"] == name);
    let mut paths = artifacts.filter_map(|artifact| artifact["executable"].as_str());
    Command::new(paths.next().expect("an example of that name"))
}

#[test]
fn the_tour_fits_one_screen() {
    let tour = output(&mut example("tour"));
    assert!(
        tour.lines().count() <= 24 && tour.lines().all(|line| line.len() <= 100),
        "{tour}"
    );
    for shown in [
        "work_group",
        "Volatile|Aligned",
        "Aligned|64",
        r#"did you mean "work_group"?"#,
    ] {
        assert!(tour.contains(shown), "{tour}");
    }
}
