//! The interpreter: a Cmm procedure for each kind of instruction. `interpreter.cmm` has those with one form, and
//! this file writes one for each number of operands of the others.
//!
//! Note [Threaded code]
//! An instruction is the address of its handler, followed by its words. A handler takes the instruction's address,
//! `pc`, and ends by jumping to the next one's handler. Being Cmm, it has Sp and Hp in their registers, so to call
//! native code or be called by it is one jump, with nothing to save.
//!
//! An operand is either a slot's negative distance from Sp, or the address of a cell that holds a constant. Its sign
//! masks Sp, so that fetching it takes no branch. `$n` in a handler's text is the value of operand `n`, `@n` is
//! the slot that word `n` names, `#n` is word `n` itself, and `next(n)` goes on to the instruction at word `n`.
//!
//! An info pointer, of a closure or a frame, must lead to machine code. There it is one jump to a handler, which
//! finds its words after that jump through the closure or the frame. The words of a return point are the size of its
//! frame, where to go on, and the slots for the results.

use rhc_abi::WORD;
use rhc_abi::capability::{FLOAT_REGISTERS, WORD_REGISTERS};
use rhc_cmm::Label;

pub const MOST_UNPACKED: usize = 4;
/// An object with a larger payload is filled by a loop.
pub const MOST_FILLED: usize = 6;
/// After the closure.
pub const ARGUMENT_REGISTERS: usize = WORD_REGISTERS - 1;

pub fn handler(name: &str) -> Label {
    Label::named(&format!("stg_bco_{name}"))
}

/// The Cmm text of the interpreter.
pub fn interpreter_source() -> String {
    let mut text = String::from(include_str!("interpreter.cmm"));
    text.extend((1..=MOST_UNPACKED).map(unpack));
    text.extend((0..=MOST_FILLED).flat_map(|count| [allocate("thunk", count), allocate("value", count)]));
    text.extend((0..=ARGUMENT_REGISTERS).flat_map(|count| [function(count), call(count, false), call(count, true)]));
    text.extend((0..=WORD_REGISTERS).map(|words| results(&words.to_string(), words, 0)));
    text += &results("floats", WORD_REGISTERS, FLOAT_REGISTERS);
    expand(&text)
}

/// Spells out the abbreviations. See Note [Threaded code].
fn expand(text: &str) -> String {
    let mut pieces = text.replace("next(", "\0").replace("push_frame(", "\x01");
    pieces.retain(|c| c != '\r');
    let (mut expanded, mut rest) = (String::new(), &*pieces);
    while let Some(at) = rest.find(['$', '@', '#', '\0', '\x01']) {
        let (sign, after) = (rest.as_bytes()[at], &rest[at + 1..]);
        let tail = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let offset = format!("pc + {} * WORD_BYTES", &after[..after.len() - tail.len()]);
        let word = format!("const word[{offset}]");
        expanded += &rest[..at];
        expanded += &match sign {
            b'$' => format!("word[{word} + (Sp & ({word} >> 63))]"),
            b'@' => format!("word[Sp + {word}]"),
            b'#' => word,
            0 => format!("pc = {offset}; jump word[pc](pc"),
            _ => format!("word point = {word}; Sp = Sp - word[point + WORD_BYTES]; word[Sp] = (point"),
        };
        rest = tail;
    }
    expanded + rest
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

/// Words: the object, and an offset and a slot for each field.
fn unpack(count: usize) -> String {
    let loads = each(count, |index| format!("@{} = word[object + #{}];\n", 3 + 2 * index, 2 + 2 * index));
    format!("unchecked proc stg_bco_unpack_{count}(word pc) {{ word object = $1; {loads} next({}); }}\n", 2 + 2 * count)
}

/// Words: the slot, the info pointer, the tag, and the payload.
fn allocate(kind: &str, count: usize) -> String {
    let (first, tag) = if kind == "thunk" { ("THUNK_PAYLOAD", "0") } else { ("PAYLOAD", "#3") };
    let stores = each(count, |index| format!("word[Hp + {first} + {}] = ${};\n", index * WORD, 4 + index));
    format!(
        "unchecked proc stg_bco_{kind}_{count}(word pc) {{
            word[Hp] = #2;
            {stores}
            @1 = Hp + {tag};
            Hp = Hp + {first} + {count} * WORD_BYTES;
            next({});
        }}\n",
        4 + count
    )
}

/// Words: those of a reservation.
fn function(count: usize) -> String {
    let params = each(count, |index| format!(", word a{index}"));
    let stores = each(count, |index| format!("word[Sp - {}] = a{index};\n", (index + 2) * WORD));
    format!(
        "unchecked proc stg_bco_function_{count}(word closure{params}) {{
            word pc = word[closure & ~TAG_MASK];
            word[Sp - WORD_BYTES] = closure;
            {stores}
            if rarely (gtu(Hp + #1, word[Base + BASE_HP_LIMIT]) || ltu(Sp, SpLim)) {{ jump stg_bco_pause(pc); }}
            next(3);
        }}\n"
    )
}

/// Words: the function, the tag that it should have, the generic application, the arguments, and the return point.
fn call(count: usize, is_tail: bool) -> String {
    let (name, push) =
        if is_tail { ("tail_call", String::new()) } else { ("call", format!("push_frame({});", 4 + count)) };
    let loads = each(count, |index| format!("word a{index} = ${};\n", 4 + index));
    let arguments = each(count, |index| format!(", a{index}"));
    format!(
        "unchecked proc stg_bco_{name}_{count}(word pc) {{
            word function = $1;
            word object = function - #2;
            word code = #3;
            {loads}
            {push}
            if ((object & TAG_MASK) == 0) {{ code = word[object]; }}
            jump code(function{arguments});
        }}\n"
    )
}

/// The instruction that returns values in these registers, and the return point that takes them.
fn results(name: &str, words: usize, floats: usize) -> String {
    let list = |word: fn(usize) -> String, float: fn(usize) -> String| {
        (0..words).map(word).chain((words..words + floats).map(float)).collect::<Vec<_>>()
    };
    let values =
        list(|index| format!("${}", 1 + index), |index| format!("double_from_bits(${})", 1 + index)).join(", ");
    let params = list(|index| format!("word r{index}"), |index| format!("double r{index}")).join(", ");
    let stores =
        list(|index| format!("@{} = r{index};", 3 + index), |index| format!("@{} = bits_of(r{index});", 3 + index))
            .concat();
    format!(
        "unchecked proc stg_bco_return_{name}(word pc) {{ return ({values}); }}
        unchecked proc stg_bco_receive_{name}({params}) {{
            word pc = word[Sp];
            Sp = Sp + #1;
            {stores}
            pc = #2;
            next(0);
        }}\n"
    )
}
