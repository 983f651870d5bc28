//! Queues, memory and launches.

mod argument;
mod buffer;
mod by_value;
mod claim;
mod deferred;
mod event;
mod fit;
mod gates;
mod image;
mod kernel;
mod launch;
mod launch_facts;
mod mapping;
mod memory;
mod number;
mod queue;
mod range;
mod sampler;
mod set_arguments;
mod transfer;

pub use argument::{Argument, Local, NullBuffer, RawArgument};
pub use buffer::Buffer;
pub use event::Event;
pub use image::Image;
pub use kernel::Kernel;
pub use mapping::Mapping;
pub use queue::Queue;
pub use range::Launch;
pub use sampler::Sampler;
pub use transfer::Transfer;
