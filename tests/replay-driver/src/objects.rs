//! Lists the script's objects and answers their queries. A bad handle aborts, as it would crash
//! a real driver.

use std::ffi::{CString, c_void};
use std::fs::{self, File};
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};
use std::{fmt, ptr, thread, time};

use crate::location::own_path;
use crate::script::{Object, Reply, Script};

pub(crate) type Handle = *mut c_void;

const DEVICE_NOT_FOUND: i32 = -1;
const INVALID_VALUE: i32 = -30;
const PLATFORM_NOT_FOUND: i32 = -1001;

pub(crate) struct Driver {
    pub(crate) script: Script,
    /// Each platform's handle, and those of its devices.
    handles: Vec<(usize, Vec<usize>)>,
    log: File,
}

pub(crate) fn driver() -> &'static Driver {
    static DRIVER: OnceLock<Driver> = OnceLock::new();
    DRIVER.get_or_init(|| {
        let path = own_path();
        let json = fs::read(format!("{path}.json")).expect("a script beside the driver");
        let script: Script = serde_json::from_slice(&json).expect("a valid script");
        let handle = |object: &Object| -> usize { object.handle.unwrap_or_else(new_handle) };
        let handles = script
            .platforms
            .iter()
            .map(|platform| (handle(platform), platform.devices.iter().map(handle).collect()));
        let log =
            File::options().create(true).append(true).open(format!("{path}.log")).expect("a log");
        Driver { handles: handles.collect(), script, log }
    })
}

/// A loader takes an object's first word for the address of its table of functions.
fn new_handle() -> usize {
    let mut table = [crate::crash as *const c_void; 256];
    table[1] = platform_info as *const c_void;
    table[2] = device_ids as *const c_void;
    table[3] = device_info as *const c_void;
    table[65] = crate::address as *const c_void;
    table[107] = crate::address_for_platform as *const c_void;
    Box::into_raw(Box::new(Box::new(table))).expose_provenance()
}

impl Driver {
    pub(crate) fn log(&self, line: fmt::Arguments<'_>) {
        (&self.log).write_all(format!("{line}\n").as_bytes()).expect("a writable log");
    }

    pub(crate) fn platform(&self, handle: Handle) -> (&Object, &[usize]) {
        let index =
            self.handles.iter().position(|(own, _)| *own == handle.addr()).expect("a platform");
        (&self.script.platforms[index], &self.handles[index].1)
    }

    /// With its platform's handle.
    pub(crate) fn device(&self, handle: Handle) -> (&Object, usize) {
        let found = self.handles.iter().zip(&self.script.platforms).find_map(
            |((owner, handles), platform)| {
                Some((
                    &platform.devices[handles.iter().position(|own| *own == handle.addr())?],
                    *owner,
                ))
            },
        );
        found.expect("a device")
    }
}

unsafe fn list(
    handles: &[usize],
    claimed: Option<u32>,
    room: u32,
    out: *mut Handle,
    count: *mut u32,
) -> i32 {
    // SAFETY: OpenCL's callers pass null or a writable count, and room for what they state.
    unsafe {
        if let Some(count) = count.as_mut() {
            *count = claimed.unwrap_or(handles.len() as u32);
        }
        for (index, handle) in handles.iter().take(room as usize).enumerate() {
            *out.add(index) = ptr::with_exposed_provenance_mut(*handle);
        }
    }
    0
}

fn status_of(failure: &Reply) -> i32 {
    assert!(!failure.crash, "the script asks for a crash");
    failure.error.unwrap_or(0)
}

pub(crate) unsafe extern "system" fn platform_ids(
    room: u32,
    out: *mut Handle,
    count: *mut u32,
) -> i32 {
    let Driver { script, handles, .. } = driver();
    let handles: Vec<usize> = script
        .null_platform
        .then_some(0)
        .into_iter()
        .chain(handles.iter().map(|(own, _)| *own))
        .collect();
    match &script.platforms_failure {
        Some(failure) => status_of(failure),
        None if handles.is_empty() => PLATFORM_NOT_FOUND,
        // SAFETY: the arguments are the caller's own.
        None => unsafe { list(&handles, None, room, out, count) },
    }
}

