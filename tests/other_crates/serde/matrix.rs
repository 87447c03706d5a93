//! Each cell reads back, or is listed here with its reason.

use crate::formats::Format::{self, *};
use crate::positions::Position::{self, Field, Flattened, MapKey, Tagged, Untagged};
use crate::positions::count_reads_back;
use crate::samples::Kind::{self, EmptySet, Plain, Set, UnknownBits, Unnamed};
use crate::samples::{DERIVED, Form, Sample, VARIANT};

/// Why a value does not come back, if it does not.
fn reason(form: Form, kind: Kind, position: Position, format: Format) -> Option<&'static str> {
    let is_buffered = matches!(position, Flattened | Tagged | Untagged);
    let is_list = form == Form::List && matches!(kind, Set | EmptySet | UnknownBits);
    let is_text = form != Form::Repr && !is_list;
    Some(match (format, position) {
        (Postcard, _) if is_buffered => {
            "postcard does not describe itself, so serde cannot buffer it"
        }

        (Json | Toml, MapKey) if is_list => "a key cannot be a list",

        (Csv, Position::Vec | MapKey | Flattened | Tagged) => {
            "csv has no cell for a container, and writes no map"
        }
        (Csv, _) if is_list => "csv has no cell for a list",
        (Csv, Position::Option) if is_text && kind == EmptySet => "an empty cell is `None`",
        (Csv, Untagged) if is_text && kind == Unnamed && form != Form::Any => {
            "csv guesses that digits are an integer"
        }

        (Xml, _) if is_buffered && form != Form::Any => "quick-xml buffers an element as a map",
        (Xml, Field | Position::Option) if is_list && kind == EmptySet => {
            "an empty list leaves no element"
        }
        (Xml, Position::Vec) if is_list => "a list in a list loses its bounds",
        (Xml, Position::Vec) if form == Form::Variant && kind == Plain => {
            "quick-xml takes the element's own name for the variant"
        }
        (Xml, MapKey) if !is_text || matches!(kind, Set | UnknownBits | Unnamed) => {
            "a key is a tag, and this is no XML name"
        }
        _ => return None,
    })
}

fn places() -> impl Iterator<Item = (Position, Format)> {
    Position::iter().flat_map(|position| Format::iter().map(move |format| (position, format)))
}

#[test]
fn each_cell_reads_back_unless_it_is_listed() {
    for (position, format) in places() {
        for (form, kind, sample) in Sample::all() {
            let reason = reason(form, kind, position, format);
            assert_eq!(
                position.trip(sample, format).reads_back,
                reason.is_none(),
                "{sample:?} as {position} in {format}: {reason:?}"
            );
        }
    }
}

#[test]
fn variant_writes_the_bytes_of_serdes_derive_and_reads_where_that_does() {
    for (position, format) in places() {
        let [ours, theirs] = [VARIANT, DERIVED].map(|sample| position.trip(sample, format));
        assert_eq!(
            (ours.written, ours.reads_back),
            (theirs.written, theirs.reads_back),
            "{position} in {format}"
        );
    }
}

/// A form that reads a number takes it from the later arm. That is why the manual advises text.
#[test]
fn only_a_form_that_reads_numbers_takes_the_integer_of_a_later_untagged_arm() {
    for format in [Json, Yaml, Toml, Ron, MessagePack, Cbor] {
        for (form, kind, sample) in Sample::all() {
            // Each type has a value for the number 1, except a `catch_all` enum, which stores it.
            let is_binary = matches!(format, MessagePack | Cbor);
            let is_taken =
                matches!(form, Form::Repr | Form::Any) || (form == Form::Compact && is_binary);
            assert_eq!(
                count_reads_back(sample, 1, format),
                !is_taken,
                "{form} {kind:?} in {format}"
            );
        }
    }
}
