//! A query's result is one line that loses nothing where it is hex, a string or an integer.

#![no_main]

use enumstr::opencl::*;

fn check(value_type: ValueType, bytes: &[u8], text: &str) {
    assert!(!text.contains(char::is_control));
    if let Some(hex) = text.strip_prefix('<') {
        let digits: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        return assert_eq!(hex, digits.concat() + ">");
    }
    match (value_type, bytes.try_into()) {
        (ValueType::String, _) => {
            let string = bytes.split(|&byte| byte == 0).next().unwrap();
            assert_eq!(unescape(&text[1..text.len() - 1]), string);
        }
        (ValueType::Ulong, Ok(bytes)) => assert_eq!(text.parse(), Ok(u64::from_ne_bytes(bytes))),
        (ValueType::MemFlags, Ok(bytes)) => {
            assert_eq!(text.parse(), Ok(MemFlags::open(u64::from_ne_bytes(bytes))))
        }
        _ => {}
    }
}

fn unescape(mut text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = text.split_once('\\') {
        assert!(!plain.contains('"'));
        bytes.extend(plain.bytes());
        let hex = |at| u8::from_str_radix(&escape[at..at + 2], 16).unwrap();
        let (escaped, len) = match escape.as_bytes()[0] {
            b'x' => (vec![hex(1)], 3),
            b'u' => (char::from(hex(2)).to_string().into(), 5),
            b'n' => (vec![b'\n'], 1),
            b'r' => (vec![b'\r'], 1),
            b't' => (vec![b'\t'], 1),
            itself => (vec![itself], 1),
        };
        bytes.extend(escaped);
        text = &escape[len..];
    }
    [bytes, text.into()].concat()
}

macro_rules! each_query {
    ($pick:ident, $bytes:ident: $($query:ident)*) => {$(
        let query = $query::VARIANTS[usize::from($pick) % $query::VARIANTS.len()];
        check(query.value_type(), $bytes, &query.display_value($bytes).to_string());
    )*};
}

libfuzzer_sys::fuzz_target!(|input: (u16, &[u8])| {
    let (pick, bytes) = input;
    each_query! { pick, bytes:
        CommandQueueInfo ContextInfo DeviceInfo EventInfo FileInfoAmd GlContextInfo GlTextureInfo
        ImageInfo KernelArgInfo KernelExecInfo KernelInfo KernelSubGroupInfo KernelWorkGroupInfo
        MemInfo PipeInfo PlatformInfo ProfilingInfo ProgramBuildInfo ProgramInfo SamplerInfo
    }
});
