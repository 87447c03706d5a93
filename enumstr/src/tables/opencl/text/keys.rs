//! The kinds of property list, and what follows each key.

use core::fmt::{self, Display, Formatter};

use super::Handle;
use super::pointer::NULL;
use crate::number::Primitive;
use crate::opencl::*;
use crate::{Open, Value};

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
    /// `cl_command_buffer_properties_khr`
    CommandBuffer,
    /// `cl_command_properties_khr`
    Command,
    /// `cl_semaphore_properties_khr`
    Semaphore,
    /// `cl_svm_alloc_properties_khr`
    SvmAlloc,
    /// `cl_mem_properties_intel`
    MemIntel,
    /// `cl_import_properties_arm`
    ImportArm,
    /// `cl_egl_image_properties_khr`
    EglImage,
}

type Format = fn(u64, &mut Formatter<'_>) -> fmt::Result;

/// What follows a key.
#[derive(Clone, Copy)]
pub(super) enum Values {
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
        matches!(
            self,
            Self::Context | Self::Pipe | Self::Partition | Self::ImportArm | Self::EglImage
        )
    }

    pub(super) fn is_partition(self) -> bool {
        matches!(self, Self::Partition | Self::PartitionExt)
    }

    pub(super) fn terminator(self) -> &'static str {
        match self {
            Self::Partition => "0",
            Self::PartitionExt => DevicePartitionPropertyExt::PropertiesListEndExt.to_str(),
            _ => NULL,
        }
    }

    pub(super) fn key_format(self) -> Format {
        match self {
            Self::Context => named::<ContextProperties>,
            Self::Queue => named::<QueueProperties>,
            Self::Mem => named::<MemProperties>,
            Self::Pipe => signed,
            Self::Sampler => named::<SamplerInfo>,
            Self::Partition => named::<DevicePartitionProperty>,
            Self::PartitionExt => named::<DevicePartitionPropertyExt>,
            Self::CommandBuffer => named::<CommandBufferPropertiesKhr>,
            Self::Command => named::<CommandPropertiesKhr>,
            Self::Semaphore => named::<SemaphorePropertiesKhr>,
            Self::SvmAlloc => named::<SvmAllocPropertiesKhr>,
            // Intel's calls take the usual keys too.
            Self::MemIntel => |key, f| match known::<MemPropertiesIntel>(key) {
                Some(key) => f.write_str(key.to_str()),
                None => named::<MemProperties>(key, f),
            },
            Self::ImportArm => named::<ImportPropertiesArm>,
            Self::EglImage => named::<EglImagePropertiesKhr>,
        }
    }

    pub(super) fn values_of(self, key: u64) -> Values {
        let typed = match self {
            Self::Context => known(key).and_then(context_format).map(Values::One),
            Self::Queue => known(key).and_then(queue_format).map(Values::One),
            Self::Mem => known(key).and_then(mem_values),
            Self::MemIntel => known(key)
                .and_then(mem_intel_format)
                .map(Values::One)
                .or_else(|| known(key).and_then(mem_values)),
            Self::CommandBuffer => known(key).map(command_buffer_format).map(Values::One),
            Self::Command => known(key).map(command_format).map(Values::One),
            Self::Semaphore => known(key).and_then(semaphore_values),
            Self::SvmAlloc => known(key).and_then(svm_format).map(Values::One),
            Self::ImportArm => known(key).and_then(import_format).map(Values::One),
            Self::Sampler => known(key).and_then(sampler_format).map(Values::One),
            Self::Partition => known(key).and_then(partition_values),
            Self::PartitionExt => known(key).and_then(partition_ext_values),
            Self::Pipe | Self::EglImage => None,
        };
        typed.unwrap_or(Values::One(if self.is_intptr() {
            signed
        } else {
            unsigned
        }))
    }
}

/// `CL_CONTEXT_INTEROP_USER_SYNC` stays a number, as AMD's tracer has it.
fn context_format(key: ContextProperties) -> Option<Format> {
    Some(match key {
        ContextProperties::MemoryInitializeKhr => named::<ContextMemoryInitializeKhr>,
        ContextProperties::TerminateKhr => named::<Bool>,
        ContextProperties::PerfHintQcom => named::<PerfHintQcom>,
        ContextProperties::SafetyPropertiesImg => named::<ContextSafetyPropertiesImg>,
        ContextProperties::ShowDiagnosticsIntel => named::<DiagnosticVerboseLevelIntel>,
        _ => return None,
    })
}

