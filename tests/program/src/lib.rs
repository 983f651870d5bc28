//! What the tests of `opencl-program` share.

pub mod wrapped;

use std::fs;
use std::path::{Path, PathBuf};

use opencl_caps::Device;
use opencl_program::{Buffer, Context, Origin, Program, ProgramBuilder, Queue, Reason};
use tempfile::TempDir;

/// One line: a kernel `fill` that writes `value + i` to element `i`.
pub fn fill(value: &str) -> String {
    format!(
        "kernel void fill(global int *out) {{ int i = get_global_id(0); out[i] = ({value}) + i; }}\n"
    )
}

/// Runs `fill` on a device, checks all its numbers and returns the `value` that they show.
pub fn value_on(program: &Program, device: &Device) -> i32 {
    let queue = Queue::new(program.context(), device).unwrap();
    let out = Buffer::<i32>::zeroed(program.context(), 8).unwrap();
    // SAFETY: each of the 8 work-items writes its own element.
    unsafe { queue.launch(&program.kernel("fill").unwrap(), &[8], &[&out]) }.unwrap();
    let numbers = queue.read(&out).unwrap();
    assert_eq!(numbers, Vec::from_iter(numbers[0]..numbers[0] + 8));
    numbers[0]
}

/// `value_on` the program's first device.
pub fn value(program: &Program) -> i32 {
    value_on(program, program.builds()[0].device())
}

/// Builds, and asserts a cache hit that computes `expected`.
#[track_caller]
pub fn assert_hit(builder: &ProgramBuilder, expected: i32) -> Program {
    let program = builder.build().unwrap();
    for build in program.builds() {
        assert_eq!((build.origin(), build.reason()), (Origin::Cache, None));
        assert_eq!(value_on(&program, build.device()), expected);
    }
    program
}

/// Builds, asserts a compilation that computes `expected`, and returns the first device's reason.
#[track_caller]
pub fn assert_compiled(builder: &ProgramBuilder, expected: i32) -> Reason {
    let program = builder.build().unwrap();
    for build in program.builds() {
        assert_eq!(build.origin(), Origin::Source);
        assert_eq!(value_on(&program, build.device()), expected);
    }
    program.builds()[0].reason().unwrap().clone()
}

/// Asserts a miss and then a hit, which both compute `expected`.
#[track_caller]
pub fn assert_miss_then_hit(builder: &ProgramBuilder, expected: i32) {
    assert_eq!(assert_compiled(builder, expected), Reason::NoEntry);
    assert_hit(builder, expected);
}

/// A scratch folder with a cache in it, and a context.
pub struct Project {
    folder: TempDir,
    /// The context that `builder` builds in.
    pub context: Context,
}

impl Project {
    /// On the device under test.
    pub fn start() -> Self {
        Self::on(&[opencl_caps_tests::device()])
    }

    /// On these devices.
    pub fn on(devices: &[Device]) -> Self {
        Self { folder: TempDir::new().unwrap(), context: Context::new(devices).unwrap() }
    }

    /// The scratch folder.
    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// A path in the scratch folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// Writes a file and its folders.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// A builder that uses the folder `cache`.
    pub fn builder(&self) -> ProgramBuilder {
        Program::builder(&self.context).cache_dir(self.path("cache"))
    }

    /// Every file in the folder `cache`, sorted.
    pub fn cache_files(&self) -> Vec<PathBuf> {
        let listing = fs::read_dir(self.path("cache")).into_iter().flatten();
        let mut files: Vec<PathBuf> = listing.map(|file| file.unwrap().path()).collect();
        files.sort();
        files
    }
}

/// Whether the device is PoCL's.
pub fn is_pocl(device: &Device) -> bool {
    device.platform().name() == "Portable Computing Language"
}
