//! Runs the collector on heaps that are built by hand, with its verifier on.

use super::Extent;
use crate::capability::{Capability, rhc_allocate_large, rhc_grow_stack, rhc_remember, rhc_shrink_stack};
use crate::object::{cards, header_of, is_tagged, load, store, untag};
use crate::options::Options;
use crate::policy::Policy;
use crate::program::Program;
use rhc_abi::object::{ARRAY_LENGTH, ARRAY_PAYLOAD, CARD_BITS, CLEAN, PAYLOAD, THUNK_RESULT};
use rhc_abi::{Header, Kind, WORD};

fn info(kind: Kind, pointers: u16, words: u16, detail: u16) -> usize {
    let table = Box::leak(Box::new(Header { kind, flags: 0, detail, pointers, words }.to_bits()));
    &raw const *table as usize + WORD
}

fn static_object(words: &[usize]) -> usize {
    words.to_vec().leak().as_mut_ptr() as usize
}

/// A capability whose stack frames each hold one pointer.
struct Machine {
    capability: Box<Capability>,
    nil: usize,
    pair: usize,
    frame: usize,
}

impl Machine {
    fn new() -> Self {
        let nil = static_object(&[info(Kind::Constructor, 0, 0, 0)]) + 1;
        let frame = info(Kind::Return, 1, 0, 1);
        let program = Program {
            stop_frame: info(Kind::Stop, 0, 0, 0),
            underflow_frame: info(Kind::Underflow, 0, 0, 0),
            skip_frame: frame,
            blackhole_info: info(Kind::Blackhole, 0, 0, 0),
            indirection_info: info(Kind::Indirection, 1, 0, 0),
            char_info: info(Kind::Constructor, 0, 1, 0),
            int_info: info(Kind::Constructor, 0, 1, 0),
            closures: nil,
            thread_info: info(Kind::Thread, 0, 2, 0),
            ..Program::default()
        };
        let options = Options::default();
        let mut capability = Capability::new(program, options.clone(), Policy::new(&options, None, true));
        // SAFETY: the heap is empty, and no frame is run.
        unsafe {
            let slot = capability.spawn(&[]);
            capability.load(slot);
            // So that the heap holds only what a test puts there.
            capability.threads[slot].handle = nil;
        }
        Self { capability, nil, pair: info(Kind::Constructor, 2, 0, 0), frame }
    }

    unsafe fn allocate(&mut self, words: &[usize]) -> usize {
        let object = self.capability.registers.hp;
        self.capability.registers.hp += words.len() * WORD;
        words.iter().enumerate().for_each(|(index, &word)| store(object + index * WORD, word));
        object
    }

    unsafe fn int(&mut self, value: usize) -> usize {
        self.allocate(&[self.capability.program.int_info, value]) + 1
    }

    unsafe fn push(&mut self, frame: usize, pointer: usize) {
        if self.capability.registers.sp < self.capability.registers.sp_limit {
            rhc_grow_stack(&mut self.capability);
        }
        self.capability.registers.sp -= 2 * WORD;
        store(self.capability.registers.sp, frame);
        store(self.capability.registers.sp + WORD, pointer);
    }

    unsafe fn top(&mut self) -> usize {
        while header_of(self.capability.registers.sp).kind == Kind::Underflow {
            rhc_shrink_stack(&mut self.capability);
        }
        load(self.capability.registers.sp + WORD)
    }

    unsafe fn collect(&mut self, extent: Extent) {
        self.capability.collect(extent, 0);
    }

    fn live_bytes(&self) -> usize {
        self.capability.heap.survivors.size + self.capability.heap.old_size()
    }
}

unsafe fn field(pointer: usize, index: usize) -> usize {
    load(untag(pointer) + PAYLOAD + index * WORD)
}

/// Runs a test that builds only well-formed objects, and reads none but through a root after a collection.
fn with_machine(test: unsafe fn(&mut Machine)) {
    // SAFETY: that is the collector's contract.
    unsafe { test(&mut Machine::new()) }
}

#[test]
fn objects_are_promoted_when_they_survive_twice() {
    unsafe fn test(machine: &mut Machine) {
        let (number, _garbage) = (machine.int(1000), machine.int(2000));
        machine.push(machine.frame, number);
        machine.collect(Extent::Minor);
        assert_eq!((machine.capability.heap.survivors.size, machine.capability.heap.old_bytes), (16, 0));
        machine.collect(Extent::Minor);
        assert_eq!((machine.capability.heap.survivors.size, machine.capability.heap.old_bytes), (0, 16));
        assert_eq!(field(machine.top(), 0), 1000);
    }
    with_machine(test);
}

