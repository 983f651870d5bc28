//! The tests of `opencl-caps`, its bindings and its command. They are one program, which links once.

mod bindings;
mod checked;
mod command;
#[path = "../compatibility/mod.rs"]
mod compatibility;
mod doctor;
mod drivers;
mod quirks;
mod recorded;
mod reports;
mod tutorial;
