//! What `cargo doc` shows.

use crate::scratch::Dependencies::{All, Few};
use crate::scratch::Scratch;

#[test]
fn a_set_shows_the_users_docs_without_a_warning() {
    let source = r#"
        #![forbid(rustdoc::broken_intra_doc_links)]

        /// How a file opens. See [`Self::mine`].
        #[derive(enumstr::EnumStr)]
        #[enumstr(flags = Mode, open)]
        pub enum ModeBit {
            /// Allows reading, as [`Self::mine`] says.
            #[doc(alias = "O_RDONLY")]
            Read = 1,
            #[doc = concat!("Allows ", "writing, unlike [`Self::mine`].")]
            Write = 2,
            #[doc(hidden)]
            Secret = 4,
        }

        impl ModeBit {
            pub fn mine() {}
        }

        /// Replaced.
        #[derive(enumstr::EnumStr)]
        #[enumstr(flags = Other, set_attr(doc = "Its own words."))]
        pub enum OtherBit { Only = 1 }"#;
    let package = Scratch::library("set_docs", Few, source);
    package.passes("doc --no-deps");

    let mode = package.documented("set_docs/struct.Mode.html");
    for shown in ["How a file opens.", "Allows reading", "Allows writing"] {
        assert!(mode.contains(shown), "{shown}");
    }
    assert!(!mode.contains("Secret"));
    let other = package.documented("set_docs/struct.Other.html");
    assert!(other.contains("Its own words.") && !other.contains("Replaced."));
}

#[test]
fn flags_show_as_one_type_with_the_users_docs() {
    let source = r#"
        #![forbid(rustdoc::broken_intra_doc_links)]

        enumstr::flags! {
            /// How a file opens.
            pub struct Mode: u8 {
                /// Allows reading, unlike [`Self::WRITE`].
                const READ = 1;
                const WRITE = 2;
                const _ = !0;
            }
        }"#;
    let package = Scratch::library("flags_docs", Few, source);
    package.passes("doc --no-deps");
    assert_eq!(
        package
            .documented("flags_docs/all.html")
            .matches("struct.")
            .count(),
        1
    );
    let mode = package.documented("flags_docs/struct.Mode.html");
    assert!(mode.contains("How a file opens.") && mode.contains("Allows reading"));
    assert!(!mode.contains("__enumstr") && !mode.contains("FlagBits"));
}

#[test]
fn upstreams_names_are_on_the_page_and_in_the_search_index() {
    let scratch = Scratch::program("findable", All, "fn main() {}");
    scratch.passes("doc --no-deps --package enumstr");
    let index = scratch.searched_names();
    for (page, name, rest) in [
        (
            "opencl/enum.DeviceInfo",
            "CL_DEVICE_MAX_COMPUTE_UNITS",
            " = 0x1002",
        ),
        ("opencl/struct.MemFlags", "cl_mem_flags", "."),
        (
            "opencl/struct.MemFlags",
            "CL_MEM_READ_ONLY",
            " = 1 &lt;&lt; 2",
        ),
        ("amdgpu/enum.RelocationType", "R_AMDGPU_REL32_LO", " = 10"),
        ("opencl/enum.ApiFunction", "clEnqueueNDRangeKernel", " = "),
    ] {
        assert!(
            scratch
                .documented(&format!("enumstr/{page}.html"))
                .contains(&format!("<code>{name}</code>{rest}")),
            "{name}"
        );
        assert!(index.contains(&name.to_lowercase()), "{name}");
    }
}
