//! What clang can tell of a user's kernels: their bindings, their needs, and where they will run.

mod bindings;
mod checks;
mod compiler;
mod constants;
mod define;
mod dependence;
mod dialect;
mod directives;
mod emit;
mod facts;
mod finding;
mod graph;
mod includes;
mod invocation;
mod judge;
mod layout;
mod limits;
mod model;
mod names;
mod needs;
mod options;
mod preprocess;
mod read;
mod reading;
mod request;
mod sources;
mod survey;
mod uses;

pub use define::DefineValue;
pub use finding::Remark;
pub use judge::{Answer, Judgement, Verdict};
pub use needs::Needs;
pub use request::Kernels;
