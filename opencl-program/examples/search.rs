//! Searches for a number whose hash is below a target, round after round until one is found. Three
//! structs share two buffers, and the device starts on the next round while the host reads the last.

use opencl_program::caps::{MemFlags, OpenCl, Requirement};
use opencl_program::{Buffer, Context, Error, Kernel, Launch, Program, Queue, Transfer, embed};

const ROUND: usize = 4096;
const NOTHING: u32 = u32::MAX;

/// Sets what is searched for.
struct Dispatcher {
    job: Buffer<u32>,
    best: Buffer<u32>,
}

/// Runs the rounds.
struct Searcher {
    kernel: Kernel,
    job: Buffer<u32>,
    best: Buffer<u32>,
}

/// Looks for results.
struct Collector {
    best: Buffer<u32>,
}

impl Dispatcher {
    fn start(&self, queue: &Queue, key: u32, target: u32) -> Result<(), Error> {
        queue.enqueue_fill(&self.best, .., NOTHING)?;
        queue.write(&self.job, &[key, target])
    }
}

impl Searcher {
    fn enqueue(&self, queue: &Queue, round: usize) -> Result<(), Error> {
        let first = [round * ROUND];
        let launch = Launch::new(&[ROUND]).offset(&first);
        // SAFETY: the work-items read the job's two numbers and change the one result atomically.
        unsafe { queue.enqueue_with(&self.kernel, &launch, &[&self.job, &self.best]) }.map(drop)
    }
}

impl Collector {
    fn enqueue(&self, queue: &Queue) -> Result<Transfer<u32>, Error> {
        queue.enqueue_read(&self.best, 0, vec![NOTHING], &[])
    }
}

fn main() -> Result<(), Error> {
    let device = OpenCl::load()?.select(&Requirement::default())?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let queue = Queue::new(&context, &device)?;
    let program =
        Program::builder(&context).embedded(embed!(".", ["search.cl"]), "search.cl").build()?;

    let job = Buffer::zeroed_with(&context, 2, MemFlags::READ_ONLY | MemFlags::HOST_WRITE_ONLY)?;
    let best = Buffer::zeroed_with(&context, 1, MemFlags::HOST_READ_ONLY)?;
    let dispatcher = Dispatcher { job: job.clone(), best: best.clone() };
    let searcher = Searcher { kernel: program.kernel("search")?, job, best: best.clone() };
    let collector = Collector { best };

    for key in [0xC0FF_EE00, 0x5EED_5EED] {
        let target = u32::MAX / 20_000;
        dispatcher.start(&queue, key, target)?;
        searcher.enqueue(&queue, 0)?;
        for round in 1.. {
            let last = collector.enqueue(&queue)?;
            searcher.enqueue(&queue, round)?;
            let found = last.wait()?[0];
            if found != NOTHING {
                assert_eq!(Some(found), (0..).find(|number| hash(*number, key) < target));
                println!("key {key:X}: found {found} in round {round}, and the host agrees");
                break;
            }
        }
    }
    Ok(())
}

fn hash(number: u32, key: u32) -> u32 {
    let hash = (number ^ key).wrapping_mul(0x9E37_79B1);
    (hash ^ (hash >> 15)).wrapping_mul(0x85EB_CA77)
}
