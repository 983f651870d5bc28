//! Tells one installation of a driver from another of the same version, by its files' contents.

use std::ffi::c_void;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use opencl_caps::Platform;
use twox_hash::XxHash3_128;

use crate::Context;

const BLOCK_BYTES: u64 = 64 << 10;
/// A library can have hundreds of megabytes. Of a longer one, this many blocks are read, evenly
/// spaced; the first has the linker's identifier of the build.
const MAX_BLOCKS: u64 = 128;

/// What an entry's record says of the driver that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    /// Cheap to work out, but it covers the library's time, so a copy may have another.
    pub(super) stamp: String,
    pub(super) digest: String,
}

/// Read once in a process, as the driver itself reads them.
pub(super) struct DriverFiles {
    library: Option<PathBuf>,
    settings: Vec<u8>,
    stamp: String,
    digest: OnceLock<String>,
}

impl DriverFiles {
    pub(super) fn of(context: &Context) -> &'static Self {
        static KNOWN: Mutex<Vec<(usize, &'static DriverFiles)>> = Mutex::new(Vec::new());
        let (platform, code) = (context.first_device().platform(), code_of(context));
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, files)) = known.iter().find(|(address, _)| *address == code.addr()) {
            return files;
        }
        let library = library_at(code);
        let settings = settings_files(platform, library.as_deref());
        let settings: Vec<u8> =
            settings.iter().flat_map(|path| sample(path, MAX_BLOCKS).unwrap_or_default()).collect();
        let time = library.as_ref().and_then(|path| fs::metadata(path).ok()?.modified().ok());
        let stamp =
            hash(library.as_deref(), 1, &[format!("{time:?}").as_bytes(), &settings].concat());
        let files = Box::leak(Box::new(Self { library, settings, stamp, digest: OnceLock::new() }));
        known.push((code.addr(), files));
        files
    }

    pub(super) fn identity(&self) -> Identity {
        Identity { stamp: self.stamp.clone(), digest: self.digest().to_owned() }
    }

    pub(super) fn is(&self, stored: &Identity) -> bool {
        stored.stamp == self.stamp || stored.digest == self.digest()
    }

    fn digest(&self) -> &str {
        self.digest.get_or_init(|| hash(self.library.as_deref(), MAX_BLOCKS, &self.settings))
    }
}

/// A library that cannot be read, as in Apple's shared cache, counts as empty.
fn hash(library: Option<&Path>, blocks: u64, more: &[u8]) -> String {
    let mut bytes = library.and_then(|path| sample(path, blocks).ok()).unwrap_or_default();
    bytes.extend(more);
    format!("{:032x}", XxHash3_128::oneshot(&bytes))
}

/// A file's length, and all of it or else so many blocks.
fn sample(path: &Path, blocks: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would block.
    let length = Some(fs::metadata(path)?).filter(fs::Metadata::is_file).map(|file| file.len());
    let length = length.ok_or(io::ErrorKind::InvalidInput)?;
    let (mut file, mut bytes) = (File::open(path)?, length.to_le_bytes().to_vec());
    for start in (0..length).step_by(length.div_ceil(blocks).max(BLOCK_BYTES) as usize) {
        file.seek(SeekFrom::Start(start))?;
        (&file).take(BLOCK_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Where a driver looks for settings that can change what it compiles.
fn settings_files(platform: &Platform, library: Option<&Path>) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = Vec::new();
    if platform.name().starts_with("Intel(R)") {
        let names = ["cl.cfg", "cl.fpga_emu.cfg"];
        files.extend(library.iter().flat_map(|path| names.map(|name| path.with_file_name(name))));
    }
    if platform.name() == "clvk" {
        let folders = ["/etc", "/system/etc", "/vendor/etc", "/usr/local/etc", "."];
        let own = std::env::home_dir().map(|home| home.join(".config"));
        let folders = folders.map(PathBuf::from).into_iter().chain(own);
        files.extend(folders.map(|folder| folder.join("clvk.conf")));
        files.extend(std::env::var_os("CLVK_CONFIG_FILE").map(PathBuf::from));
    }
    files
}

/// The address of one of the driver's own functions.
fn code_of(context: &Context) -> *const c_void {
    let platform = context.first_device().platform();
    if !platform.capabilities().cl_khr_icd() {
        let any = context.driver().enter().functions().clRetainContext();
        return any.map_or(std::ptr::null(), |function| function as *const c_void);
    }
    // SAFETY: `cl_khr_icd` says that an object starts with a pointer to the driver's table of
    // functions, whose second entry is `clGetPlatformInfo`.
    unsafe {
        let table = platform.as_raw().cast::<*const [*const c_void; 2]>().read();
        table.as_ref().map_or(std::ptr::null(), |functions| functions[1])
    }
}

#[cfg(unix)]
fn library_at(code: *const c_void) -> Option<PathBuf> {
    use std::ffi::{CStr, OsStr, c_char, c_int};
    use std::os::unix::ffi::OsStrExt;

    unsafe extern "C" {
        fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
    }
    let mut info = [std::ptr::null(); 4];
    // SAFETY: `Dl_info` is four pointers. The first is the name of the library, which stays loaded.
    let name = unsafe {
        (dladdr(code, &raw mut info) != 0 && !info[0].is_null()).then(|| CStr::from_ptr(info[0]))
    }?;
    std::path::absolute(OsStr::from_bytes(name.to_bytes())).ok()
}

#[cfg(windows)]
fn library_at(code: *const c_void) -> Option<PathBuf> {
    use std::os::windows::ffi::OsStringExt;

    const FROM_ADDRESS_WITHOUT_REFERENCE: u32 = 4 | 2;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleExW(flags: u32, address: *const c_void, module: *mut *mut c_void) -> i32;
        fn GetModuleFileNameW(module: *mut c_void, name: *mut u16, room: u32) -> u32;
    }
    let (mut module, mut name) = (std::ptr::null_mut(), vec![0; 1 << 15]);
    // SAFETY: the address is only compared, and `name` has the stated room.
    let length = unsafe {
        (GetModuleHandleExW(FROM_ADDRESS_WITHOUT_REFERENCE, code, &raw mut module) != 0)
            .then(|| GetModuleFileNameW(module, name.as_mut_ptr(), name.len() as u32))
    }?;
    Some(std::ffi::OsString::from_wide(&name[..length as usize]).into())
}

#[cfg(not(any(unix, windows)))]
fn library_at(_: *const c_void) -> Option<PathBuf> {
    None
}
