//! Iterating over declarations that depend on each other, until none changes.

use crate::prelude::*;
use std::collections::VecDeque;

/// Adds the constructors that a type names.
pub(crate) fn add_constructors(ty: &Type, names: &mut Vec<Name>) {
    names.extend(ty.as_con().map(|(name, _)| name));
    with_stack(|| ty.view().for_each_child(|part, _| add_constructors(part, names)));
}

/// Each item is about one type constructor, and mentions others. `update` revises an item and says whether it changed.
/// A change is passed on only to the items that mention it, so a long cycle takes linear time. An item is changed at
/// most `limit` times.
pub(crate) fn iterate(items: &[(Name, Vec<Name>)], limit: usize, mut update: impl FnMut(usize) -> bool) {
    let mut dependents: FxHashMap<Name, Vec<usize>> = FxHashMap::default();
    for (position, (_, mentioned)) in items.iter().enumerate() {
        mentioned.iter().for_each(|&name| dependents.entry(name).or_default().push(position));
    }
    let mut changes = vec![0; items.len()];
    // A dependency can also run through something that is not an item, so the last sweep must find nothing.
    loop {
        let (mut work, mut is_waiting) = ((0..items.len()).collect::<VecDeque<_>>(), vec![true; items.len()]);
        let mut has_changed = false;
        while let Some(position) = work.pop_front() {
            is_waiting[position] = false;
            if changes[position] < limit && update(position) {
                (changes[position], has_changed) = (changes[position] + 1, true);
                let others = dependents.get(&items[position].0).into_iter().flatten();
                work.extend(others.filter(|&&other| !std::mem::replace(&mut is_waiting[other], true)));
            }
        }
        if !has_changed {
            return;
        }
    }
}
