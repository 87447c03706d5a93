/// `usual` is what `format!` gives. If that is a name, `printed` may only have more zeros in one place.
fn check_text(printed: &str, usual: &str, names: &[&str], ignore_case: bool) {
    let is_a_name = |text: &str| {
        names
            .iter()
            .any(|name| *name == text || (ignore_case && name.eq_ignore_ascii_case(text)))
    };
    if printed == usual {
        return assert!(!is_a_name(printed), "{printed}");
    }
    let at = printed
        .bytes()
        .zip(usual.bytes())
        .take_while(|(left, right)| left == right)
        .count();
    let with_zeros = |count| [&usual[..at], &"0".repeat(count), &usual[at..]].concat();
    let needed = (0..).map(with_zeros).find(|text| !is_a_name(text));
    assert_eq!(Some(printed), needed.as_deref());
}

macro_rules! check {
    ($integer:ident, $format:literal, [$($options:tt)*], [$($aliases:tt)*], $names:expr, $ignore_case:expr) => {{
        #[derive(Debug, PartialEq, enumstr::EnumStr)]
        #[enumstr(unknown(format = $format), $($options)*)]
        #[repr($integer)]
        enum Plain { #[enumstr($($aliases)*)] Named = 100 }

        #[derive(Debug, PartialEq, enumstr::EnumStr)]
        #[enumstr(unknown(format = $format), $($options)*)]
        #[repr($integer)]
        enum Catching { #[enumstr($($aliases)*)] Named = 100, #[enumstr(catch_all)] Other($integer) }

        for number in ($integer::MIN..=$integer::MAX).filter(|&number| number != 100) {
            let text = Plain::open(number).to_string();
            check_text(&text, &format!($format, number), &$names, $ignore_case);
            assert_eq!(text.parse(), Ok(Plain::open(number)));
            assert_eq!(Catching::from(number).to_string(), text);
            assert_eq!(Catching::from_str(&text), Ok(Catching::Other(number)));
        }
    }};
}
