//! What the system supplies: files, shared libraries, and the symbols of this process.

use crate::Result;
use std::ffi::{CStr, CString};
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// The parts of the C library, which this process has already.
const PRESENT: [&str; 6] = ["c", "m", "dl", "pthread", "rt", "util"];

const SYSTEM_FOLDERS: [&str; 4] = ["/usr/local/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib"];

fn unreadable(path: &Path) -> impl Fn(std::io::Error) -> String {
    move |error| format!("cannot read `{}`: {error}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(unreadable(path))
}

/// Enough of a file to tell its format.
pub fn start_of(path: &Path) -> Result<Vec<u8>> {
    let (mut start, size) = (Vec::new(), size_of::<libc::Elf64_Ehdr>() as u64);
    File::open(path).and_then(|file| file.take(size).read_to_end(&mut start)).map_err(unreadable(path))?;
    Ok(start)
}

/// The contents of a file that rhc wrote, for as long as the process lasts.
pub fn map(path: &Path) -> Result<&'static [u8]> {
    // SAFETY: rhc replaces a file by another, and so never changes what is mapped.
    let mapping = File::open(path).and_then(|file| unsafe { memmap2::Mmap::map(&file) });
    Ok(Box::leak(Box::new(mapping.map_err(unreadable(path))?)))
}

/// In the runtime, the C library, or a shared library that has been opened.
pub fn symbol(name: &[u8]) -> Option<usize> {
    match name {
        // The C library gives these two to each program as code of its own.
        b"atexit" => return Some(libc::atexit as *const () as usize),
        b"pthread_atfork" => return Some(libc::pthread_atfork as *const () as usize),
        // C++ tells its libraries apart by this address.
        b"__dso_handle" => return Some(PRESENT[0].as_ptr() as usize),
        _ => {}
    }
    let name = CString::new(name).ok()?;
    // SAFETY: the name is a string that ends with a zero.
    Some(unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) } as usize).filter(|&address| address != 0)
}

pub fn open_shared(path: &Path) -> Result<()> {
    let name = CString::new(path.as_os_str().as_bytes()).map_err(|error| error.to_string())?;
    // SAFETY: the name ends with a zero, and a failure leaves a message for this thread. The library's constructors
    // run: see Note [Loaded code is trusted].
    unsafe {
        if libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_GLOBAL).is_null() {
            return Err(format!("cannot load {}", CStr::from_ptr(libc::dlerror()).to_string_lossy()));
        }
    }
    Ok(())
}

/// The files to add for `-lNAME`. There are none if it has been opened as one of the system's shared libraries.
pub fn find_library(name: &str, folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if PRESENT.contains(&name) {
        return Ok(Vec::new());
    }
    let files = match name.strip_prefix(':') {
        Some(file) => vec![file.to_owned()],
        None => vec![format!("lib{name}.so"), format!("lib{name}.a")],
    };
    let within = |folder: &Path| files.iter().map(|file| folder.join(file)).find(|path| path.is_file());
    let named = folders.iter().find_map(|folder| within(folder));
    let variable = std::env::var_os("LIBRARY_PATH").unwrap_or_default();
    let others = std::env::split_paths(&variable).chain(SYSTEM_FOLDERS.map(PathBuf::from));
    match named.or_else(|| others.filter(|folder| folder != Path::new("")).find_map(|folder| within(&folder))) {
        Some(path) => expand_script(path, folders),
        None => match open_shared(Path::new(&files[0])) {
            Ok(()) => Ok(Vec::new()),
            Err(_) => Err(format!("cannot find the library `-l{name}`; `-LDIR` adds a folder")),
        },
    }
}

/// A `.so` file may be a script for the linker that names the real ones, as in `INPUT(libncurses.so.6 -ltinfo)`.
fn expand_script(path: PathBuf, folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let start = start_of(&path)?;
    if start.starts_with(&object::elf::ELFMAG) || start.starts_with(&object::archive::MAGIC) {
        return Ok(vec![path]);
    }
    let text = String::from_utf8_lossy(&read(&path)?).into_owned();
    let mut files = Vec::new();
    for word in text.rsplit("*/").next().unwrap_or_default().split(|c: char| c.is_whitespace() || "(),".contains(c)) {
        match word.strip_prefix("-l") {
            Some(name) => files.extend(find_library(name, folders)?),
            None if word.contains(".so") || word.ends_with(".a") => files.push(path.with_file_name("").join(word)),
            None => {}
        }
    }
    Ok(if files.is_empty() { vec![path] } else { files })
}
