//! Records a release's API. Its tests compare today's API with every recorded one.

mod listing;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [checkout, folder] = &arguments[..] else {
        bail!("give the release's checkout and the folder for its listings");
    };
    fs::create_dir_all(folder)?;
    for (package, features) in listing::CRATES {
        let always = listing::list(checkout, package, "")?;
        fs::write(folder.join(format!("{package}.txt")), String::from_iter(always.clone()))?;
        for feature in features {
            let added = &listing::list(checkout, package, feature)? - &always;
            fs::write(folder.join(format!("{package}+{feature}.txt")), String::from_iter(added))?;
        }
    }
    Ok(())
}
