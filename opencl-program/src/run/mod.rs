//! Queues, memory and launches.

mod argument;
mod buffer;
mod claim;
mod event;
mod image;
mod launch;
mod mapping;
mod number;
mod queue;
mod sampler;
mod transfer;

pub use argument::{Argument, Local, NullBuffer, RawArgument};
pub use buffer::Buffer;
pub use event::Event;
pub use image::Image;
pub use launch::Launch;
pub(crate) use launch::LaunchFacts;
pub use mapping::Mapping;
pub use queue::Queue;
pub use sampler::Sampler;
pub use transfer::Transfer;
