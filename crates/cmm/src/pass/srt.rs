//! Static reference tables: each info table leads the collector to the CAFs that its code may still use.
//!
//! Note [Tables share their tails]
//! In `main = do print (sum xs); print (sum ys)`, the top-level `xs` must be collected while it is
//! summed, so a return point lists only what is used from there on. Listing that in full at every
//! point would be quadratic, so a table is a static object that holds a few closures and the tables
//! of what follows. One reference needs no table, and equal tables are shared.

use crate::{BlockId, CafUses, Contents, Data, Expr, Group, Label, Part};
use rhc_abi::object::constructor_tag;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// A larger set of references is made into tables.
const LARGEST_TABLE: usize = 16;

/// The info pointer of a table with this many entries, which the runtime's Cmm defines.
fn table_info(entries: usize) -> Label {
    Label::named(&format!("stg_srt_{entries}_info"))
}

/// The definitions of those info pointers.
pub fn reference_table_source() -> String {
    let define = |entries| format!("table {} info(Constructor, {entries}, 0, 0);\n", table_info(entries));
    (2..=LARGEST_TABLE).map(define).collect()
}

pub(super) fn add_reference_tables(group: &mut Group) {
    let Some(cafs) = group.cafs.take() else { return };
    let (direct, edges) = references(group, &cafs);
    let mut has_table = Vec::with_capacity(direct.len());
    for proc in &group.procs {
        let blocks = proc.blocks.iter().enumerate();
        has_table
            .extend(blocks.map(|(index, block)| block.return_point.is_some() || (index == 0 && proc.info.is_some())));
    }
    let mut tables =
        Tables { cafs: &cafs, made: FxHashMap::default(), entries: FxHashMap::default(), data: &mut group.data };
    let mut reached: Vec<Vec<Label>> = vec![Vec::new(); direct.len()];
    let mut component_of: Vec<usize> = (0..direct.len()).collect();
    for component in rhc_span::components(direct.len(), |node| edges[node].iter().copied()) {
        let mut all = BTreeSet::new();
        for &node in &component.members {
            all.extend(direct[node].iter().chain(edges[node].iter().flat_map(|&next| &reached[component_of[next]])));
        }
        let mut all = tables.without_repeats(all);
        if all.len() > LARGEST_TABLE || component.members.iter().any(|&node| has_table[node]) {
            all = tables.combine(all).into_iter().collect();
        }
        component.members.iter().for_each(|&node| component_of[node] = component.members[0]);
        reached[component.members[0]] = all;
    }
    let mut references = component_of.iter().map(|&node| reached[node].first().copied());
    for proc in &mut group.procs {
        for (index, (block, reference)) in proc.blocks.iter_mut().zip(&mut references).enumerate() {
            let entry = proc.info.as_mut().filter(|_| index == 0);
            if let Some(info) = block.return_point.as_mut().map(|point| &mut point.info).or(entry) {
                info.reference = reference;
            }
        }
    }
}

/// For every block of the group in turn, the closures that it names and the blocks that it leads to.
fn references(group: &Group, cafs: &CafUses) -> (Vec<Vec<Label>>, Vec<Vec<usize>>) {
    let mut entries = FxHashMap::default();
    let mut count = 0;
    for proc in &group.procs {
        entries.insert(proc.label, count);
        count += proc.blocks.len();
    }
    let (mut direct, mut edges) = (Vec::with_capacity(count), Vec::with_capacity(count));
    for proc in &group.procs {
        let first = direct.len();
        for block in &proc.blocks {
            let mut closures = Vec::new();
            let mut next: Vec<usize> =
                block.exit.successors().into_iter().map(|id: BlockId| first + id.index()).collect();
            for operand in block.operands() {
                operand.visit(&mut |node| {
                    let &Expr::Address(label @ Label::Haskell(name, part), _) = node else { return };
                    if let Some(&entry) = entries.get(&label) {
                        next.push(entry);
                    } else if matches!(part, Part::Closure | Part::Info | Part::Direct) && cafs.names.contains(&name) {
                        closures.push(Label::closure(name));
                    }
                });
            }
            direct.push(closures);
            edges.push(next);
        }
    }
    (direct, edges)
}

struct Tables<'g> {
    cafs: &'g CafUses,
    made: FxHashMap<Vec<Label>, Label>,
    entries: FxHashMap<Label, Vec<Label>>,
    data: &'g mut Vec<Data>,
}

impl Tables<'_> {
    /// Leaves out what a table among `labels` already has.
    fn without_repeats(&self, mut labels: BTreeSet<Label>) -> Vec<Label> {
        let tables: Vec<_> = labels.iter().filter_map(|label| self.entries.get(label)).collect();
        tables.into_iter().flatten().for_each(|entry| _ = labels.remove(entry));
        labels.into_iter().collect()
    }

    /// One object that leads to all of `labels`.
    fn combine(&mut self, mut labels: Vec<Label>) -> Option<Label> {
        while labels.len() > 1 {
            labels = labels.chunks(LARGEST_TABLE).map(|chunk| self.table(chunk)).collect();
        }
        labels.pop()
    }

    fn table(&mut self, entries: &[Label]) -> Label {
        if let [only] = *entries {
            return only;
        }
        let label = Label::Haskell(self.cafs.owner, Part::ReferenceTable(self.made.len() as u32));
        *self.made.entry(entries.to_vec()).or_insert_with(|| {
            let words =
                std::iter::once(table_info(entries.len())).chain(entries.iter().copied()).map(Expr::from).collect();
            let contents = Contents::Words { tag: constructor_tag(0) as u8, words };
            self.entries.insert(label, entries.to_vec());
            self.data.push(Data { label, is_exported: false, contents });
            label
        })
    }
}