#[test]
fn a_deep_stack_keeps_its_values_across_chunks() {
    unsafe fn test(machine: &mut Machine) {
        for value in 0..20_000 {
            let number = machine.int(value);
            machine.push(machine.frame, number);
            if value % 3001 == 0 {
                machine.collect(if value % 2 == 0 { Extent::Minor } else { Extent::Major });
            }
        }
        for value in (0..20_000).rev() {
            assert_eq!(field(machine.top(), 0), value);
            machine.capability.registers.sp += 2 * WORD;
        }
    }
    with_machine(test);
}

#[test]
fn a_selector_lets_its_product_die_unless_it_selects_itself() {
    unsafe fn test(machine: &mut Machine) {
        let (second, kept, dropped) = (info(Kind::Selector, 1, 0, 1), machine.int(1000), machine.int(2000));
        let pair = machine.allocate(&[machine.pair, dropped, kept]) + 1;
        let selector = machine.allocate(&[second, 0, pair]);
        machine.push(machine.frame, selector);
        machine.collect(Extent::Minor);
        assert_eq!((field(machine.top(), 0), machine.live_bytes()), (1000, 16));

        let selector = machine.capability.registers.hp;
        machine.allocate(&[second, 0, selector + 3 * WORD + 1, machine.pair, machine.nil, selector]);
        machine.push(machine.frame, selector);
        machine.collect(Extent::Major);
        assert!(!is_tagged(machine.top()));
    }
    with_machine(test);
}

#[test]
fn a_thunk_under_evaluation_keeps_nothing_alive() {
    unsafe fn test(machine: &mut Machine) {
        let captured = machine.int(1000);
        let thunk = machine.allocate(&[info(Kind::Thunk, 1, 0, 0), 0, captured]);
        machine.push(info(Kind::Update, 1, 0, 1), thunk);
        machine.collect(Extent::Minor);
        assert_eq!((header_of(machine.top()).kind, machine.live_bytes()), (Kind::Blackhole, 16));
    }
    with_machine(test);
}

#[test]
fn a_caf_lives_only_while_it_is_reached() {
    unsafe fn test(machine: &mut Machine) {
        let caf = static_object(&[machine.capability.program.indirection_info, machine.int(1000), 0]);
        rhc_remember(&mut machine.capability, caf);
        machine.push(machine.frame, static_object(&[machine.pair, caf, machine.nil]) + 1);
        machine.collect(Extent::Minor);
        machine.collect(Extent::Major);
        assert_eq!((field(load(caf + THUNK_RESULT), 0), machine.live_bytes()), (1000, 16));
        machine.capability.registers.sp += 2 * WORD;
        machine.collect(Extent::Major);
        assert_eq!(machine.live_bytes(), 0);
    }
    with_machine(test);
}

#[test]
fn writes_to_a_large_old_array_are_found_through_its_cards() {
    unsafe fn test(machine: &mut Machine) {
        const LENGTH: usize = 5000;
        let array = rhc_allocate_large(&mut machine.capability, ARRAY_PAYLOAD + (LENGTH + 5) * WORD, WORD);
        let element = |index: usize| array + ARRAY_PAYLOAD + index * WORD;
        for (offset, word) in [(0, info(Kind::Array, 0, 0, 0)), (CLEAN, 0), (ARRAY_LENGTH, LENGTH)] {
            store(array + offset, word);
        }
        (0..LENGTH).for_each(|index| store(element(index), machine.nil));
        machine.push(machine.frame, array);
        for index in (0..LENGTH).step_by(499) {
            machine.collect(Extent::Minor);
            store(element(index), machine.int(1000 + index));
            ((cards(array).start + (index >> CARD_BITS)) as *mut u8).write(1);
            assert_eq!(load(array + CLEAN), 1);
            rhc_remember(&mut machine.capability, array);
        }
        machine.collect(Extent::Minor);
        (0..LENGTH).step_by(499).for_each(|index| assert_eq!(field(load(element(index)), 0), 1000 + index));
        machine.capability.registers.sp += 2 * WORD;
        machine.collect(Extent::Major);
        assert_eq!(machine.live_bytes(), 0);
    }
    with_machine(test);
}
