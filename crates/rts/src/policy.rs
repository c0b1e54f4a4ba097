//! When to collect: the size of the nursery, and how far the old generation may grow.

use crate::options::Options;

/// The most that the nursery grows to by itself. Beyond the size of the last cache, a larger one gains nothing.
pub const NURSERY_LIMIT: usize = 16 << 20;

/// One huge page. Staying in the cache is what matters while little survives.
const SMALLEST_NURSERY: usize = 2 << 20;
/// What the nursery may grow to however small the heap is.
const ROOMY_NURSERY: usize = 8 << 20;
/// The old generation may always grow by this much between major collections.
const SMALLEST_GROWTH: usize = 2 << 20;

pub struct Policy {
    nursery: usize,
    /// The next collection is major once the old generation is larger than this.
    old_limit: usize,
    /// A fixed and tiny nursery, to shake out faults.
    stress: Option<usize>,
    /// The size that `-A` gives.
    fixed_nursery: Option<usize>,
    /// What `-H` and `-M` make of the old generation's limit.
    old_bounds: (usize, usize),
    /// Whether to check the whole heap after each collection.
    pub verifies: bool,
}

impl Policy {
    pub fn new(options: &Options, stress: Option<usize>, verifies: bool) -> Self {
        let (nursery, old_limit) = stress.map_or((SMALLEST_NURSERY, SMALLEST_GROWTH), |bytes| (bytes, bytes));
        let (fixed_nursery, most) =
            (options.nursery.filter(|_| stress.is_none()), options.heap_limit.unwrap_or(usize::MAX));
        let old_bounds = (options.suggested_heap.min(most), most);
        let (nursery, old_limit) = (fixed_nursery.unwrap_or(nursery), old_limit.clamp(old_bounds.0, old_bounds.1));
        Self { nursery, old_limit, stress, fixed_nursery, old_bounds, verifies }
    }

    /// `RHC_GC_STRESS=n` collects after every `n` bytes, and `RHC_GC_VERIFY=1` checks the heap each time.
    pub fn from_environment(options: &Options) -> Result<Self, String> {
        let number = |name: &str| {
            let Some(text) = std::env::var_os(name).filter(|text| !text.is_empty()) else { return Ok(0) };
            let parsed = text.to_str().and_then(|text| text.parse().ok()).filter(|&number| number <= NURSERY_LIMIT);
            parsed.ok_or_else(|| format!("{name} must be a number from 0 to {NURSERY_LIMIT}"))
        };
        Ok(Self::new(options, Some(number("RHC_GC_STRESS")?).filter(|&bytes| bytes > 0), number("RHC_GC_VERIFY")? > 0))
    }

    pub fn nursery(&self) -> usize {
        self.nursery
    }

    pub fn largest_nursery(&self) -> usize {
        self.fixed_nursery.unwrap_or(0).max(NURSERY_LIMIT)
    }

    pub fn old_limit(&self) -> usize {
        self.old_limit
    }

    /// Whether to overwrite what was freed, so that a stale pointer fails at once.
    pub fn poisons(&self) -> bool {
        self.stress.is_some() || self.verifies
    }

    /// A larger nursery gives objects longer to die. That is worth its cache misses only when many survive,
    /// and worth its memory only in proportion to the heap.
    pub fn after_minor(&mut self, work: usize, old_size: usize) {
        if self.stress.is_some() || self.fixed_nursery.is_some() {
        } else if work > self.nursery / 32 {
            self.nursery = (2 * self.nursery).min(old_size.clamp(ROOMY_NURSERY, NURSERY_LIMIT)).max(self.nursery);
        } else if work < self.nursery / 512 {
            self.nursery = (self.nursery / 2).max(SMALLEST_NURSERY);
        }
    }

    /// Letting the heap grow in proportion to what is live bounds the copying for each byte allocated.
    pub fn after_major(&mut self, live: usize, stack: usize) {
        let traced = live + stack;
        let wanted = live + self.stress.map_or(traced.max(SMALLEST_GROWTH), |bytes| bytes + traced / 4);
        // Near the heap's limit there must still be some progress between major collections.
        self.old_limit = wanted.clamp(self.old_bounds.0, self.old_bounds.1).max(wanted.min(live + live / 8));
    }
}
