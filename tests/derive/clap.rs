//! The `clap` option, in a real clap program.

use clap::{CommandFactory, Parser};
use enumstr::EnumStr;

#[derive(Clone, Debug, PartialEq, EnumStr)]
#[enumstr(clap, rename_all = "kebab-case", dialect(short))]
enum Mode {
    /// Skip the checks
    Fast,
    /// Check everything
    #[enumstr(alias = "careful", rename(short = "s"))]
    VerySlow,
    #[enumstr(skip)]
    Internal,
}

#[derive(Debug, Parser)]
struct Args {
    #[arg(long, value_enum, default_value_t = Mode::Fast)]
    mode: Mode,
    #[arg(long, ignore_case = true, default_value_t = Mode::VerySlow)]
    retry: Mode,
}

fn parse(args: &[&str]) -> Result<Args, clap::Error> {
    Args::try_parse_from(["program"].iter().chain(args))
}

#[test]
fn accepts_defaults() {
    let args = parse(&[]).unwrap();
    assert_eq!((args.mode, args.retry), (Mode::Fast, Mode::VerySlow));
}

#[test]
fn accepts_every_spelling() {
    for text in ["very-slow", "careful", "s"] {
        assert_eq!(parse(&["--mode", text]).unwrap().mode, Mode::VerySlow);
    }
    assert_eq!(parse(&["--retry", "FAST"]).unwrap().retry, Mode::Fast);
}

#[test]
fn lists_the_names_and_their_help() {
    let help = Args::command().render_long_help().to_string();
    let words = help.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.contains("- fast: Skip the checks - very-slow: Check everything [default"),
        "{help}"
    );
}

#[test]
fn refuses_a_skipped_variant() {
    let error = parse(&["--mode", Mode::Internal.to_str()])
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("[possible values: fast, very-slow]"),
        "{error}"
    );
}

#[test]
fn the_help_is_that_of_claps_derive() {
    macro_rules! both {
        ($($variants:tt)*) => {
            #[derive(Clone, EnumStr)]
            #[enumstr(clap, rename_all = "kebab-case")]
            enum Ours { $($variants)* }

            #[derive(Clone, clap::ValueEnum)]
            enum Theirs { $($variants)* }
        };
    }
    both! {
        /// Two lines,
        ///   joined.
        ///
        /// A note.
        Paragraphs,
        ///
        /// Goes on...
        Ellipsis,
        /** A block.

        More. */
        Block,
        #[doc = concat!("From a ", "macro")]
        Macro,
        Bare,
    }
    fn values<T: clap::ValueEnum>() -> Vec<Option<clap::builder::PossibleValue>> {
        T::value_variants()
            .iter()
            .map(T::to_possible_value)
            .collect()
    }
    assert_eq!(values::<Ours>(), values::<Theirs>());
}

#[test]
fn skipped_variants_may_have_fields() {
    use clap::ValueEnum;

    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(clap)]
    enum Output<T> {
        Screen,
        #[enumstr(skip)]
        File(String, T),
    }
    assert_eq!(Output::<u8>::value_variants(), [Output::Screen]);
    assert_eq!(Output::File(String::new(), 0).to_possible_value(), None);
}

#[test]
fn a_generic_enum_with_default_fields_is_an_argument() {
    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(clap, default_fields)]
    enum Limit<T> {
        Auto,
        Fixed(T),
    }

    #[derive(Parser)]
    struct Args {
        limit: Limit<u8>,
    }

    assert_eq!(Args::parse_from(["tool", "Fixed"]).limit, Limit::Fixed(0));
}
