//! What an OpenCL query, such as `CL_DEVICE_TYPE`, returns.

use enumstr::opencl::{self as cl, ValueType};
use enumstr::{Table, Value};

use super::answer::Answer;
use super::packed::Packed;
use super::search;
use super::types::Type;

#[derive(Clone, Copy)]
pub struct Query {
    table: &'static Table,
    name: &'static str,
    value_type: ValueType,
}

macro_rules! finders {
    ($($query:ident)*) => { [$(find::<cl::$query>),*] };
}

impl Query {
    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let finders = finders! {
            AcceleratorInfoIntel CommandBufferInfoKhr CommandQueueInfo ContextInfo DeviceInfo EventInfo
            FileInfoAmd GlContextInfo GlTextureInfo IcdlInfo ImageInfo ImagePitchInfoQcom
            ImageRequirementsInfoExt KernelArgInfo KernelExecInfo KernelExecInfoArm KernelInfo
            KernelSubGroupInfo KernelWorkGroupInfo LayerInfo MemAllocInfoIntel MemInfo
            MutableCommandInfoKhr PipeInfo PlatformInfo ProfilingInfo ProgramBuildInfo ProgramInfo
            SamplerInfo SemaphoreInfoKhr SvmPointerInfoKhr
        };
        finders.iter().find_map(|find| find(name))
    }

    /// `None` for a plain number, a string or a list.
    pub fn result_type(self) -> Option<Type> {
        if self.value_type == ValueType::Version {
            return Some(Type::Packed(Packed::OpenClVersion));
        }
        // A `ValueType` that is an enum or a set has the name of its table.
        let name = format!("{:?}", self.value_type);
        Type::all()
            .into_iter()
            .find(|ty| ty.module() == "opencl" && ty.name() == name)
    }

    /// For a result that is of none of our types.
    pub fn returned(self, text: &str) -> Result<Answer, String> {
        use ValueType::{BitField, Handle, Int, Size, Uint, Ulong};
        let Self {
            name, value_type, ..
        } = self;
        if !matches!(value_type, BitField | Handle | Int | Size | Uint | Ulong) {
            return Err(format!(
                "{name} returns no single integer, but the type {value_type:?}"
            ));
        }
        let number = match value_type {
            Int => text.parse::<i32>().ok().map(i128::from),
            Uint => search::unsigned(text)
                .filter(|&number| number <= u32::MAX.into())
                .map(i128::from),
            _ => search::unsigned(text).map(i128::from),
        };
        let number = number
            .ok_or_else(|| format!("{name} cannot return {text}: its type is {value_type:?}"))?;
        Ok(Answer::Returned {
            table: self.table,
            query: name,
            number,
        })
    }
}

fn find<Q: cl::Query + Value<Repr = u32>>(name: &str) -> Option<Query> {
    let entry = <Q as Value>::TABLE
        .entries()
        .find(|entry| search::names(entry).any(|known| known.eq_ignore_ascii_case(name)))?;
    let query = <Q as Value>::from_repr(entry.value().try_into().ok()?)?;
    Some(Query {
        table: <Q as Value>::TABLE,
        name: entry.name(),
        value_type: query.value_type(),
    })
}
