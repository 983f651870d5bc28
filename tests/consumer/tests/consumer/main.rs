//! What a user's build script generates.

mod own_scope;
mod private_extension;
mod released;
