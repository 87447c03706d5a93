//! Enums with fields.

use enumstr::EnumStr;

#[test]
fn they_get_the_naming_half() {
    #[derive(EnumStr)]
    #[enumstr(rename_all = "snake_case", dialect(short), docs, c_str, property(arity: u8 = 0))]
    enum Event<'a, T: Copy, const N: usize = 1>
    where
        T: Default,
    {
        /// A key went down.
        #[enumstr(rename(short = "key"), with(arity = 2))]
        KeyDown(&'a str, [T; N]),
        Resize {
            _width: T,
        },
        Quit,
    }
    let event = Event::KeyDown("a", [1]);
    assert!(matches!(event, Event::KeyDown("a", [1])));
    assert_eq!(
        [event.to_str(), event.as_ref(), &format!("{event}")],
        ["key_down"; 3]
    );
    assert_eq!(
        (event.to_short_str(), event.to_c_str()),
        ("key", c"key_down")
    );
    assert_eq!((event.doc(), event.arity()), ("A key went down.", 2));
    let others: [Event<u8>; 2] = [Event::Resize { _width: 1 }, Event::Quit];
    assert_eq!(others.map(|event| event.to_str()), ["resize", "quit"]);
    assert_eq!(Event::<u8>::NAMES, ["key_down", "resize", "quit"]);
}

#[test]
fn they_parse_once_each_variant_with_fields_is_skipped() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Token<T> {
        #[enumstr(skip)]
        Literal(T),
        #[enumstr(alias = "+")]
        Plus,
    }
    assert_eq!(Token::<String>::from_str("+"), Ok(Token::Plus));
    assert_eq!("Plus".parse(), Ok(Token::<u8>::Plus));
    assert!(Token::<u8>::try_from("Literal").is_err());
    assert_eq!(Token::Literal(1).to_str(), "Literal");
    assert_eq!(Token::<u8>::NAMES, ["Plus"]);
}

#[test]
fn other_may_hold_a_type_parameter() {
    #[derive(Debug, PartialEq, EnumStr)]
    enum Scheme<Text> {
        Http,
        #[enumstr(other)]
        Other(Text),
    }
    assert_eq!(
        Scheme::from_str("ftp"),
        Ok(Scheme::Other(String::from("ftp")))
    );
    assert_eq!(Scheme::<String>::Http.to_str(), "Http");
}

#[test]
fn without_numbers_any_value_fits() {
    #[derive(EnumStr)]
    enum Sign<const BITS: usize> {
        Minus = -1,
    }
    assert_eq!(Sign::<8>::Minus.to_str(), "Minus");
}

#[test]
fn default_fields_parse_and_printing_needs_no_default() {
    #[derive(Debug, PartialEq)]
    struct NoDefault;

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(default_fields, iter, ignore_case)]
    enum Shape<T> {
        Point,
        #[enumstr(alias = "disc")]
        Circle(T, String),
        Group {
            members: Vec<Self>,
        },
        #[enumstr(skip)]
        Custom(NoDefault),
        #[enumstr(other)]
        Other(String),
    }
    assert_eq!("DISC".parse(), Ok(Shape::Circle(0, String::new())));
    assert_eq!(
        Shape::<u8>::from_str("Custom"),
        Ok(Shape::Other("Custom".into()))
    );
    assert!(Shape::iter().eq([
        Shape::Point,
        Shape::Circle(0, String::new()),
        Shape::Group { members: vec![] }
    ]));
    assert_eq!(Shape::<NoDefault>::Custom(NoDefault).to_string(), "Custom");
}

#[test]
fn iter_leaves_out_what_is_skipped() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(iter)]
    enum Size {
        Auto,
        #[enumstr(skip)]
        _Fixed(String),
    }
    assert!(Size::iter().eq([Size::Auto]));
}

#[test]
fn display_is_a_format_string_over_the_fields() {
    #[derive(EnumStr)]
    enum Text {
        Auto,
        #[enumstr(display = "{{none}}")]
        Braces,
        #[enumstr(display = "{1}x{0:#x}, {1:?}")]
        Tuple(u8, &'static str),
        #[enumstr(display = "{type:*>width$}|{f:0width$.1}")]
        Named {
            r#type: char,
            width: usize,
            f: f32,
        },
        #[enumstr(display = "{:.*} {}")]
        Implicit(usize, f32, u8),
        #[enumstr(display = "{0}")]
        Wrapper(f32),
    }
    let named = Text::Named {
        r#type: 'a',
        width: 4,
        f: 0.25,
    };
    assert_eq!(named.to_string(), format!("{:*>4}|{:04.1}", 'a', 0.25));
    assert_eq!(format!("{} {}", Text::Auto, Text::Braces), "Auto {none}");
    assert_eq!(Text::Tuple(31, "a").to_string(), r#"ax0x1f, "a""#);
    assert_eq!(Text::Implicit(2, 1.0, 3).to_string(), "1.00 3");
    assert_eq!(format!("{:>6.3}", Text::Tuple(31, "a")), "   ax0");
    assert_eq!(format!("{:+.2}", Text::Wrapper(1.0)), "+1.00");
    assert_eq!(named.to_str(), "Named");
}

#[test]
fn only_printed_generic_fields_are_bounded() {
    struct Opaque;

    #[derive(EnumStr)]
    enum Tree<T, U> {
        #[enumstr(display = "{0}")]
        Leaf(T),
        #[enumstr(display = "({0})")]
        Group(Box<Tree<T, U>>),
        Hidden(U),
    }
    assert_eq!(
        Tree::<_, Opaque>::Group(Box::new(Tree::Leaf(1))).to_string(),
        "(1)"
    );
    assert_eq!(Tree::<Opaque, _>::Hidden(Opaque).to_str(), "Hidden");
}

#[test]
fn nested_padding_formats_each_field_once() {
    struct Counted(std::cell::Cell<u32>);
    impl std::fmt::Display for Counted {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            self.0.set(self.0.get() + 1);
            assert_eq!(self.0.get(), 1);
            f.write_str("x")
        }
    }
    #[derive(EnumStr)]
    enum Nest {
        #[enumstr(display = "{0}!")]
        Leaf(Counted),
        #[enumstr(display = "({0:3})")]
        Left(Box<Nest>),
        #[enumstr(display = "({0:>3.1000})")]
        Right(Box<Nest>),
        #[enumstr(display = "({0:^5})")]
        Centre(Box<Nest>),
    }
    let wrappers = [Nest::Right, Nest::Left, Nest::Centre]
        .into_iter()
        .cycle()
        .take(200);
    let nest = wrappers.fold(Nest::Leaf(Counted(0.into())), |inner, wrap| {
        wrap(inner.into())
    });
    assert_eq!(
        nest.to_string(),
        format!("{} x!{}", "(".repeat(200), ")".repeat(200))
    );
}

#[test]
fn a_long_text_is_padded_as_a_string_is() {
    #[derive(EnumStr)]
    enum Pair<'a> {
        #[enumstr(display = "{0}-{0}")]
        Twice(&'a str),
    }
    for len in [0, 1, 63, 64, 127, 128, 129, 400] {
        let half = "é".repeat(len);
        let (ours, text) = (Pair::Twice(&half), format!("{half}-{half}"));
        for (width, cut) in [(0, 900), (130, 900), (300, 200), (900, 900), (900, 0)] {
            assert_eq!(
                format!("{ours:width$.cut$}|{ours:*^width$.cut$}|{ours:>width$.cut$}"),
                format!("{text:width$.cut$}|{text:*^width$.cut$}|{text:>width$.cut$}"),
            );
        }
    }
}
