//! The text of the files in a folder.

use std::fs;
use std::path::Path;

pub fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                fs::read_to_string(path).unwrap().replace('\r', "")
            }
        })
        .collect()
}
