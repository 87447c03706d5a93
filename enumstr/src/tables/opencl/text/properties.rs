//! Property lists: keys, each with its values, up to a key of zero.

use core::fmt::{self, Display, Formatter};

use super::pointer::NULL;
use super::{Handle, Pointer, pointer};
use crate::number::{Integer, Primitive};
use crate::opencl::{
    AddressingMode, Bool, CommandQueueProperties, ContextProperties, DeviceAffinityDomain,
    DeviceAffinityDomainExt, DevicePartitionProperty, DevicePartitionPropertyExt, FilterMode,
    MemProperties, QueueProperties, SamplerInfo,
};
use crate::{Open, Value};

const CUT_AFTER_ELEMENTS: usize = 64;

/// What a property list configures, which decides how its keys and values print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PropertyKind {
    /// `cl_context_properties`
    Context,
    /// `cl_queue_properties`
    Queue,
    /// `cl_mem_properties`
    Mem,
    /// `cl_pipe_properties`
    Pipe,
    /// `cl_sampler_properties`
    Sampler,
    /// `cl_device_partition_property`
    Partition,
    /// `cl_device_partition_property_ext`
    PartitionExt,
}

/// A pointer to a property list of any integer type: `[{CL_QUEUE_SIZE,16384,NULL}]`.
///
/// The list ends at a key of zero or with the slice; a value of zero is kept. It is cut after 64
/// elements, unless it is a partition. An empty partition prints as `NULL`.
pub fn properties<T: Integer>(kind: PropertyKind, elements: Option<&[T]>) -> Pointer<impl Display> {
    let list = elements.map(|elements| PropertyList::new(kind, elements.iter().copied()));
    pointer(list.filter(|list| !list.is_null()))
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

type Format = fn(u64, &mut Formatter<'_>) -> fmt::Result;

/// What follows a key.
#[derive(Clone, Copy)]
enum Values {
    One(Format),
    Until {
        format: Format,
        end: u64,
        end_name: &'static str,
    },
}

impl PropertyKind {
    /// Whether C declares the elements as `intptr_t`. The others are `cl_ulong`.
    pub(in crate::opencl) fn is_intptr(self) -> bool {
        matches!(self, Self::Context | Self::Pipe | Self::Partition)
    }

    fn is_partition(self) -> bool {
        matches!(self, Self::Partition | Self::PartitionExt)
    }

    fn terminator(self) -> &'static str {
        match self {
            Self::Partition => "0",
            Self::PartitionExt => DevicePartitionPropertyExt::PropertiesListEndExt.to_str(),
            _ => NULL,
        }
    }

    fn key_format(self) -> Format {
        match self {
            Self::Context => named::<ContextProperties>,
            Self::Queue => named::<QueueProperties>,
            Self::Mem => named::<MemProperties>,
            Self::Pipe => signed,
            Self::Sampler => named::<SamplerInfo>,
            Self::Partition => named::<DevicePartitionProperty>,
            Self::PartitionExt => named::<DevicePartitionPropertyExt>,
        }
    }

    fn values_of(self, key: u64) -> Values {
        let typed = match self {
            Self::Queue if known(key) == Some(QueueProperties::Properties) => {
                Some(Values::One(named::<CommandQueueProperties>))
            }
            Self::Mem if known(key) == Some(MemProperties::DeviceHandleListKhr) => {
                Some(Values::Until {
                    format: |handle, f| Handle(handle as usize).fmt(f),
                    end: 0,
                    end_name: MemProperties::DeviceHandleListEndKhr.to_str(),
                })
            }
            Self::Sampler => known(key).and_then(sampler_format).map(Values::One),
            Self::Partition => known(key).and_then(partition_values),
            Self::PartitionExt => known(key).and_then(partition_ext_values),
            _ => None,
        };
        typed.unwrap_or(Values::One(if self.is_intptr() {
            signed
        } else {
            unsigned
        }))
    }
}

fn sampler_format(key: SamplerInfo) -> Option<Format> {
    Some(match key {
        SamplerInfo::NormalizedCoords => named::<Bool>,
        SamplerInfo::AddressingMode => named::<AddressingMode>,
        SamplerInfo::FilterMode | SamplerInfo::MipFilterMode => named::<FilterMode>,
        SamplerInfo::LodMin | SamplerInfo::LodMax => float,
        _ => return None,
    })
}

fn partition_values(key: DevicePartitionProperty) -> Option<Values> {
    let until = |end: DevicePartitionProperty| Values::Until {
        format: signed,
        end: end.to_repr() as u64,
        end_name: end.to_str(),
    };
    Some(match key {
        DevicePartitionProperty::ByAffinityDomain => Values::One(named::<DeviceAffinityDomain>),
        DevicePartitionProperty::ByCounts => until(DevicePartitionProperty::ByCountsListEnd),
        DevicePartitionProperty::ByNamesIntel => {
            until(DevicePartitionProperty::ByNamesListEndIntel)
        }
        _ => return None,
    })
}

fn partition_ext_values(key: DevicePartitionPropertyExt) -> Option<Values> {
    use DevicePartitionPropertyExt as Key;

    let until = |end, end_name| Values::Until {
        format: unsigned,
        end,
        end_name,
    };
    Some(match key {
        Key::ByAffinityDomainExt => Values::One(named::<DeviceAffinityDomainExt>),
        // An alias of the terminator, so `to_str` does not give it.
        Key::ByCountsExt => until(0, "CL_PARTITION_BY_COUNTS_LIST_END_EXT"),
        Key::ByNamesExt => until(
            Key::ByNamesListEndExt.to_repr(),
            Key::ByNamesListEndExt.to_str(),
        ),
        _ => return None,
    })
}

/// `None` if the element is wider than `T`: its low bits alone must not pass for a name.
fn open<T: Value>(element: u64) -> Option<Open<T>> {
    let repr = T::Repr::__narrow(element.into());
    (repr.__widen() as u64 == element).then(|| Open::new(repr))
}

fn known<T: Value>(element: u64) -> Option<T> {
    open(element)?.known()
}

fn named<T: Value>(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    match open::<T>(element) {
        Some(value) => write!(f, "{value}"),
        None => unsigned(element, f),
    }
}

fn float(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    match u32::try_from(element) {
        Ok(bits) => write!(f, "{}", f32::from_bits(bits)),
        Err(_) => unsigned(element, f),
    }
}

fn signed(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{}", element as i64)
}

fn unsigned(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{element}")
}
