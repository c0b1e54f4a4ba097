//! The Cmm that comes with the code generator: generic application, partial applications and the
//! standard thunks, one of each for every pattern of arguments.
//!
//! Note [A partial application is a function]
//! `f a b`, where `f` takes five arguments, is an ordinary closure of arity three that holds `f`, `a`
//! and `b`. Its code moves its arguments two places along, loads `a` and `b`, and jumps to `f`, which
//! may be a partial application itself. So callers and the collector have no special case for it,
//! and functions need no description of their arguments. In the profiled way it holds a cost-centre
//! stack too, just before its arity.

use rhc_abi::capability::WORD_REGISTERS;
use rhc_abi::profile::{ENTER_FUNCTION, STACK_LAST_CALLEE, STACK_LAST_CALLER};
use rhc_cmm::Label;
use rhc_prim::Rep;

/// The arguments that generic application takes at once, longest first: `p` is a pointer, `n` any
/// other word and `v` void. Every suffix of a pattern is a pattern.
pub const PATTERNS: [&str; 12] = ["ppppp", "ppppv", "pppp", "pppv", "ppp", "ppv", "pp", "pv", "nv", "p", "n", "v"];
/// The most pointers that a partial application or an application thunk holds, besides its function.
pub const MOST_HELD: usize = 5;
/// How many fields have a selector thunk.
pub const SELECTORS: usize = 16;
pub const RUBBISH: &str = "stg_rubbish_closure";
pub const STATIC_BYTES_INFO: &str = "stg_static_bytes_info";

/// The arguments that are in registers, after the closure.
const IN_REGISTERS: usize = WORD_REGISTERS - 1;

pub fn apply(pattern: &str) -> Label {
    Label::named(&format!("stg_ap_{pattern}"))
}

/// The longest pattern that the arguments start with.
pub fn pattern(args: impl Iterator<Item = Rep> + Clone) -> &'static str {
    let letters = args.map(|rep| match rep {
        _ if rep.is_pointer() => b'p',
        _ if rep.is_void() => b'v',
        _ => b'n',
    });
    let fits = |pattern: &&str| letters.clone().take(pattern.len()).eq(pattern.bytes());
    PATTERNS.into_iter().find(fits).expect("each letter is a pattern")
}

/// The procedure that applies any function to the first of these arguments, and how many it takes.
pub fn generic_application(args: impl Iterator<Item = Rep> + Clone) -> (Label, usize) {
    let pattern = pattern(args);
    (apply(pattern), pattern.len())
}

pub fn partial_info(held: &str) -> Label {
    Label::named(&format!("stg_pap_{held}_info"))
}

pub fn application_info(held: &str) -> Label {
    Label::named(&format!("stg_ap_{held}_info"))
}

pub fn selector_info(position: usize) -> Label {
    Label::named(&format!("stg_select_{position}_info"))
}

/// The text of this part of the runtime.
pub fn runtime_source(is_profiled: bool) -> String {
    let held: Vec<String> = (0..=MOST_HELD).map(|count| "p".repeat(count)).chain(["n".into()]).collect();
    let mut source = String::from(include_str!("machine.cmm"));
    source.extend(is_profiled.then_some(include_str!("profiled.cmm")));
    source.extend(PATTERNS.map(|pattern| application_procedure(pattern, is_profiled)));
    source.extend(held.iter().map(|held| partial_application(held, is_profiled)));
    source.extend(held[1..].iter().map(|held| application_thunk(held)));
    source.extend((0..SELECTORS).map(selector_thunk));
    source + &rhc_cmm::reference_table_source()
}

/// Text for each argument that is not void, from its index and its type.
fn each(pattern: &str, text: impl Fn(usize, &str) -> String) -> String {
    let stored = pattern.bytes().enumerate().filter(|&(_, letter)| letter != b'v');
    stored.map(|(index, letter)| text(index, if letter == b'p' { "ptr" } else { "word" })).collect()
}

fn arguments(pattern: &str, first: usize) -> String {
    each(pattern, |index, _| format!(", a{}", first + index))
}

/// The numbers of pointers and of other words in an object that holds a function and these arguments.
fn payload(held: &str) -> (usize, usize) {
    (1 + held.matches('p').count(), held.matches('n').count())
}

