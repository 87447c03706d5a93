//! `property`, `docs` and `c_str`.

use enumstr::EnumStr;

#[test]
fn properties_take_any_constant_expression() {
    const WORD: usize = 4;

    #[derive(EnumStr)]
    #[enumstr(property(bytes: usize), property(signed: bool = false))]
    #[enumstr(property(lanes: &'static [u8] = &[1]), property(r#type: Result<u8, char> = Err('?')))]
    enum Element {
        #[enumstr(with(bytes = 2 * WORD, signed = true, r#type = Ok::<u8, char>(3)))]
        Long,
        #[enumstr(with(bytes = size_of::<(u8, u8)>()), with(lanes = &[1, WORD as u8]))]
        Pair,
    }
    let properties = |element: Element| {
        (
            element.bytes(),
            element.signed(),
            element.lanes(),
            element.r#type(),
        )
    };
    assert_eq!(properties(Element::Long), (8, true, &[1][..], Ok(3)));
    assert_eq!(properties(Element::Pair), (2, false, &[1, 4][..], Err('?')));
}

#[test]
fn doc_is_the_comment_less_one_space_a_line() {
    #[derive(EnumStr)]
    #[enumstr(docs)]
    enum Level {
        /// First {line}.
        ///
        ///   Indented.
        Many,
        #[doc = "No space"]
        #[doc = concat!("and ", "a macro")]
        #[doc(alias = "other")]
        Attributes,
        Bare,
    }
    assert_eq!(Level::Many.doc(), "First {line}.\n\n  Indented.");
    assert_eq!(Level::Attributes.doc(), "No space\nand a macro");
    assert_eq!(Level::Bare.doc(), "");
}

#[test]
fn c_str_is_the_name_with_a_nul() {
    #[derive(EnumStr)]
    #[enumstr(c_str, rename_all = "kebab-case")]
    enum Command {
        CopyBuffer = 900,
        #[enumstr(rename = "é")]
        Accent = 3,
    }
    assert_eq!(
        [Command::CopyBuffer.to_c_str(), Command::Accent.to_c_str()],
        [c"copy-buffer", c"é"]
    );
}
