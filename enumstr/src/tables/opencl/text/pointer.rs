//! Pointers, handles and lists.

use core::fmt::{self, Display, Formatter};

use crate::text::pad_arguments;

pub(super) const NULL: &str = "NULL";

/// What a pointer points at, in brackets, or `NULL`.
///
/// [`pointer()`], [`list`] and [`properties`](super::properties()) make one.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pointer<T> {
    target: Option<T>,
    has_brackets: bool,
}

/// A pointer to one value: `[8]`.
pub const fn pointer<T: Display>(target: Option<T>) -> Pointer<T> {
    Pointer {
        target,
        has_brackets: true,
    }
}

/// A pointer to any number of values: `[1,2,3]`, or `[]`.
pub fn list<I>(items: Option<I>) -> Pointer<impl Display>
where
    I: IntoIterator<Item: Display> + Clone,
{
    pointer(items.map(Commas))
}

impl<T> Pointer<T> {
    /// Leaves out the outer brackets.
    pub const fn without_brackets(mut self) -> Self {
        self.has_brackets = false;
        self
    }
}

impl<T: Display> Display for Pointer<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.target {
            None => f.pad(NULL),
            Some(target) if self.has_brackets => pad_arguments(format_args!("[{target}]"), f),
            Some(target) => pad_arguments(format_args!("{target}"), f),
        }
    }
}

/// The address of an object or of memory: `0xabc0`, or `NULL` for zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub usize);

impl Display for Handle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.pad(NULL),
            address => pad_arguments(format_args!("{address:#x}"), f),
        }
    }
}

/// `1,2,3`
pub(in crate::opencl) struct Commas<I>(pub(in crate::opencl) I);

impl<I: IntoIterator<Item: Display> + Clone> Display for Commas<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for item in self.0.clone() {
            write!(f, "{separator}{item}")?;
            separator = ",";
        }
        Ok(())
    }
}

/// `{1,2,3}`
pub(in crate::opencl) struct Struct<I>(pub(in crate::opencl) I);

impl<I: IntoIterator<Item: Display> + Clone> Display for Struct<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        pad_arguments(format_args!("{{{}}}", Commas(self.0.clone())), f)
    }
}
