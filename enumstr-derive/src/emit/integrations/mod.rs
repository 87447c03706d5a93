//! The impls of other crates' traits.

pub mod clap;
pub mod schemars;
pub mod serde;

use super::builder::Code;
use super::emitter::Emitter;
use crate::model::Parsing;

impl Emitter<'_> {
    pub fn integrations(&self, parsing: &Parsing, code: &mut Code) {
        if let Some(serde) = &parsing.serde {
            self.serde(serde, parsing, code);
            self.schema(serde, code);
        }
        if let Some(clap) = &parsing.clap {
            self.clap(clap, parsing, code);
        }
    }
}
