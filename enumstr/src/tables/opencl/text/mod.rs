//! The arguments of OpenCL calls as trace text, in the format of AMD's API tracer.
//!
//! A few `Display` adapters combine to print any argument. None allocates, and none takes a raw
//! pointer: null is `None`. Each is padded as one string.
//!
//! ```
//! use enumstr::opencl::ErrorCode;
//! use enumstr::opencl::text::{Handle, PropertyKind, Quoted, list, pointer, properties};
//!
//! assert_eq!(pointer(Some(ErrorCode::open(-30))).to_string(), "[CL_INVALID_VALUE]");
//! assert_eq!(pointer(None::<usize>).to_string(), "NULL");
//! assert_eq!(list(Some([16, 0].map(Handle))).to_string(), "[0x10,NULL]");
//! assert_eq!(list(Some([1, 2])).without_brackets().to_string(), "1,2");
//! assert_eq!(Quoted::cut(b"a\tb").to_string(), r#""a\tb""#);
//! assert_eq!(
//!     properties(PropertyKind::Context, Some(&[4228, 4096, 0])).to_string(),
//!     "[{CL_CONTEXT_PLATFORM,4096,NULL}]",
//! );
//! ```
//!
//! Commas separate items, `[...]` is what a pointer points at, and `{...}` is a struct or a property
//! list. A number without a name prints in decimal. A float has six digits, as from C's `%g`.
//!
//! # Arguments
//!
//! | Argument | Write |
//! |---|---|
//! | an out-parameter, or any pointer to one value | `pointer(value)` |
//! | a list of sizes, handles, errors or image formats | `list(items)` |
//! | work sizes, of which at most three are shown | `list(sizes.map(\|sizes\| sizes.iter().take(3)))` |
//! | a property list | `properties(kind, elements)`. [`PropertyKind::list_len`] finds the length |
//! | program sources | `list` of [`Quoted::source`] |
//! | a source or a build log, whole | [`Quoted::uncut`], [`ValueText::uncut`](super::ValueText::uncut) |
//! | the input of `clGetKernelSubGroupInfo` | [`display`](super::ValueType::display) of its [`input_type`](super::KernelSubGroupInfo::input_type) |
//! | build options | [`BuildOptions`] |
//! | a sub-buffer's region | `pointer` to a [`BufferRegion`] |
//! | a null region, one of another type, or SVM pointers on failure | `pointer(Some(Handle(address)))` |
//! | a query's result, `[]` if the call failed | `list(Some(result.as_ref()))`, where `result` is the `Option` of its `display_value` |
//!
//! # Query results
//!
//! `display_value` uses the same adapters. A type of fixed size is read from the start of a
//! longer buffer. These are its texts for what the tracer has none for:
//!
//! | Value | Text |
//! |---|---|
//! | hex bytes: a value of unknown type, a buffer that is too short or ends inside an element, or a program's IL | `<0a00ff>`, in memory order |
//! | UUID | `00010203-0405-0607-0809-0a0b0c0d0e0f` |
//! | version | `3.0.0` |
//! | name-and-version list | `{"cl_khr_icd",1.0.0},{"cl_khr_fp64",1.0.0}` |
//! | PCI bus info | `{0,200,0,1}`: domain, bus, device, function |
//! | a queue family, a kernel's allocation, dot-product acceleration or a DX9 surface | `{...}`, with the fields in order |
//! | a byte of a string that is not UTF-8 | `\xff` |
//!
//! # Where it differs from AMD's tracer
//!
//! The tracer loses or misreads some values. There this module differs on purpose.
//!
//! | Value | The tracer | Here |
//! |---|---|---|
//! | a bool of 2 | `CL_FALSE` | `2` |
//! | an empty bit field, such as an FP config | nothing | `0`, or its name for 0 |
//! | an event's status, and other results that it reads with the wrong type | that type's text | the text of the right type |
//! | a backslash or a control character in a string | as it is | escaped |
//! | a string that is cut inside a character | half of that character | cut before it |
//! | a zero inside a property list | dropped, or taken for the end | kept as a value |
//! | a property list of exactly 64 elements | followed by `...` | whole |
//! | bits 32 to 63 of `cl_mem_flags` | `CL_MEM_EXTERNAL_PHYSICAL_AMD` | their own names, or a number |
//! | the end of a partition by counts | `CL_PARTITION_BY_COUNTS_LIST_END` | `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END` |
//! | the values in `CL_DEVICE_PARTITION_TYPE` | each as a key | each by the type of its key |
//! | a program's IL | as a string | as hex bytes |

mod float;
mod keys;
mod pointer;
mod properties;
mod string;
mod structs;

pub(super) use self::float::Float;
pub use self::keys::PropertyKind;
pub(super) use self::pointer::{Commas, Struct};
pub use self::pointer::{Handle, Pointer, list, pointer};
pub(super) use self::properties::PropertyList;
pub use self::properties::properties;
pub(super) use self::string::up_to_nul;
pub use self::string::{BuildOptions, BuildStep, OptionsOverride, Quoted};
pub use self::structs::{BufferRegion, ImageDesc, ImageFormat, TopologyAmd};
