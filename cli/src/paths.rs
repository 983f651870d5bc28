//! Finds the paths that may name a user. A home folder can be anywhere, so that is every path
//! outside the folders of the system and its drivers.

pub(crate) const PATH_STAND_IN: &str = "(a path)";
/// Each is the start of a path, as `normalised` spells it, without a drive.
const SYSTEM_FOLDERS: [&str; 20] = [
    "/dev/dri/",
    "/etc/opencl/",
    "/lib/",
    "/lib32/",
    "/lib64/",
    "/nix/store/",
    "/opt/amdgpu",
    "/opt/intel/",
    "/opt/rocm",
    "/run/opengl-driver",
    "/system/lib",
    "/system/vendor/",
    "/usr/lib/",
    "/usr/lib32/",
    "/usr/lib64/",
    "/usr/local/cuda",
    "/usr/local/lib/",
    "/usr/share/",
    "/vendor/",
    "/windows/",
];
const HOMES: [&str; 2] = ["/home/", "/users/"];

/// One spelling for all systems, with every byte in its place.
fn normalised(text: &str) -> String {
    text.to_ascii_lowercase().replace('\\', "/")
}

fn without_drive(path: &str) -> &str {
    match path.as_bytes() {
        [b'a'..=b'z', b':', b'/', ..] => &path[2..],
        _ => path,
    }
}

fn is_of_system(path: &str) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder: &&str| without_drive(path).starts_with(folder))
        && !HOMES.iter().chain(&["/../"]).any(|part: &&str| path.contains(part))
}

/// The file's own name stays, since it tells a loader from a driver.
pub(crate) fn without_private_folder(path: &str) -> String {
    match path.rsplit_once(['/', '\\']) {
        Some((_, name)) if !is_of_system(&normalised(path)) => format!("{PATH_STAND_IN}/{name}"),
        _ => path.to_owned(),
    }
}

/// Puts what `replacement` makes of each path that may name a user in that path's place.
pub(crate) fn replace_private_paths(text: &str, replacement: impl Fn(&str) -> String) -> String {
    let lines = text.split('\n').map(|line: &str| in_line(line, &replacement));
    lines.collect::<Vec<String>>().join("\n")
}

fn in_line(line: &str, replacement: impl Fn(&str) -> String) -> String {
    let plain = normalised(line);
    let (mut kept, mut copied, mut at) = (String::new(), 0, 0);
    while let Some(start) = (at..plain.len()).find(|at: &usize| starts_path(&plain, *at)) {
        let path = &plain[start..];
        at = plain.len() - without_drive(path).trim_start_matches(|c: char| !ends_word(c)).len();
        if !is_of_system(&plain[start..at]) {
            at = start + longest_extent(path);
            kept.extend([&line[copied..start], &replacement(&line[start..at])]);
            copied = at;
        }
    }
    kept + &line[copied..]
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || "([{<\"'=,;:".contains(c)
}

fn starts_path(plain: &str, at: usize) -> bool {
    let Some((before, path)) = plain.split_at_checked(at) else { return false };
    let has_folder = || -> bool {
        path[1..].trim_start_matches(|c: char| c != '/' && !ends_word(c)).starts_with('/')
    };
    let follows_option = matches!(before.as_bytes(), [.., b'-', b'i' | b'l']);
    let starts_word = follows_option || before.chars().next_back().is_none_or(ends_word);
    HOMES.iter().any(|home: &&str| path.starts_with(home))
        || starts_word
            && match path.as_bytes() {
                [b'a'..=b'z', b':', b'/', ..] => true,
                // A network share, or else the rest of a URL.
                [b'/', b'/', ..] => !before.ends_with(':') || before.ends_with("file:"),
                // A card's name may be "HD 7970 /R9 280X".
                [b'/' | b'~', ..] => has_folder(),
                _ => false,
            }
}

/// A folder's name may hold spaces, so this goes on to the last word with a slash. On Windows a
/// user's name may too, and then nothing shows where the path ends.
fn longest_extent(path: &str) -> usize {
    let (folders, last) = path.split_at(path.rfind('/').map_or(0, |slash: usize| slash + 1));
    let is_of_windows = without_drive(path).len() < path.len() || path.starts_with("//");
    if is_of_windows || folders.ends_with("/users/") {
        return path.len();
    }
    let name = last.split(char::is_whitespace).next().unwrap_or(last);
    folders.len() + name.trim_end_matches([')', ']', '}', '>', '"', '\'', ',', ';']).len()
}
