//! `names_from = serde`.

use enumstr::EnumStr;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize, EnumStr)]
#[serde(rename_all(serialize = "snake_case", deserialize = "UPPERCASE"))]
#[enumstr(names_from = serde, dialect(short))]
enum Status {
    #[enumstr(alias = Running, rename(short = "run"))]
    InProgress,
    HTTPError,
    #[serde(rename(serialize = "done", deserialize = "over"), alias = "finished")]
    Finished,
    #[serde(skip_deserializing)]
    Hidden,
    #[serde(other)]
    Unknown,
}

#[test]
fn the_name_is_the_written_one_and_every_read_one_parses() {
    assert_eq!(
        Status::NAMES,
        ["in_progress", "h_t_t_p_error", "done", "hidden", "unknown"]
    );
    for (text, status) in [
        ("h_t_t_p_error", Status::HTTPError),
        ("HTTPERROR", Status::HTTPError),
        ("done", Status::Finished),
        ("over", Status::Finished),
        ("finished", Status::Finished),
        ("hidden", Status::Hidden),
        ("running", Status::Running),
        ("run", Status::InProgress),
    ] {
        assert_eq!(Status::from_str(text), Ok(status));
    }
    for text in ["Finished", "FINISHED", "http_error", "anything"] {
        assert!(Status::from_str(text).is_err(), "{text}");
    }
}

#[test]
fn a_kind_and_a_set_get_the_same_names() {
    #[derive(Serialize, EnumStr)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    #[enumstr(names_from = serde, kind = EventKind)]
    enum Event {
        #[enumstr(alias = KeyUP)]
        #[serde(alias = "key", rename_all = "UPPERCASE")]
        KeyDOWN { code: u8 },
        #[serde(rename = "bye")]
        Quit,
    }
    assert_eq!(Event::KeyDOWN { code: 1 }.to_str(), "key-d-o-w-n");
    assert_eq!(Event::Quit.kind().to_str(), "bye");
    for text in ["key-d-o-w-n", "key", "key-u-p"] {
        assert_eq!(EventKind::from_str(text), Ok(EventKind::KeyDOWN));
    }

    #[derive(Serialize, EnumStr)]
    #[serde(rename_all = "camelCase")]
    #[enumstr(names_from = serde, flags = Access, ignore_case)]
    enum AccessBit {
        ReadOnly = 1,
        IOPort = 2,
    }
    assert_eq!(Access::all().to_str(), "readOnly|iOPort");
    assert_eq!(Access::from_str("IOPORT"), Ok(Access::IOPort));
}

#[test]
fn an_untagged_variant_may_be_other_or_skipped() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, EnumStr)]
    #[serde(rename_all = "lowercase")]
    #[enumstr(names_from = serde)]
    enum Method {
        Get,
        #[serde(untagged)]
        #[enumstr(other)]
        Other(String),
        #[serde(untagged, alias = "n")]
        #[enumstr(skip)]
        Number(u8),
    }
    for text in ["get", "purge", "other", "n"] {
        let by_serde: Method = serde_json::from_value(text.into()).unwrap();
        assert_eq!(by_serde.to_str(), text);
        assert_eq!(Method::from_str(text), Ok(by_serde));
    }
}

#[test]
fn attributes_may_come_from_a_macro_or_a_condition() {
    macro_rules! declare {
        ($rule:literal, $option:meta) => {
            #[derive(Serialize, EnumStr)]
            #[cfg_attr(test, serde(rename_all = $rule))]
            #[enumstr(names_from = serde)]
            enum Level {
                VeryLow,
                #[serde($option)]
                High,
            }
        };
    }
    declare!("SCREAMING-KEBAB-CASE", rename = "top");
    assert_eq!(Level::NAMES, ["VERY-LOW", "top"]);
}
