//! An application for tests that need a process of their own: it builds a file, runs its kernel
//! `fill`, and prints `value=N;` and where the program came from.

use std::path::PathBuf;

use clap::Parser;
use opencl_program::{Context, Error, Program};
use opencl_program_tests::wrapped::{self, Script};

#[derive(Parser)]
struct Arguments {
    file: PathBuf,
    #[arg(long)]
    cache_dir: Option<PathBuf>,
    #[arg(long)]
    key_variable: Option<String>,
    #[arg(long)]
    rebuild: bool,
    #[arg(long)]
    include_dir: Option<PathBuf>,
    #[arg(long)]
    input: Vec<PathBuf>,
    /// Say so, and wait for a line of input, when the driver is about to be given a source
    #[arg(long)]
    pause: bool,
    /// Give up root, whom no file mode stops
    #[arg(long)]
    unprivileged: bool,
    /// Be killed when a write of the entry passes this many bytes
    #[arg(long)]
    die_at_byte: Option<u64>,
    /// Have such a write fail, as on a full disk
    #[arg(long)]
    full_at_byte: Option<u64>,
}

fn main() -> Result<(), Error> {
    let arguments = Arguments::parse();
    let limit = arguments.die_at_byte.or(arguments.full_at_byte);
    let is_fatal = arguments.die_at_byte.is_some();
    // The driver writes files too, so the limit starts once it has handed over its binary.
    let after_binaries = limit.map(|bytes| -> Box<dyn Fn()> {
        Box::new(move || system::limit_file_size(Some(bytes), is_fatal))
    });
    if arguments.unprivileged {
        system::give_up_root();
    }
    let before_source = arguments.pause.then(|| -> Box<dyn Fn()> {
        Box::new(|| {
            println!("paused");
            std::io::stdin().read_line(&mut String::new()).unwrap();
        })
    });
    let device = wrapped::device(Script { after_binaries, before_source, ..Script::default() });
    let mut builder = Program::builder(&Context::new(&[device])?)
        .file(arguments.file)
        .rebuild_always(arguments.rebuild);
    if let Some(folder) = arguments.cache_dir {
        builder = builder.cache_dir(folder);
    }
    if let Some(folder) = arguments.include_dir {
        builder = builder.include_dir(folder);
    }
    if !arguments.input.is_empty() {
        builder = builder.inputs(arguments.input);
    }
    if let Some(name) = arguments.key_variable {
        builder = builder.key_variable(name);
    }
    let program = builder.build()?;
    if limit.is_some() {
        system::limit_file_size(None, false);
    }
    println!("value={}; {}", opencl_program_tests::value(&program), program.builds()[0]);
    Ok(())
}

#[cfg(unix)]
mod system {
    const NOBODY: u32 = 65534;

    pub(super) fn limit_file_size(bytes: Option<u64>, is_fatal: bool) {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: these calls read or write only `limit`, and install no handler.
        unsafe {
            assert_eq!(libc::setrlimit(libc::RLIMIT_CORE, &raw const limit), 0);
            assert_eq!(libc::getrlimit(libc::RLIMIT_FSIZE, &raw mut limit), 0);
            limit.rlim_cur = bytes.map_or(limit.rlim_max, |bytes| bytes as libc::rlim_t);
            assert_eq!(libc::setrlimit(libc::RLIMIT_FSIZE, &raw const limit), 0);
            libc::signal(libc::SIGXFSZ, if is_fatal { libc::SIG_DFL } else { libc::SIG_IGN });
        }
    }

    pub(super) fn give_up_root() {
        // SAFETY: these calls take no pointers.
        unsafe {
            if libc::geteuid() == 0 {
                assert_eq!((libc::setgid(NOBODY), libc::setuid(NOBODY)), (0, 0));
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    pub(super) fn limit_file_size(_: Option<u64>, _: bool) {
        panic!("file size limits need Unix");
    }

    pub(super) fn give_up_root() {
        panic!("changing the user needs Unix");
    }
}
