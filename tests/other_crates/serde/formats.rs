//! The formats, behind one interface.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, enumstr::EnumStr)]
pub enum Format {
    Json,
    Yaml,
    Toml,
    Ron,
    Csv,
    Xml,
    MessagePack,
    Cbor,
    Postcard,
}

impl Format {
    pub fn write(self, value: &impl Serialize) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Json => bytes = serde_json::to_vec(value)?,
            Self::Yaml => bytes = yaml_serde::to_string(value)?.into(),
            Self::Toml => bytes = toml::to_string(value)?.into(),
            Self::Ron => bytes = ron::to_string(value)?.into(),
            Self::Csv => csv::Writer::from_writer(&mut bytes).serialize(value)?,
            Self::Xml => bytes = quick_xml::se::to_string_with_root("root", value)?.into(),
            Self::MessagePack => bytes = rmp_serde::to_vec_named(value)?,
            Self::Cbor => ciborium::into_writer(value, &mut bytes)?,
            Self::Postcard => bytes = postcard::to_stdvec(value)?,
        }
        Ok(bytes)
    }

    pub fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> anyhow::Result<T> {
        let text = || std::str::from_utf8(bytes);
        Ok(match self {
            Self::Json => serde_json::from_slice(bytes)?,
            Self::Yaml => yaml_serde::from_slice(bytes)?,
            Self::Toml => toml::from_str(text()?)?,
            Self::Ron => ron::from_str(text()?)?,
            Self::Csv => {
                let row = csv::Reader::from_reader(bytes).deserialize().next();
                row.ok_or_else(|| anyhow::anyhow!("no row"))??
            }
            Self::Xml => quick_xml::de::from_str(text()?)?,
            Self::MessagePack => rmp_serde::from_slice(bytes)?,
            Self::Cbor => ciborium::from_reader(bytes)?,
            Self::Postcard => postcard::from_bytes(bytes)?,
        })
    }
}
