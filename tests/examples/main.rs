//! The examples, run as programs. The ignored tests compare them with the real tools.

mod amdgpu_object;
mod lookup;
mod opencl_info;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod opencl_objects;
mod program;
mod replay_dump;
mod runtime_info;
mod spirv_dis;
mod spirv_inspect;
#[path = "../support/spirv_modules.rs"]
mod spirv_modules;
mod spirv_mutations;
mod spirv_needs;
#[cfg(unix)]
mod syscall_names;

use program::{example, output};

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
