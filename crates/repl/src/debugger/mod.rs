//! The debugger: running at a pace, stopping, and going on. See Note [A breakpoint is ordinary code].

mod breakpoints;
mod listing;
mod values;

use crate::context::{Defined, Text};
use crate::machine::{Done, Handle, refuse};
use crate::reader::Lines;
use crate::statement::Pending;
use crate::{Repl, say};
use breakpoints::Breakpoint;
use rhc_driver::Loaded;
use rhc_span::Module;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

/// What a site's flag tells it to do.
const PASS: u8 = 0;
const STOP: u8 = 1;
const RECORD: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Run,
    Trace,
    Step,
    StepLocal,
    StepModule,
}

#[derive(Clone)]
struct Site {
    module: Rc<Loaded>,
    index: usize,
}

/// A statement that has stopped.
struct Stop {
    pending: Pending,
    suspension: Handle,
    /// Where it is, and then where it has been. An exception has no site.
    visits: Vec<Option<Site>>,
    /// Which visit's variables are in scope.
    depth: usize,
    /// The module that declares them.
    variables: Option<Module>,
    /// The prompt's definitions from before the stop.
    outer: Vec<Defined>,
}

#[derive(Default)]
pub struct Debugger {
    breakpoints: Vec<Breakpoint>,
    breakpoints_made: usize,
    thunks_named: usize,
    /// The innermost last.
    stops: Vec<Stop>,
}

impl Debugger {
    /// The definitions that will be in scope again when their statements go on.
    pub fn hidden(&self) -> impl Iterator<Item = &Defined> {
        self.stops.iter().flat_map(|stop| &stop.outer)
    }

    pub fn pending(&self) -> impl Iterator<Item = Module> {
        self.stops.iter().map(|stop| stop.pending.module)
    }
}

impl Site {
    fn details(&self) -> &rhc_types::Breakpoint {
        &self.module.breakpoints()[self.index]
    }

    fn place(&self) -> String {
        self.module.source.describe(self.details().span)
    }

    fn path(&self, between: &str) -> String {
        self.details().path.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(between)
    }
}

fn place(visit: &Option<Site>) -> String {
    visit.as_ref().map_or("<unknown>".into(), Site::place)
}

impl Stop {
    fn describe(&self) -> String {
        match &self.visits[0] {
            Some(site) => format!("Stopped in {}.{}, {}", site.module.module, site.path("."), site.place()),
            None => "Stopped in <exception thrown>, <unknown>".into(),
        }
    }
}

fn number_or(argument: &str, default: usize) -> Done<usize> {
    if argument.is_empty() { Ok(default) } else { argument.parse().or(refuse(format!("`{argument}` is not a number"))) }
}

