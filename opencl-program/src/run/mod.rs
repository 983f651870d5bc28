//! Queues, memory and launches.

mod argument;
mod awaiting;
mod buffer;
mod by_value;
mod claim;
mod command;
mod deferred;
mod event;
mod fill_copy;
mod fit;
mod image;
mod kernel;
mod launch;
mod launch_facts;
mod mapping;
mod memory;
mod number;
mod order;
mod placement;
mod queue;
mod range;
mod read_write;
mod sampler;
mod set_arguments;
mod transfer;

pub use argument::{Argument, Local, NullBuffer, RawArgument};
pub use buffer::Buffer;
pub use event::{Event, Times};
pub use image::Image;
pub use kernel::Kernel;
pub use mapping::{Mapping, Pinned};
pub use placement::Placement;
pub use queue::Queue;
pub use range::Launch;
pub use sampler::Sampler;
pub use transfer::{HostMemory, Transfer};
