//! A program with one argument of each kind of type. `.ci/run oldest_clap` also runs this on clap 4.0.0.

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use enumstr::EnumStr;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, EnumStr)]
#[enumstr(clap, serde(text), rename_all = "lowercase")]
enum Colour {
    /// Only on a terminal.
    Auto,
    #[enumstr(alias = "off")]
    Never,
    #[doc(hidden)]
    Secret,
}

#[derive(Clone, Debug, PartialEq, EnumStr)]
#[enumstr(
    clap,
    serde(text),
    rename_all = "lowercase",
    ignore_case,
    dialect(short)
)]
enum Level {
    /// Says little.
    #[enumstr(rename(short = "w"))]
    Warn,
    #[enumstr(other)]
    Unset,
    #[doc(hidden)]
    #[enumstr(alias = "secrets")]
    Secret,
}

#[derive(Clone, Debug, PartialEq, EnumStr)]
#[enumstr(clap, serde(text), rename_all = "UPPERCASE", only(Display))]
enum Method {
    /// Fetches.
    Get,
    #[enumstr(other)]
    Other(String),
}

#[derive(Clone, Debug, PartialEq, EnumStr)]
#[enumstr(clap, serde(any), rename_all = "lowercase", repr = u8, only())]
enum Protocol {
    /// A stream.
    #[enumstr(value = 6)]
    Tcp,
    #[enumstr(catch_all)]
    Other(u8),
}

#[derive(Clone, EnumStr)]
#[enumstr(clap, serde(text), rename_all = "lowercase", flags = Styles, auto_bits, separator = " ")]
enum Style {
    /// Heavy.
    Bold,
    Italic,
}

