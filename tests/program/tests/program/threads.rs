//! Safe calls from many threads at once.

use std::sync::Barrier;
use std::thread;

use fastrand::Rng;
use opencl_caps::{AddressingMode, ChannelOrder, ChannelType, Feature, FilterMode, ImageFormat};
use opencl_caps::{Device, OpenCl, Platform, Requirement, device_info, work_group_info};
use opencl_program::*;
use opencl_program_tests::{Project, driver, fill, value};

const THREADS: usize = 4;
const BYTES: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNORM_INT8);

#[test]
fn every_type_but_a_kernel_may_be_shared_and_all_may_be_sent() {
    macro_rules! shared {
        ($($type:ty),+) => {{
            fn shared<T: Send + Sync>() {}
            $(shared::<$type>();)+
        }};
    }
    fn sent<T: Send>() {}

    shared!(OpenCl, Platform, Device, Requirement, opencl_caps::Verdict, opencl_caps::Error);
    shared!(opencl_caps::Snapshot, opencl_caps::QueryValue, opencl_caps::DeviceCapabilities);
    shared!(Context, Program, ProgramBuilder, BuildOptions, DeviceBuild, Parameter, Error);
    shared!(Queue, Buffer<f32>, Local<f32>, Cache, CacheEntry);
    shared!(Event, Image<f32, 2>, Sampler, Transfer<f32>, Pinned<f32>, Mapping<'static, f32>, Launch<'static>);
    // Its documentation has the test that it is not `Sync`.
    sent::<Kernel>();
}

/// Runs `work` on several threads that start together.
fn together<T: Send>(work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(THREADS), &work);
    thread::scope(|scope| {
        let spawn = |index| scope.spawn(move || (start.wait(), work(index)).1);
        Vec::from_iter((0..THREADS).map(spawn)).into_iter().map(|one| one.join().unwrap()).collect()
    })
}

/// What the threads of one round share. Program `n` computes `n`.
struct Shared {
    project: Project,
    cl: OpenCl,
    builders: Vec<ProgramBuilder>,
    programs: Vec<Program>,
    queue: Queue,
    sevens: Buffer<i32>,
    /// A read of `sevens` that has been queued.
    reading: Transfer<i32>,
    /// `None` on a device without images.
    image: Option<(Image<[u8; 4], 2>, Sampler)>,
}

impl Shared {
    fn new() -> Self {
        let project = Project::start();
        let context = &project.context;
        let builders = Vec::from_iter(["0", "1"].map(|n| project.builder().text(fill(n))));
        let fresh = |builder: &ProgramBuilder| builder.clone().no_cache().build().unwrap();
        let queue = Queue::with_profiling(context, &context.devices()[0]).unwrap();
        let sevens = Buffer::from_slice(context, &[7; 64]).unwrap();
        let image = context.devices()[0].capabilities().supports(Feature::IMAGES).then(|| {
            let sampler = Sampler::new(context, AddressingMode::CLAMP, FilterMode::NEAREST);
            (Image::from_slice(context, BYTES, [2, 2], &[[7; 4]; 4]).unwrap(), sampler.unwrap())
        });
        Self {
            cl: OpenCl::load().unwrap(),
            programs: builders.iter().map(fresh).collect(),
            reading: queue.enqueue_read(&sevens, 0, vec![0; 64], &[]).unwrap(),
            builders,
            queue,
            sevens,
            image,
            project,
        }
    }

