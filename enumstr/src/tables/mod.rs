//! The shipped tables, all together.

use crate::Table;

/// The [`Table`] of each type in the table modules whose features are on.
///
/// A set is listed, and the `Bit` enum behind it is not. The order and the length may change.
///
/// ```
/// for table in enumstr::tables() {
///     if let Ok(value) = table.parse("Shader") {
///         println!("{}::{} {value}", table.module(), table.name());
///     }
/// }
/// ```
#[inline]
pub fn tables() -> impl Iterator<Item = &'static Table> + Clone {
    const MODULES: &[&[&Table]] = &[
        #[cfg(feature = "amdgpu")]
        crate::amdgpu::TABLES,
        #[cfg(feature = "opencl")]
        crate::opencl::TABLES,
        #[cfg(feature = "replay")]
        crate::replay::TABLES,
        #[cfg(feature = "spirv")]
        crate::spirv::TABLES,
        #[cfg(feature = "visa")]
        crate::visa::TABLES,
    ];
    MODULES.iter().copied().flatten().copied()
}
