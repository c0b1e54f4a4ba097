//! The stack of a Haskell thread, in chunks that are added and dropped as it grows and shrinks.
//!
//! The oldest frame of every chunk but the first is an underflow frame, which goes back to the chunk before.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

use crate::blocks::Blocks;
use crate::object::{Area, frames, header_of, store};
use crate::program::Program;
use crate::thread::Slot;
use rhc_abi::capability::STACK_RESERVE;
use rhc_abi::{Kind, Registers, WORD};

/// A program may have very many threads, so stacks start small, and chunks double up to the largest size.
const FIRST_CHUNK: usize = STACK_RESERVE + 512;
const CHUNK: usize = 32 << 10;

/// How much of the top of the stack moves to a new chunk. If nothing did, a loop that happened to
/// run at the boundary would change chunks on every call.
const CARRIED_OVER: usize = 1 << 10;

struct StackChunk {
    run: Area,
    /// The top frame. In the newest chunk of a running thread it is stale.
    sp: usize,
}

pub struct Stack {
    chunks: Vec<StackChunk>,
    /// The first chunk, which is smaller than a block. Moving a `Box` would invalidate the addresses in it.
    _first: Vec<usize>,
    /// The thunks of the update frames in the chunks before this one are blackholes.
    first_unmarked: usize,
    /// The chunks before this one have not changed since they were found to hold no young pointer.
    pub first_dirty: usize,
    /// The chunk that was dropped last, kept for the next overflow.
    spare: Option<Area>,
    bytes: usize,
}

impl Stack {
    /// A stack that holds a stop frame.
    pub fn new(program: &Program) -> Self {
        let mut first = Vec::<usize>::with_capacity(FIRST_CHUNK / WORD);
        let run = Area { start: first.as_mut_ptr() as usize, size: FIRST_CHUNK };
        let chunks = vec![StackChunk { run, sp: run.end() }];
        let mut stack = Self { chunks, _first: first, first_dirty: 0, first_unmarked: 0, spare: None, bytes: run.size };
        // SAFETY: the chunk is empty.
        unsafe { stack.push(&[program.stop_frame]) };
        stack
    }

    pub fn free(self, blocks: &mut Blocks) {
        self.chunks[1..].iter().map(|chunk| chunk.run).chain(self.spare).for_each(|run| blocks.free(run));
    }

    /// Pushes a frame of a few words on a saved stack. The reserve has room for one.
    pub unsafe fn push(&mut self, frame: &[usize]) {
        let chunk = self.newest();
        chunk.sp -= size_of_val(frame);
        std::ptr::copy_nonoverlapping(frame.as_ptr(), chunk.sp as *mut usize, frame.len());
    }

    /// The frames of a saved stack from the top, without the underflow frames.
    pub unsafe fn all_frames(&self) -> impl Iterator<Item = usize> {
        let chunks = (0..self.chunks.len()).rev().flat_map(|chunk| frames(self.frames_in(chunk)));
        chunks.filter(|&frame| header_of(frame).kind != Kind::Underflow)
    }

    /// Marks the thunks that a saved stack is evaluating.
    pub unsafe fn blackhole(&mut self, owner: Slot, program: &Program) {
        let unmarked = std::mem::replace(&mut self.first_unmarked, self.chunks.len() - 1)..self.chunks.len();
        unmarked.for_each(|chunk| crate::gc::blackhole(self.frames_in(chunk), owner, program));
    }

    /// The memory that the chunks take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn chunk_count(&self) -> usize {
        self.chunks.len()
    }

    /// The frames of a chunk, as of the last [`Self::save`].
    pub fn frames_in(&self, index: usize) -> Area {
        let StackChunk { run, sp } = self.chunks[index];
        Area { start: sp, size: run.end() - sp }
    }

    pub fn save(&mut self, registers: &Registers) {
        self.newest().sp = registers.sp;
    }

    pub fn load(&mut self, registers: &mut Registers) {
        let chunk = self.newest();
        (registers.sp, registers.sp_limit) = (chunk.sp, chunk.run.start + STACK_RESERVE);
    }

    fn newest(&mut self) -> &mut StackChunk {
        self.chunks.last_mut().expect("a stack has a chunk")
    }

    /// Continues in a new chunk, to which the top frames move.
    ///
    /// # Safety
    /// `registers.sp` is the top frame of this stack.
    pub unsafe fn grow(&mut self, registers: &mut Registers, blocks: &mut Blocks, program: &Program) {
        self.save(registers);
        let old = self.frames_in(self.chunks.len() - 1);
        let mut later = frames(old).skip(2);
        let stays = later.find(|&frame| frame - old.start >= CARRIED_OVER).unwrap_or(old.end() - WORD);
        let moved = stays - old.start;

        let needed = moved + 2 * (registers.largest_frame + STACK_RESERVE) + self.bytes.min(CHUNK) / 2;
        let usual = (2 * self.bytes).min(CHUNK);
        let run =
            self.spare.take_if(|spare| spare.size >= needed).unwrap_or_else(|| blocks.allocate(needed.max(usual)));
        self.bytes += run.size;

        store(run.end() - WORD, program.underflow_frame);
        let sp = run.end() - WORD - moved;
        std::ptr::copy_nonoverlapping(old.start as *const u8, sp as *mut u8, moved);
        self.newest().sp = stays;
        self.chunks.push(StackChunk { run, sp });
        self.load(registers);
    }

    /// Drops the newest chunk, which must not be the only one.
    pub fn shrink(&mut self, registers: &mut Registers, blocks: &mut Blocks) {
        let dropped = self.chunks.pop().expect("a stack has a chunk").run;
        self.bytes -= dropped.size;
        if let Some(older) = self.spare.replace(dropped) {
            blocks.free(older);
        }
        self.first_dirty = self.first_dirty.min(self.chunks.len() - 1);
        self.first_unmarked = self.first_unmarked.min(self.chunks.len() - 1);
        self.load(registers);
    }
}
