//! Sorts entries into platforms and devices.
//!
//! A report describes every platform first. Then it repeats each one's name above its devices.

use opencl_caps::__command::MAX_OBJECTS;
use opencl_caps::__private::Info;
use opencl_caps::{device_info, loader_info, platform_info};
use serde_json::{Value, json};

use super::entries::Entry;
use super::replies::Replies;
use super::rows::{Dialect, Meaning};
use super::values;

const PLATFORM_NAME: u32 = platform_info::NAME.to_raw();

#[derive(Default)]
struct Platform {
    replies: Replies,
    /// Whether the report has come to its devices.
    is_listed: bool,
    /// What the report says: the number of devices, or the status that listing them gave.
    device_count: Option<Result<u64, i32>>,
    devices: Vec<Replies>,
}

/// What the next line may belong to.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Outside,
    /// The last platform.
    Platform,
    /// The list of this platform, but no device yet or any more.
    DevicesOf(usize),
    /// The last device of this platform.
    DeviceOf(usize),
    Offline,
    Tail,
}

#[derive(Default)]
pub(super) struct Machine {
    place: Place,
    /// That of the first entry that was understood.
    dialect: Option<Dialect>,
    /// The raw form's prefix of the last device.
    prefix: String,
    platform_count: Option<u64>,
    loader: Replies,
    platforms: Vec<Platform>,
    devices: usize,
    pub(super) values: usize,
    understood_lines: usize,
    skipped_lines: usize,
}

impl Machine {
    /// Talk can look like a line or two of a report.
    pub(super) fn is_report(&self) -> bool {
        self.platform_count.is_some() || self.values >= 3
    }

    pub(super) fn skip_line(&mut self) {
        self.skipped_lines += usize::from(self.place != Place::Tail);
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        if let (true, Place::DeviceOf(platform)) = (entry.follows_fence, self.place) {
            self.place = Place::DevicesOf(platform);
        }
        let is_ours = self.dialect.is_none_or(|dialect| dialect == entry.dialect);
        if is_ours && !self.is_over_limit() && self.understand(entry).is_some() {
            self.understood_lines += entry.lines;
            // Talk above a report may have a line such as `Platform Version: 6.1`.
            if self.is_report() {
                self.dialect = Some(entry.dialect);
            }
        } else {
            (0..entry.lines).for_each(|_| self.skip_line());
        }
    }

    fn is_over_limit(&self) -> bool {
        self.platforms.len().max(self.devices) > MAX_OBJECTS
    }

    fn understand(&mut self, entry: &Entry) -> Option<()> {
        match (entry.meaning, entry.meaning.query()) {
            (Meaning::PlatformCount, _) => {
                self.platform_count = Some(values::number(&entry.value)?)
            }
            (_, Some(info)) if info.function == loader_info::NAME.__info().function => {
                self.loader.extend(self.loader.answers(entry)?);
            }
            (Meaning::Nothing, _) => {}
            _ if self.place == Place::Tail => return None,
            (Meaning::Tail, _) => {
                self.drop_repeated_name();
                self.place = Place::Tail;
            }
            (Meaning::OfflineDevices, _) => self.place = Place::Offline,
            (Meaning::DeviceCount, _) => {
                let failure = values::error_code(&entry.value).map(Err);
                let count = values::number(&entry.value).map(Ok).or(failure)?;
                let platform = self.start_list();
                self.platforms[platform].device_count = Some(count);
            }
            (_, Some(info)) if info.function == platform_info::NAME.__info().function => {
                self.add_to_platform(entry, info)?;
            }
            (_, Some(info)) => self.add_to_device(entry, info)?,
            (_, None) => return None,
        }
        Some(())
    }

    fn add_to_platform(&mut self, entry: &Entry, info: &Info) -> Option<()> {
        let is_open = self.place == Place::Platform;
        if !is_open || self.platforms.last().is_some_and(|last| last.replies.has(info.id)) {
            self.drop_repeated_name();
            self.platforms.push(Platform::default());
            self.place = Place::Platform;
        }
        let replies = &mut self.platforms.last_mut()?.replies;
        let answers = replies.answers(entry)?;
        self.values += answers.len();
        replies.extend(answers);
        Some(())
    }

    /// If the last platform is only the name of an earlier one, drops it and returns that one.
    /// Two platforms may have one name, and then their devices come in their order.
    fn drop_repeated_name(&mut self) -> Option<usize> {
        let (last, earlier) = self.platforms.split_last()?;
        let is_heading = self.place == Place::Platform && last.replies.len() == 1;
        let name = last.replies.bytes(PLATFORM_NAME).filter(|_| is_heading)?;
        let index = earlier.iter().position(|platform| {
            !platform.is_listed && platform.replies.bytes(PLATFORM_NAME) == Some(name)
        })?;
        self.platforms.pop();
        self.platforms[index].is_listed = true;
        self.values -= 1;
        Some(index)
    }

