//! Turns bytecode into the words that the interpreter runs. See Note [Threaded code].

mod image;

use crate::interpreter::{ARGUMENT_REGISTERS, MOST_FILLED, handler};
use crate::{BlockId, Call, Class, Constant, Contents, Data, Exit, Frame, Operand, Procedure, Program, Slot, Step};
use image::{Image, Section, Word};
use rhc_abi::capability::{FLOAT_REGISTERS, OVERFLOW_WORDS, SMALL_FRAME, WORD_REGISTERS};
use rhc_abi::info::{ABSOLUTE_REFERENCE, HAS_REFERENCE};
use rhc_abi::object::{function_tag, payload_offset};
use rhc_abi::{Header, Kind, WORD};
use rhc_cmm::{Convention, Info, Label, Location, Type};
use rustc_hash::FxHashMap;

/// What a procedure may push besides its slots: an update frame, a return address, and the collector's frame.
const STACK_OVERHEAD: usize = 5 * WORD;
/// A table of targets may have this many entries for each case.
const SPARSEST_TABLE: usize = 3;

/// A relocatable object for the loader. Fails if the program is past one of the machine's limits.
pub fn assemble(program: &Program) -> Result<Vec<u8>, String> {
    let mut assembler = Assembler::default();
    program.data.iter().for_each(|data| assembler.data(data));
    for procedure in &program.procedures {
        assembler.procedure(procedure).map_err(|fault| format!("{fault}, in {}", procedure.label))?;
    }
    assembler.image.object().map_err(|fault| fault.to_string())
}

/// A handler's name, and its number of operands if it has a form for each.
type Handler = (&'static str, Option<usize>);

#[derive(Default)]
struct Assembler<'p> {
    image: Image,
    handlers: FxHashMap<Handler, Label>,
    /// The position of each constant's cell.
    cells: FxHashMap<Constant, usize>,
    /// The words of this procedure that are to hold the addresses of blocks.
    jumps: Vec<(usize, BlockId)>,
    points: Vec<ReturnPoint<'p>>,
}

/// It is placed after its procedure.
struct ReturnPoint<'p> {
    /// The word that is to hold its address, which is the last of its instruction.
    mention: usize,
    frame: &'p Frame,
    handler: Handler,
    words: Vec<Word>,
}

/// Results as the calling convention places them.
struct Placed<T> {
    /// If so, every register has an entry.
    has_floats: bool,
    registers: Vec<Option<T>>,
    overflow: Vec<T>,
}

fn place<T: Copy>(values: impl Iterator<Item = (T, Class)>) -> Result<Placed<T>, String> {
    let (mut convention, mut words, mut floats, mut overflow) = (Convention::default(), vec![], vec![], vec![]);
    for (value, class) in values {
        match convention.assign(if class == Class::Float { Type::Double } else { Type::Word }) {
            Location::Word(_) => words.push(Some(value)),
            Location::Float(_) => floats.push(Some(value)),
            Location::Overflow(_) => overflow.push(value),
        }
    }
    let has_floats = !floats.is_empty();
    if has_floats {
        words.resize(WORD_REGISTERS, None);
        floats.resize(FLOAT_REGISTERS, None);
    }
    if overflow.len() > OVERFLOW_WORDS {
        return Err(format!("a call has more than the limit of {OVERFLOW_WORDS} arguments or results"));
    }
    Ok(Placed { has_floats, registers: [words, floats].concat(), overflow })
}

fn slot(slot: Slot) -> Word {
    Word::Bits(((u64::from(slot.number) + 1) * WORD as u64).wrapping_neg())
}

impl<'p> Assembler<'p> {
    fn data(&mut self, Data { label, contents }: &Data) {
        let (offset, words) = match contents {
            Contents::Words { tag, words } => (*tag, words.iter().map(|&word| word.into()).collect()),
            Contents::Bytes(bytes) => (0, rhc_abi::words_of(bytes).map(Word::Bits).collect()),
            Contents::Table(header) => (WORD, vec![Word::Bits(header.to_bits())]),
        };
        self.image.labels.push((*label, Section::Data, self.image.data.len() * WORD + offset));
        self.image.data.extend(words);
    }

    fn handler(&mut self, key @ (name, count): Handler) -> Label {
        *self.handlers.entry(key).or_insert_with(|| match count {
            Some(count) => handler(&format!("{name}_{count}")),
            None => handler(name),
        })
    }

    fn operand(&mut self, operand: Operand) -> Word {
        let constant = match operand {
            Operand::Slot(place) => return slot(place),
            Operand::Constant(constant) => constant,
        };
        let cell = self.cells.entry(constant).or_insert_with(|| {
            self.image.data.push(constant.into());
            self.image.data.len() - 1
        });
        Word::Within(Section::Data, *cell)
    }

