//! The JSON part of an entry: all of each record but its binary.

use std::fmt;

use nojson::{DisplayJson, JsonFormatter, JsonParseError, RawJson, RawJsonValue};

use super::driver_files::Identity;
use super::entry::Record;
use crate::signature::{Parameter, Signature};

type Json<'a> = RawJsonValue<'a, 'a>;
type Parsed<T> = Result<T, JsonParseError>;

pub(super) fn write(records: &[Record]) -> String {
    nojson::Json(records).to_string()
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Record>, String> {
    let text = std::str::from_utf8(bytes).map_err(|error| error.to_string())?;
    RawJson::parse(text)
        .and_then(|json| list(json.value(), record))
        .map_err(|error| error.to_string())
}

impl DisplayJson for Record {
    fn fmt(&self, f: &mut JsonFormatter<'_, '_>) -> fmt::Result {
        f.object(|f| {
            f.member("key", &self.key)?;
            if let Some(Identity { stamp, digest }) = &self.driver {
                f.member("driver", [stamp, digest])?;
            }
            f.member("device", &self.device)?;
            f.member("options", &self.options)?;
            f.member("log", &self.log)?;
            f.member("kernels", &self.kernels)
        })
    }
}

impl DisplayJson for Signature {
    fn fmt(&self, f: &mut JsonFormatter<'_, '_>) -> fmt::Result {
        f.object(|f| {
            f.member("name", &self.name)?;
            f.member("attributes", &self.attributes)?;
            let known =
                self.parameters.iter().map(|one| (*one != Parameter::default()).then_some(one));
            f.member("parameters", nojson::array(|f| f.elements(known.clone())))
        })
    }
}

impl DisplayJson for Parameter {
    fn fmt(&self, f: &mut JsonFormatter<'_, '_>) -> fmt::Result {
        f.object(|f| {
            f.member("name", &self.name)?;
            f.member("type_name", &self.type_name)?;
            f.member("address", self.address)?;
            f.member("access", self.access)?;
            f.member("qualifiers", self.qualifiers)
        })
    }
}

fn record(json: Json<'_>) -> Parsed<Record> {
    let driver: Option<[String; 2]> = json.to_member("driver")?.try_into()?;
    Ok(Record {
        key: member(json, "key")?.try_into()?,
        driver: driver.map(|[stamp, digest]| Identity { stamp, digest }),
        device: member(json, "device")?.try_into()?,
        options: member(json, "options")?.try_into()?,
        log: member(json, "log")?.try_into()?,
        kernels: list(member(json, "kernels")?, signature)?,
        binary: Vec::new(),
    })
}

fn signature(json: Json<'_>) -> Parsed<Signature> {
    Ok(Signature {
        name: member(json, "name")?.try_into()?,
        attributes: member(json, "attributes")?.try_into()?,
        parameters: list(member(json, "parameters")?, parameter)?,
    })
}

fn parameter(json: Json<'_>) -> Parsed<Parameter> {
    if json.kind().is_null() {
        return Ok(Parameter::default());
    }
    Ok(Parameter {
        name: member(json, "name")?.try_into()?,
        type_name: member(json, "type_name")?.try_into()?,
        address: member(json, "address")?.try_into()?,
        access: member(json, "access")?.try_into()?,
        qualifiers: member(json, "qualifiers")?.try_into()?,
    })
}

fn member<'a>(json: Json<'a>, key: &str) -> Parsed<Json<'a>> {
    json.to_member(key)?.required()
}

fn list<T>(json: Json<'_>, read: fn(Json<'_>) -> Parsed<T>) -> Parsed<Vec<T>> {
    json.to_array()?.map(read).collect()
}
