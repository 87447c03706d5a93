//! Where Khronos' files are in a folder.

use std::path::{Path, PathBuf};

pub struct Places {
    /// The folder of `*.grammar.json`.
    pub grammars: PathBuf,
    pub generators: PathBuf,
    pub opencl: PathBuf,
}

impl Places {
    /// The folder holds clones of Khronos' repositories. Or it holds copies of just these files, in
    /// `spirv` and `opencl`, which may be inside `upstream`.
    pub fn in_folder(folder: &Path) -> Self {
        if folder.join("SPIRV-Headers").is_dir() {
            return Self::in_clones(folder);
        }
        let nested = folder.join("upstream");
        let copies = if nested.is_dir() { &nested } else { folder };
        Self {
            grammars: copies.join("spirv"),
            generators: copies.join("spirv/spir-v.xml"),
            opencl: copies.join("opencl/cl.xml"),
        }
    }

    pub fn in_clones(folder: &Path) -> Self {
        Self {
            grammars: folder.join("SPIRV-Headers/include/spirv/unified1"),
            generators: folder.join("SPIRV-Headers/include/spirv/spir-v.xml"),
            opencl: folder.join("OpenCL-Docs/xml/cl.xml"),
        }
    }
}
