//! Solves a linear system by iteration. One queue keeps improving the solution while a second
//! fetches the last round's residual, so the device does not wait for the host's decision.

use opencl_program::caps::{MemFlags, OpenCl, Requirement};
use opencl_program::{Buffer, Context, Error, Launch, Local, Program, Queue, embed};

const COUNT: usize = 1024;
const GROUP: usize = 32;

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&Requirement::default())?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let (work, transfers) = (Queue::new(&context, &device)?, Queue::new(&context, &device)?);
    let builder = Program::builder(&context).embedded(embed!(".", ["solver.cl"]), "solver.cl");
    let program = builder.define("GROUP", GROUP).build()?;
    let (improve, residual) = (program.kernel("improve")?, program.kernel("residual")?);

    let solution: Vec<f32> = (0..COUNT).map(|i| (i % 7) as f32).collect();
    let at = |i: usize| -> f32 { solution.get(i).copied().unwrap_or(0.0) };
    let b: Vec<f32> = (0..COUNT).map(|i| 4.0 * at(i) - at(i.wrapping_sub(1)) - at(i + 1)).collect();
    let b = Buffer::from_slice_with(&context, &b, MemFlags::READ_ONLY)?;
    let (x, other) =
        (Buffer::<f32>::zeroed(&context, COUNT)?, Buffer::<f32>::zeroed(&context, COUNT)?);
    let sums = Buffer::<f32>::zeroed(&context, COUNT / GROUP)?;

    let mut host_sums = vec![0.0; COUNT / GROUP];
    for round in 1..=100 {
        let room = Local::<f32>::new(GROUP);
        // SAFETY: each group writes its own sum, and the last read of those has ended.
        let summed = unsafe {
            work.enqueue_with(&residual, &Launch::new(&[COUNT]), &[&b, &x, &sums, &room])
        }?;
        let reading = transfers.enqueue_read(&sums, 0, host_sums, &[&summed])?;
        for (from, to) in [(&x, &other), (&other, &x)] {
            // SAFETY: each work-item writes its own element, of a buffer that only this queue uses.
            unsafe { work.enqueue(&improve, &[COUNT], &[&b, from, to]) }?;
        }
        work.flush()?;

        host_sums = reading.wait()?;
        let norm = host_sums.iter().sum::<f32>().sqrt();
        if norm < 1e-3 {
            println!("the residual is {norm:e} in round {round}");
            break;
        }
    }

    for (found, expected) in work.read(&x)?.iter().zip(&solution) {
        assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
    }
    println!("all {COUNT} unknowns are right");
    Ok(())
}