    fn operands(&mut self, operands: &[Operand]) {
        for &operand in operands {
            let word = self.operand(operand);
            self.image.code.push(word);
        }
    }

    fn emit(&mut self, handler: Handler, words: &[Word]) {
        let handler = self.handler(handler);
        self.image.code.push(Word::Address(handler));
        self.image.code.extend(words);
    }

    /// An instruction whose last word is an operand.
    fn emit_reading(&mut self, name: &'static str, words: &[Word], operand: Operand) {
        self.emit((name, None), words);
        self.operands(&[operand]);
    }

    fn target(&mut self, block: BlockId) {
        self.jumps.push((self.image.code.len(), block));
        self.image.code.push(Word::Bits(0));
    }

    fn return_point(&mut self, frame: &'p Frame, handler: Handler, words: Vec<Word>) {
        self.points.push(ReturnPoint { mention: self.image.code.len(), frame, handler, words });
        self.image.code.push(Word::Bits(0));
    }

    /// An info table, and the jump at its info pointer, whose position it gives.
    fn info_table(&mut self, mut header: Header, reference: Option<Label>, handler: Handler) -> usize {
        header.flags |= reference.map_or(0, |_| (HAS_REFERENCE | ABSOLUTE_REFERENCE) as u8);
        let jump = Word::Jump(self.handler(handler));
        self.image.code.extend([reference.map_or(Word::Bits(0), Word::Address), Word::Bits(header.to_bits()), jump]);
        self.image.code.len() - 1
    }

    fn procedure(&mut self, procedure: &'p Procedure) -> Result<(), String> {
        let skipped = self.entry(procedure);
        let mut starts = Vec::with_capacity(procedure.blocks.len());
        for (index, block) in procedure.blocks.iter().enumerate() {
            starts.push(self.image.code.len());
            let steps = &block.steps[if index == 0 { skipped } else { 0 }..];
            steps.iter().try_for_each(|step| self.step(step, procedure.slots - 1))?;
            self.exit(&block.exit, index + 1)?;
        }
        self.jumps.drain(..).for_each(|(at, block)| self.image.code[at] = Word::Within(Section::Code, starts[block]));
        for ReturnPoint { mention, frame, handler, words } in std::mem::take(&mut self.points) {
            let size = frame.size as usize;
            let info = Info::frame(Kind::Return, size, frame.pointers.iter().map(|&slot| size - 1 - slot as usize))?;
            self.image.code.extend(info.bitmap.into_iter().rev().map(Word::Bits));
            let point = self.info_table(info.header, procedure.reference, handler);
            self.image.code[mention] = Word::Within(Section::Code, point);
            self.image.code.extend([((size + 1) * WORD).into(), Word::Within(Section::Code, mention + 1)]);
            self.image.code.extend(words);
        }
        Ok(())
    }

    /// Gives how many steps it has taken in.
    fn entry(&mut self, procedure: &'p Procedure) -> usize {
        let (first, arguments) = (&procedure.blocks[0], &procedure.blocks[0].params[1..]);
        let mut handler = match procedure.header.kind {
            Kind::Thunk => ("thunk", None),
            _ if arguments.len() > ARGUMENT_REGISTERS => ("function_many", None),
            _ => ("function", Some(arguments.len())),
        };
        let (need, reserves) = (procedure.slots as usize * WORD + STACK_OVERHEAD, handler.1.is_some());
        if need > SMALL_FRAME {
            let usual = self.handler(std::mem::replace(&mut handler, ("large", None)));
            self.image.code.extend([need.into(), Word::Address(usual)]);
        }
        let info = self.info_table(procedure.header, procedure.reference, handler);
        self.image.labels.push((procedure.label, Section::Code, info * WORD));
        self.take(arguments.get(ARGUMENT_REGISTERS..).unwrap_or_default());
        let Some(Step::Reserve { bytes, frame }) = first.steps.first().filter(|_| reserves) else { return 0 };
        self.reservation(*bytes, frame);
        1
    }

    fn reservation(&mut self, bytes: usize, frame: &'p Frame) {
        self.image.code.push(bytes.into());
        self.return_point(frame, ("resume", None), vec![bytes.into()]);
    }

    fn give(&mut self, overflow: &[Operand]) {
        overflow.iter().enumerate().for_each(|(position, &value)| self.emit_reading("give", &[position.into()], value));
    }

    fn take(&mut self, overflow: &[Slot]) {
        overflow.iter().enumerate().for_each(|(position, &to)| self.emit(("take", None), &[slot(to), position.into()]));
    }

