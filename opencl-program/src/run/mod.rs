//! The least that runs a kernel.

mod argument;
mod buffer;
mod queue;

pub use argument::{Argument, Local};
pub use buffer::Buffer;
pub use queue::Queue;
