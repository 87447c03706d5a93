#![doc = include_str!("guide.md")]

#[doc = include_str!("c-bindings.md")]
pub mod c_bindings {}

#[doc = include_str!("kinds.md")]
pub mod kinds {}

#[doc = include_str!("migrating.md")]
pub mod migrating {}

#[doc = include_str!("recipes.md")]
pub mod recipes {}

#[doc = include_str!("text-format.md")]
pub mod text_format {}
