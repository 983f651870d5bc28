//! Streams frames through two kernels. One queue uploads the next frame and downloads the last while
//! another computes. The pixel format is an argument: `rgba8`, `rgba16` or `rgba32f`.

use std::collections::VecDeque;

use opencl_program::caps::{ChannelOrder, ChannelType, ImageFormat, OpenCl};
use opencl_program::{
    Buffer, Context, Error, Image, Launch, Pinned, Placement, Program, Queue, Transfer, embed,
};

const SIZE: [usize; 2] = [48, 32];
/// As a decoder gives them, rows are padded to this many pixels.
const PADDED_WIDTH: usize = 64;
const FRAMES: usize = 12;

/// The memory for one frame. Two take turns, so that transfers and kernels overlap.
struct Slot {
    input: Image<u8, 2>,
    output: Image<u8, 2>,
    counts: Buffer<i32>,
}

/// A frame's upload, and the downloads of its pixels and its counts.
type InFlight = (usize, [Transfer<u8, Pinned<u8>>; 2], Transfer<i32>);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The bytes of a channel that is full. One that is empty has zeros.
    let (channel_type, full): (ChannelType, &[u8]) = match std::env::args().nth(1).as_deref() {
        Some("rgba8") | None => (ChannelType::UNORM_INT8, &[255]),
        Some("rgba16") => (ChannelType::UNORM_INT16, &[255; 2]),
        Some("rgba32f") => (ChannelType::FLOAT, &1_f32.to_ne_bytes()),
        Some(other) => return Err(format!("{other} is not rgba8, rgba16 or rgba32f").into()),
    };
    let (format, pixel) = (ImageFormat::new(ChannelOrder::RGBA, channel_type), 4 * full.len());
    let (rows, frame_bytes) =
        (Placement::rows(PADDED_WIDTH * pixel), PADDED_WIDTH * SIZE[1] * pixel);

    let device = OpenCl::load()?.select(&"images".parse()?)?;
    let context = Context::new(std::slice::from_ref(&device))?;
    let (work, transfers) = (Queue::new(&context, &device)?, Queue::new(&context, &device)?);
    let program =
        Program::builder(&context).embedded(embed!(".", ["frames.cl"]), "frames.cl").build()?;
    let (negate, count_bright) = (program.kernel("negate")?, program.kernel("count_bright")?);
    let image = || Image::zeroed(&context, format, SIZE);
    let slot = || -> Result<Slot, Error> {
        Ok(Slot { input: image()?, output: image()?, counts: Buffer::zeroed(&context, SIZE[1])? })
    };
    let slots = [slot()?, slot()?];

    // In frame `n`, the first `n` pixels of each row are white, and the others black.
    let draw = |bytes: &mut [u8], is_white: &dyn Fn(usize) -> bool| {
        for (at, channel) in bytes.chunks_mut(full.len()).enumerate() {
            let x = at / 4 % PADDED_WIDTH;
            channel.fill(0);
            if x < SIZE[0] && is_white(x) {
                channel.copy_from_slice(full);
            }
        }
    };
    let check = |(frame, [upload, download], counts): InFlight| -> Result<[Pinned<u8>; 2], Error> {
        let (pixels, mut expected) = (download.wait()?, vec![0; frame_bytes]);
        draw(&mut expected, &|x| x >= frame);
        assert!(pixels[..] == expected, "frame {frame} has wrong pixels");
        assert_eq!(counts.wait()?, [(SIZE[0] - frame) as i32; SIZE[1]]);
        Ok([upload.wait()?, pixels])
    };

    let mut in_flight: VecDeque<InFlight> = VecDeque::new();
    for (frame, Slot { input, output, counts }) in (0..FRAMES).zip(slots.iter().cycle()) {
        let [mut source, result] = match in_flight.len() == slots.len() {
            true => check(in_flight.pop_front().expect("a frame for each slot"))?,
            false => {
                [Pinned::zeroed(&context, frame_bytes)?, Pinned::zeroed(&context, frame_bytes)?]
            }
        };
        draw(&mut source, &|x| x < frame);
        let upload = transfers.enqueue_write_image(input, [0, 0], SIZE, (source, rows), &[])?;
        work.enqueue_fill(counts, .., 0)?;
        // SAFETY: each work-item has its own pixel and adds atomically. The slot's last frame has
        // been checked, and the downloads wait for the kernels.
        let done = unsafe {
            work.enqueue_with(
                &negate,
                &Launch::new(&SIZE).after(&[upload.event()]),
                &[input, output],
            )?;
            work.enqueue_with(&count_bright, &Launch::new(&SIZE), &[output, counts])?
        };
        let download =
            transfers.enqueue_read_image(output, [0, 0], SIZE, (result, rows), &[&done])?;
        let counted = transfers.enqueue_read(counts, 0, vec![0; SIZE[1]], &[])?;
        in_flight.push_back((frame, [upload, download], counted));
    }
    in_flight.into_iter().try_for_each(|frame| check(frame).map(drop))?;
    println!("all {FRAMES} frames are right, in {format}");
    Ok(())
}
