//! Makes a process's first enumeration from eight threads, each of which prints its device count.

use std::sync::Barrier;

use opencl_caps::OpenCl;

fn main() {
    let barrier = Barrier::new(8);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                barrier.wait();
                let platforms = OpenCl::load().and_then(|cl| cl.platforms()).expect("platforms");
                let devices: usize = platforms
                    .iter()
                    .map(|platform| platform.devices().expect("devices").len())
                    .sum();
                println!("{devices}");
            });
        }
    });
}