    /// Returns the platform whose devices follow. Where the report does not tell, it is a new one.
    fn start_list(&mut self) -> usize {
        let index = self.drop_repeated_name().unwrap_or_else(|| {
            let unlisted = self.platforms.iter().filter(|platform| !platform.is_listed).count();
            let is_named = self.platforms.last().is_some_and(|last| last.replies.len() == 1);
            if self.place != Place::Platform || (unlisted > 1 && !is_named) {
                self.platforms.push(Platform::default());
            }
            self.platforms.len() - 1
        });
        self.platforms[index].is_listed = true;
        self.place = Place::DevicesOf(index);
        index
    }

    fn add_to_device(&mut self, entry: &Entry, info: &Info) -> Option<()> {
        let starts_device = match entry.dialect {
            Dialect::Text => info.id == device_info::NAME.to_raw(),
            Dialect::Amd => info.id == device_info::TYPE.to_raw() && entry.value.starts_with("CL_"),
            Dialect::Raw => info.id == device_info::NAME.to_raw() || entry.prefix != self.prefix,
        };
        if starts_device && self.place != Place::Offline {
            let platform = match self.place {
                Place::DevicesOf(platform) => platform,
                Place::DeviceOf(platform)
                    if platform_part(entry.prefix) == platform_part(&self.prefix) =>
                {
                    platform
                }
                _ => self.start_list(),
            };
            self.platforms[platform].devices.push(Replies::default());
            self.devices += 1;
            self.place = Place::DeviceOf(platform);
            entry.prefix.clone_into(&mut self.prefix);
        }
        let Place::DeviceOf(platform) = self.place else { return None };
        let replies = self.platforms[platform].devices.last_mut()?;
        let answers = replies.answers(entry)?;
        // Then the start of the next device is lost, and what follows is nobody's.
        if replies.contradicts(&answers) {
            self.place = Place::DevicesOf(platform);
            return None;
        }
        self.values += answers.len();
        replies.extend(answers);
        Some(())
    }

    pub(super) fn finish(&mut self) -> Result<(), String> {
        if self.is_over_limit() {
            return Err(format!(
                "it has more platforms or devices than the limit of {MAX_OBJECTS}"
            ));
        }
        self.drop_repeated_name();
        self.platforms.retain(|platform| platform.is_listed || platform.replies.len() > 0);
        let devices = self.platforms.iter_mut().flat_map(|platform| &mut platform.devices);
        devices.for_each(Replies::settle_double_precision);
        Ok(())
    }

    pub(super) fn to_json(&self) -> String {
        let object = |replies: &Replies| -> Value { json!({ "info": replies.to_json() }) };
        let not_listed = || -> Value { json!({ "bad_reply": "the report does not list them" }) };
        let platform = |platform: &Platform| -> Value {
            let mut json = object(&platform.replies);
            json["devices"] = platform.devices.iter().map(object).collect();
            json["devices_failure"] = match platform.device_count {
                _ if !platform.devices.is_empty() => Value::Null,
                Some(Ok(0) | Err(opencl_caps::sys::CL_DEVICE_NOT_FOUND)) => Value::Null,
                Some(Err(code)) => json!({ "error": code }),
                _ => not_listed(),
            };
            json
        };
        let are_platforms_unknown = self.platforms.is_empty() && self.platform_count != Some(0);
        let mut file = json!({
            "format": "opencl-caps-snapshot",
            "version": 2,
            "tool_version": env!("CARGO_PKG_VERSION"),
            "partial": true,
            "pointer_width": 64,
            "byte_order": "little",
            "loader": (self.loader.len() > 0).then(|| object(&self.loader)),
            "platforms_failure": are_platforms_unknown.then(not_listed),
        });
        file["platforms"] = self.platforms.iter().map(platform).collect();
        file.to_string()
    }

    /// How much was understood, in one line.
    pub(super) fn account(&self) -> String {
        let form = match self.dialect {
            Some(Dialect::Raw) => "clinfo's raw form",
            Some(Dialect::Amd) => "AMD's form of clinfo",
            Some(Dialect::Text) | None => "clinfo's text form",
        };
        let announced = self.platforms.iter().filter_map(|platform| platform.device_count?.ok());
        format!(
            "understood {} of {} lines in {form}: {}, {}, {}; the rest is unknown",
            self.understood_lines,
            self.understood_lines + self.skipped_lines,
            counted(self.platforms.len(), self.platform_count.unwrap_or(0), "platform"),
            counted(self.devices, announced.fold(0, u64::saturating_add), "device"),
            counted(self.values + self.loader.len(), 0, "value"),
        )
    }
}

/// The platform's part of a prefix such as `POCL/0`.
fn platform_part(prefix: &str) -> &str {
    prefix.rsplit_once('/').map_or(prefix, |(platform, _)| platform)
}

fn counted(found: usize, announced: u64, noun: &str) -> String {
    match found {
        _ if announced > found as u64 => format!("only {found} of {announced} {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{found} {noun}s"),
    }
}
