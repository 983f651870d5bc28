//! Sorts entries into machines, platforms and devices.
//!
//! A report describes every platform first. Then it repeats each one's name above its devices.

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
    /// How many platforms the report has come to the devices of.
    lists: u64,
    devices: usize,
    values: usize,
    /// How many quote marks stand before its lines.
    depth: usize,
    /// Whether it ends in a line that may have been cut, and was not read.
    is_cut: bool,
    understood_lines: usize,
    skipped_lines: usize,
}

impl Machine {
    /// Takes the entries up to the start of the next report. `None` if they are only talk.
    pub(super) fn take(entries: &mut &[Entry]) -> Option<Self> {
        let mut machine = Self::default();
        while let Some(entry) = entries.split_off_first() {
            machine.add(entry);
            machine.skip_lines(entry.stray_lines);
            if machine.ends_before(entries) {
                break;
            }
        }
        machine.finish();
        machine.is_report().then_some(machine)
    }

    /// Talk can look like a line or two of a report.
    fn is_report(&self) -> bool {
        self.platform_count.is_some() || self.values >= 3
    }

    /// Whether these entries are another report, which may have lost its first lines.
    fn ends_before(&self, entries: &[Entry]) -> bool {
        let Some((first, later)) = entries.split_first() else { return true };
        // One line alone may have lost or gained a quote mark.
        let is_quote =
            first.depth != self.depth && later.first().is_none_or(|next| next.depth != self.depth);
        if matches!(first.meaning, Meaning::PlatformCount) || (is_quote && self.values > 0) {
            return true;
        }
        let together =
            later.iter().take_while(|next| next.depth == first.depth && !next.follows_fence);
        let mut ahead = [first].into_iter().chain(together).peekable();
        ahead.next_if(|entry| entry.meaning.query().is_some_and(|info| info.id == PLATFORM_NAME));
        let Some(next) = ahead.next() else { return false };
        let describes = |entry: &Entry, name: &Info| -> bool {
            entry
                .meaning
                .query()
                .is_some_and(|info| info.function == name.function && info.id != name.id)
        };
        let is_over = self.place == Place::Tail || self.is_complete();
        if describes(next, platform_info::NAME.__info()) {
            return is_over || self.lists > 0;
        }
        // `clinfo -d` announces nothing, so only a fence can tell two of its reports apart.
        let is_apart = first.follows_fence && self.platform_count.is_none() && self.devices > 0;
        let starts_devices = matches!(next.meaning, Meaning::DeviceCount)
            || (is_first_of_device(next)
                && ahead.next().is_some_and(|one| describes(one, device_info::NAME.__info())));
        starts_devices && (is_over || is_apart)
    }

    /// Whether the report has come to the last device that it announces.
    fn is_complete(&self) -> bool {
        let is_full = |platform: &Platform| -> bool {
            platform
                .device_count
                .is_some_and(|count| count.unwrap_or(0) <= platform.devices.len() as u64)
        };
        self.platform_count.is_some_and(|count| count <= self.lists)
            && match self.place {
                Place::DevicesOf(at) | Place::DeviceOf(at) => is_full(&self.platforms[at]),
                place => place != Place::Offline,
            }
    }

    /// Whether it says nothing that `other` does not, as a quote of that does.
    pub(super) fn is_part_of(&self, other: &Self) -> bool {
        let is_within =
            |part: &Replies, whole: &Replies| part.is_part_of(whole, self.depth > other.depth);
        let has_devices = |whole: &Platform, part: &Platform| -> bool {
            let mut devices = whole.devices.iter();
            part.device_count.is_none_or(|count| whole.device_count == Some(count))
                && part.devices.iter().all(|device| devices.any(|other| is_within(device, other)))
        };
        // A quote that starts midway may put devices under a namesake of their platform.
        let is_known = |part: &Platform| -> bool {
            other.platforms.iter().any(|whole| is_within(&part.replies, &whole.replies))
                && other.platforms.iter().any(|whole| has_devices(whole, part))
        };
        // The closing experiments name devices several times, and a quote may start among them.
        let is_tail = self.depth > other.depth
            && self.devices > 0
            && self.values <= self.platforms.len() + self.devices;
        self.platform_count.is_none_or(|count| other.platform_count == Some(count))
            && (is_tail || self.platforms.iter().all(is_known))
    }

