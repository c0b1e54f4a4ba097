//! Checks bytecode by following what each slot holds: nothing is read that was not written or that a collection may
//! have moved, frames name only pointers, and all that is allocated has been reserved.

use crate::{Block, Class, Frame, Operand, Procedure, Program, Slot, Step};
use rhc_abi::object::payload_offset;
use rhc_abi::{Kind, WORD};

type Contents = Vec<Option<Class>>;

pub fn lint(program: &Program) -> Result<(), String> {
    program.procedures.iter().try_for_each(|it| procedure(it).map_err(|fault| format!("{fault}, in\n{it}")))
}

fn procedure(Procedure { header, slots, blocks, .. }: &Procedure) -> Result<(), String> {
    if header.kind == Kind::Function && !matches!(blocks[0].steps.first(), Some(Step::Reserve { .. })) {
        return Err("a function does not start with a reservation".into());
    }
    if !(0..).zip(&blocks[0].params).all(|(number, param)| param.number == number) {
        return Err("the parameters are not in the first slots".into());
    }
    let mut on_entry: Vec<Option<Contents>> = vec![None; blocks.len()];
    write(on_entry[0].insert(vec![None; *slots as usize]), blocks[0].params.iter().collect())?;
    let mut waiting = std::collections::BTreeSet::from([0]);
    while let Some(index) = waiting.pop_first() {
        let mut contents = on_entry[index].clone().unwrap_or_default();
        block(&blocks[index], &mut contents).map_err(|fault| format!("{fault}, at L{index}"))?;
        for &target in blocks[index].exit.targets() {
            let known = on_entry.get_mut(target).ok_or(format!("there is no L{target}"))?;
            let common = |known: &Contents| known.iter().zip(&contents).map(|(a, b)| a.filter(|_| a == b)).collect();
            let common = Some(known.as_ref().map_or(contents.clone(), common));
            waiting.extend((common != *known).then_some(target));
            *known = common;
        }
    }
    Ok(())
}

fn block(block: &Block, contents: &mut Contents) -> Result<(), String> {
    let mut reserved = 0;
    for step in &block.steps {
        read(contents, step.operands())?;
        match step {
            Step::Evaluate { frame, .. } | Step::Call { frame, .. } => reserved = keep(contents, frame).map(|()| 0)?,
            Step::Reserve { bytes, frame } => reserved = keep(contents, frame).map(|()| *bytes)?,
            Step::Allocate { tag, payload, .. } => {
                let bytes = payload_offset(*tag) + payload.len() * WORD;
                reserved = reserved.checked_sub(bytes).ok_or(format!("nothing is reserved for `{step}`"))?;
            }
            _ => {}
        }
        write(contents, step.results())?;
    }
    read(contents, block.exit.operands())
}

fn holds(contents: &Contents, slot: Slot) -> Result<(), String> {
    let is_there = contents.get(slot.number as usize) == Some(&Some(slot.class));
    if is_there { Ok(()) } else { Err(format!("{slot} has no value")) }
}

fn read(contents: &Contents, operands: Vec<&Operand>) -> Result<(), String> {
    operands.into_iter().filter_map(|operand| operand.slot()).try_for_each(|slot| holds(contents, slot))
}

fn write(contents: &mut Contents, slots: Vec<&Slot>) -> Result<(), String> {
    for slot in slots {
        *contents.get_mut(slot.number as usize).ok_or(format!("{slot} is beyond the last slot"))? = Some(slot.class);
    }
    Ok(())
}

fn keep(contents: &mut Contents, Frame { size, pointers }: &Frame) -> Result<(), String> {
    pointers.iter().try_for_each(|&number| holds(contents, Slot { number, class: Class::Pointer }))?;
    for (number, held) in (0..).zip(contents) {
        held.take_if(|class| number >= *size || *class == Class::Pointer && pointers.binary_search(&number).is_err());
    }
    Ok(())
}
