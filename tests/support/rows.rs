//! The reference tables in `tests/data/tables`.

/// Each line of a table but the header, split into its `N` columns.
pub fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let columns = |line| Vec::from_iter(str::split(line, '\t')).try_into().unwrap();
    table.lines().skip(1).map(columns).collect()
}

pub const MODULES: [(&str, &str); 5] = [
    ("amdgpu", include_str!("../data/tables/amdgpu.tsv")),
    ("opencl", include_str!("../data/tables/opencl.tsv")),
    ("replay", include_str!("../data/tables/replay.tsv")),
    ("spirv", include_str!("../data/tables/spirv.tsv")),
    ("visa", include_str!("../data/tables/visa.tsv")),
];
