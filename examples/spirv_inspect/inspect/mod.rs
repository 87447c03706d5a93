//! Three views of a module. Each is driven by the grammar, and takes time and memory linear in the module.

mod context;
mod decode;
mod disassembly;
mod floats;
mod layout;
mod listing;
mod module;
mod needs;

pub use self::disassembly::disassemble;
pub use self::listing::list;
pub use self::needs::needs;