    fn use_memory_and_events(&self, random: &mut Rng) {
        let (context, queue, event) = (&self.project.context, &self.queue, self.reading.event());
        let own = Buffer::<i32>::zeroed(context, 64).unwrap();
        match (random.u8(..6), &self.image) {
            (0, _) => {
                let other = Queue::new(context, queue.device()).unwrap();
                let kernel = self.programs[1].kernel("fill").unwrap();
                // SAFETY: each work-item writes its own element of this thread's buffer.
                let filled = unsafe {
                    queue.enqueue_with(&kernel, &Launch::new(&[2]).after(&[event]), &[&own])
                }
                .unwrap();
                assert_eq!(
                    other.enqueue_read(&own, 0, vec![0; 3], &[&filled]).unwrap().wait().unwrap(),
                    [1, 2, 0]
                );
            }
            (1, _) => {
                queue.copy(&self.sevens.sub_buffer(..8).unwrap(), .., &own, 1).unwrap();
                queue.fill(&own, 2.., 1).unwrap();
                assert_eq!(queue.map(&own, ..3).unwrap()[..], [0, 7, 1]);
            }
            (2, _) => {
                drop(queue.enqueue_write(&own, 0, vec![3; 64], &[event]).unwrap());
                assert_eq!(queue.read(&own).unwrap(), [3; 64]);
            }
            (3 | 4, Some((image, sampler))) => {
                let copy = Image::zeroed(sampler.context(), BYTES, [2, 2]).unwrap();
                queue.copy_image(image, [0, 0], [2, 2], &copy, [0, 0]).unwrap();
                assert_eq!(queue.read_image(&copy).unwrap(), queue.read_image(image).unwrap());
            }
            _ => {
                event.is_complete().and_then(|_| queue.flush()).unwrap();
                assert!(event.duration().is_ok() || driver() == "rusticl");
                assert!(event.is_complete().unwrap());
            }
        }
    }

    fn make_a_call(&self, random: &mut Rng) {
        let (context, n) = (&self.project.context, random.usize(..2));
        let (device, program, queue) = (&context.devices()[0], &self.programs[n], &self.queue);
        let cache = Cache::new(self.project.path("cache"));
        match random.u8(..20) {
            14.. => self.use_memory_and_events(random),
            0 | 1 => assert_eq!(value(&self.builders[n].build().unwrap()), n as i32),
            2 => assert!(!program.binaries().unwrap()[0].is_empty()),
            3 => assert_eq!(value(program), n as i32),
            4 => {
                let kernel = program.clone().kernels().unwrap().remove(0);
                assert!(
                    kernel.work_group_info(device, work_group_info::WORK_GROUP_SIZE).unwrap() > 0
                );
                assert_eq!((kernel.name(), kernel.parameters().len()), ("fill", 1));
            }
            5 => {
                assert!(program.source().unwrap().contains("fill") && program.kernel("x").is_err())
            }
            6 => assert_eq!(queue.read(&self.sevens).unwrap(), [7; 64]),
            7 => {
                let own = Queue::new(context, device).unwrap();
                assert_eq!(own.read(&self.sevens).unwrap(), [7; 64]);
            }
            8 => {
                let (buffer, data) = (Buffer::zeroed(context, 64).unwrap(), [random.i32(..); 64]);
                queue.write(&buffer, &data).unwrap();
                assert_eq!(queue.read(&buffer).unwrap(), data);
            }
            9 => {
                let out = Buffer::<i32>::zeroed(context, 2).unwrap();
                // SAFETY: each work-item writes its own element of this thread's buffer.
                unsafe { queue.launch(&program.kernel("fill").unwrap(), &[2], &[&out]) }.unwrap();
                assert_eq!(queue.read(&out).unwrap(), [n as i32, n as i32 + 1]);
            }
            10 => assert!(cache.entries().unwrap().len() <= 2),
            11 if random.u8(..4) == 0 => assert!(cache.clear().unwrap() <= 2),
            11 => assert_eq!(Context::new(context.devices()).unwrap().devices(), context.devices()),
            12 => {
                assert_eq!(self.cl.select(&Requirement::default()).unwrap(), *device);
                assert!(device.platform().devices().unwrap().contains(device));
            }
            _ => {
                assert_eq!(device.get(device_info::NAME).unwrap().trim(), device.name());
                assert!(device.values().len() > 50 && device.platform().values().len() > 4);
                assert!(self.cl.snapshot().to_json().contains("CL_DEVICE_NAME"));
                self.cl.loader_info().unwrap();
            }
        }
    }
}

mod any_driver {
    use super::*;

