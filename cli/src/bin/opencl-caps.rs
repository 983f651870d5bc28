//! The `opencl-caps` command.

fn main() -> std::process::ExitCode {
    opencl_caps_cli::caps::main()
}
