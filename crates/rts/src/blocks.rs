//! The block allocator: one reserved stretch of address space, handed out in runs of blocks.

use crate::machine;
use crate::object::Area;
use crate::os::process;
use std::collections::{BTreeMap, BTreeSet};

const BLOCK_BITS: usize = 12;
pub const BLOCK: usize = 1 << BLOCK_BITS;
pub const HUGE_PAGE: usize = 2 << 20;

/// What the collector must know of a block, on meeting a pointer into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum State {
    /// Free, part of a stack, or holding small objects that stay where they are.
    Settled,
    /// Holds small objects that this collection moves.
    Condemned,
    /// Starts a large object or holds pinned ones, which are freed unless a collection reaches them.
    Unmarked,
    Marked,
}

/// Address space that is given memory page by page, as it is touched.
pub struct Reservation {
    mapping: Area,
    /// Starts at a multiple of a huge page.
    pub area: Area,
}

impl Reservation {
    pub fn new(size: usize) -> Option<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        let padded = size + HUGE_PAGE;
        // SAFETY: an anonymous mapping at an address of the system's choice disturbs nothing.
        let start =
            unsafe { libc::mmap(std::ptr::null_mut(), padded, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) };
        (start != libc::MAP_FAILED).then(|| Self {
            mapping: Area { start: start as usize, size: padded },
            area: Area { start: (start as usize).next_multiple_of(HUGE_PAGE), size },
        })
    }

    /// Asks for huge pages, which take far fewer faults. The system is free to ignore it.
    pub fn prefer_huge_pages(&self, part: Area) {
        self.advise(part, libc::MADV_HUGEPAGE);
    }

    /// Gives memory back to the system. It reads as zero afterwards.
    pub fn release(&self, part: Area) {
        self.advise(part, libc::MADV_DONTNEED);
    }

    fn advise(&self, part: Area, advice: i32) {
        assert!(self.area.start <= part.start && part.end() <= self.area.end());
        // SAFETY: the range is inside this mapping, to which no Rust reference points.
        unsafe { libc::madvise(part.start as *mut _, part.size, advice) };
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        // SAFETY: this is the whole of a mapping that only this value owns.
        unsafe { libc::munmap(self.mapping.start as *mut _, self.mapping.size) };
    }
}

/// Looks up the state of a block, without borrowing the allocator.
#[derive(Clone, Copy)]
pub struct StateTable {
    pub blocks: Area,
    states: usize,
}

impl StateTable {
    /// The state at an address, or `None` outside the blocks.
    ///
    /// # Safety
    /// The allocator that gave this table still exists.
    #[inline(always)]
    pub unsafe fn get(self, address: usize) -> Option<State> {
        // SAFETY: the table has an entry for each block, and holds only states; zero is `Settled`.
        unsafe { self.blocks.contains(address).then(|| self.entry(address).read()) }
    }

    #[inline(always)]
    fn entry(self, address: usize) -> *mut State {
        (self.states + ((address - self.blocks.start) >> BLOCK_BITS)) as *mut State
    }
}

pub struct Blocks {
    memory: Reservation,
    states: Reservation,
    /// Everything from here on is free, and in neither index.
    frontier: usize,
    /// The free runs, none of which touch, as start and size, and as size and start.
    by_address: BTreeMap<usize, usize>,
    by_size: BTreeSet<(usize, usize)>,
    used: usize,
    /// The most that was used since memory was last given back.
    peak: usize,
    /// How far the frontier has been since then.
    highest: usize,
}

impl Blocks {
    /// Reserves the most that the heap may be, or as much of that as the process may have.
    pub fn new() -> Self {
        let reserve = |bits: usize| Some((Reservation::new(1 << bits)?, Reservation::new(1 << (bits - BLOCK_BITS))?));
        let (memory, states) =
            (23..=machine::heap_bits()).rev().find_map(reserve).unwrap_or_else(|| process::out_of_memory());
        let Area { start, size } = memory.area;
        // A program that stays small should not pay for clearing a huge page.
        memory.prefer_huge_pages(Area { start: start + HUGE_PAGE, size: size - HUGE_PAGE });
        let (by_address, by_size) = Default::default();
        Self { memory, states, frontier: start, by_address, by_size, used: 0, peak: 0, highest: start }
    }

    pub fn table(&self) -> StateTable {
        StateTable { blocks: self.memory.area, states: self.states.area.start }
    }

