//! Parses a command-line argument. Generated code adds the thin impls that name clap's types.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::error::{ParseError, number_or_error, unknown_name};
use crate::generic::{Derived, DerivedSet, Numbered, numbers_in_set};
use crate::number::Primitive;
use crate::set::{Sum, is_space};

/// How the program declared the argument.
#[derive(Clone, Copy, Debug)]
pub struct ArgumentSettings {
    pub ignore_case: bool,
    /// The argument is split into several values, and holds only one of them.
    pub drops_values: bool,
    pub names: &'static [ArgumentName],
}

/// One name, as `--help` and completions show it.
#[derive(Debug)]
pub struct ArgumentName {
    /// The name, and then its aliases.
    pub spellings: &'static [&'static str],
    pub help: &'static str,
    pub is_hidden: bool,
}

#[derive(Debug)]
pub enum ArgumentError {
    Text(ParseError, &'static [ArgumentName]),
    WouldDropFlags,
}

/// For a type that takes only its names. A fallback without a field would hide a typing error.
pub fn name_argument<T: Derived>(
    text: &str,
    settings: ArgumentSettings,
) -> Result<T, ArgumentError> {
    text_argument(text, settings, |text| {
        Err(unknown_name(T::__SPELLINGS, text))
    })
}

/// For a type that holds any number.
pub fn number_argument<T: Numbered>(
    text: &str,
    settings: ArgumentSettings,
) -> Result<T, ArgumentError> {
    text_argument(text, settings, |text| {
        number_or_error(T::__SPELLINGS, T::__UNNAMED, text, T::__Repr::__WIDTH).map(with_number)
    })
}

/// `otherwise` gets a text that is no name.
pub fn text_argument<T: Derived>(
    text: &str,
    settings: ArgumentSettings,
    otherwise: fn(&str) -> Result<T, ParseError>,
) -> Result<T, ArgumentError> {
    match T::__from_index(index_of::<T>(text.as_bytes(), settings)) {
        Some(named) => Ok(named),
        None => otherwise(text).map_err(|error| ArgumentError::Text(error, settings.names)),
    }
}

/// For a set. It also takes commas between its flags, unless a name holds one.
pub fn set_argument<T: DerivedSet + Numbered>(
    text: &str,
    settings: ArgumentSettings,
) -> Result<T, ArgumentError> {
    if settings.drops_values {
        return Err(ArgumentError::WouldDropFlags);
    }
    let flags = T::__SET_FLAGS;
    let takes_commas = !T::__SPELLINGS.all().any(|name| name.contains(','));
    let pieces = pieces(
        text,
        T::__SPELLINGS.separator.unwrap_or_default().trim(),
        takes_commas,
    );
    let alone = pieces.clone().count() == 1;

    let mut sum = Sum::EMPTY;
    for piece in pieces.map(str::as_bytes) {
        let index = index_of::<T>(flags.name_in(piece), settings);
        let more = flags.add_indexed_piece(sum, index, piece, alone, numbers_in_set::<T>(flags));
        sum = more.map_err(|fault| {
            let error = fault.within(text.as_bytes()).error(T::__SPELLINGS);
            ArgumentError::Text(error, settings.names)
        })?;
    }
    Ok(with_number(sum.bits as i128))
}

/// Without `punctuation`, white space separates the pieces.
fn pieces<'a>(
    text: &'a str,
    punctuation: &'a str,
    takes_commas: bool,
) -> impl Iterator<Item = &'a str> + Clone {
    let has_punctuation = !punctuation.is_empty();
    let parts = text.splitn(if has_punctuation { usize::MAX } else { 1 }, punctuation);
    let parts = parts.flat_map(move |part| part.split(move |letter| takes_commas && letter == ','));
    parts.flat_map(move |part| {
        // A blank part stays one piece, so that it is reported.
        let is_whole = has_punctuation || part.bytes().all(is_space);
        let words = part.split(move |letter| !is_whole && u8::try_from(letter).is_ok_and(is_space));
        words.filter(move |word| is_whole || !word.is_empty())
    })
}

/// The index of a name, or one past every variant. A name in another case must stand for one variant.
fn index_of<T: Derived>(name: &[u8], settings: ArgumentSettings) -> usize {
    let find = |name: &[u8]| T::__NAME_LOOKUP.find(name);
    let exact = find(name);
    if exact < T::__SPELLINGS.names.len() || !settings.ignore_case {
        return exact;
    }
    let spellings = T::__SPELLINGS.all().map(str::as_bytes);
    let mut alike = spellings
        .filter(|own| own.eq_ignore_ascii_case(name))
        .map(find);
    let first = alike
        .next()
        .filter(|&first| alike.all(|other| other == first));
    first.unwrap_or(exact)
}

fn with_number<T: Numbered>(wide: i128) -> T {
    T::__from_repr(T::__Repr::__narrow(wide)).expect("a type holds what it parses")
}

impl Display for ArgumentError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error, names) => {
                let hidden = names.iter().filter(|name| name.is_hidden);
                error.write(
                    &|text| hidden.clone().any(|name| name.spellings.contains(&text)),
                    f,
                )
            }
            Self::WouldDropFlags => f.write_str(
                "this argument would keep only one of several flags; the program must remove its \
                 `value_delimiter` or `num_args`, or collect a `Vec` with `ArgAction::Append`",
            ),
        }
    }
}

impl Error for ArgumentError {}
