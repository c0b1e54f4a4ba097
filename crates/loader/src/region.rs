//! The addresses that code is loaded at. They span 2 GB, so that every 32-bit distance between them fits.

use crate::Result;

const HALF: usize = 1 << 30;
const PAGE: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Code,
    Data,
}

/// Code is in the lower half. It is writable until it is sealed, and executable only then.
pub struct Region {
    start: usize,
    /// The end of the code that is sealed, and of what is allocated in each half.
    sealed: usize,
    ends: [usize; 2],
}

impl Region {
    pub fn reserve() -> Result<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: the system chooses addresses that nothing else has.
        let start =
            unsafe { libc::mmap(std::ptr::null_mut(), 2 * HALF, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(format!("cannot reserve addresses for code: {}", std::io::Error::last_os_error()));
        }
        let start = start as usize;
        Ok(Self { start, sealed: start, ends: [start, start + HALF] })
    }

    /// The address of so many zeros.
    pub fn allocate(&mut self, half: Use, size: usize, alignment: usize) -> Result<usize> {
        let (end, limit) = (&mut self.ends[half as usize], self.start + (half as usize + 1) * HALF);
        let address = end.checked_next_multiple_of(alignment.max(1));
        let address = address.filter(|address| address.checked_add(size).is_some_and(|end| end < limit));
        let address = address.ok_or("what is loaded is above the limit of 1 GB of code and 1 GB of data")?;
        *end = address + size;
        Ok(address)
    }

    /// For memory that has been allocated, and that no running code knows of yet.
    pub fn write(&mut self, address: usize, bytes: &[u8]) {
        let is_within = |start, end| start <= address && address + bytes.len() <= end;
        assert!(is_within(self.sealed, self.ends[0]) || is_within(self.start + HALF, self.ends[1]));
        // SAFETY: the assertion shows that it is in the writable part of the mapping, to which Rust has no reference.
        unsafe { std::ptr::copy_nonoverlapping(bytes.as_ptr(), address as *mut u8, bytes.len()) };
    }

    /// Lets the new code run. Later code starts on another page, since this may be running by then.
    pub fn seal(&mut self) -> Result<()> {
        self.ends[0] = self.ends[0].next_multiple_of(PAGE);
        let start = std::mem::replace(&mut self.sealed, self.ends[0]);
        // SAFETY: these are whole pages of the mapping, and nothing writes to them again.
        match unsafe { libc::mprotect(start as *mut _, self.sealed - start, libc::PROT_READ | libc::PROT_EXEC) } {
            0 => Ok(()),
            _ => Err(format!("the system does not allow executable memory: {}", std::io::Error::last_os_error())),
        }
    }
}
