//! The variables of a stop, and showing values without evaluating them.

use crate::context::{Defined, Text};
use crate::generated::value;
use crate::machine::{Done, Handle, Probe};
use crate::{Repl, say};
use rhc_driver::View;
use rhc_rename::Exports;
use rhc_span::{Module, Name, Namespace, Symbol};
use rhc_typecheck::Showing;
use rhc_types::Interface;
use std::sync::Arc;

type Variables = Vec<(Symbol, Handle)>;

impl Repl<'_> {
    /// Lets `look` read the heap, and brings the variables that it declares into scope. Gives their module too.
    fn probe<T>(&mut self, look: impl FnOnce(&mut View, &mut Probe) -> (T, Interface, Variables)) -> Done<(T, Module)> {
        let (mut draft, mut probe) = (self.draft(&Text::argument(""), Vec::new()), Probe::new(self.machine));
        // A value may come from a module that is not in scope.
        draft.seen.extend(self.session.modules().iter().map(|loaded| loaded.module));
        let module = draft.module;
        let (result, interface, variables) = self.session.inspect(draft, |view| look(view, &mut probe))?;
        probe.finish(&variables.iter().map(|&(_, handle)| handle).collect::<Vec<_>>())?;
        if !variables.is_empty() {
            self.session.declare(module, &interface);
            variables.iter().try_for_each(|&(symbol, handle)| self.machine.0.bind(value(module, symbol), handle))?;
            let exports = Arc::new(Exports::of_variables(variables.iter().map(|&(symbol, _)| value(module, symbol))));
            let is_only_variables = interface.declarations.len() == variables.len();
            self.context.define(Defined { module, exports, is_only_variables });
        }
        Ok((result, module))
    }

    /// Brings the variables of the current visit into scope, in the place of the last visit's.
    pub(super) fn bind_stop(&mut self) -> Done<Vec<Name>> {
        let machine = self.machine;
        let stop = self.current_stop()?;
        let (site, handles) = (stop.visits[stop.depth].clone(), machine.variables(stop.suspension, stop.depth)?);
        let old = stop.variables.take();
        for defined in self.context.defined.iter_mut().filter(|defined| Some(defined.module) == old) {
            defined.exports = Arc::default();
        }
        let symbols = match &site {
            Some(site) => ["_result".into()].into_iter().chain(site.details().names.iter().copied()).collect(),
            None => vec![Symbol::new("_exception")],
        };
        let ((), module) = self.probe(|view, probe| {
            let interface = match &site {
                Some(site) => view.inspector.declare_breakpoint(site.details(), &handles, probe),
                None => view.inspector.declare_exception(handles[0], probe),
            };
            ((), interface, symbols.iter().copied().zip(handles).collect())
        })?;
        self.current_stop()?.variables = Some(module);
        Ok(symbols.into_iter().map(|symbol| value(module, symbol)).collect())
    }

    /// A variable's signature and its value.
    fn describe_value(&mut self, name: Name, showing: Showing) -> Done<(String, String)> {
        self.session.link(name.module())?;
        let handle = self.machine.0.stable_pointer(name)?;
        let ((signature, text, thunks), _) = self.probe(|view, probe| {
            probe.adopt(handle);
            let (text, interface, thunks) = view.inspector.show_value((name, handle), probe, showing);
            ((view.inspector.signature(name).unwrap_or_default(), text, thunks.len()), interface, thunks)
        })?;
        self.debugger.thunks_named += thunks;
        Ok((signature, text))
    }

    pub(super) fn show_variables(&mut self, names: &[Name]) -> Done {
        for &name in names {
            let (signature, value) = self.describe_value(name, Showing::Plainly)?;
            say(format!("{signature} = {value}"));
        }
        Ok(())
    }

    pub fn show_bindings(&mut self) -> Done {
        self.context.bindings().into_iter().try_for_each(|name| match name.namespace() {
            Namespace::Value => self.show_variables(&[name]),
            _ => self.show_declarations(&[name]),
        })
    }

    pub fn print_values(&mut self, argument: &str) -> Done {
        let mut words = argument.split_whitespace();
        words.try_for_each(|word| self.show_values(word, Showing::NamingThunks(self.debugger.thunks_named + 1)))
    }

    pub fn show_values(&mut self, argument: &str, showing: Showing) -> Done {
        for word in argument.split_whitespace() {
            let name = self.variable(word)?;
            say(format!("{word} = {}", self.describe_value(name, showing)?.1));
            // What has been evaluated may reveal more of the variables' types.
            if showing == Showing::Evaluating && self.current_stop().is_ok_and(|it| it.variables == Some(name.module()))
            {
                self.bind_stop()?;
            }
        }
        Ok(())
    }
}
