//! Every query of every kind of object, asked of PoCL.

#![expect(unsafe_code, reason = "calls into the driver")]

use std::ffi::CStr;
use std::ptr::{from_mut, from_ref};

use enumstr::opencl::*;
use libloading::Library;

/// Each argument is an integer or an address, which a 64-bit target passes alike.
struct Driver(Library);

fn address<T: ?Sized>(value: &T) -> usize {
    from_ref(value).expose_provenance()
}

fn out<T: ?Sized>(value: &mut T) -> usize {
    from_mut(value).expose_provenance()
}

impl Driver {
    fn call(&self, function: ApiFunction, arguments: &[usize]) -> usize {
        type Function =
            unsafe extern "C" fn(usize, usize, usize, usize, usize, usize, usize) -> usize;
        let [a, b, c, d, e, f, g] =
            std::array::from_fn(|at| arguments.get(at).copied().unwrap_or(0));
        // SAFETY: each caller passes what the function takes, and the C convention ignores the rest.
        unsafe {
            self.0
                .get::<Function>(function.to_str().as_bytes())
                .unwrap()(a, b, c, d, e, f, g)
        }
    }

    fn status(
        &self,
        function: ApiFunction,
        arguments: &[usize],
    ) -> Result<(), enumstr::Open<ErrorCode>> {
        ErrorCode::check(self.call(function, arguments) as i32)
    }

    #[track_caller]
    fn create(&self, function: ApiFunction, arguments: &[usize]) -> usize {
        let mut status = 1_i32;
        let object = self.call(function, &[arguments, &[out(&mut status)]].concat());
        ErrorCode::check(status).unwrap();
        object
    }

    fn program(&self, context: usize, source: &CStr) -> usize {
        self.create(
            ApiFunction::CreateProgramWithSource,
            &[context, 1, address(&source.as_ptr()), 0],
        )
    }

    /// `None` if the driver does not answer.
    fn ask(&self, function: ApiFunction, arguments: &[usize]) -> Option<Vec<u8>> {
        let mut size = 0_usize;
        self.status(function, &[arguments, &[0, 0, out(&mut size)]].concat())
            .ok()?;
        // `CL_PROGRAM_BINARIES` writes through the pointer that it finds here.
        let mut binary = vec![0_u8; 1 << 26];
        let mut words = vec![out(&mut binary[..]); size.div_ceil(8)];
        if size > 0 {
            self.status(
                function,
                &[arguments, &[size, out(&mut words[..]), 0]].concat(),
            )
            .ok()?;
        }
        Some(
            words
                .iter()
                .flat_map(|word| word.to_ne_bytes())
                .take(size)
                .collect(),
        )
    }
}

#[test]
#[ignore = "needs PoCL as the only OpenCL platform"]
fn no_answer_is_hex_unless_its_type_is_bytes() {
    use ApiFunction::*;

    // SAFETY: it is OpenCL's loader. It is never unloaded, as drivers start threads of their own.
    let driver = &*Box::leak(Box::new(Driver(
        unsafe { Library::new("libOpenCL.so.1") }.unwrap(),
    )));
    let (mut platform, mut device, mut event) = (0_usize, 0_usize, 0_usize);
    driver
        .status(GetPlatformIds, &[1, out(&mut platform), 0])
        .unwrap();
    driver
        .status(
            GetDeviceIds,
            &[
                platform,
                DeviceType::All.bits() as usize,
                1,
                out(&mut device),
                0,
            ],
        )
        .unwrap();
    let context = driver.create(
        CreateContext,
        &[address(&[0x1084, platform, 0]), 1, address(&device), 0, 0],
    );
    let queue = driver.create(
        CreateCommandQueueWithProperties,
        &[context, device, address(&[0x1093_u64, 2, 0])],
    );
    let buffer = driver.create(CreateBuffer, &[context, 1, 64, 0]);
    let (format, description) = ([0x10b5_u32, 0x10de], [0x10f1_usize, 8, 8, 0, 0, 0, 0, 0, 0]);
    let image = driver.create(
        CreateImage,
        &[context, 1, address(&format), address(&description), 0],
    );
    let sampler = driver.create(CreateSampler, &[context, 1, 0x1132, 0x1140]);
    let broken = driver.program(context, c"kernel void f() { oops }");
    assert_eq!(
        driver.status(BuildProgram, &[broken]),
        Err(ErrorCode::BuildProgramFailure.into())
    );
    let program = driver.program(context, c"kernel void f(global const int *p) {}");
    driver
        .status(
            BuildProgram,
            &[program, 0, 0, address(c"-cl-kernel-arg-info")],
        )
        .unwrap();
    let kernel = driver.create(CreateKernel, &[program, address(c"f")]);
    driver
        .status(EnqueueMarkerWithWaitList, &[queue, 0, 0, out(&mut event)])
        .unwrap();
    driver.status(Finish, &[queue]).unwrap();

    let mut lines = Vec::new();
    macro_rules! ask_all {
        ($($queries:ident $function:ident($($argument:expr),*);)*) => {$(
            let before = lines.len();
            for query in $queries::iter() {
                if let Some(bytes) = driver.ask($function, &[$($argument,)* query.to_u32() as usize]) {
                    let text = query.display_value(&bytes).to_string();
                    assert!(!text.starts_with('<') || query.value_type() == ValueType::Bytes, "{query} {text}");
                    lines.push(format!("{query} {text}"));
                }
            }
            assert!(lines.len() >= before + 4, "{}", $function);
        )*};
    }
    ask_all! {
        PlatformInfo GetPlatformInfo(platform);
        DeviceInfo GetDeviceInfo(device);
        ContextInfo GetContextInfo(context);
        CommandQueueInfo GetCommandQueueInfo(queue);
        MemInfo GetMemObjectInfo(buffer);
        MemInfo GetMemObjectInfo(image);
        ImageInfo GetImageInfo(image);
        SamplerInfo GetSamplerInfo(sampler);
        ProgramInfo GetProgramInfo(broken);
        ProgramInfo GetProgramInfo(program);
        ProgramBuildInfo GetProgramBuildInfo(broken, device);
        KernelInfo GetKernelInfo(kernel);
        KernelArgInfo GetKernelArgInfo(kernel, 0);
        KernelWorkGroupInfo GetKernelWorkGroupInfo(kernel, device);
        EventInfo GetEventInfo(event);
        ProfilingInfo GetEventProfilingInfo(event);
    }
    for expected in [
        "CL_QUEUE_PROPERTIES_ARRAY {CL_QUEUE_PROPERTIES,CL_QUEUE_PROFILING_ENABLE,NULL}",
        "CL_IMAGE_FORMAT {CL_RGBA,CL_FLOAT}",
        "CL_PROGRAM_BUILD_STATUS CL_BUILD_ERROR",
        "CL_KERNEL_ARG_TYPE_QUALIFIER CL_KERNEL_ARG_TYPE_CONST",
        "CL_EVENT_COMMAND_TYPE CL_COMMAND_MARKER",
    ] {
        assert!(
            lines.iter().any(|line| line == expected),
            "{expected}: {lines:#?}"
        );
    }
}
