//! Seeded, well-typed programs that always end. Some of their values are errors, so they also test laziness.

mod forms;

use fastrand::Rng;
use forms::{FORMS, FUNCTION_TYPES, INSTANCES, OPEN_TYPES, TYPES};
use std::fmt::Write;

/// How many lines a program prints for each of its functions.
pub const CALLS: usize = 4;

const PREAMBLE: &str = include_str!("random/preamble.hs");
const CONTEXT: &str = "forall a. (Typeable a, Weigh a) => Ty a -> a";

struct Generator {
    rng: Rng,
    /// Variables in scope and their types.
    scope: Vec<(String, char)>,
    /// The functions so far: the types of their arguments and of their result.
    functions: Vec<(Vec<char>, char)>,
    names: usize,
    /// A match around this point may have said what `a` is.
    is_refined: bool,
}

fn spelling(letter: char) -> &'static str {
    TYPES.iter().find(|entry| entry.0 == letter).map_or("", |entry| entry.1)
}

fn smallest(letter: char) -> &'static [&'static str] {
    TYPES.iter().find(|entry| entry.0 == letter).map_or(&[], |entry| entry.2)
}

impl Generator {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn any_type(&mut self) -> char {
        if self.rng.bool() { 'I' } else { self.pick(TYPES).0 }
    }

    /// For a variable that may be forced.
    fn data_type(&mut self) -> char {
        std::iter::repeat_with(|| self.any_type()).find(|letter| !FUNCTION_TYPES.contains(*letter)).unwrap_or('I')
    }

    fn variable(&mut self, letter: char) -> (String, char) {
        self.names += 1;
        (format!("v{}", self.names), letter)
    }

    fn leaf(&mut self, wanted: char) -> String {
        let visible: Vec<String> = self.scope.iter().filter(|it| it.1 == wanted).map(|it| it.0.clone()).collect();
        match self.rng.u8(..100) {
            0 if !FUNCTION_TYPES.contains(wanted) => "error \"leaf\"".into(),
            ..85 if !visible.is_empty() => self.pick(&visible[visible.len().saturating_sub(4)..]),
            _ => self.pick(smallest(wanted)).into(),
        }
    }

    fn term(&mut self, wanted: char, size: usize) -> String {
        let callable: Vec<usize> =
            (0..self.functions.len()).filter(|&index| self.functions[index].1 == wanted).collect();
        let text = match self.rng.u8(..12) {
            _ if size == 0 => self.leaf(wanted),
            0 if !callable.is_empty() && self.scope.len() < 6 => {
                let index = self.pick(&callable);
                let arguments: Vec<String> =
                    self.functions[index].0.clone().iter().map(|&it| self.term(it, size / 3)).collect();
                format!("f{index} tag x {}", arguments.join(" "))
            }
            roll => {
                let letter = if roll < 6 { wanted } else { 'T' };
                let is_forced =
                    |form: &&(char, &str, &str)| FUNCTION_TYPES.contains(wanted) && form.2.contains("foldl'");
                let forms: Vec<_> = FORMS.iter().filter(|form| form.0 == letter && !is_forced(form)).collect();
                let &(_, variables, text) = self.pick(&forms);
                match forms::refines(text) {
                    true => self.refining(variables, text, wanted, size),
                    false => self.instantiate(variables, text, wanted, size),
                }
            }
        };
        format!("(({text}) :: {})", spelling(wanted))
    }

    /// Two matches might contradict each other, so the inner one gets an `a` of its own, from a local function.
    fn refining(&mut self, variables: &str, text: &str, wanted: char, size: usize) -> String {
        let (is_nested, outer) = (std::mem::replace(&mut self.is_refined, true), self.scope.clone());
        self.scope.retain(|it| !is_nested || !OPEN_TYPES.contains(it.1));
        let (term, ty) = (self.instantiate(variables, text, wanted, size), spelling(wanted));
        (self.is_refined, self.scope) = (is_nested, outer);
        if is_nested {
            format!("let {{again :: {CONTEXT} -> {ty}; again tag x = {term}}} in again tag x")
        } else {
            term
        }
    }

    fn instantiate(&mut self, variables: &str, mut text: &str, wanted: char, size: usize) -> String {
        let (u, v) = (self.data_type(), self.data_type());
        let resolve =
            |letter| [('T', wanted), ('U', u), ('V', v)].iter().find(|it| it.0 == letter).map_or(letter, |it| it.1);
        let variables: Vec<_> = variables.chars().map(|letter| self.variable(resolve(letter))).collect();
        let variable = |digit: char| variables[digit as usize - '1' as usize].clone();
        let is_hole = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        let terms = text.split('<').filter(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase())).count();
        let mut output = String::new();
        while let Some((before, rest)) = text.split_once('<') {
            output.push_str(before);
            let Some((hole, after)) = rest.split_once('>').filter(|_| is_hole(rest)) else {
                output.push('<');
                text = rest;
                continue;
            };
            text = after;
            let first = hole.chars().next().unwrap_or('I');
            if first.is_ascii_digit() {
                // Nothing can be inferred from a use under a match that refines types.
                let (name, letter) = variable(first);
                _ = write!(output, "({name} :: {})", spelling(letter));
            } else {
                let outer = self.scope.len();
                self.scope.extend(hole.chars().skip(1).map(variable));
                let size = self.rng.usize(..=(size - 1) * 2 / terms.max(2));
                output.push_str(&self.term(resolve(first), size));
                self.scope.truncate(outer);
            }
        }
        output + text
    }
}

pub fn program(seed: u64, functions: usize) -> String {
    let mut generator =
        Generator { rng: Rng::with_seed(seed), scope: vec![], functions: vec![], names: 0, is_refined: false };
    let (mut text, mut main) = (PREAMBLE.to_owned(), "\nmain :: IO ()\nmain = do\n".to_owned());
    for index in 0..functions {
        let arguments: Vec<char> = (0..generator.rng.usize(1..=5)).map(|_| generator.any_type()).collect();
        let result = generator.any_type();
        generator.scope = arguments.iter().map(|&letter| generator.variable(letter)).collect();
        let names: Vec<String> = generator.scope.iter().map(|it| it.0.clone()).collect();
        let types: Vec<String> = arguments.iter().chain([&result]).map(|&it| format!("({})", spelling(it))).collect();
        let pragma = generator.pick(&["", "", "NOINLINE", "NOINLINE", "INLINABLE"]);
        let body = generator.term(result, 30);
        _ = writeln!(
            text,
            "\nf{index} :: {CONTEXT} -> {}\nf{index} tag x {} = {body}",
            types.join(" -> "),
            names.join(" ")
        );
        if !pragma.is_empty() {
            _ = writeln!(text, "{{-# {pragma} f{index} #-}}");
        }
        generator.scope.clear();
        for call in 0..CALLS {
            let given: Vec<String> = arguments.iter().map(|&letter| generator.term(letter, 1)).collect();
            let (name, observer) = (format!("call{index}_{call}"), forms::observer(result));
            _ = writeln!(text, "{name} :: {CONTEXT} -> IO ()");
            _ = writeln!(text, "{name} tag x = report ({observer} (f{index} tag x {}))", given.join(" "));
            let (tag, letter) = generator.pick(INSTANCES);
            let value = format!("{tag} (({}) :: {})", generator.pick(smallest(letter)), spelling(letter));
            // Only the first call of each function can be specialised.
            _ = match call {
                0 => writeln!(main, "  {name} {value}"),
                _ => writeln!(main, "  case opaque (Some {value}) of Some tag x -> {name} tag x"),
            };
        }
        generator.functions.push((arguments, result));
    }
    text + &main
}