    /// `STRESS_SEEDS=100` runs more rounds.
    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn threads_share_every_type_and_mix_its_calls() {
        for seed in 0..std::env::var("STRESS_SEEDS").map_or(4, |count| count.parse().unwrap()) {
            println!("seed {seed}");
            let shared = Shared::new();
            together(|thread| {
                let mut random = Rng::with_seed(seed * THREADS as u64 + thread as u64);
                (0..40).for_each(|_| shared.make_a_call(&mut random));
            });
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn a_call_that_waits_has_ended_whatever_other_threads_do_to_its_queue() {
        const LEN: usize = 1 << 16;
        for device in opencl_caps_tests::device().platform().devices().unwrap() {
            let context = Context::new(std::slice::from_ref(&device)).unwrap();
            let queue = Queue::new(&context, &device).unwrap();
            together(|_| {
                let other = Queue::new(&context, &device).unwrap();
                let own = Buffer::<i32>::zeroed(&context, LEN).unwrap();
                for round in 0..200 {
                    queue.fill(&own, .., round).unwrap();
                    let last = match round % 4 {
                        0 => queue.map(&own, ..).unwrap()[LEN - 1],
                        1 => queue.read(&own).unwrap()[LEN - 1],
                        2 => other.read(&own).unwrap()[LEN - 1],
                        _ => {
                            let read = queue.enqueue_read(&own, 0, vec![-1; LEN], &[]).unwrap();
                            read.wait().unwrap()[LEN - 1]
                        }
                    };
                    assert_eq!(last, round, "{device}");
                }
            });
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn sub_buffers_come_and_go_while_their_buffer_is_read() {
        let context = Project::start().context;
        for _ in 0..20 {
            let whole = Buffer::from_slice(&context, &[7_i32; 1 << 15]).unwrap();
            together(|thread| {
                let queue = Queue::new(&context, &context.devices()[0]).unwrap();
                for round in 0..30 {
                    let start = 1024 * (round + thread % 2);
                    let part = whole.sub_buffer(start..=start + round % 5).unwrap();
                    assert_eq!(queue.read(&part).unwrap(), vec![7; part.len()]);
                    let queued = queue.enqueue_read(&part, 0, vec![0], &[]).unwrap();
                    drop(part);
                    assert_eq!(queue.read(&whole).unwrap(), [7; 1 << 15]);
                    assert_eq!(queued.wait().unwrap(), [7]);
                }
            });
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn finish_waits_for_what_has_been_flushed() {
        let context = Project::start().context;
        let queue = Queue::new(&context, &context.devices()[0]).unwrap();
        let buffer = Buffer::<u8>::zeroed(&context, 16 << 20).unwrap();
        for _ in 0..5 {
            let read = queue.enqueue_read(&buffer, 0, vec![1; buffer.len()], &[]).unwrap();
            queue.flush().and_then(|()| queue.finish()).unwrap();
            assert!(read.event().is_complete().unwrap());
        }
    }

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn threads_take_equal_binaries_from_a_fresh_program() {
        let project = Project::start();
        for _ in 0..5 {
            let program = project.builder().no_cache().text(fill("7")).build().unwrap();
            let binaries = together(|_| program.binaries().unwrap());
            assert!(binaries.iter().all(|one| *one == binaries[0] && one[0].len() < 1 << 24));
        }
    }
}

mod pocl {
    use super::*;

    #[test]
    #[ignore = "needs PoCL"]
    fn threads_share_entries_while_the_drivers_own_cache_is_off() {
        const VARIABLE: &str = "POCL_KERNEL_CACHE";
        // PoCL reads its variable once, so the test starts itself again.
        if std::env::var_os(VARIABLE).is_none() {
            let mut again = std::process::Command::new(std::env::current_exe().unwrap());
            again.args(["--ignored", "--exact", thread::current().name().unwrap()]);
            let ran = opencl_caps_tests::run(again.env(VARIABLE, "0"));
            assert!(ran.status == Some(0) && ran.out.contains("1 passed"), "{ran:?}");
            return;
        }
        let project = Project::start();
        let builders = ["0", "1"].map(|n| project.builder().text(fill(n)));
        builders.iter().for_each(|builder| drop(builder.build().unwrap()));
        assert_eq!(project.cache_files().len(), 2);
        let version = project.context.devices()[0].get(device_info::DRIVER_VERSION).unwrap();
        let (origin, rounds) =
            if version.starts_with("3.") { (Origin::Source, 1) } else { (Origin::Cache, 20) };
        together(|thread| {
            for n in (thread..thread + rounds).map(|round| round % 2) {
                let program = builders[n].build().unwrap();
                assert_eq!((value(&program), program.builds()[0].origin()), (n as i32, origin));
            }
        });
    }
}
