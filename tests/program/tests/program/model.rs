//! Random commands on several queues, through clones and sub-buffers, against a model on the host.
//!
//! A command that is taken changes the model at once. So the model is right only if every command
//! that could race with an earlier one is refused.

use std::ops::Range;

use fastrand::Rng;
use opencl_caps::device_info;
use opencl_caps_tests::device;
use opencl_program::*;

const WIDTH: usize = 8;

/// A buffer, and where its elements are in the model.
#[derive(Clone)]
struct View(Buffer<u32>, usize);

struct Machine {
    queues: [Queue; 3],
    views: Vec<View>,
    model: Vec<u32>,
    /// With what each must hold at its end.
    transfers: Vec<(Transfer<u32>, Vec<u32>)>,
}

fn range_of(random: &mut Rng, count: usize, len: usize) -> Range<usize> {
    // Mostly near the start, so that commands meet.
    let last = if random.bool() { len - count } else { WIDTH.min(len - count) };
    let start = random.usize(..=last);
    start..start + count
}

impl Machine {
    fn new() -> Self {
        let context = Context::new(&[device()]).unwrap();
        let step =
            (device().get(device_info::MEM_BASE_ADDR_ALIGN).unwrap() as usize / 32).max(4 * WIDTH);
        let whole = Buffer::<u32>::zeroed(&context, 2 * step).unwrap();
        let views = vec![
            View(whole.clone(), 0),
            View(whole.cast::<u8>().unwrap().cast().unwrap(), 0),
            View(whole.sub_buffer(..step).unwrap(), 0),
            View(whole.sub_buffer(step..).unwrap(), step),
            View(Buffer::from_vec(&context, vec![0; step]).unwrap(), 2 * step),
        ];
        let queues = [(); 3].map(|()| Queue::new(&context, &device()).unwrap());
        Self { queues, views, model: vec![0; 3 * step], transfers: Vec::new() }
    }

    fn command(&mut self, mut random: Rng, own: usize, after: &[&Event]) -> Result<(), Error> {
        let (queue, model) = (&self.queues[own], &mut self.model);
        let [View(a, at), View(b, b_at)] =
            [(); 2].map(|()| random.choice(&self.views).unwrap().clone());
        let count = random.usize(1..2 * WIDTH);
        let (range, target) =
            (range_of(&mut random, count, a.len()), range_of(&mut random, count, b.len()));
        let (modelled, value) = (at + range.start..at + range.end, random.u32(..));
        let data = Vec::from_iter((0..count).map(|_| random.u32(..)));
        let [corner, other_corner] =
            [(); 2].map(|()| [random.usize(..WIDTH - 2), random.usize(..2)]);
        let cells = |base: usize, [x, y]: [usize; 2]| {
            [0, 1, 2, WIDTH, WIDTH + 1, WIDTH + 2].map(|cell| base + y * WIDTH + x + cell)
        };
        let rows = Placement::rows(WIDTH);
        if !after.is_empty() {
            // This puts the queue behind them for the commands that take no events.
            queue.enqueue_fill_with(&a, 0..0, 0, after)?;
        }
        match random.u8(..13) {
            0 => queue
                .write_at(&a, range.start, &data)
                .map(|()| model[modelled].copy_from_slice(&data)),
            1 => queue.enqueue_write(&a, range.start, data.clone(), after).map(|transfer| {
                model[modelled].copy_from_slice(&data);
                self.transfers.push((transfer, data));
            }),
            2 | 3 => (queue.enqueue_read(&a, range.start, data, after))
                .map(|transfer| self.transfers.push((transfer, model[modelled].to_vec()))),
            4 => queue.enqueue_fill(&a, range, value).map(|()| model[modelled].fill(value)),
            5 => queue
                .enqueue_fill_with(&a, range, value, after)
                .map(|_| model[modelled].fill(value)),
            6 | 7 => (queue.enqueue_copy(&a, range, &b, target.start))
                .map(|()| model.copy_within(modelled, b_at + target.start)),
            8 => queue
                .enqueue_copy_rect(
                    (&a, rows.at(corner)),
                    [3, 2],
                    (&b, rows.at(other_corner)),
                    after,
                )
                .map(|_| {
                    let values = cells(at, corner).map(|cell| model[cell]);
                    cells(b_at, other_corner)
                        .into_iter()
                        .zip(values)
                        .for_each(|(cell, new)| model[cell] = new);
                }),
            9 => {
                (queue.write_rect((&a, rows.at(corner)), [3, 2], (&[value; 6], Placement::PACKED)))
                    .map(|()| cells(at, corner).into_iter().for_each(|cell| model[cell] = value))
            }
            10 => (queue.enqueue_read_rect(
                (&a, rows.at(corner)),
                [3, 2],
                (vec![0; 6], Placement::PACKED),
                after,
            ))
            .map(|transfer| {
                self.transfers.push((transfer, cells(at, corner).map(|cell| model[cell]).into()))
            }),
            11 => queue.map_read(&a, range).map(|mapped| assert_eq!(mapped[..], model[modelled])),
            _ => queue.map_overwrite(&a, range).map(|mut mapped| {
                mapped.copy_from_slice(&data);
                model[modelled].copy_from_slice(&data);
            }),
        }
    }
}

mod any_driver {
    use super::*;

    /// `STRESS_SEEDS=100` runs more rounds.
    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn commands_on_several_queues_give_what_the_model_does() {
        let mut refusals = 0;
        for seed in 0..std::env::var("STRESS_SEEDS").map_or(5, |count| count.parse().unwrap()) {
            let (mut machine, mut random) = (Machine::new(), Rng::with_seed(seed));
            for _ in 0..400 {
                let (own, choices) = (random.usize(..3), random.fork());
                let mut result = machine.command(choices.clone(), own, &[]);
                if matches!(result, Err(Error::InUse { .. })) {
                    refusals += 1;
                    let markers = machine.queues.each_ref().map(|queue| queue.marker().unwrap());
                    result = machine.command(choices, own, &markers.each_ref());
                }
                if let Err(error) = result {
                    let is_overlap = error.to_string().contains("as the source");
                    assert!(is_overlap, "seed {seed}: {error}");
                }
            }
            for (transfer, expected) in machine.transfers.drain(..) {
                assert_eq!(transfer.wait().unwrap(), expected, "seed {seed}");
            }
            machine.queues.iter().for_each(|queue| queue.finish().unwrap());
            for View(buffer, at) in &machine.views {
                assert_eq!(
                    machine.queues[0].read(buffer).unwrap(),
                    machine.model[*at..][..buffer.len()],
                    "seed {seed}"
                );
            }
        }
        // Clover runs a command as soon as it is asked about it.
        assert!(refusals > 0 || opencl_program_tests::driver() == "clover");
    }
}