fn queue_format(key: QueueProperties) -> Option<Format> {
    use QueueProperties as Key;

    Some(match key {
        Key::Properties => named::<CommandQueueProperties>,
        Key::PriorityKhr => named::<QueuePriorityKhr>,
        Key::ThrottleKhr => named::<QueueThrottleKhr>,
        Key::KernelBatchingArm | Key::DeferredFlushArm => named::<Bool>,
        Key::SchedulingWorkGroupSchedulingAlgorithmImg
        | Key::SchedulingWorkGroupArbitrationAlgorithmImg => named::<QueueSchedulingAlgorithmImg>,
        _ => return None,
    })
}

fn mem_values(key: MemProperties) -> Option<Values> {
    Some(match key {
        MemProperties::DeviceHandleListKhr => Values::Until {
            format: handle,
            end: 0,
            end_name: MemProperties::DeviceHandleListEndKhr.to_str(),
        },
        MemProperties::AllocFlagsImg => Values::One(named::<MemAllocFlagsImg>),
        MemProperties::DevicePrivateAddressExt => Values::One(named::<Bool>),
        _ => return None,
    })
}

fn mem_intel_format(key: MemPropertiesIntel) -> Option<Format> {
    Some(match key {
        MemPropertiesIntel::Flags => named::<MemFlags>,
        MemPropertiesIntel::AllocFlagsIntel => named::<MemAllocFlagsIntel>,
        _ => return None,
    })
}

fn command_buffer_format(key: CommandBufferPropertiesKhr) -> Format {
    match key {
        CommandBufferPropertiesKhr::FlagsKhr => named::<CommandBufferFlagsKhr>,
        CommandBufferPropertiesKhr::MutableDispatchAssertsKhr => named::<MutableDispatchAssertsKhr>,
    }
}

fn command_format(key: CommandPropertiesKhr) -> Format {
    match key {
        CommandPropertiesKhr::MutableDispatchUpdatableFieldsKhr => {
            named::<MutableDispatchFieldsKhr>
        }
        CommandPropertiesKhr::MutableDispatchAssertsKhr => named::<MutableDispatchAssertsKhr>,
    }
}

fn semaphore_values(key: SemaphorePropertiesKhr) -> Option<Values> {
    use SemaphorePropertiesKhr as Key;

    Some(match key {
        Key::TypeKhr => Values::One(named::<SemaphoreTypeKhr>),
        Key::DeviceHandleListKhr => Values::Until {
            format: handle,
            end: 0,
            end_name: "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR",
        },
        Key::ExportHandleTypesKhr => Values::Until {
            format: named::<ExternalSemaphoreHandleTypeKhr>,
            end: 0,
            end_name: "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR",
        },
        _ => return None,
    })
}

fn svm_format(key: SvmAllocPropertiesKhr) -> Option<Format> {
    Some(match key {
        SvmAllocPropertiesKhr::AssociatedDeviceHandleKhr => handle,
        SvmAllocPropertiesKhr::AccessFlagsKhr => named::<SvmAllocAccessFlagsKhr>,
        _ => return None,
    })
}

fn import_format(key: ImportPropertiesArm) -> Option<Format> {
    Some(match key {
        ImportPropertiesArm::TypeArm => named::<ImportPropertiesArm>,
        ImportPropertiesArm::TypeProtectedArm
        | ImportPropertiesArm::DmaBufDataConsistencyWithHostArm => named::<Bool>,
        _ => return None,
    })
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

fn handle(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    Handle(element as usize).fmt(f)
}

fn float(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    match u32::try_from(element) {
        Ok(bits) => write!(f, "{}", super::Float(f32::from_bits(bits))),
        Err(_) => unsigned(element, f),
    }
}

fn signed(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{}", element as i64)
}

fn unsigned(element: u64, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{element}")
}
