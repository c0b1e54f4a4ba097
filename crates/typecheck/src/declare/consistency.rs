//! Family instances that are each valid in their own module, but meet in this one through its imports.

use crate::environment::Search;
use crate::prelude::*;
use rhc_types::InstanceHead;

impl Checker<'_> {
    /// The bundled modules agree with each other, so one side of any conflict is the program's own.
    pub fn check_imported_family_instances(&mut self) {
        let mut checked = FxHashSet::default();
        for (family, heads) in self.env.program_family_instances() {
            for head in heads {
                checked.insert(head.name);
                if let Some(error) = self.imported_conflict(family, &head, &checked) {
                    self.report(error);
                }
            }
        }
    }

    /// An instance is decoded only if the heads alone do not tell it apart from those of other modules.
    fn imported_conflict(&self, family: Name, head: &InstanceHead, checked: &FxHashSet<Name>) -> Option<Diagnostic> {
        let is_injective = self.env.tycon(family).as_family().is_some_and(|family| !family.injective.is_empty());
        let tops = if is_injective { &[][..] } else { &head.constructors };
        let mut rivals = self.env.instances_with_tops(family, tops, Search::Unifying);
        rivals.retain(|rival| rival.module() != head.name.module() && !checked.contains(rival));
        rivals.into_iter().find_map(|rival| {
            let (own, other) = (self.env.family_instance(head.name)?, self.env.family_instance(rival)?);
            let (code, problem) = if self.are_compatible(&own.equation, &other.equation) {
                self.injectivity_problem(family, &own.equation, std::slice::from_ref(&other.equation))?;
                (5175, "can give the same result, though the family is injective")
            } else {
                (34447, "overlap and disagree")
            };
            let message = format!("two imported instances of `{}` {problem}", family.symbol());
            let places = format!("they are in `{}` and `{}`", head.name.module().name(), rival.module().name());
            Some(Diagnostic::error(Span::default(), message).code(code).note(places))
        })
    }
}
