//! Three views of a module. Each uses the library's reader, and takes time and memory linear in the module.

mod checks;
mod disassembly;
mod floats;
mod listing;
mod needs;
#[cfg(test)]
mod tests;

pub use self::disassembly::disassemble;
pub use self::listing::list;
pub use self::needs::needs;
