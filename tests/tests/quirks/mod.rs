//! What real drivers and loaders have done to other projects, done by the replay driver.

mod extensions;
mod loading;
mod queries;
mod revisions;
mod versions;
