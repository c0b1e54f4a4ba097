//! The lint refuses the faults that would corrupt the heap. `tests/bytecode` and `tests/run` have what it accepts.

use rhc_abi::Kind;
use rhc_bytecode::{Block, Class, Exit, Frame, Procedure, Program, Slot, Step, lint};
use rhc_cmm::{Info, Label};

const CLOSURE: Slot = Slot { number: 0, class: Class::Pointer };
const ARGUMENT: Slot = Slot { number: 1, class: Class::Pointer };

/// The first line of the verdict on a function that reserves, allocates a box, and returns it.
fn verdict(bytes: usize, size: u32, pointers: &[u32]) -> Result<(), String> {
    let steps = vec![
        Step::Reserve { bytes, frame: Frame { size, pointers: pointers.to_vec() } },
        Step::Allocate { to: CLOSURE, info: Label::named("box"), tag: 1, payload: vec![ARGUMENT.into()] },
    ];
    let blocks = vec![Block { params: vec![CLOSURE, ARGUMENT], steps, exit: Exit::Enter(CLOSURE.into()) }];
    let header = Info::object(Kind::Function, 0, 0, 1)?.header;
    let procedure = Procedure { label: Label::named("f"), header, reference: None, slots: 3, blocks };
    lint(&Program { data: vec![], procedures: vec![procedure] }).map_err(|fault| fault.split(',').take(1).collect())
}

#[test]
fn a_frame_must_name_just_its_live_pointers() {
    assert_eq!(verdict(16, 2, &[1]), Ok(()));
    assert_eq!(verdict(16, 2, &[0]), Err("p1 has no value".into()));
    assert_eq!(verdict(16, 1, &[1]), Err("p1 has no value".into()));
    assert_eq!(verdict(16, 3, &[1, 2]), Err("p2 has no value".into()));
}

#[test]
fn an_allocation_must_be_reserved() {
    assert_eq!(verdict(8, 2, &[1]), Err("nothing is reserved for `p0 = allocate box + 1 { p1 }`".into()));
}
