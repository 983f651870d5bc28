//! What each release's users wrote and stored. Add a folder for a release, and never edit one:
//! if a test here fails, the change breaks a user. `.ci/releases` uses `kernels`, the stored specs
//! are in `tests/consumer`, and the stored cache entries are in `opencl-program`.

#[path = "0.1/program.rs"]
mod release_0_1;

#[path = "0.1.1/program.rs"]
#[allow(unused_mut, clippy::unnecessary_mut_passed, reason = "its writes took `&mut Buffer`")]
mod release_0_1_1;

mod kernels_by_0_1_1 {
    include!("0.1.1/kernel_bindings.rs");
}

use std::path::PathBuf;

use opencl_caps_tests::{caps, repository, run};
use serde_json::Value;

const RELEASES: [&str; 2] = ["0.1", "0.1.1"];

fn stored(release: &str, file: &str) -> PathBuf {
    repository().join("tests/compatibility").join(release).join(file)
}

/// Keys may be added, and text for people reworded.
fn assert_keeps(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                let kept = new.get(key).unwrap_or_else(|| panic!("{path}/{key} is gone"));
                if !["found", "error"].contains(&key.as_str()) {
                    assert_keeps(value, kept, &format!("{path}/{key}"));
                }
            }
        }
        // A bit may get a name.
        (Value::Array(old), Value::Array(new)) if path.ends_with("/names") => {
            assert!(old.iter().all(|name| new.contains(name)), "{path}");
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, path));
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn a_stored_snapshot_gives_the_json_that_it_gave() {
    for release in RELEASES {
        for (file, arguments) in [
            ("show.json", ["show", "--all", "--json"]),
            ("check.json", ["check", "fp64 && type == gpu", "--json"]),
        ] {
            let old =
                serde_json::from_slice(&std::fs::read(stored(release, file)).unwrap()).unwrap();
            assert_keeps(
                &old,
                &run(caps(&arguments).arg("--from").arg(stored(release, "snapshot.json"))).json(),
                file,
            );
        }
    }
}

mod compiling_driver {
    use opencl_program::{Buffer, Context, Local, Queue};

    use super::kernels_by_0_1_1::{MODE_SUBTRACT, SIDE, builder, total};

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn kernel_bindings_that_a_release_wrote_still_run() {
        let device = opencl_caps_tests::device();
        let context = Context::new(std::slice::from_ref(&device)).unwrap();
        let queue = Queue::new(&context, &device).unwrap();
        let total = total(&builder(&context).no_cache().build().unwrap()).unwrap();
        let values = Buffer::from_slice(&context, &[1, 2, 3, 4]).unwrap();
        let (sum, shared) =
            (Buffer::<i32>::zeroed(&context, 1).unwrap(), Local::new(SIDE as usize));
        // SAFETY: one group reads its four values and writes one sum.
        unsafe { total.launch(&queue, &[4], &values, shared, MODE_SUBTRACT, &sum) }.unwrap();
        assert_eq!(queue.read(&sum).unwrap(), [-10]);
    }
}
