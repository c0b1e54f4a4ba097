//! Giving up the values of CAFs that can be computed again. See Note [Recomputable CAFs].

use super::Collector;
use crate::object::{load, store};
use rhc_abi::object::{CAF_ORIGINAL_INFO, CAF_SELF, THUNK_RESULT};

/// How much one such CAF may keep alive by itself.
const ALLOWANCE: usize = 4 << 20;

/// The info pointer with which a CAF started, if it is recomputable.
pub(super) unsafe fn original_info(caf: usize) -> Option<usize> {
    (load(caf + CAF_SELF) == caf).then(|| load(caf + CAF_ORIGINAL_INFO))
}

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// They are traced after everything else, so that each is charged only for what nothing else needs.
    /// What a reverted one held is freed by the next major collection.
    pub(super) unsafe fn settle_recomputable(&mut self) {
        self.drain();
        while let Some(caf) = self.recomputable.pop() {
            let before = self.bytes_reached();
            self.scan_caf(caf);
            self.drain();
            if self.bytes_reached() - before > ALLOWANCE {
                self.heap.remembered.retain(|&object| object != caf);
                store(caf, load(caf + CAF_ORIGINAL_INFO));
                store(caf + THUNK_RESULT, 0);
            }
        }
    }

    fn bytes_reached(&self) -> usize {
        let in_last_chunk = self.heap.old.last().map_or(0, |chunk| self.old_free - chunk.filled_to);
        self.heap.old_bytes + self.large_bytes + in_last_chunk + (self.young_free - self.survivors.start)
    }
}