    pub fn used(&self) -> usize {
        self.used
    }

    pub fn state(&self, address: usize) -> Option<State> {
        // SAFETY: the allocator exists.
        unsafe { self.table().get(address) }
    }

    /// Sets the state of the block at an address.
    pub fn set_state(&mut self, address: usize, state: State) {
        self.set_states(Area { start: address, size: BLOCK }, state);
    }

    pub fn set_states(&mut self, run: Area, state: State) {
        assert!(self.memory.area.contains(run.start) && self.memory.area.contains(run.end() - 1));
        // SAFETY: the table has a byte for each block, and `State` is one byte.
        unsafe { self.table().entry(run.start).write_bytes(state as u8, run.size >> BLOCK_BITS) };
    }

    /// A run of at least so many bytes. Its blocks are `Settled`, and their contents are arbitrary.
    pub fn allocate(&mut self, bytes: usize) -> Area {
        self.allocate_between(bytes, bytes)
    }

    /// The smallest free run of at least `least` bytes, cut to `most`. So odd gaps get used.
    pub fn allocate_between(&mut self, least: usize, most: usize) -> Area {
        if most > self.memory.area.size {
            process::out_of_memory();
        }
        let (least, most) = (least.next_multiple_of(BLOCK), most.next_multiple_of(BLOCK));
        let run = match self.by_size.range((least, 0)..).next() {
            Some(&(size, start)) => {
                self.unlist(Area { start, size });
                if size > most {
                    self.list(Area { start: start + most, size: size - most });
                }
                Area { start, size: size.min(most) }
            }
            // The last block is kept back, so that the collector may read a little past any object.
            None if self.frontier + most + BLOCK > self.memory.area.end() => process::out_of_memory(),
            None => {
                self.frontier += most;
                self.highest = self.highest.max(self.frontier);
                Area { start: self.frontier - most, size: most }
            }
        };
        self.used += run.size;
        self.peak = self.peak.max(self.used);
        run
    }

    /// Takes back a run, or a part of one.
    pub fn free(&mut self, mut run: Area) {
        self.set_states(run, State::Settled);
        self.used -= run.size;
        if let Some((&start, &size)) = self.by_address.range(..run.start).next_back()
            && start + size == run.start
        {
            self.unlist(Area { start, size });
            run = Area { start, size: size + run.size };
        }
        if let Some(&size) = self.by_address.get(&run.end()) {
            self.unlist(Area { start: run.end(), size });
            run.size += size;
        }
        if run.end() == self.frontier { self.frontier = run.start } else { self.list(run) }
    }

    /// Gives the free memory back to the system if much more has been used than will be needed.
    pub fn trim(&mut self, needed: usize) {
        if self.peak > 4 * needed.max(self.used).max(16 << 20) {
            self.by_address.iter().for_each(|(&start, &size)| self.memory.release(Area { start, size }));
            self.memory.release(Area { start: self.frontier, size: self.highest - self.frontier });
            (self.peak, self.highest) = (self.used, self.frontier);
        }
    }

    pub fn is_allocated(&self, address: usize) -> bool {
        let before = self.by_address.range(..=address).next_back();
        (self.memory.area.start..self.frontier).contains(&address)
            && before.is_none_or(|(&start, &size)| start + size <= address)
    }

    fn list(&mut self, run: Area) {
        self.by_address.insert(run.start, run.size);
        self.by_size.insert((run.size, run.start));
    }

    fn unlist(&mut self, run: Area) {
        self.by_address.remove(&run.start);
        self.by_size.remove(&(run.size, run.start));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_never_overlap_and_merge_again() {
        let mut blocks = Blocks::new();
        let mut live: Vec<Area> = Vec::new();
        for step in 0..3000_usize {
            let random = step.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
            if random % 5 < 2 && !live.is_empty() {
                let run = live.swap_remove(random % live.len());
                blocks.free(run);
                assert!(!blocks.is_allocated(run.start));
            } else {
                let bytes = 1 + random % 50_000;
                let run = blocks.allocate(bytes);
                assert!(run.size >= bytes && blocks.is_allocated(run.end() - 1));
                assert!(live.iter().all(|other| other.end() <= run.start || run.end() <= other.start));
                live.push(run);
            }
        }
        live.into_iter().for_each(|run| blocks.free(run));
        assert_eq!((blocks.used, blocks.frontier, blocks.by_size.len()), (0, blocks.memory.area.start, 0));
    }
}
