//! Property lists: keys, each with its values, up to a key of zero.

use core::fmt::{self, Display, Formatter};

use super::keys::{PropertyKind, Values};
use super::pointer::NULL;
use super::{Pointer, pointer};
use crate::number::{Integer, Primitive};

const CUT_AFTER_ELEMENTS: usize = 64;

/// A pointer to a property list of any integer type: `[{CL_QUEUE_SIZE,16384,NULL}]`.
///
/// The list ends at a key of zero or with the slice; a value of zero is kept. It is cut after 64
/// elements, unless it is a partition. An empty partition prints as `NULL`.
pub fn properties<T: Integer>(kind: PropertyKind, elements: Option<&[T]>) -> Pointer<impl Display> {
    let list = elements.map(|elements| PropertyList::new(kind, elements.iter().copied()));
    pointer(list.filter(|list| !list.is_null()))
}

impl PropertyKind {
    /// The number of elements in a property list, with the 0 that ends it.
    ///
    /// C passes such a list as a pointer without a length. Some keys are followed by a list of their
    /// own, which may hold a 0, so a search by pairs can stop too early. This function takes no element
    /// past the end, so `elements` may read from the pointer. It returns `None` if `elements` ends first.
    ///
    /// ```
    /// use enumstr::opencl::text::PropertyKind;
    ///
    /// const BY_NAMES_INTEL: isize = 0x4052;
    /// let list = [BY_NAMES_INTEL, 1, 0, 3, -1, 0];
    /// let pointer = list.as_ptr();
    ///
    /// // SAFETY: the list is whole, and nothing past its end is read.
    /// let elements = (0..).map(|index| unsafe { pointer.add(index).read() });
    /// assert_eq!(PropertyKind::Partition.list_len(elements), Some(6));
    /// ```
    pub fn list_len(self, elements: impl IntoIterator<Item: Integer>) -> Option<usize> {
        let mut values = None;
        for (position, element) in elements.into_iter().enumerate() {
            values = match (values, element.__widen() as u64) {
                (None, 0) => return Some(position + 1),
                (None, key) => Some(self.values_of(key)),
                (Some(Values::Until { end, .. }), value) if value != end => values,
                (Some(_), _) => None,
            };
        }
        None
    }
}

pub(in crate::opencl) struct PropertyList<I> {
    kind: PropertyKind,
    elements: I,
}

impl<I: Iterator<Item: Integer> + Clone> PropertyList<I> {
    pub(in crate::opencl) fn new(kind: PropertyKind, elements: I) -> Self {
        Self { kind, elements }
    }

    fn elements(&self) -> impl Iterator<Item = u64> {
        self.elements
            .clone()
            .map(|element| element.__widen() as u64)
    }

    fn is_null(&self) -> bool {
        self.kind.is_partition() && self.elements().next().unwrap_or(0) == 0
    }
}

impl<I: Iterator<Item: Integer> + Clone> Display for PropertyList<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_null() {
            return f.write_str(NULL);
        }
        let kind = self.kind;
        let limit = if kind.is_partition() {
            usize::MAX
        } else {
            CUT_AFTER_ELEMENTS
        };
        f.write_str("{")?;
        let mut values: Option<Values> = None;
        for (position, element) in self.elements().enumerate() {
            match values {
                None if element == 0 => break,
                _ if position == limit => return f.write_str("...}"),
                None => {
                    kind.key_format()(element, f)?;
                    values = Some(kind.values_of(element));
                }
                Some(Values::One(format)) => {
                    format(element, f)?;
                    values = None;
                }
                Some(Values::Until { end, end_name, .. }) if element == end => {
                    f.write_str(end_name)?;
                    values = None;
                }
                Some(Values::Until { format, .. }) => format(element, f)?,
            }
            f.write_str(",")?;
        }
        if let Some(Values::Until { end_name, .. }) = values {
            write!(f, "{end_name},")?;
        }
        write!(f, "{}}}", kind.terminator())
    }
}
