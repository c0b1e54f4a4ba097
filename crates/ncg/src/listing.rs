//! Listings: the one description of code and data from which both objects and assembly text are made.

use crate::machine::{Block, Condition, Exit, Op, Target};
use crate::{allocate, place, select};
use rhc_abi::WORD;
use rhc_cmm::graph::Graph;
use rhc_cmm::{BlockId, Contents, Data, Expr, Info, Label, Line, Proc};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Text,
    Data,
    ReadOnly,
}

/// A position within one listing.
#[derive(Clone, Copy, Debug)]
pub struct Mark(pub u32);

/// What a [`crate::machine::TargetId`] stands for.
#[derive(Clone, Copy, Debug)]
pub enum Reference {
    Label(Label, i32),
    Got(Label),
    Mark(Mark),
}

pub enum Item<'p> {
    /// Defines the listing's label, this many bytes after here.
    Symbol(u8),
    Mark(Mark),
    Op(Op),
    Jump(Option<Condition>, Mark),
    Word(u64),
    Bytes(&'p [u8]),
    Address(Label, i32),
    /// A word whose low half is the distance to the label from the info pointer, two words on.
    StaticReference(Label),
    /// Four bytes: the distance to the first mark from the second.
    Distance(Mark, Mark),
}

/// It starts on a word boundary.
pub struct Listing<'p> {
    pub section: Section,
    pub label: Label,
    pub is_exported: bool,
    pub items: Vec<Item<'p>>,
    pub references: Vec<Reference>,
    pub marks: u32,
    /// In the order of the code.
    pub lines: Vec<(Mark, Line)>,
}

impl<'p> Listing<'p> {
    pub fn of_data(data: &'p Data) -> Self {
        let (section, items) = match &data.contents {
            Contents::Words { tag, words } => {
                (Section::Data, std::iter::once(Item::Symbol(*tag)).chain(words.iter().map(constant)).collect())
            }
            Contents::Bytes(bytes) => (Section::ReadOnly, vec![Item::Symbol(0), Item::Bytes(bytes)]),
            Contents::Table(info) => {
                let mut items = Vec::new();
                info_table(info, &mut items);
                // A label at the very end of a section would seem to belong to the next.
                items.extend([Item::Symbol(0), Item::Op(Op::nullary(iced_x86::Code::Ud2))]);
                (Section::Text, items)
            }
        };
        let (references, marks, lines) = Default::default();
        Self { section, label: data.label, is_exported: data.is_exported, items, references, marks, lines }
    }

    pub fn of_proc(proc: &'p Proc) -> Result<Self, String> {
        let graph = Graph::of(proc);
        let mut function = select::select(proc);
        let mut blocks =
            allocate::allocate(&mut function, &graph).map_err(|fault| format!("{fault}, in {}", proc.label))?;
        let order = place::place(&mut blocks, &graph);
        let items = Vec::with_capacity(blocks.iter().map(|block| block.insts.len() + 2).sum::<usize>() + 4);
        let (label, is_exported, marks) = (proc.label, proc.is_exported, blocks.len() as u32);
        let lines = lines(proc, &graph, &order);
        let mut listing = Self { section: Section::Text, label, is_exported, items, references: vec![], marks, lines };
        proc.info.iter().for_each(|info| info_table(info, &mut listing.items));
        listing.items.push(Item::Symbol(0));
        for (position, &id) in order.iter().enumerate() {
            let point = |id: BlockId| proc.blocks.get(id.index())?.return_point.as_ref();
            point(id).into_iter().for_each(|point| info_table(&point.info, &mut listing.items));
            listing.block(id, &blocks[id.index()], order.get(position + 1).copied());
        }
        listing.pool(&function.targets, &blocks);
        Ok(listing)
    }

    fn block(&mut self, id: BlockId, block: &Block<Op>, next: Option<BlockId>) {
        self.items.push(Item::Mark(Mark(id.0)));
        self.items.extend(block.insts.iter().copied().map(Item::Op));
        let otherwise = match block.exit {
            Exit::Goto(target) => target,
            Exit::Branch(condition, [yes, no]) => {
                let (condition, taken, otherwise) =
                    if Some(yes) == next { (condition.negated(), no, yes) } else { (condition, yes, no) };
                self.items.push(Item::Jump(Some(condition), Mark(taken.0)));
                otherwise
            }
            Exit::Table(_) | Exit::Left(_) => return,
        };
        if Some(otherwise) != next {
            self.items.push(Item::Jump(None, Mark(otherwise.0)));
        }
    }

    fn mark(&mut self) -> Mark {
        self.items.push(Item::Mark(Mark(self.marks)));
        self.marks += 1;
        Mark(self.marks - 1)
    }

    /// Puts the constants and jump tables after the code.
    fn pool(&mut self, targets: &[Target], blocks: &[Block<Op>]) {
        let mut constants = FxHashMap::default();
        for target in targets {
            let reference = match *target {
                Target::Label(label, offset) => Reference::Label(label, offset),
                Target::Got(label) => Reference::Got(label),
                Target::Block(block) => Reference::Mark(Mark(block.0)),
                Target::Constant(bits) => Reference::Mark(*constants.entry(bits).or_insert_with(|| {
                    let mark = self.mark();
                    self.items.push(Item::Word(bits));
                    mark
                })),
                Target::Table(block) => {
                    let table = self.mark();
                    if let Exit::Table(cases) = &blocks[block.index()].exit {
                        self.items.extend(cases.iter().map(|case| Item::Distance(Mark(case.0), table)));
                    }
                    Reference::Mark(table)
                }
            };
            self.references.push(reference);
        }
    }
}

/// A block with no line of its own has that of a block that leads to it.
fn lines(proc: &Proc, graph: &Graph, order: &[BlockId]) -> Vec<(Mark, Line)> {
    let Some(first) = proc.blocks.iter().find_map(|block| block.line) else { return Vec::new() };
    let mut lines: Vec<Line> = Vec::with_capacity(proc.blocks.len());
    for (block, predecessors) in proc.blocks.iter().zip(&graph.predecessors) {
        let inherited = predecessors.iter().find_map(|from| lines.get(from.index())).copied();
        lines.push(block.line.or(inherited).unwrap_or(first));
    }
    let mut rows: Vec<_> = order.iter().filter_map(|id| Some((Mark(id.0), *lines.get(id.index())?))).collect();
    rows.dedup_by_key(|row| row.1);
    rows
}

/// How far a static reference is below its info pointer.
pub const REFERENCE_DISTANCE: i64 = 2 * WORD as i64;

fn info_table(info: &Info, items: &mut Vec<Item>) {
    items.extend(info.bitmap.iter().rev().copied().map(Item::Word));
    if let Some(label) = info.reference {
        items.push(Item::StaticReference(label));
    } else if !info.bitmap.is_empty() {
        items.push(Item::Word(0));
    }
    items.push(Item::Word(info.flagged_header().to_bits()));
}

fn constant(word: &Expr) -> Item<'static> {
    match *word {
        Expr::Int(n) => Item::Word(n as u64),
        Expr::Float(bits) => Item::Word(bits.into()),
        Expr::Double(bits) => Item::Word(bits),
        Expr::Address(label, offset) => Item::Address(label, offset),
        _ => Item::Word(0),
    }
}
