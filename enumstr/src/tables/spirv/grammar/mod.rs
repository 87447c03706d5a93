//! Which operands an instruction takes, and what a value needs. Needs the `spirv-grammar` feature.
//!
//! Start from [`Opcode::operands`] and [`Opcode::availability`]. All of it is static data.
//!
//! ```
//! use enumstr::spirv::grammar::OperandKind;
//! use enumstr::spirv::{Capability, Opcode};
//!
//! let access = Opcode::OpLoad.operands()[3].kind();
//! assert_eq!(access.display(3).to_string(), "Volatile|Aligned");
//! assert_eq!(access.parameters(3).next().unwrap().kind(), OperandKind::LiteralInteger);
//! assert_eq!(Opcode::OpKill.availability().capabilities(), [Capability::Shader]);
//! ```

mod class;
#[rustfmt::skip]
mod generated;
mod kind;
mod queries;

pub use self::class::Class;
pub use self::kind::OperandKind;
pub(super) use self::queries::operands_of;
#[cfg(doc)]
use super::Opcode;
use super::{Capability, Extension, Version};

/// An operand of an instruction, or a parameter that follows an enumerant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand(OperandKind, Quantifier, &'static str);

impl Operand {
    /// What its words hold.
    #[inline]
    pub const fn kind(&self) -> OperandKind {
        self.0
    }

    /// How often it occurs.
    #[inline]
    pub const fn quantifier(&self) -> Quantifier {
        self.1
    }

    /// Its name in the grammar, or nothing.
    pub const fn name(&self) -> &'static str {
        self.2
    }
}

/// How often an operand occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantifier {
    /// Once.
    One,
    /// Once, or not at all.
    Optional,
    /// Until the instruction ends.
    Any,
}

/// How the words of an operand are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// One word that is an ID.
    Id,
    /// A number or a string.
    Literal,
    /// One operand of each of its [`bases`](OperandKind::bases).
    Composite,
    /// One word that is an enumerant.
    ValueEnum,
    /// One word that is a mask.
    BitEnum,
}

/// What a module needs in order to use an instruction or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Availability(
    Option<Version>,
    Option<Version>,
    &'static [Capability],
    &'static [Extension],
);

impl Availability {
    /// The first version whose core has it. `None` if only an extension or a capability brings it.
    pub const fn min_version(&self) -> Option<Version> {
        self.0
    }

    /// The last version that has it, if a later one dropped it.
    pub const fn last_version(&self) -> Option<Version> {
        self.1
    }

    /// Any one of these will do. For a capability, they are those that it implies.
    pub const fn capabilities(&self) -> &'static [Capability] {
        self.2
    }

    /// Any one of these brings it to a version that lacks it.
    pub const fn extensions(&self) -> &'static [Extension] {
        self.3
    }
}

/// An instruction or an enumerant: its number, the operands that follow it, and what it needs.
struct Row(u32, &'static [Operand], Availability);
