//! Cost centres, and the tree of their stacks. See Note [The profiled way].
//!
//! Only the holder of the capability uses them, and every address here is that of something that is never freed.

use crate::object::{cost_centres, header_of, untag};
use rhc_abi::profile::{Counters, Site};
use rustc_hash::FxHashMap;
use std::ffi::{CStr, CString, c_char};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

pub struct Centre {
    pub number: usize,
    pub label: String,
    pub module: String,
    pub place: String,
    pub is_caf: bool,
    /// As `GHC.Stack` shows it.
    text: CString,
}

#[repr(C)]
pub struct Stack {
    pub counters: Counters,
    /// In nanoseconds.
    pub time: AtomicUsize,
    /// From 1, and greater than its parent's.
    pub number: usize,
    /// 0 for the root.
    pub parent: usize,
    /// For that of a CAF, the stack that last needed its value.
    evaluator: usize,
    /// What pushing each centre gives: a child, or a stack below this one.
    pushed: FxHashMap<usize, usize>,
    /// What a function that was made on this stack runs on, by its caller's.
    applied: FxHashMap<usize, usize>,
}

#[derive(Default)]
pub struct Tables {
    centres: FxHashMap<[&'static CStr; 3], usize>,
    /// In the order of their numbers.
    pub stacks: Vec<usize>,
}

pub fn tables() -> MutexGuard<'static, Tables> {
    static TABLES: LazyLock<Mutex<Tables>> = LazyLock::new(Mutex::default);
    TABLES.lock().unwrap_or_else(PoisonError::into_inner)
}

static ROOT: AtomicUsize = AtomicUsize::new(0);

/// Makes the root.
pub fn start() -> usize {
    let mut tables = tables();
    let centre = tables.centre([c"MAIN", c"MAIN", c"<built-in>"], false);
    ROOT.store(tables.new_stack(0, centre), Relaxed);
    ROOT.load(Relaxed)
}

impl Tables {
    /// A centre that has been inlined into several modules is still one.
    fn centre(&mut self, description: [&'static CStr; 3], is_caf: bool) -> usize {
        let number = self.centres.len() + 1;
        *self.centres.entry(description).or_insert_with(|| {
            let [label, module, place] = description.map(|part| part.to_string_lossy().into_owned());
            let text = CString::new(format!("{module}.{label} ({place})")).unwrap_or_default();
            Box::into_raw(Box::new(Centre { number, label, module, place, is_caf, text })) as usize
        })
    }

    fn new_stack(&mut self, parent: usize, centre: usize) -> usize {
        let (counters, (time, pushed, applied)) = (Counters { centre, ..Counters::default() }, Default::default());
        let stack = Stack { counters, time, number: self.stacks.len() + 1, parent, evaluator: 0, pushed, applied };
        self.stacks.push(Box::into_raw(Box::new(stack)) as usize);
        self.stacks[self.stacks.len() - 1]
    }
}

impl Stack {
    pub unsafe fn at(address: usize) -> &'static Self {
        &*(address as *const Self)
    }

    pub fn centre(&self) -> &'static Centre {
        // SAFETY: see the contract of this module.
        unsafe { &*(self.counters.centre as *const Centre) }
    }

    /// Itself and those below it, but for the root.
    pub fn levels(&'static self) -> impl Iterator<Item = &'static Self> {
        // SAFETY: see the contract of this module.
        let below = |stack: &&Self| (stack.parent != 0).then(|| unsafe { Self::at(stack.parent) });
        std::iter::successors(Some(self), below).filter(|stack| stack.parent != 0)
    }

    /// Its centres, and those that led to the CAF at its bottom, one to a line.
    pub fn trace(&'static self) -> String {
        let (mut parts, mut seen, mut next) = (Vec::new(), Vec::new(), Some(self));
        while let Some(bottom) = next.and_then(|stack| stack.levels().last()) {
            let names = next
                .into_iter()
                .flat_map(Self::levels)
                .map(|it| format!("{}.{}", it.centre().module, it.centre().label));
            parts.push(names.collect::<Vec<_>>().join(",\n  called from "));
            // SAFETY: see the contract of this module.
            next = (bottom.evaluator != 0 && !seen.contains(&bottom.number))
                .then(|| unsafe { Self::at(bottom.evaluator) });
            seen.push(bottom.number);
        }
        if parts.is_empty() { "MAIN.MAIN".into() } else { parts.join("\n  --> evaluated by: ") }
    }
}

/// A centre that is on the stack already cuts it back to there, so recursion does not make it grow.
unsafe fn push(stack: usize, centre: usize) -> usize {
    if let Some(&known) = Stack::at(stack).pushed.get(&centre) {
        return known;
    }
    let earlier = Stack::at(stack).levels().find(|level| level.counters.centre == centre);
    let result = earlier.map_or_else(|| tables().new_stack(stack, centre), |level| std::ptr::from_ref(level) as usize);
    (*(stack as *mut Stack)).pushed.insert(centre, result);
    result
}

unsafe fn centre_of(site: &mut Site, is_caf: bool) -> usize {
    if site.centre == 0 {
        let mut next = site.description as *const c_char;
        let description = [(); 3].map(|()| {
            let part = CStr::from_ptr(next);
            next = next.add(part.count_bytes() + 1);
            part
        });
        site.centre = tables().centre(description, is_caf);
    }
    site.centre
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_enter_cost_centre(stack: usize, site: &mut Site) {
    (site.parent, site.child) = (stack, push(stack, centre_of(site, false)));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_enter_caf(evaluator: usize, site: &mut Site) -> usize {
    let stack = push(ROOT.load(Relaxed), centre_of(site, true));
    (*(stack as *mut Stack)).evaluator = evaluator;
    stack
}

/// The caller's stack, and on it what the function's own has beyond the part that they share. A CAF is left out,
/// so that the work of `f = g . h` goes to those who call it.
unsafe fn apply(caller: usize, own: usize) -> usize {
    let centres = |stack| Stack::at(stack).levels().filter(|it| !it.centre().is_caf).map(|it| it.counters.centre);
    let [outer, inner] = [caller, own].map(|stack| centres(stack).collect::<Vec<_>>());
    let shared = outer.iter().rev().zip(inner.iter().rev()).take_while(|(a, b)| a == b).count();
    inner.iter().rev().skip(shared).fold(caller, |stack, &centre| push(stack, centre))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_enter_function(caller: usize, own: usize) {
    let callee = Stack::at(own).applied.get(&caller).copied().unwrap_or_else(|| {
        let callee = apply(caller, own);
        (*(own as *mut Stack)).applied.insert(caller, callee);
        callee
    });
    let counters = &mut (*(own as *mut Stack)).counters;
    (counters.last_caller, counters.last_callee) = (caller, callee);
}

#[unsafe(no_mangle)]
extern "C" fn rhc_root_cost_centres() -> usize {
    ROOT.load(Relaxed)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_cost_centres_of(pointer: usize) -> usize {
    let object = untag(crate::gc::past_indirections(pointer));
    // The collector's shared boxes have no room for a stack.
    let is_shared = (*crate::start::capability()).heap.shared_boxes.as_ptr_range().contains(&(object as *const _));
    if is_shared { 0 } else { cost_centres(object, header_of(object)) }
}

/// Gives 0 for the root.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_cost_centres_below(stack: usize) -> usize {
    Stack::at(stack).parent
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_cost_centre_text(stack: usize) -> *const c_char {
    Stack::at(stack).centre().text.as_ptr()
}
