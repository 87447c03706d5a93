//! Makes doctests of the Rust blocks in the README, in the changelog and under `docs/`.

macro_rules! pages {
    ($($module:ident $path:literal)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../", $path))]
            mod $module {}
        )*

        #[test]
        fn every_page_is_listed() {
            for page in std::fs::read_dir("docs").unwrap() {
                let path = format!("docs/{}", page.unwrap().file_name().to_string_lossy());
                assert!([$($path),*].contains(&&*path), "add {path} to this file");
                assert!(include_str!("../../README.md").contains(&path), "link {path} in the README");
            }
        }
    };
}

pages! {
    readme "README.md"
    changelog "CHANGELOG.md"
    architecture "docs/architecture.md"
    compatibility "docs/compatibility.md"
    performance "docs/performance.md"
    tables "docs/tables.md"
}