impl Repl<'_> {
    fn current_stop(&mut self) -> Done<&mut Stop> {
        self.debugger.stops.last_mut().map_or(refuse("no statement is stopped at a breakpoint"), Ok)
    }

    /// Sets every site's flag.
    pub fn prepare_to_run(&mut self, pace: Pace) -> Done {
        let here = self.debugger.stops.last().and_then(|stop| stop.visits[0].as_ref());
        for module in self.session.modules() {
            let here = here.filter(|here| Rc::ptr_eq(&here.module, module));
            for (index, flag) in module.flags.iter().enumerate() {
                let is_local = |here: &Site| module.breakpoints()[index].path[0] == here.details().path[0];
                let action = match pace {
                    Pace::Run => PASS,
                    Pace::Step => STOP,
                    Pace::StepModule if here.is_some() => STOP,
                    Pace::StepLocal if here.is_some_and(is_local) => STOP,
                    _ => RECORD,
                };
                flag.store(action, Relaxed);
            }
        }
        for Breakpoint { site, .. } in self.debugger.breakpoints.iter().filter(|breakpoint| breakpoint.is_enabled) {
            site.module.flags[site.index].store(STOP, Relaxed);
        }
        let flags = &self.session.flags.prompt;
        Ok(self.machine.configure(flags.history_size, flags.stops_on_error, flags.stops_on_exception)?)
    }

    pub fn stop(&mut self, pending: Pending, suspension: Handle, addresses: &[u64]) -> Done {
        let site = |&address: &u64| {
            self.session.modules().iter().find_map(|module| {
                let index = (address as usize).checked_sub(module.flags.as_ptr().addr())?;
                (index < module.flags.len()).then(|| Site { module: module.clone(), index })
            })
        };
        let (visits, outer) = (addresses.iter().map(site).collect(), self.context.defined.clone());
        let stop = Stop { pending, suspension, visits, depth: 0, variables: None, outer };
        say(stop.describe());
        self.debugger.stops.push(stop);
        let variables = self.bind_stop()?;
        self.show_variables(&variables)?;
        self.run_lines(Lines::of_text(&self.settings.on_stop.clone()))
    }

    /// Starts `argument`, or with none goes on from the stop.
    pub fn go(&mut self, argument: &str, pace: Pace) -> Done {
        if argument.is_empty() { self.resume(pace) } else { self.evaluate(&Text::argument(argument), pace) }
    }

    fn leave_stop(&mut self) -> Done<Stop> {
        self.context.defined = std::mem::take(&mut self.current_stop()?.outer);
        Ok(self.debugger.stops.pop().expect("there is a current stop"))
    }

    pub fn resume(&mut self, pace: Pace) -> Done {
        self.prepare_to_run(pace)?;
        let stop = self.leave_stop()?;
        let outcome = self.machine.resume(stop.suspension)?;
        self.conclude(stop.pending, outcome)
    }

    pub fn abandon(&mut self) -> Done {
        let stop = self.leave_stop()?;
        Ok(self.machine.abandon(stop.suspension)?)
    }

    /// Before loading, after which the sites may be others.
    pub fn reset_debugger(&mut self) -> Done {
        while !self.debugger.stops.is_empty() {
            self.abandon()?;
        }
        self.debugger.breakpoints.clear();
        self.prepare_to_run(Pace::Run)
    }

    /// `:back` and `:forward`.
    pub fn travel(&mut self, argument: &str, direction: isize) -> Done {
        let (steps, stop) = (number_or(argument, 1)?, self.current_stop()?);
        let depth = stop.depth.checked_add_signed(direction.saturating_mul(steps as isize));
        let Some(depth) = depth.filter(|&depth| depth < stop.visits.len()) else {
            return refuse("the history does not go that far");
        };
        stop.depth = depth;
        say(format!(
            "{} {}",
            if depth == 0 { "Stopped at" } else { "Logged breakpoint at" },
            place(&stop.visits[depth])
        ));
        let variables = self.bind_stop()?;
        self.show_declarations(&variables)
    }

    pub fn show_history(&mut self, argument: &str) -> Done {
        let (most, history) = (number_or(argument, 20)?, &self.current_stop()?.visits[1..]);
        if history.is_empty() {
            say("Empty history. Perhaps you forgot to use :trace?");
            return Ok(());
        }
        for (steps, visit) in (1..).zip(history.iter().take(most)) {
            let name = visit.as_ref().map(|site| site.path(":")).unwrap_or_default();
            say(format!("-{steps:<3}: {} ({})", listing::emphasised(&name), place(visit)));
        }
        say(if history.len() > most { "..." } else { "<end of history>" });
        Ok(())
    }

    pub fn show_stops(&self) {
        self.debugger.stops.iter().for_each(|it| say(format!("--> {}\n  {}", it.pending.text.typed(), it.describe())));
    }

    /// What comes before the prompt while a statement is stopped.
    pub fn stop_label(&self) -> String {
        let Some((stop, outer)) = self.debugger.stops.split_last() else { return String::new() };
        let depth = if stop.depth > 0 { format!("-{}: ", stop.depth) } else { String::new() };
        format!("{}[{depth}{}] ", if outer.is_empty() { "" } else { "... " }, place(&stop.visits[stop.depth]))
    }
}
