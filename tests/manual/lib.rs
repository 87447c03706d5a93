//! Makes doctests of the Rust blocks in the README, in the changelog and under `docs/`.

macro_rules! pages {
    ($($module:ident $path:literal)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../", $path))]
            mod $module {}
        )*

        #[test]
        fn exactly_the_pages_with_rust_are_listed() {
            let under_docs = std::fs::read_dir("docs").unwrap().map(|page| format!("docs/{}", page.unwrap().file_name().to_string_lossy()));
            for path in under_docs.chain(["CHANGELOG.md", "CONTRIBUTING.md"].map(String::from)) {
                let has_rust = std::fs::read_to_string(&path).unwrap().contains("```rust");
                assert_eq!([$($path),*].contains(&&*path), has_rust, "{path}");
                assert!(include_str!("../../README.md").contains(&path), "link {path} in the README");
            }
        }
    };
}

pages! {
    readme "README.md"
    changelog "CHANGELOG.md"
    tables "docs/tables.md"
}
