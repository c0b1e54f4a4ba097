//! Writes a function twice: as it is called, and as it is resumed. See Note [Calls that can be suspended].

use crate::liveness::Liveness;
use crate::syntax::{Function, Label, Local, Statement};
use rustc_hash::FxHashSet;
use std::fmt::Write;

/// The words of the engine's stack that a call takes besides its variables, with those of `force` or `apply` around it.
const FRAME_WORDS: usize = 36;
/// Less than a tank of fuel, so that every function can start.
const GREATEST_COST: usize = 5000;
/// An engine's parser recurses, on whatever stack is left when a function is first called.
const DEEPEST_NESTING: usize = 100;

struct Printer<'p> {
    function: &'p Function,
    liveness: &'p Liveness,
    out: &'p mut String,
    is_resuming: bool,
    /// If so, both copies are wholly flat.
    is_too_deep: bool,
    /// The labels that have become cases of the resuming copy's switch, and those of them that something jumps to.
    flattened: FxHashSet<Label>,
    targeted: FxHashSet<Label>,
    next_label: Label,
    is_reachable: bool,
}

macro_rules! put {
    ($printer:ident, $($format:tt)*) => {{ _ = write!($printer.out, $($format)*); }};
}

pub fn function(function: &Function, out: &mut String) {
    let (liveness, (flattened, targeted)) = (&Liveness::of(function), Default::default());
    let (next_label, is_too_deep) =
        (function.labels, function.body.iter().any(|it| it.is_deeper_than(DEEPEST_NESTING)));
    let mut printer = Printer {
        function,
        liveness,
        out,
        is_resuming: false,
        is_too_deep,
        flattened,
        targeted,
        next_label,
        is_reachable: false,
    };
    printer.called();
    if !liveness.sites.is_empty() {
        printer.is_resuming = true;
        printer.targeted.clear();
        printer.resumed();
    }
}

fn each_after_comma<'l>(locals: impl IntoIterator<Item = &'l Local>) -> String {
    locals.into_iter().map(|local| format!(",{local}")).collect()
}

