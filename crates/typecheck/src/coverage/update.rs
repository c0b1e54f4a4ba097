//! Record updates, which fail on a constructor that lacks their fields unless an outer match has ruled that out.

use super::facts::{Facts, Form, MOST_GIVENS};
use super::{Coverage, Models};
use crate::constraint::Given;
use crate::prelude::*;

pub(crate) struct UpdateInfo {
    span: Span,
    /// Those that have all the fields.
    constructors: Vec<Name>,
    givens: Vec<Given>,
}

impl Checker<'_> {
    /// Marks the record of an update, which becomes the scrutinee of a `case`.
    pub fn record_update(&mut self, record: Arg, ty: &Type, constructors: &[Rc<DataCon>], span: Span) -> Arg {
        if !self.options.warns("incomplete-record-updates") {
            return record;
        }
        let (place, constructors) = (self.defer(record.value), constructors.iter().map(|con| con.name).collect());
        let givens = self.innermost_equalities(MOST_GIVENS);
        self.coverage.types.insert(place, ty.clone());
        self.coverage.updates.insert(place, UpdateInfo { span, constructors, givens });
        Arg { value: Expr::Deferred(place), ..record }
    }
}

impl Coverage<'_, '_> {
    pub(super) fn check_update(&mut self, scrutinee: &Expr, outer: &[Facts]) {
        let Expr::Deferred(place) = scrutinee else { return };
        let Some(UpdateInfo { span, constructors, givens }) = self.records.updates.get(place) else { return };
        let subject = self.subject_of(scrutinee, None);
        let mut remaining: Models = outer.iter().map(|facts| facts.inherited(givens)).collect();
        for &name in constructors {
            remaining =
                remaining.into_iter().filter_map(|facts| self.without_form(facts, subject, &Form::Con(name))).collect();
        }
        self.warn_incomplete("incomplete-record-updates", *span, &[subject], &remaining);
    }
}
