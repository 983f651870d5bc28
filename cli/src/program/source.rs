//! The program that a command is about.

use std::path::PathBuf;

use clap::Args;
use opencl_caps_generator::Kernels;
use opencl_program::{BuildOption, Context, Program, ProgramBuilder};

#[derive(Args)]
pub(super) struct Source {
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
}

impl Source {
    pub(super) fn builder(&self, context: &Context) -> ProgramBuilder {
        let mut builder = Program::builder(context).files(&self.files);
        builder = builder.header(self.header.clone().unwrap_or_default());
        if !self.inputs.is_empty() {
            builder = builder.inputs(&self.inputs);
        }
        builder = self.include_dirs.iter().fold(builder, ProgramBuilder::include_dir);
        builder =
            self.defines().fold(builder, |builder, (name, value)| builder.define(name, value));
        self.options.iter().cloned().map(BuildOption::Raw).fold(builder, ProgramBuilder::option)
    }

    /// The same, for clang.
    pub(super) fn kernels(&self) -> Kernels {
        let mut kernels = self.files.iter().fold(Kernels::new(), Kernels::file);
        kernels = self.header.iter().fold(kernels, Kernels::header);
        kernels = self.include_dirs.iter().fold(kernels, Kernels::include_dir);
        kernels =
            self.defines().fold(kernels, |kernels, (name, value)| kernels.define(name, value));
        self.options.iter().fold(kernels, Kernels::option)
    }

    fn defines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.defines.iter().map(|define| define.split_once('=').unwrap_or((define, "1")))
    }
}