    /// The numbers of reports, platforms and devices that it adds to a text.
    pub(super) fn counts(&self) -> [usize; 3] {
        [1, self.platforms.len(), self.devices]
    }

    fn skip_lines(&mut self, count: usize) {
        self.skipped_lines += if self.place == Place::Tail { 0 } else { count };
    }

    fn add(&mut self, entry: &Entry) {
        if self.values == 0 {
            self.depth = entry.depth;
        }
        if let (true, Place::DeviceOf(platform)) = (entry.follows_fence, self.place) {
            self.place = Place::DevicesOf(platform);
        }
        let is_ours = self.dialect.is_none_or(|dialect| dialect == entry.dialect);
        // The whole text form goes on after its last list of extensions.
        let is_early_end = entry.is_unended
            && entry.is_device_extensions()
            && self.platform_count.is_some()
            && (entry.dialect == Dialect::Text || !self.is_complete());
        if is_ours && !is_early_end && !self.is_over_limit() && self.understand(entry).is_some() {
            self.understood_lines += entry.lines;
            // Talk above a report may have a line such as `Platform Version: 6.1`.
            if self.is_report() {
                self.dialect = Some(entry.dialect);
            }
        } else {
            self.skip_lines(entry.lines);
            self.is_cut = entry.is_unended;
        }
    }

    fn is_over_limit(&self) -> bool {
        self.platforms.len().max(self.devices) > opencl_caps::Snapshot::MAX_DEVICES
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
            (_, Some(_)) => self.add_to_device(entry)?,
            (_, None) => return None,
        }
        Some(())
    }

    fn add_to_platform(&mut self, entry: &Entry, info: &Info) -> Option<()> {
        let first = match entry.dialect {
            Dialect::Text | Dialect::Raw => PLATFORM_NAME,
            Dialect::Amd => platform_info::PROFILE.to_raw(),
        };
        let is_open = self.place == Place::Platform && info.id != first;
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
        self.lists += 1;
        index
    }

    fn add_to_device(&mut self, entry: &Entry) -> Option<()> {
        let starts_device = is_first_of_device(entry)
            || (entry.dialect == Dialect::Raw && entry.prefix != self.prefix);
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

    fn finish(&mut self) {
        // It is about to be refused, and must stay over the limit.
        if self.is_over_limit() {
            return;
        }
        self.drop_repeated_name();
        self.platforms.retain(|platform| platform.is_listed || platform.replies.len() > 0);
        let devices = self.platforms.iter_mut().flat_map(|platform| &mut platform.devices);
        devices.for_each(Replies::settle_double_precision);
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
            "understood {} of {} lines in {form}: {}, {}, {}; the rest is unknown{}",
            self.understood_lines,
            self.understood_lines + self.skipped_lines,
            counted(self.platforms.len(), self.platform_count.unwrap_or(0), "platform"),
            counted(self.devices, announced.fold(0, u64::saturating_add), "device"),
            counted(self.values + self.loader.len(), 0, "value"),
            if self.is_cut { "; the last line has no line break, and counts as cut" } else { "" },
        )
    }
}

fn is_first_of_device(entry: &Entry) -> bool {
    let id = entry.meaning.query().map(|info| info.id);
    match entry.dialect {
        Dialect::Text | Dialect::Raw => id == Some(device_info::NAME.to_raw()),
        Dialect::Amd => id == Some(device_info::TYPE.to_raw()) && entry.value.starts_with("CL_"),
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
