//! Where objects live: the nursery, the survivor spaces, the old generation, and large and pinned objects.
//!
//! Note [The young spaces]
//! The nursery lies between two survivor spaces, of which one is in use. So the objects that a minor
//! collection moves are in one range of addresses, and so are all the young ones: each test is one
//! comparison. What survives the nursery waits in a survivor space, and is promoted only if it
//! survives again. Without that wait the cell that `sum [1 ..]` happened to be at would be promoted,
//! and through its updated tail keep the whole of the next nursery alive, and so on for ever.

use crate::blocks::{BLOCK, Blocks, HUGE_PAGE, Reservation, State};
use crate::gc::Extent;
use crate::object::Area;
use crate::os::process;
use crate::policy::Policy;
use crate::program::Program;
use rhc_abi::object::BYTE_ARRAY_PAYLOAD;
use rhc_abi::{Registers, WORD};
use std::sync::atomic::Ordering::Relaxed;

/// Characters and integers below this have one shared box each.
pub const SHARED_BOXES: usize = 256;

/// A run of blocks that is filled with small old objects from its start.
#[derive(Clone, Copy)]
pub struct Chunk {
    pub run: Area,
    pub filled_to: usize,
}

/// Runs that each hold one large object, or some pinned ones.
#[derive(Default)]
pub struct LargeObjects {
    pub runs: Vec<Area>,
    pub bytes: usize,
}

impl LargeObjects {
    pub fn push(&mut self, run: Area) {
        self.runs.push(run);
        self.bytes += run.size;
    }
}

pub struct Heap {
    pub blocks: Blocks,
    pub policy: Policy,
    young: Reservation,
    /// The size of each of the three young spaces. Spare room lets the collector read and write past an object.
    space: usize,
    /// Where the next collection is due. `hp_limit` may be lower, to make a thread pause.
    pub nursery_end: usize,
    /// All the bytes allocated, but for those in the nursery now.
    pub allocated: usize,
    /// The filled part of the survivor space that is in use.
    pub survivors: Area,
    pub old: Vec<Chunk>,
    /// The size of the objects in `old`.
    pub old_bytes: usize,
    pub young_large: LargeObjects,
    pub old_large: LargeObjects,
    /// What is left of the block that small pinned objects go to.
    pub pinned_room: Area,
    /// The old and static objects that may point to young ones. See Note [Write barriers].
    pub remembered: Vec<usize>,
    /// The fields of immutable old objects that the last collection left pointing to young ones.
    pub remembered_fields: Vec<usize>,
    /// Boxed characters and then boxed integers, which the collector puts in the place of equal ones.
    pub shared_boxes: Box<[[usize; 2]]>,
}

impl Heap {
    pub fn new(program: &Program, policy: Policy) -> Self {
        let space = policy.largest_nursery().next_multiple_of(HUGE_PAGE) + HUGE_PAGE;
        let young = Reservation::new(3 * space).unwrap_or_else(|| process::out_of_memory());
        // The survivor spaces start with ordinary pages, since most programs use only a few of those.
        young.prefer_huge_pages(Area { start: young.area.start + HUGE_PAGE, size: 2 * space - HUGE_PAGE });
        young.prefer_huge_pages(Area { start: young.area.end() - (space - HUGE_PAGE), size: space - HUGE_PAGE });
        let boxes = |info| (0..SHARED_BOXES).map(move |value| [info, value]);
        Self {
            blocks: Blocks::new(),
            policy,
            survivors: Area { start: young.area.start, size: 0 },
            young,
            space,
            nursery_end: 0,
            allocated: 0,
            old: Vec::new(),
            old_bytes: 0,
            young_large: LargeObjects::default(),
            old_large: LargeObjects::default(),
            pinned_room: Area::default(),
            remembered: Vec::new(),
            remembered_fields: Vec::new(),
            shared_boxes: boxes(program.char_info).chain(boxes(program.int_info)).collect(),
        }
    }

    /// All three young spaces.
    pub fn young(&self) -> Area {
        self.young.area
    }

    pub fn nursery(&self) -> Area {
        Area { start: self.young.area.start + self.space, size: self.space }
    }

    /// The nursery with the survivor space in use, and the other survivor space.
    pub fn condemned_and_spare(&self) -> (Area, Area) {
        let at = |index, count| Area { start: self.young.area.start + index * self.space, size: count * self.space };
        if self.survivors.start == self.young.area.start { (at(0, 2), at(2, 1)) } else { (at(1, 2), at(0, 1)) }
    }

    /// Starts allocating from the beginning of the nursery, with room for at least `bytes`.
    pub fn open_nursery(&mut self, registers: &mut Registers, bytes: usize) {
        if bytes > self.policy.largest_nursery() {
            process::out_of_memory();
        }
        self.allocated += registers.hp.saturating_sub(self.nursery().start);
        registers.hp = self.nursery().start;
        self.nursery_end = registers.hp + self.policy.nursery().max(bytes);
        registers.hp_limit.store(self.nursery_end, Relaxed);
        (registers.young_start, registers.young_size) = (self.young.area.start, self.young.area.size);
    }

    pub fn old_size(&self) -> usize {
        self.old_bytes + self.old_large.bytes
    }

    pub fn in_use(&self) -> usize {
        self.blocks.used() + self.policy.nursery() + self.survivors.size
    }

    pub fn next_extent(&self) -> Extent {
        if self.old_size() > self.policy.old_limit() { Extent::Major } else { Extent::Minor }
    }

    /// Large objects are not in the nursery, but bring the next collection nearer as if they were.
    pub fn large_objects_are_due(&self) -> bool {
        self.young_large.bytes > self.policy.nursery()
    }

    /// Blocks of its own for an object. Were it a byte array, its payload would be at a multiple of `alignment`.
    pub fn allocate_large(&mut self, bytes: usize, alignment: usize) -> usize {
        let mut run = self.blocks.allocate(bytes.saturating_add(alignment.saturating_sub(BYTE_ARRAY_PAYLOAD)));
        let object = aligned_array(run.start, alignment);
        // The collector looks for the state of the run in the block where the object starts.
        let skipped = (object - run.start) / BLOCK * BLOCK;
        if skipped > 0 {
            self.blocks.free(Area { start: run.start, size: skipped });
            run = Area { start: run.start + skipped, size: run.size - skipped };
        }
        self.blocks.set_state(run.start, State::Unmarked);
        self.young_large.push(run);
        object
    }

    /// Small pinned byte arrays share a block, which lives while any of them does.
    pub fn allocate_pinned(&mut self, bytes: usize, alignment: usize) -> usize {
        if bytes.saturating_add(alignment) > BLOCK / 2 {
            return self.allocate_large(bytes, alignment);
        }
        if aligned_array(self.pinned_room.start, alignment) + bytes > self.pinned_room.end() {
            self.pinned_room = Area { start: self.allocate_large(BLOCK, WORD), size: BLOCK };
        }
        let object = aligned_array(self.pinned_room.start, alignment);
        self.pinned_room = Area { start: object + bytes, size: self.pinned_room.end() - (object + bytes) };
        object
    }

    /// Static objects and large ones never move either.
    pub fn is_pinned(&self, object: usize) -> bool {
        !self.young.area.contains(object) && self.blocks.state(object) != Some(State::Settled)
    }
}

/// The first place from `address` for a byte array with an aligned payload.
fn aligned_array(address: usize, alignment: usize) -> usize {
    (address + BYTE_ARRAY_PAYLOAD).next_multiple_of(alignment.max(WORD)) - BYTE_ARRAY_PAYLOAD
}
