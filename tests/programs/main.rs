//! The examples and the command, run as programs. The ignored tests compare them with the real tools.

mod bindings;
mod inspect;
mod inspect_amdgpu;
mod inspect_replay;
mod inspect_spirv;
mod lookups;
mod opencl_info;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod opencl_objects;
mod program;

mod runtime_info;
#[path = "../support/sources.rs"]
mod sources;
mod spirv_dis;

#[path = "../support/spirv_modules.rs"]
mod spirv_modules;
mod spirv_mutations;
mod spirv_needs;
#[cfg(unix)]
mod syscall_names;

use program::{output, program};

#[test]
fn the_tour_fits_one_screen() {
    let tour = output(&mut program("tour"));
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
