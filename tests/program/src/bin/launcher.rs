//! Builds a file and launches one work-group of its kernel `k`. A driver may crash on the way.
//!
//! Arguments: the file, a build option, and a word for each argument of `k` after its first.

use opencl_caps::{ChannelOrder, ChannelType, ImageFormat, work_group_info};
use opencl_program::{Argument, Buffer, BuildOption, Context, Error, Image, Program, Queue};

fn main() -> Result<(), Error> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let device = opencl_caps_tests::device();
    let context = Context::new(std::slice::from_ref(&device))?;
    let builder = Program::builder(&context).no_cache().file(&words[0]);
    let kernel = builder.option(BuildOption::Raw(words[1].clone())).build()?.kernel("k")?;
    let format = ImageFormat::new(ChannelOrder::RGBA, ChannelType::FLOAT);
    let make = |kind: &str| -> Result<Box<dyn Argument>, Error> {
        Ok(match kind {
            "image" => Box::new(Image::from_slice(&context, format, [2, 2], &[[0_f32; 4]; 4])?),
            "volume" => Box::new(Image::from_slice(&context, format, [2; 3], &[[0_f32; 4]; 8])?),
            "big" => Box::new([0_i32; 2048]),
            _ => Box::new(Buffer::<i32>::zeroed(&context, 16)?),
        })
    };
    let kinds = ["buffer"].into_iter().chain(words[2].split_whitespace());
    let owned = kinds.map(make).collect::<Result<Vec<Box<dyn Argument>>, Error>>()?;
    let arguments: Vec<&dyn Argument> = owned.iter().map(Box::as_ref).collect();
    let group = kernel.work_group_info(&device, work_group_info::COMPILE_WORK_GROUP_SIZE)?;
    // SAFETY: the kernels of the tests stay within 16 elements that start as zeros.
    unsafe {
        Queue::new(&context, &device)?.launch(&kernel, &group.map(|side| side.max(1)), &arguments)
    }
}