impl Printer<'_> {
    fn params(&self, void: impl Fn(usize) -> String) -> String {
        let params = self.function.params.iter().enumerate();
        params
            .map(|(index, param)| param.map_or_else(|| void(index), |it| it.to_string()))
            .collect::<Vec<_>>()
            .join(",")
    }

    fn called(&mut self) {
        let Function { name, body, makes_calls, has_again, .. } = self.function;
        let (params, arguments) = (self.params(|index| format!("_{index}")), self.params(|_| "0".into()));
        put!(self, "function {name}({params}){{");
        if let Some(locals) = each_after_comma(&self.liveness.assigned).get(1..) {
            put!(self, "var {locals};");
        }
        if *makes_calls {
            let cost = FRAME_WORDS + 2 * self.function.params.len() + self.liveness.assigned.len();
            put!(self, "if((fuel-={})<0)return suspend({name},[{arguments}]);", cost.min(GREATEST_COST));
            if cost > GREATEST_COST {
                put!(self, "fuel-={};", cost - GREATEST_COST);
            }
        }
        if *has_again {
            put!(self, "again:for(;;){{if(--laps<0&&isDue())return suspend({name},[{arguments}]);");
        }
        if self.is_too_deep {
            put!(self, "var at=-1;go:for(;;)switch(at){{case -1:");
            self.is_reachable = true;
            self.flat(body);
            put!(self, "}}");
        } else {
            self.structured(body);
        }
        put!(self, "{}", if *has_again { "}}" } else { "}" });
    }

    fn resumed(&mut self) {
        let locals = each_after_comma(self.function.params.iter().flatten().chain(&self.liveness.assigned));
        put!(self, "function {}_resume(result){{var at=pop(){locals};switch(at){{", self.function.name);
        for (site, (result, saved)) in &self.liveness.sites {
            put!(self, "case {site}:");
            result.iter().for_each(|result| put!(self, "{result}=result;"));
            saved.iter().for_each(|local| put!(self, "{local}=pop();"));
            put!(self, "break;");
        }
        put!(self, "}}go:for(;;)switch(at){{");
        self.flat(&self.function.body);
        put!(self, "}}}}");
    }

    fn structured(&mut self, body: &[Statement]) {
        body.iter().for_each(|statement| self.statement(statement));
    }

    fn braced(&mut self, head: &str, body: &[Statement]) {
        put!(self, "{head}{{");
        self.structured(body);
        put!(self, "}}");
    }

    fn statement(&mut self, statement: &Statement) {
        let name = &self.function.name;
        match statement {
            Statement::Assign(local, code) => put!(self, "{local}={code};"),
            Statement::Effect(code) => put!(self, "{code};"),
            Statement::Suspend { site, test, .. } => {
                let saved = each_after_comma(&self.liveness.sites[site].1);
                put!(self, "if({test})return save({name}_resume,{site}{saved});");
            }
            Statement::Return(code) => put!(self, "return {code};"),
            Statement::Again if self.is_resuming => {
                let arguments = self.params(|_| "0".into());
                put!(self, "return {name}({arguments});");
            }
            Statement::Again => put!(self, "continue again;"),
            Statement::Break(label) | Statement::Continue(label) if self.flattened.contains(label) => self.go(*label),
            Statement::Break(label) => put!(self, "break l{label};"),
            Statement::Continue(label) => put!(self, "continue l{label};"),
            Statement::Block(label, body) => self.braced(&format!("l{label}:"), body),
            Statement::Loop(label, body) => self.braced(&format!("l{label}:for(;;)"), body),
            Statement::If(test, body) => self.braced(&format!("if({test})"), body),
            Statement::Switch(subject, cases) => {
                put!(self, "switch({subject}){{");
                for (value, body) in cases {
                    put!(self, "case {value}:");
                    self.structured(body);
                }
                put!(self, "}}");
            }
        }
    }

    fn go(&mut self, label: Label) {
        self.targeted.insert(label);
        put!(self, "at={label};continue go;");
    }

    fn arrive(&mut self, label: Label) {
        if self.targeted.contains(&label) {
            self.is_reachable = true;
            put!(self, "case {label}:");
        }
    }

    fn fresh_labels(&mut self, count: usize) -> Label {
        self.next_label += count as Label;
        self.next_label - count as Label
    }

    /// Leaves out what no resumed call can reach.
    fn flat(&mut self, body: &[Statement]) {
        rhc_span::with_stack(|| body.iter().for_each(|statement| self.flatten(statement)));
        self.is_reachable = false;
    }

    fn flatten(&mut self, statement: &Statement) {
        match statement {
            Statement::Block(label, body) if self.is_too_deep || statement.can_suspend() => {
                self.flattened.insert(*label);
                self.flat(body);
                self.arrive(*label);
            }
            // A loop that is only ever suspended at its head stays a loop.
            Statement::Loop(_, body)
                if let [Statement::Suspend { site, result: None, .. }, rest @ ..] = &body[..]
                    && !self.is_too_deep
                    && !rest.iter().any(Statement::can_suspend) =>
            {
                put!(self, "case {site}:");
                self.statement(statement);
                self.is_reachable = false;
            }
            Statement::Loop(label, body) => {
                self.flattened.insert(*label);
                self.targeted.insert(*label);
                self.arrive(*label);
                self.flat(body);
            }
            Statement::If(test, body) if self.is_too_deep || statement.can_suspend() => {
                let after = self.fresh_labels(1);
                if self.is_reachable {
                    put!(self, "if(!({test})){{");
                    self.go(after);
                    put!(self, "}}");
                }
                self.flat(body);
                self.arrive(after);
            }
            Statement::Switch(subject, cases) if self.is_too_deep || statement.can_suspend() => {
                let after = self.fresh_labels(cases.len() + 1);
                if std::mem::take(&mut self.is_reachable) {
                    put!(self, "switch({subject}){{");
                    for (label, (value, _)) in (after + 1..).zip(cases) {
                        put!(self, "case {value}:");
                        self.go(label);
                    }
                    put!(self, "}}");
                    self.go(after);
                }
                for (label, (_, body)) in (after + 1..).zip(cases) {
                    self.arrive(label);
                    self.flat(body);
                }
                self.arrive(after);
            }
            _ => {
                if self.is_reachable {
                    self.statement(statement);
                }
                if let Statement::Suspend { site, .. } = statement {
                    self.targeted.insert(*site);
                    self.arrive(*site);
                }
            }
        }
    }
}
