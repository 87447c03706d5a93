//! The symbol and relocation types of the Intel Graphics Compiler's vISA. Needs the `visa` feature.
//!
//! ```
//! use enumstr::visa::GenRelocType;
//!
//! assert_eq!(GenRelocType::from_str("R_SYM_ADDR_32"), Ok(GenRelocType::SymAddr32));
//! ```

mod relocation;

pub use self::relocation::*;
use crate::{Table, Value};

pub(crate) const TABLES: &[&Table] = &[GenRelocType::TABLE, GenSymType::TABLE];
