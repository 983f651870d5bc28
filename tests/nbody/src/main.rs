//! Selects a device, runs one step of a gravity simulation on it, times it and checks the result.

use opencl_program::caps::OpenCl;
use opencl_program::caps::sys::cl_float3;
use opencl_program::{Buffer, Context, Error, Launch, Queue};

mod kernels {
    include!(concat!(env!("OUT_DIR"), "/kernels.rs"));
}
use kernels::{BODIES, Body, Motion};

const DT: f32 = 0.01;

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&"global_mem_size >= 64MiB".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;

    let program = kernels::builder(&context).cache_dir("kernel-cache").build()?;
    println!("{}", program.builds()[0]);
    let advance = kernels::advance(&program)?;

    let bodies: Vec<Body> = (0..BODIES).map(body_on_a_spiral).collect();
    let before = Buffer::from_slice(&context, &bodies)?;
    let after = Buffer::<Body>::zeroed(&context, bodies.len())?;
    let queue = Queue::with_profiling(&context, &device)?;
    let size = [bodies.len()];
    // SAFETY: both buffers hold `BODIES` bodies, and each work-item writes only its own.
    let event = unsafe { advance.enqueue_with(&queue, &Launch::new(&size), &before, &after, DT) }?;
    event.wait()?;
    let moved: Vec<Body> = queue.read(&after)?;
    println!("the first body is now at {:?}", &moved[0].motion.position.s[..3]);
    match event.duration() {
        Ok(time) => println!("one step took {time:?}"),
        Err(why) => println!("one step took an unknown time: {why}"),
    }

    for (body, moved) in bodies.iter().zip(&moved) {
        assert_eq!(moved.mass, body.mass);
        for (axis, speed) in velocity_after(body, &bodies).into_iter().enumerate() {
            let position = body.motion.position.s[axis] + DT * speed;
            assert!((moved.motion.velocity.s[axis] - speed).abs() < 1e-4);
            assert!((moved.motion.position.s[axis] - position).abs() < 1e-4);
        }
    }
    println!("all {BODIES} bodies moved as the host says");
    Ok(())
}

fn body_on_a_spiral(index: i32) -> Body {
    let turn = index as f32;
    let position = cl_float3 { s: [turn.cos(), turn.sin(), turn / 8.0, 0.0] };
    Body::new(Motion { position, ..Motion::default() }, 1.0 + turn / 64.0)
}

fn velocity_after(body: &Body, bodies: &[Body]) -> [f32; 3] {
    let mut velocity = [0, 1, 2].map(|axis| body.motion.velocity.s[axis]);
    for other in bodies {
        let to = [0, 1, 2].map(|axis| other.motion.position.s[axis] - body.motion.position.s[axis]);
        let squared = to.iter().map(|part| part * part).sum::<f32>() + 0.01;
        for (speed, part) in velocity.iter_mut().zip(to) {
            *speed += part * DT * other.mass / squared.powf(1.5);
        }
    }
    velocity
}
