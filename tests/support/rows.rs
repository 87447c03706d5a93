//! The reference tables in `tests/tables/reference`.

/// Each line of a table but the header, split into its `N` columns.
pub fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let columns = |line| Vec::from_iter(str::split(line, '\t')).try_into().unwrap();
    table.lines().skip(1).map(columns).collect()
}

pub const MODULES: [(&str, &str); 5] = [
    ("amdgpu", include_str!("../tables/reference/amdgpu.tsv")),
    ("opencl", include_str!("../tables/reference/opencl.tsv")),
    ("replay", include_str!("../tables/reference/replay.tsv")),
    ("spirv", include_str!("../tables/reference/spirv.tsv")),
    ("visa", include_str!("../tables/reference/visa.tsv")),
];
