//! Prints which library was opened as OpenCL, and what it says of itself.

use opencl_caps::{Error, OpenCl};

fn main() -> Result<(), Error> {
    let cl = match OpenCl::load() {
        Ok(cl) => cl,
        // A real program would fall back to the processor here.
        Err(error) => {
            println!("There is no OpenCL: {error}");
            return Ok(());
        }
    };
    if let Some(path) = cl.library_path() {
        println!("Library: {}", path.display());
    }
    match cl.loader_info()? {
        Some(loader) => {
            println!("Loader: {} {}, by {}", loader.name(), loader.version(), loader.vendor());
        }
        None => println!("Loader: it does not describe itself"),
    }
    Ok(())
}
