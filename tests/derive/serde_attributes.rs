//! Declarations that are close to those that `tests/compile_errors/cases/serde_disagrees.rs` refuses.

use enumstr::EnumStr;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{json, to_value};

#[test]
fn serde_variant_is_accepted_where_a_fallback_has_no_field() {
    #[derive(EnumStr)]
    #[enumstr(serde(variant))]
    enum Codec {
        #[enumstr(other, catch_all)]
        Unknown,
    }
    assert_eq!(to_value(Codec::Unknown).unwrap(), "Unknown");
}

#[test]
fn serde_attributes_that_agree_with_ours_are_accepted() {
    #[derive(JsonSchema, EnumStr)]
    #[serde(rename = "Renamed", rename_all = "snake_case")]
    #[enumstr(serde(text), rename_all = "snake_case", ignore_case)]
    enum Status {
        InProgress,
        #[serde(rename = "done", alias = "OVER")]
        #[enumstr(rename = "done", alias = "over")]
        Finished,
        #[serde(untagged)]
        #[enumstr(other)]
        SomethingElse(String),
    }
    assert_eq!(
        to_value([Status::InProgress, Status::Finished]).unwrap(),
        json!(["in_progress", "done"])
    );

    #[derive(JsonSchema, EnumStr)]
    #[serde(rename_all = "snake_case")]
    #[enumstr(serde(text), names_from = serde)]
    enum Adopted {
        #[serde(alias = "http")]
        HTTPError,
    }
    assert_eq!(to_value(Adopted::HTTPError).unwrap(), "h_t_t_p_error");
}

#[test]
fn names_that_are_meant_to_differ_are_accepted() {
    #[derive(Serialize, EnumStr)]
    #[serde(rename_all = "snake_case")]
    #[enumstr(rename_all = "snake_case", prefix = "e_", split_digits)]
    enum Affixed {
        Utf8,
        #[serde(rename = "http")]
        HTTPError,
        #[enumstr(rename = "io")]
        IOError,
    }
    assert_eq!(Affixed::NAMES, ["e_utf_8", "e_http_error", "io"]);

    #[derive(Serialize, EnumStr)]
    #[serde(rename_all = "snake_case")]
    #[enumstr(rename_all = "kebab-case")]
    enum OtherRule {
        HTTPError,
    }
    assert_eq!(OtherRule::NAMES, ["http-error"]);
}

#[test]
fn a_cfg_is_allowed_where_no_stored_number_depends_on_it() {
    #[derive(enumstr::EnumStr)]
    #[enumstr(serde(repr))]
    #[repr(u8)]
    enum Written {
        #[cfg(test)]
        _First,
        Second = 5,
        Third,
        #[cfg(test)]
        _Last,
        #[enumstr(catch_all)]
        _Other(u8),
    }

    #[derive(enumstr::EnumStr)]
    #[enumstr(serde(repr), flags, auto_bits)]
    enum Bit {
        #[cfg(test)]
        #[enumstr(skip)]
        _Skipped,
        Read,
    }

    #[derive(enumstr::EnumStr)]
    #[enumstr(serde(text))]
    enum Named {
        #[cfg(test)]
        _First,
        Second,
    }

    let values = (Written::Second, Written::Third, Bit::Read, Named::Second);
    assert_eq!(
        serde_json::to_string(&values).unwrap(),
        r#"[5,6,1,"Second"]"#
    );
}
