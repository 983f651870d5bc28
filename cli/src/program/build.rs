//! `opencl-program build`.

use std::path::PathBuf;

use clap::Args;
use opencl_caps::__private::{Printable, printable_lines};
use opencl_caps::{OpenCl, Requirement};
use opencl_program::{BuildOption, Cache, Context, DeviceBuild, Error, Program, Reason};
use serde_json::{Value, json};

use crate::screen::Screen;

#[derive(Args)]
pub(crate) struct Request {
    /// The sources, spelt as the application spells them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Search this folder for includes
    #[arg(short = 'I', value_name = "DIR")]
    include_dirs: Vec<PathBuf>,
    /// A file or folder that computed includes or raw options may reach, so that the program is cached
    #[arg(long = "input", value_name = "PATH")]
    inputs: Vec<PathBuf>,
    /// Define a macro; without a value, as 1
    #[arg(short = 'D', value_name = "NAME=VALUE")]
    defines: Vec<String>,
    /// Send this to the compiler, such as -cl-fast-relaxed-math
    #[arg(long = "option", value_name = "TEXT", allow_hyphen_values = true)]
    options: Vec<String>,
    /// Put this text before the sources
    #[arg(long, value_name = "TEXT")]
    header: Option<String>,
    /// Build for the best device that meets this requirement, such as 'type == gpu'
    #[arg(long, value_name = "EXPR")]
    device: Option<String>,
    /// Compile even if the cache has the program
    #[arg(long)]
    rebuild: bool,
    /// Print the compiler's log even if it has no warning
    #[arg(short, long)]
    verbose: bool,
    /// Evict the least recently used entries above this size [default: 1 GiB]
    #[arg(long, value_name = "BYTES")]
    max_cache_bytes: Option<u64>,
}

fn build(request: Request, cache: Cache) -> Result<Program, Error> {
    let requirement = request.device.map_or(Ok(Requirement::default()), |text| text.parse())?;
    let context = Context::new(&[OpenCl::load()?.select(&requirement)?])?;
    let mut builder = Program::builder(&context)
        .files(request.files)
        .header(request.header.unwrap_or_default())
        .cache(request.max_cache_bytes.into_iter().fold(cache, Cache::max_bytes))
        .rebuild_always(request.rebuild);
    if !request.inputs.is_empty() {
        builder = builder.inputs(request.inputs);
    }
    for folder in request.include_dirs {
        builder = builder.include_dir(folder);
    }
    for define in &request.defines {
        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
        builder = builder.define(name, value);
    }
    for option in request.options {
        builder = builder.option(BuildOption::Raw(option));
    }
    // Oclgrind reports an undefined function only when a kernel is created.
    builder.build().and_then(|program| program.kernels().map(|_| program))
}

pub(crate) fn run(
    request: Request,
    cache: Cache,
    as_json: bool,
    screen: &mut Screen,
) -> Result<(), Error> {
    let is_verbose = request.verbose;
    let built = build(request, cache);
    match &built {
        Ok(program) if as_json => {
            screen.json(&json(program.kernel_names(), program.builds(), None))
        }
        Ok(program) => print(program, is_verbose, screen),
        Err(error @ Error::Build { builds, .. }) if as_json => {
            screen.json(&json(&[], builds, Some(error)))
        }
        Err(error) if as_json => screen.json(&json(&[], &[], Some(error))),
        Err(_) => {}
    }
    built.map(drop)
}

fn print(program: &Program, is_verbose: bool, screen: &mut Screen) {
    for build in program.builds() {
        screen.line(build);
        let log = build.log().trim();
        if !log.is_empty() && (is_verbose || log.lines().any(is_warning)) {
            screen.line(printable_lines(log));
        }
    }
    screen.line(format_args!("kernels: {}", Printable(&program.kernel_names().join(", "))));
}

fn is_warning(line: &str) -> bool {
    // NVIDIA says this of every kernel.
    line.to_lowercase().contains("warning") && !line.contains("so overriding noinline attribute")
}

fn json(kernels: &[String], builds: &[DeviceBuild], error: Option<&Error>) -> Value {
    let device = |build: &DeviceBuild| -> Value {
        json!({
            "name": build.device().name(),
            "origin": build.origin().to_string(),
            "reason": build.reason().map(Reason::to_string),
            "not_stored": build.not_stored().map(Reason::to_string),
            "options": build.options(),
            "log": build.log(),
        })
    };
    let devices: Vec<Value> = builds.iter().map(device).collect();
    let error = error.map(Error::to_string);
    json!({ "kernels": kernels, "devices": devices, "error": error })
}
