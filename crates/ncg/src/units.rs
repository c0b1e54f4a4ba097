//! Decides what shares a section. The linker drops unused sections, but takes time for each, so a
//! private definition joins the section of its users if they are all in one.

use rhc_cmm::Program;
use rustc_hash::FxHashMap;

/// For each group, the index of the group whose sections hold it.
pub fn owners(program: &Program) -> Vec<usize> {
    let mut private = FxHashMap::default();
    let mut is_exported = vec![false; program.groups.len()];
    for (index, group) in program.groups.iter().enumerate() {
        let procs = group.procs.iter().map(|proc| (proc.label, proc.is_exported));
        for (label, exported) in procs.chain(group.data.iter().map(|data| (data.label, data.is_exported))) {
            is_exported[index] |= exported;
            private.extend((!exported).then_some((label, index)));
        }
    }
    let mut uses: Vec<Vec<usize>> = vec![Vec::new(); program.groups.len()];
    for (group, used) in program.groups.iter().zip(&mut uses) {
        group.for_each_label(&mut |label| used.extend(private.get(&label).filter(|&&index| !is_exported[index])));
    }
    let mut owners: Vec<Option<usize>> = vec![None; program.groups.len()];
    let mut is_shared = is_exported;
    // Users come first. The members of a cycle are kept or dropped together anyway.
    for component in rhc_span::components(uses.len(), |index| uses[index].iter().copied()).iter().rev() {
        let members = &component.members;
        let first = members.iter().find_map(|&member| owners[member]);
        let is_inherited =
            members.iter().all(|&member| !is_shared[member] && owners[member].is_none_or(|it| Some(it) == first));
        let owner = first.filter(|_| is_inherited).unwrap_or(members[0]);
        members.iter().for_each(|&member| owners[member] = Some(owner));
        for &used in members.iter().flat_map(|&member| &uses[member]) {
            is_shared[used] |= *owners[used].get_or_insert(owner) != owner;
        }
    }
    owners.into_iter().flatten().collect()
}
