//! A type keeps its public API when it moves to enumstr, as rustdoc's JSON shows.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

/// The crate's items, by their IDs.
struct Index(Json);

impl Index {
    fn items<'a>(&'a self, ids: &'a Json) -> impl Iterator<Item = &'a Json> {
        ids.as_array()
            .unwrap()
            .iter()
            .map(|id| &self.0[id.to_string()])
    }

    /// A line for each impl of the type, and for each of its inherent items.
    fn api(&self, module: &str, ty: &str) -> BTreeSet<String> {
        let mut all = self.0.as_object().unwrap().values();
        let module = all.find(|item| item["name"] == module).unwrap();
        let mut in_module = self.items(&module["inner"]["module"]["items"]);
        let declaration = &in_module.find(|item| item["name"] == ty).unwrap()["inner"];
        let declaration = declaration.get("enum").unwrap_or(&declaration["struct"]);

        let mut lines = BTreeSet::new();
        for block in self.items(&declaration["impls"]) {
            let block = &block["inner"]["impl"];
            let of_trait = words(&block["trait"], ty);
            if !block["trait"].is_null() {
                lines.insert(format!(
                    "impl {of_trait} for {} {}",
                    words(&block["for"], ty),
                    block["is_negative"]
                ));
            }
            for item in self.items(&block["items"]) {
                // The trait decides the signature of its functions.
                if block["trait"].is_null() || item["inner"].get("assoc_type").is_some() {
                    lines.insert(format!(
                        "{of_trait} {} {}",
                        item["name"],
                        words(&item["inner"], ty)
                    ));
                }
            }
        }
        lines
    }
}

/// What a piece of JSON says about the API. Paths, parameters and `Self` may be spelled in any way.
fn words(json: &Json, ty: &str) -> String {
    let parts: Vec<_> = match json {
        Json::Null | Json::Bool(false) => return String::new(),
        Json::String(path) => return last_segment(path, ty).into(),
        Json::Array(list) => list.iter().map(|element| words(element, ty)).collect(),
        Json::Object(map) => {
            let entries = map.iter().map(|(key, value)| match key.as_str() {
                "id" | "value" => String::new(),
                "inputs" => value
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|input| words(&input[1], ty) + ",")
                    .collect(),
                "generic" | "resolved_path" | "path" => words(value, ty),
                _ => match words(value, ty) {
                    inside if inside.is_empty() => inside,
                    inside => format!("{key}({inside})"),
                },
            });
            entries.collect()
        }
        other => return other.to_string(),
    };
    parts.concat()
}

fn last_segment<'a>(path: &'a str, ty: &'a str) -> &'a str {
    match path.rsplit("::").next().unwrap() {
        "Self" => ty,
        "FlagsIter" => "Iter",
        "FlagsNames" => "IterNames",
        name => name,
    }
}

#[test]
fn each_type_has_the_api_of_the_one_that_it_replaces() {
    let package = Scratch::library("public_api", All, include_str!("sources/public_api.rs"));
    let index = Index(package.rustdoc_json()["index"].take());

    for (ty, sample) in [
        (
            "Protocol",
            "impl args(angle_bracketed(args(type(primitive(u8)))))From",
        ),
        ("Alert", "CLOSE_NOTIFY"),
        ("Mode", "from_bits_retain"),
        // Each crate calls its own error `ParseError`, so the two compare as equal.
        ("Level", "FromStr"),
    ] {
        let mut by_hand = index.api("by_hand", ty);
        // bitflags documents this trait as no API, and its rustdoc shows it all the same.
        by_hand.retain(|line| !line.contains("PublicFlags"));
        let ours = index.api("with_enumstr", ty);
        let differences: Vec<_> = by_hand.symmetric_difference(&ours).collect();
        assert!(differences.is_empty(), "{ty}: {differences:#?}");
        assert!(ours.iter().any(|line| line.contains(sample)), "{ours:#?}");
    }

    // The comparison does see what the macro adds.
    let usual = index.api("with_enumstr", "Usual");
    for added in ["Value", "EnumStr", "to_str"] {
        assert!(usual.iter().any(|line| line.contains(added)), "{added}");
    }
}
