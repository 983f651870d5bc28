//! `opencl-program build`.

use clap::Args;
use opencl_caps::__private::{Printable, printable_lines};
use opencl_caps::{OpenCl, Requirement};
use opencl_caps_generator::Remark;
use opencl_program::{Cache, Context, DeviceBuild, Error, Program, Reason};
use serde_json::{Value, json};

use super::judge;
use super::source::Source;
use crate::screen::{Screen, complain};

#[derive(Args)]
pub(crate) struct Request {
    #[command(flatten)]
    source: Source,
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

fn build(request: &Request, cache: Cache) -> Result<Program, Error> {
    let requirement =
        request.device.as_ref().map_or(Ok(Requirement::default()), |text| text.parse())?;
    let context = Context::new(&[OpenCl::load()?.select(&requirement)?])?;
    let cache = request.max_cache_bytes.into_iter().fold(cache, Cache::max_bytes);
    let builder = request.source.builder(&context).cache(cache).rebuild_always(request.rebuild);
    // Oclgrind reports an undefined function only when a kernel is created.
    builder.build().and_then(|program| program.kernels().map(|_| program))
}

/// What `check` says of the device of a failed build. Without clang there is nothing to add.
fn obstacles(source: &Source, builds: &[DeviceBuild]) -> Vec<Remark> {
    let devices = Vec::from_iter(builds.iter().map(|build| build.device().clone()));
    let judgements = judge::on(source, &devices).unwrap_or_default();
    judgements.into_iter().flat_map(|judgement| judgement.obstacles).collect()
}

/// Returns whether it was built.
pub(crate) fn run(
    request: &Request,
    cache: Cache,
    as_json: bool,
    screen: &mut Screen,
) -> Result<bool, Error> {
    let built = build(request, cache);
    match &built {
        Ok(program) if as_json => {
            screen.json(&json(program.kernel_names(), program.builds(), None, &[]))
        }
        Ok(program) => print(program, request.verbose, screen),
        Err(error @ Error::Build { builds, .. }) => {
            let obstacles = obstacles(&request.source, builds);
            if as_json {
                screen.json(&json(&[], builds, Some(error), &obstacles));
            }
            complain(format_args!("error: {error}"));
            obstacles.iter().for_each(|obstacle| complain(format_args!("obstacle: {obstacle}")));
            return Ok(false);
        }
        Err(error) if as_json => screen.json(&json(&[], &[], Some(error), &[])),
        Err(_) => {}
    }
    built.map(|_| true)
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

fn json(
    kernels: &[String],
    builds: &[DeviceBuild],
    error: Option<&Error>,
    obstacles: &[Remark],
) -> Value {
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
    let obstacles: Vec<Value> = obstacles.iter().map(judge::remark_json).collect();
    json!({ "kernels": kernels, "devices": devices, "error": error, "obstacles": obstacles })
}