pub(crate) unsafe extern "system" fn device_ids(
    platform: Handle,
    _: u64,
    room: u32,
    out: *mut Handle,
    count: *mut u32,
) -> i32 {
    const STARTING: u8 = 1;
    static STAGE: AtomicU8 = AtomicU8::new(0);
    if driver().script.racy_start {
        match STAGE.compare_exchange(0, STARTING, Ordering::SeqCst, Ordering::SeqCst) {
            Ok(_) => {
                thread::sleep(time::Duration::from_millis(200));
                STAGE.store(STARTING + 1, Ordering::SeqCst);
            }
            Err(STARTING) => return DEVICE_NOT_FOUND,
            Err(_) => {}
        }
    }
    let (platform, handles) = driver().platform(platform);
    match &platform.devices_failure {
        Some(failure) => status_of(failure),
        None if handles.is_empty() => DEVICE_NOT_FOUND,
        // SAFETY: the arguments are the caller's own.
        None => unsafe { list(handles, platform.device_count, room, out, count) },
    }
}

pub(crate) unsafe extern "system" fn loader_info(
    id: u32,
    room: usize,
    out: *mut c_void,
    size: *mut usize,
) -> i32 {
    // SAFETY: the arguments are the caller's own.
    unsafe { answer(driver().script.loader.as_ref().expect("a loader"), id, None, room, out, size) }
}

pub(crate) unsafe extern "system" fn platform_info(
    of: Handle,
    id: u32,
    room: usize,
    out: *mut c_void,
    size: *mut usize,
) -> i32 {
    // SAFETY: the arguments are the caller's own.
    unsafe { answer(driver().platform(of).0, id, None, room, out, size) }
}

pub(crate) unsafe extern "system" fn device_info(
    of: Handle,
    id: u32,
    room: usize,
    out: *mut c_void,
    size: *mut usize,
) -> i32 {
    const DEVICE_PLATFORM: u32 = 0x1031;
    let (device, platform) = driver().device(of);
    // SAFETY: the arguments are the caller's own.
    unsafe { answer(device, id, (id == DEVICE_PLATFORM).then_some(platform), room, out, size) }
}

unsafe fn answer(
    object: &Object,
    id: u32,
    handle: Option<usize>,
    room: usize,
    out: *mut c_void,
    size: *mut usize,
) -> i32 {
    let key = format!("0x{id:04X}");
    driver().log(format_args!("{key} {}", if out.is_null() { "size" } else { "fetch" }));
    let Some(reply) = object.info.get(&key) else { return INVALID_VALUE };
    let pointer = |text: &Option<String>| -> usize {
        text.as_deref()
            .map_or(0, |text| CString::new(text).expect("no NUL").into_raw().expose_provenance())
    };
    let mut bytes: Vec<u8> = match (&reply.strings, handle) {
        (Some(strings), _) => strings.iter().flat_map(|text| pointer(text).to_ne_bytes()).collect(),
        (None, Some(handle)) => handle.to_ne_bytes().into(),
        (None, None) => hex::decode(&reply.hex).expect("valid hex"),
    };
    if reply.elastic {
        bytes.resize(room, 0);
    }
    let status = match status_of(reply) {
        0 if out.is_null() && reply.elastic => INVALID_VALUE,
        0 if !out.is_null() && room < bytes.len() => INVALID_VALUE,
        0 if !out.is_null() => reply.fetch_error.unwrap_or(0),
        status => status,
    };
    let claimed = reply.fetch_claims_size.filter(|_| !out.is_null()).or(reply.claims_size);
    let reported = claimed.or((status == 0).then_some(bytes.len())).filter(|_| !reply.silent_size);
    // SAFETY: OpenCL's callers pass null or a writable size, and `room` bytes, which is enough here.
    unsafe {
        if let (Some(size), Some(reported)) = (size.as_mut(), reported) {
            *size = reported;
        }
        if status == 0 && !out.is_null() {
            ptr::copy_nonoverlapping(bytes.as_ptr(), out.cast(), bytes.len());
        }
    }
    status
}