enumstr::flags! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[enumstr(clap, serde(text), rename_all = "lowercase")]
    struct Perm: u8 {
        /// May look.
        const READ = 1;
        const WRITE = 2;
        #[doc(hidden)]
        const SECRET = 4;
        #[enumstr(mask)]
        const RING = 0x30;
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Port(u16);

#[enumstr::constants(repr = u16, clap, serde(any), rename_all = "lowercase")]
impl Port {
    /// A shell.
    const SSH: Self = Self(22);
    #[doc(hidden)]
    const SECRET: Self = Self(23);
}

#[derive(Debug, PartialEq, Parser, Deserialize)]
#[command(name = "tool")]
struct Args {
    #[arg(long)]
    colour: Option<Colour>,
    #[arg(long, default_value_t = Level::Warn)]
    level: Level,
    #[arg(long)]
    method: Vec<Method>,
    #[arg(long)]
    protocol: Option<Protocol>,
    #[arg(long, default_value_t = Styles::all())]
    styles: Styles,
    #[arg(long, default_value_t = Perm::empty())]
    perm: Perm,
    #[arg(long, default_value_t = Port(8080))]
    port: Port,
}

/// The words are separated by `;`, since a value may hold spaces.
fn parse<T: Parser>(words: &str) -> Result<T, String> {
    let words = ["tool"].into_iter().chain(words.split_terminator(';'));
    T::try_parse_from(words).map_err(|error| error.to_string())
}

#[test]
fn defaults_parse_back() {
    let args: Args = parse("").unwrap();
    assert_eq!(
        (args.level, args.styles, args.perm, args.port),
        (Level::Warn, Styles::all(), Perm::empty(), Port(8080))
    );
}

#[test]
fn a_command_line_and_a_toml_file_give_the_same_values() {
    let expected = Args {
        colour: Some(Colour::Never),
        level: Level::Warn,
        method: vec![Method::Get, Method::Other("PURGE".into())],
        protocol: Some(Protocol::Other(132)),
        styles: Styles::Bold | Styles::Italic,
        perm: Perm::from_bits_retain(0xa3),
        port: Port::SSH,
    };
    let line = "--colour=off;--level=W;--method=GET;--method=PURGE;--protocol=132;--styles=italic, bold;\
                --perm=read,write|ring=2,0x80;--port=ssh";
    assert_eq!(parse::<Args>(line).as_ref(), Ok(&expected));

    let file = r#"
        colour = "off"
        level = "W"
        method = ["GET", "PURGE"]
        protocol = 132
        styles = "italic bold"
        perm = "read | write | ring=2 | 0x80"
        port = "ssh"
    "#;
    assert_eq!(toml::from_str::<Args>(file).unwrap(), expected);
}

#[test]
fn a_refusal_names_the_argument_the_text_and_the_nearest_name() {
    for (line, parts) in [
        ("--colour=nevr", ["--colour", "nevr", "never"]),
        (
            "--level=wran",
            ["--level", "wran", r#"did you mean "warn"?"#],
        ),
        (
            "--protocol=tpc",
            ["--protocol", "tpc", r#"did you mean "tcp"?"#],
        ),
        ("--protocol=256", ["--protocol", "256", "from 0 to 255"]),
        (
            "--styles=bold,itlaic",
            ["--styles", r#""itlaic""#, r#"did you mean "italic"?"#],
        ),
        (
            "--perm=read,writ",
            ["--perm", r#""writ""#, r#"did you mean "write"?"#],
        ),
        (
            "--perm=read,,write",
            ["--perm", r#""read,,write""#, "an empty flag"],
        ),
        (
            "--perm=ring=1,ring=2",
            ["--perm", r#""ring=2""#, "a second time"],
        ),
        ("--port=shh", ["--port", "shh", r#"did you mean "ssh"?"#]),
    ] {
        let error = parse::<Args>(line).unwrap_err();
        assert!(parts.iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn the_arguments_own_ignore_case_works() {
    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(clap)]
    enum Unit {
        Mb,
        MB,
        #[enumstr(catch_all)]
        Other(u32),
    }

    #[derive(Debug, Parser)]
    struct Loose {
        #[arg(ignore_case = true)]
        perm: Perm,
        #[arg(ignore_case = true)]
        port: Port,
        #[arg(ignore_case = true)]
        method: Method,
        #[arg(ignore_case = true)]
        unit: Unit,
    }

    let loose: Loose = parse("READ,Ring=1;SSH;get;MB").unwrap();
    assert_eq!(
        (loose.perm.bits(), loose.port, loose.method, loose.unit),
        (0x11, Port::SSH, Method::Get, Unit::MB)
    );
    assert!(
        parse::<Loose>("read;ssh;GET;mb")
            .unwrap_err()
            .contains(r#"unknown Unit "mb""#)
    );
    assert!(parse::<Args>("--port=SSH").is_err());
}

#[test]
fn the_exact_name_wins_under_the_arguments_own_ignore_case() {
    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(clap, flags, auto_bits)]
    enum Unit {
        #[enumstr(rename = "m")]
        Milli,
        #[enumstr(rename = "M")]
        Mega,
        Kilo,
    }

    #[derive(Debug, Parser)]
    struct Loose {
        #[arg(ignore_case = true)]
        units: Vec<Unit>,
    }

    let units = parse::<Loose>("M;m;KILO").unwrap().units;
    assert_eq!(units, [Unit::Mega, Unit::Milli, Unit::Kilo]);
}

#[test]
fn a_refusal_neither_lists_nor_suggests_a_hidden_name() {
    for argument in ["colour", "level", "perm", "port"] {
        for text in ["secrt", "nonsense"] {
            let error = parse::<Args>(&format!("--{argument}={text}")).unwrap_err();
            assert!(error.contains(text) && !error.contains("secret"), "{error}");
        }
    }
}

#[test]
fn an_argument_that_would_drop_a_flag_refuses_every_value() {
    #[derive(Debug, Parser)]
    struct Split {
        #[arg(long, value_delimiter = ',')]
        delimited: Option<Perm>,
        #[arg(long, num_args = 1..=2)]
        several: Option<Styles>,
        #[arg(long, value_delimiter = ',', num_args = 1..)]
        list: Vec<Perm>,
        #[arg(long, value_delimiter = ',', action = clap::ArgAction::Set)]
        replaced: Vec<Perm>,
    }

    for line in [
        "--delimited=read,write",
        "--delimited=read",
        "--several;bold",
        "--replaced=read,write",
    ] {
        let error = parse::<Split>(line).unwrap_err();
        assert!(
            error.contains(
                "`value_delimiter` or `num_args`, or collect a `Vec` with `ArgAction::Append`"
            ),
            "{error}"
        );
    }
    assert_eq!(
        parse::<Split>("--list;read,write;secret").unwrap().list,
        [Perm::READ, Perm::WRITE, Perm::SECRET]
    );
}

#[test]
fn a_comma_in_a_name_is_no_separator() {
    enumstr::flags! {
        #[derive(Clone, Debug, PartialEq)]
        #[enumstr(clap)]
        struct Odd: u8 { #[enumstr(rename = "a,b")] const BOTH = 1; const C = 2; }
    }

    #[derive(Debug, Parser)]
    struct One {
        odd: Odd,
    }

    assert_eq!(parse::<One>("a,b|C").unwrap().odd, Odd::all());
    assert!(parse::<One>("C,C").is_err());
}

#[test]
fn the_help_lists_each_name_that_is_not_hidden() {
    let help = Args::command().render_long_help().to_string();
    let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
    for listed in [
        "- auto: Only on a terminal - never",
        "- warn: Says little - unset",
        "- GET: Fetches",
        "- tcp: A stream",
        "- bold: Heavy - italic",
        "- read: May look - write - ring",
        "- ssh: A shell",
    ] {
        assert!(help.contains(listed), "{listed} in {help}");
    }
    assert!(!help.contains("secret"), "{help}");

    let args: Args = parse("--colour=secret;--perm=secret;--port=secret").unwrap();
    assert_eq!(
        (args.colour, args.perm, args.port),
        (Some(Colour::Secret), Perm::SECRET, Port::SECRET)
    );
}

#[test]
fn bash_and_zsh_complete_the_names() {
    let script = |shell| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Args::command(), "tool", &mut script);
        String::from_utf8(script).unwrap()
    };

    let bash = script(Shell::Bash);
    for words in [
        "auto never",
        "warn unset",
        "GET",
        "tcp",
        "bold italic",
        "read write ring",
        "ssh",
    ] {
        assert!(
            bash.contains(&format!("compgen -W \"{words}\"")),
            "{words} in {bash}"
        );
    }
    let zsh = script(Shell::Zsh);
    for entry in [
        r#"auto\:"Only on a terminal""#,
        r#"warn\:"Says little""#,
        r#"GET\:"Fetches""#,
        r#"tcp\:"A stream""#,
        r#"bold\:"Heavy""#,
        r#"read\:"May look""#,
        r#"ssh\:"A shell""#,
    ] {
        assert!(zsh.contains(entry), "{entry} in {zsh}");
    }
    assert!(!bash.contains("secret") && !zsh.contains("secret"));
}

/// The reference warns of these.
#[test]
fn three_rules_of_clap_do_not_know_our_names() {
    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(clap)]
    enum Mode {
        Slow,
        #[enumstr(alias = "quick")]
        Fast,
    }

    #[derive(Debug, Parser)]
    struct Args {
        #[arg(long, action = clap::ArgAction::Append)]
        mode: Option<Mode>,
        #[arg(long, required_if_eq("mode", "Fast"))]
        limit: Option<u8>,
        #[arg(long)]
        any: Option<enumstr::Open<Mode>>,
    }

    assert!(parse::<Args>("--mode=Fast").is_err());
    assert_eq!(
        parse::<Args>("--mode=quick").unwrap().mode,
        Some(Mode::Fast)
    );
    assert_eq!(
        parse::<Args>("--mode=Slow;--mode=quick").unwrap().mode,
        Some(Mode::Slow)
    );
    let help = <Args as clap::CommandFactory>::command()
        .render_help()
        .to_string();
    assert_eq!(help.matches("Slow").count(), 1, "{help}");
}
