//! Reads a SPIR-V module: its header, its instructions and their operands. Needs the `spirv-grammar` feature.
//!
//! This function lists the entry points and the descriptor bindings of a shader. It ignores `OpGroupDecorate`,
//! which old modules may use to decorate several IDs at once.
//!
//! ```
//! use std::collections::BTreeMap;
//!
//! use enumstr::spirv::reader::{Error, Module, Operand};
//! use enumstr::spirv::{Decoration, Opcode};
//!
//! fn describe(bytes: &[u8]) -> Result<Vec<String>, Error> {
//!     let module = Module::from_bytes(bytes)?;
//!     let mut space = vec![0; module.space_needed()];
//!     let (mut lines, mut variables) = (Vec::new(), BTreeMap::<u32, [u32; 2]>::new());
//!     for instruction in module.instructions(&mut space) {
//!         let instruction = instruction?;
//!         let operands = instruction.operands().collect::<Result<Vec<_>, _>>()?;
//!         use Operand::{Id, Integer, String};
//!         match (instruction.opcode().known(), &operands[..]) {
//!             (Some(Opcode::OpEntryPoint), &[stage, _, String(name), ..]) => {
//!                 lines.push(format!("{stage} shader {name}"));
//!             }
//!             (Some(Opcode::OpDecorate), &[Id(_, id), which, Integer(n)]) => {
//!                 match which.to_enum() {
//!                     Some(Decoration::DescriptorSet) => variables.entry(id).or_default()[0] = n,
//!                     Some(Decoration::Binding) => variables.entry(id).or_default()[1] = n,
//!                     _ => {}
//!                 }
//!             }
//!             _ => {}
//!         }
//!     }
//!     for (id, [set, binding]) in variables {
//!         lines.push(format!("%{id}: set {set}, binding {binding}"));
//!     }
//!     Ok(lines)
//! }
//! # let words: [u32; 18] = [
//! #     0x0723_0203, 0x1_0000, 0, 9, 0, 0x5_000f, 4, 1, 0x6e69_616d, 0,
//! #     0x4_0047, 7, 34, 1, 0x4_0047, 7, 33, 3,
//! # ];
//! # let shader = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
//!
//! assert_eq!(describe(&shader)?, ["Fragment shader main", "%7: set 1, binding 3"]);
//! # Ok::<(), Error>(())
//! ```
//!
//! The reader borrows the module and never allocates. It does not validate: it reports only what
//! stops it from reading. Its time is linear in the module's length, whatever the header says.
//!
//! A module may be newer than this crate. An opcode or an enum value without a name is no error.
//! Where that leaves the meaning of later words open, they come as [`Operand::Unknown`].
//!
//! # The space that you lend
//!
//! Three operands depend on an earlier instruction:
//!
//! | Operand | Depends on |
//! |---|---|
//! | the value of an `OpConstant` or an `OpSpecConstant` | the width of its type |
//! | a case of an `OpSwitch` | the width of the selector's type |
//! | the instruction of an `OpExtInst` | the set that was imported |
//!
//! [`Module::instructions`] remembers those facts in a slice that you pass.
//! [`Module::space_needed`] is a length that is always enough. In a valid module, one `u32` for each
//! ID below [`Header::bound`] is enough too. With less space, only those three operands can fail,
//! with [`ErrorKind::OutOfSpace`]. So you can pass `&mut []` if you read none of them.

mod definitions;
mod error;
mod instruction;
mod literal;
mod module;
mod operand;
mod operands;
mod words;

pub use self::error::{Error, ErrorKind};
pub use self::instruction::{Instruction, Instructions};
pub use self::literal::{LiteralString, Number, NumberKind};
pub use self::module::{Header, Module};
pub use self::operand::Operand;
pub use self::operands::Operands;
