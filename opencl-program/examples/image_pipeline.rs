//! Filters an image with three kernels. It times each in several sizes of work-group, runs the
//! pipeline with the fastest, and checks every pixel against the host's own arithmetic.

use std::time::Duration;

use opencl_program::caps::{
    AddressingMode, ChannelOrder, ChannelType, FilterMode, ImageFormat, OpenCl,
};
use opencl_program::{
    Argument, Context, Error, Event, Image, Kernel, Launch, Program, Queue, Sampler, embed,
};

const SIZE: [usize; 2] = [64, 32];
const GROUPS: [[usize; 2]; 3] = [[4, 4], [16, 4], [64, 32]];

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"images".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::with_profiling(&context, &device)?;
    let source = embed!(".", ["image_pipeline.cl"]);
    let program = Program::builder(&context).embedded(source, "image_pipeline.cl").build()?;

    let photo: Vec<[u8; 4]> =
        (0..SIZE[0] * SIZE[1]).map(|at| [at * 7, at / 3, at * at, 255].map(|c| c as u8)).collect();
    let bytes = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNORM_INT8);
    let floats = ImageFormat::new(ChannelOrder::RGBA, ChannelType::FLOAT);
    let input = Image::from_slice(&context, bytes, SIZE, &photo)?;
    let stage = || Image::<[f32; 4], 2>::zeroed(&context, floats, SIZE);
    let (grey, blurred, slopes) = (stage()?, stage()?, stage()?);
    let edge = Sampler::new(&context, AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST)?;

    let steps: [(&str, [&dyn Argument; 3]); 3] = [
        ("grey", [&input, &grey, &edge]),
        ("blur", [&grey, &blurred, &edge]),
        ("slope", [&blurred, &slopes, &edge]),
    ];
    for (name, arguments) in steps {
        let kernel = program.kernel(name)?;
        let group = fastest_group(&queue, &kernel, &arguments)?;
        println!("{name}: groups of {group:?}");
        // SAFETY: each work-item writes its own pixel, and the queue keeps the steps in order.
        unsafe { queue.enqueue_with(&kernel, &Launch::new(&SIZE).groups(&group), &arguments) }?;
    }

    for (pixel, expected) in queue.read_image(&slopes)?.iter().zip(on_the_host(&photo)) {
        assert!((pixel[0] - expected).abs() < 1e-4, "{} is not {expected}", pixel[0]);
    }
    println!("all {} pixels are right", photo.len());
    Ok(())
}

fn fastest_group(
    queue: &Queue,
    kernel: &Kernel,
    arguments: &[&dyn Argument],
) -> Result<[usize; 2], Error> {
    let run = |group: &[usize; 2]| -> Result<Event, Error> {
        // SAFETY: each work-item writes its own pixel.
        unsafe { queue.enqueue_with(kernel, &Launch::new(&SIZE).groups(group), arguments) }
    };
    let mut best = (Duration::MAX, GROUPS[0]);
    for group in GROUPS {
        // The first run in each size may include compiling for it.
        match run(&group).and_then(|_| run(&group)).map(|event| event.duration()) {
            Ok(Ok(taken)) => best = best.min((taken, group)),
            Ok(Err(untimed)) => println!("{untimed}"),
            Err(too_large @ Error::WorkGroup { .. }) => println!("{too_large}"),
            Err(other) => return Err(other),
        }
    }
    Ok(best.1)
}

fn on_the_host(photo: &[[u8; 4]]) -> Vec<f32> {
    let [width, height] = SIZE.map(|side| side as isize);
    let at = |image: &[f32], x: isize, y: isize| -> f32 {
        image[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize]
    };
    let each = |pixel: &dyn Fn(isize, isize) -> f32| -> Vec<f32> {
        (0..width * height).map(|index| pixel(index % width, index / width)).collect()
    };
    let grey: Vec<f32> = photo
        .iter()
        .map(|rgba| rgba[..3].iter().map(|c| f32::from(*c)).sum::<f32>() / 765.0)
        .collect();
    let blurred =
        each(&|x, y| (0..9).map(|n| at(&grey, x + n % 3 - 1, y + n / 3 - 1)).sum::<f32>() / 9.0);
    each(&|x, y| (at(&blurred, x + 1, y) - at(&blurred, x, y)).abs())
}
