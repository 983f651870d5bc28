//! A program written against release 0.1.1: what its manual added to that of 0.1.

use opencl_caps::*;
use opencl_program::{Buffer, Context, Launch, Program, Queue};

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

#[test]
fn every_value_and_the_language_version() -> Outcome {
    let cl = OpenCl::from_snapshot(&Snapshot::read(super::stored("0.1.1", "snapshot.json"))?);
    let device = cl.select(&"c_std == 1.2".parse()?)?;
    assert_eq!(cl.select_all(&"c_std >= 1.2".parse()?)?, std::slice::from_ref(&device));
    assert!(!"c_std == 3.0".parse::<Requirement>()?.check(&device).is_met());

    let answers: Vec<QueryValue> = device.values();
    let name = answers.iter().find(|answer| answer.name() == "CL_DEVICE_NAME").ok_or("no name")?;
    assert_eq!(name.value().map(Value::to_string).ok().as_deref(), Some("Oclgrind Simulator"));
    assert!(!device.platform().values().is_empty());
    Ok(())
}

mod compiling_driver {
    use super::*;

    #[test]
    #[ignore = "needs an OpenCL driver"]
    fn queued_launches_events_and_transfers() -> Outcome {
        let device = OpenCl::load()?.select(&Requirement::default())?;
        let context = Context::new(std::slice::from_ref(&device))?;
        let queue = Queue::with_profiling(&context, &device)?;
        let source = "kernel void scale(float by, global float* x) { x[get_global_id(0)] *= by; }";
        let kernel = Program::builder(&context).text(source).no_cache().build()?.kernel("scale")?;
        let mut x = Buffer::<f32>::zeroed(&context, 4)?;
        queue.fill(&mut x, 0..4, 1.0)?;
        queue.write_at(&mut x, 3, &[2.0])?;

        // SAFETY: each of the four work-items touches only its own element of `x`.
        let event = unsafe {
            queue.launch(&kernel, &[4], &[&2.0_f32, &x])?;
            queue.enqueue(&kernel, &[4], &[&2.0_f32, &x])?;
            queue.enqueue_with(&kernel, &Launch::new(&[4]).groups(&[2]), &[&2.0_f32, &x])?
        };
        event.wait()?;
        assert!(event.is_complete()?);
        // Rusticl 22.3 gives no times.
        assert!(event.duration().is_ok() || device.platform().name() == "rusticl");

        let mut y = Buffer::<f32>::zeroed(&context, 2)?;
        queue.copy(&x, 2..4, &mut y, 0)?;
        queue.map(&mut y, 0..1)?[0] += 1.0;
        assert_eq!(queue.read(&y)?, [9.0, 16.0]);
        queue.finish()?;
        Ok(())
    }
}
