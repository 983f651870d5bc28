//! The `opencl-program` command.

fn main() -> std::process::ExitCode {
    opencl_caps_cli::program::main()
}