    fn step(&mut self, step: &'p Step, spare: u32) -> Result<(), String> {
        match *step {
            Step::Move { to, from } => self.emit_reading("move", &[slot(to)], from),
            Step::Unpack { object, ref fields } => {
                self.emit(("unpack", Some(fields.len())), &[]);
                self.operands(&[object]);
                self.image.code.extend(fields.iter().flat_map(|&(offset, to)| [offset.into(), slot(to)]));
            }
            Step::Evaluate { to, closure, ref frame } => {
                self.emit_reading("evaluate", &[slot(to)], closure);
                self.return_point(frame, ("receive", Some(1)), vec![slot(to)]);
            }
            Step::Reserve { bytes, ref frame } => {
                self.emit(("reserve", None), &[]);
                self.reservation(bytes, frame);
            }
            Step::Foresee { to, offset } => self.emit(("foresee", None), &[slot(to), offset.into()]),
            Step::Allocate { to, info, tag, ref payload } => {
                let (name, start) = (if tag == 0 { "thunk" } else { "value" }, payload_offset(tag));
                let words =
                    [slot(to), Word::Address(info), tag.into(), start.into(), (start + payload.len() * WORD).into()];
                match payload.len() {
                    count @ ..=MOST_FILLED => self.emit((name, Some(count)), &words[..3]),
                    _ => self.emit(("object", None), &words),
                }
                self.operands(payload);
            }
            Step::Call { ref call, ref results, ref frame } => {
                self.call("call", call)?;
                let Placed { has_floats, registers, overflow } = place(results.iter().map(|&to| (to, to.class)))?;
                let handler = if has_floats { ("receive_floats", None) } else { ("receive", Some(registers.len())) };
                let unused = Slot { number: spare, class: Class::Word };
                self.return_point(frame, handler, registers.iter().map(|to| slot(to.unwrap_or(unused))).collect());
                self.take(&overflow);
            }
            Step::Index { to, object } => self.emit_reading("index", &[slot(to)], object),
            Step::Lookup { to, table, index } => self.emit_reading("lookup", &[slot(to), Word::Address(table)], index),
        }
        Ok(())
    }

    fn call(&mut self, name: &'static str, call: &Call) -> Result<(), String> {
        let values = std::iter::once(&call.function).chain(&call.arguments);
        let overflow = place(values.map(|&value| (value, Class::Word)))?.overflow;
        let arguments = &call.arguments[..call.arguments.len() - overflow.len()];
        self.give(&overflow);
        let function = self.operand(call.function);
        let generic = call.generic.map_or(Word::Bits(0), Word::Address);
        self.emit((name, Some(arguments.len())), &[function, function_tag(call.arity).into(), generic]);
        self.operands(arguments);
        Ok(())
    }

    fn exit(&mut self, exit: &Exit, next: BlockId) -> Result<(), String> {
        match *exit {
            Exit::Goto(target, _) if target == next => {}
            Exit::Goto(target, _) => {
                self.emit(("goto", None), &[]);
                self.target(target);
            }
            Exit::OnTag(pointer, ref targets) => {
                self.emit_reading("on_tag", &[], pointer);
                targets.iter().for_each(|&target| self.target(target));
            }
            Exit::OnInteger { value, ref cases, default } => self.switch(value, cases, default),
            Exit::Enter(closure) => self.emit_reading("enter", &[], closure),
            Exit::Return(ref values) => {
                let Placed { has_floats, registers, overflow } = place(values.iter().copied())?;
                self.give(&overflow);
                self.emit(if has_floats { ("return_floats", None) } else { ("return", Some(registers.len())) }, &[]);
                let unused = Operand::Constant(Constant::Word(0));
                registers.into_iter().for_each(|value| self.operands(&[value.unwrap_or(unused)]));
            }
            Exit::TailCall(ref call) => self.call("tail_call", call)?,
            Exit::Unreachable => self.emit(("unreachable", None), &[]),
        }
        Ok(())
    }

    fn switch(&mut self, value: Operand, cases: &[(i64, BlockId)], default: BlockId) {
        let range = cases.first().zip(cases.last()).map(|(first, last)| (first.0, last.0.abs_diff(first.0) as usize));
        let range = range.filter(|&(_, last)| last < SPARSEST_TABLE * cases.len());
        self.emit_reading(if range.is_some() { "on_range" } else { "on_sorted" }, &[], value);
        self.target(default);
        if let Some((first, last)) = range {
            let mut targets = vec![default; last + 1];
            cases.iter().for_each(|&(key, target)| targets[key.abs_diff(first) as usize] = target);
            self.image.code.extend([targets.len().into(), Word::Bits(first as u64)]);
            return targets.into_iter().for_each(|target| self.target(target));
        }
        self.image.code.push(cases.len().into());
        for &(key, target) in cases {
            self.image.code.push(Word::Bits(key as u64));
            self.target(target);
        }
    }
}
