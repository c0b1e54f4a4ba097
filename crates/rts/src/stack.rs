//! The stack of a Haskell thread, in chunks that are added and dropped as it grows and shrinks.
//!
//! The oldest frame of every chunk but the first is an underflow frame, which goes back to the chunk before.

use crate::blocks::Blocks;
use crate::object::{Area, frames, store};
use crate::os::process;
use crate::start::Program;
use rhc_abi::capability::STACK_RESERVE;
use rhc_abi::{Registers, WORD};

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
    /// The chunks before this one have not changed since they were found to hold no young pointer.
    pub first_dirty: usize,
    /// The chunk that was dropped last, kept for the next overflow.
    spare: Option<Area>,
    bytes: usize,
    limit: usize,
}

impl Stack {
    /// A stack that holds a stop frame.
    pub fn new(blocks: &mut Blocks, program: &Program) -> Self {
        let run = blocks.allocate(CHUNK);
        let sp = run.end() - WORD;
        // SAFETY: the run was just allocated.
        unsafe { store(sp, program.stop_frame) };
        let limit = process::physical_memory() / 5 * 4;
        Self { chunks: vec![StackChunk { run, sp }], first_dirty: 0, spare: None, bytes: run.size, limit }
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

        let needed = moved + 2 * (registers.largest_frame + STACK_RESERVE) + CHUNK / 2;
        let run =
            self.spare.take_if(|spare| spare.size >= needed).unwrap_or_else(|| blocks.allocate(needed.max(CHUNK)));
        self.bytes += run.size;
        if self.bytes > self.limit {
            process::fail("stack overflow", 2);
        }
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
        self.load(registers);
    }
}