fn application_procedure(pattern: &str, is_profiled: bool) -> String {
    let profiled = |text| if is_profiled { text } else { "" };
    let save = profiled("word stack = word[Base + BASE_COST_CENTRES];");
    let resume = profiled("word[Base + BASE_COST_CENTRES] = stack;");
    let (name, count, all) = (apply(pattern), pattern.len(), arguments(pattern, 0));
    let params = each(pattern, |index, ty| format!(", {ty} a{index}"));
    let too_many: String = (1..count)
        .map(|arity| {
            let (now, later) = pattern.split_at(arity);
            let (now, rest, later) = (arguments(now, 0), apply(later), arguments(later, arity));
            format!("if (arity == {arity}) {{ f = call word[f - {arity}](f{now}); {resume} jump {rest}(f{later}); }}\n")
        })
        .collect();
    let held = pattern.trim_end_matches('v');
    let (info, words) = (partial_info(held), held.len() + 3 + usize::from(is_profiled));
    let mut stores =
        each(held, |index, ty| format!("{ty}[partial + PAYLOAD + {} * WORD_BYTES] = a{index};\n", index + 1));
    stores.extend(is_profiled.then(|| format!("word[partial + ({words} - 2) * WORD_BYTES] = stack;")));
    format!(
        "
proc {name}(ptr f{params}) {{
    {save}
    f = evaluate(f);
    {resume}
    word arity = f & TAG_MASK;
    if (arity == {count}) {{ jump word[f - {count}](f{all}); }}
    {too_many}
    if rarely (arity == TAG_MASK) {{
        word table = word[f - TAG_MASK];
        arity = u16[table - INFO_DETAIL];
        if (arity == 0) {{
            arity = word[f - TAG_MASK + (u16[table - INFO_POINTERS] + u16[table - INFO_WORDS]) * WORD_BYTES];
        }}
    }}
    ptr partial = allocate({words} * WORD_BYTES);
    word[partial] = {info};
    ptr[partial + PAYLOAD] = f;
    {stores}
    arity = arity - {count};
    word[partial + ({words} - 1) * WORD_BYTES] = arity;
    if rarely (arity > TAG_MASK) {{ arity = TAG_MASK; }}
    return (partial + arity);
}}
"
    )
}

/// See Note [A partial application is a function]. An arity bounds the words that arrive, and those
/// beyond the real arguments are moved harmlessly.
fn partial_application(held: &str, is_profiled: bool) -> String {
    let (name, count, (pointers, words)) = (partial_info(held), held.len(), payload(held));
    let incoming = "n".repeat(IN_REGISTERS);
    let params = each(&incoming, |index, ty| format!(", {ty} a{index}"));
    let loads = each(held, |index, ty| format!(", const {ty}[fields + {} * WORD_BYTES]", index + 1));
    let (all, some) = (arguments(&incoming, 0), arguments(&incoming[count..], 0));
    let extra = 1 + usize::from(is_profiled);
    let enter = match is_profiled {
        true => format!(
            "word own = const word[fields + ({count} + 1) * WORD_BYTES];
    word caller = word[Base + BASE_COST_CENTRES];
    if rarely (word[own + {STACK_LAST_CALLER}] != caller) {{ ccall {ENTER_FUNCTION}(caller, own); }}
    word[Base + BASE_COST_CENTRES] = word[own + {STACK_LAST_CALLEE}];"
        ),
        false => String::new(),
    };
    format!(
        "
unchecked proc {name} info(Function, {pointers}, {words} + {extra}, 0) (ptr partial{params}) {{
    word fields = (partial & ~TAG_MASK) + PAYLOAD;
    ptr f = const ptr[fields];
    word arity = const word[fields + ({count} + {extra}) * WORD_BYTES];
    {enter}
    if (arity + {count} <= {IN_REGISTERS}) {{ jump word[f & ~TAG_MASK](f{loads}{some}); }}
    while (arity > {IN_REGISTERS}) {{
        arity = arity - 1;
        word from = Base + BASE_OVERFLOW + (arity - {IN_REGISTERS}) * WORD_BYTES;
        word[from + {count} * WORD_BYTES] = word[from];
    }}
    jump word[f & ~TAG_MASK](f{loads}{all});
}}
"
    )
}

const THUNK_ENTRY: &str = "if rarely (StackOverflow) { jump stg_gc_enter(thunk, 0); }
    push(stg_update_frame, thunk);
    ptr first = ptr[thunk + THUNK_PAYLOAD];";

fn application_thunk(held: &str) -> String {
    let (name, count, (pointers, words), generic) = (application_info(held), held.len(), payload(held), apply(held));
    let loads = each(held, |index, ty| format!(", {ty}[thunk + THUNK_PAYLOAD + {} * WORD_BYTES]", index + 1));
    format!(
        "
unchecked proc {name} info(Thunk, {pointers}, {words}, 0) (ptr thunk) {{
    {THUNK_ENTRY}
    if ((first - {count}) & TAG_MASK) {{ jump {generic}(first{loads}); }}
    jump word[first - {count}](first{loads});
}}
"
    )
}

/// The constructor is the only one of its type, so its tag is 1.
fn selector_thunk(position: usize) -> String {
    let name = selector_info(position);
    format!(
        "
unchecked proc {name} info(Selector, 1, 0, {position}) (ptr thunk) {{
    {THUNK_ENTRY}
    first = evaluate(first);
    ptr field = ptr[first - 1 + PAYLOAD + {position} * WORD_BYTES];
    if (field & TAG_MASK) {{ return (field); }}
    jump word[field](field);
}}
"
    )
}
