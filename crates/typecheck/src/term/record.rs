//! Record construction, update and field access.

use super::application::Argument;
use super::{Expected, finish_pattern};
use crate::prelude::*;
use rhc_types::FieldLabel;

impl Checker<'_> {
    /// The label of each field of a constructor or pattern synonym, and whether the field is strict.
    fn labels_of(&self, constructor: Name) -> Vec<(Option<FieldLabel>, bool)> {
        match self.env.declaration(constructor) {
            Some(Declaration::DataCon(con)) => con.fields.iter().map(|field| (field.label, field.is_strict)).collect(),
            Some(Declaration::PatternSynonym(synonym)) => {
                (0..synonym.fields.len()).map(|position| (synonym.labels.get(position).copied(), false)).collect()
            }
            _ => vec![],
        }
    }

    pub(super) fn construction(
        &mut self,
        constructor: &ast::Ident,
        record: &ast::Fields<ast::Expr>,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let mut given: FxHashMap<_, _> = record.fields.iter().map(|field| (field.label.name(), &field.value)).collect();
        let (mut arguments, mut omitted) = (vec![], vec![]);
        for (label, is_strict) in self.labels_of(constructor.name()) {
            let text = label.map_or(String::new(), |label| label.text.to_string());
            arguments.push(label.and_then(|label| given.remove(&label.selector)).map(Argument::Value).unwrap_or_else(
                || {
                    omitted.push((text.clone(), is_strict));
                    Argument::Omitted(Expr::Failure { function: known::construction_error(), span: Some(span), text })
                },
            ));
        }
        if let Some(field) = record.fields.iter().find(|field| given.contains_key(&field.label.name())) {
            self.error(field.label.span, None, format!("`{constructor}` has no field `{}`", field.label));
        }
        let has_strict = omitted.iter().any(|(_, is_strict)| *is_strict);
        let names: Vec<_> = omitted
            .iter()
            .filter(|(_, is_strict)| *is_strict == has_strict)
            .map(|(text, _)| format!("`{text}`"))
            .collect();
        let names = if record.fields.is_empty() && names.iter().any(|name| name == "``") {
            "its fields".into()
        } else {
            names.join(", ")
        };
        if has_strict {
            self.error(span, 95909, format!("`{constructor}` is strict in {names}, which must be given a value"));
        } else if !omitted.is_empty() {
            self.warn("missing-fields", 20125, span, |_| format!("`{constructor}` is given no value for {names}"));
        }
        let callee = self.constructor(constructor, arguments.len());
        self.apply_callee(callee, &arguments, span, expected)
    }

    fn constructors_with(&self, selector: Name) -> Vec<Name> {
        match self.env.value(selector).as_deref() {
            Some(Value { sort: ValueSort::Field { constructors, .. }, .. }) => constructors.clone(),
            _ => vec![],
        }
    }

    /// The selector of each updated field. Among duplicates, the other fields or a type that is plain to see decide.
    fn updated_selectors(
        &mut self,
        record: &ast::Expr,
        fields: &[ast::FieldUpdate],
        span: Span,
        expected: &Expected,
    ) -> Option<Vec<Name>> {
        let choices = |field: &ast::FieldUpdate| {
            if field.candidates.is_empty() { vec![field.field.label.name()] } else { field.candidates.clone() }
        };
        if fields.iter().all(|field| field.candidates.is_empty()) {
            return Some(fields.iter().flat_map(choices).collect());
        }
        let mut record = record;
        while let ast::ExprKind::Paren(inner) = &record.kind {
            record = inner;
        }
        let annotated = match &record.kind {
            ast::ExprKind::Typed(_, signature) => {
                Some(self.check_signature(signature, None, crate::written::Place::Term).ty)
            }
            _ => None,
        };
        let parent = |selector: Name| {
            let first = *self.constructors_with(selector).first()?;
            Some(self.env.data_con(first).map_or(first, |con| con.parent))
        };
        let under = |owner| -> Option<Vec<Name>> {
            fields.iter().map(|field| choices(field).into_iter().find(|&selector| parent(selector) == owner)).collect()
        };
        let mut possible: Vec<_> =
            choices(&fields[0]).into_iter().filter_map(|selector| under(parent(selector))).collect();
        let obvious =
            expected.known().into_iter().chain(&annotated).find_map(|ty| self.data_type_of(ty.split_foralls().1));
        if let (true, Some((tycon, _))) = (possible.len() > 1, obvious) {
            possible.retain(|selectors| parent(selectors[0]) == Some(tycon.name));
        }
        match possible.len() {
            0 => self.error(span, 33238, "no type has all these fields"),
            1 => return possible.pop(),
            _ => self.error(span, 99339, "several types have these fields, and nothing here says which is meant"),
        }
        None
    }

    pub(super) fn update(
        &mut self,
        record: &ast::Expr,
        fields: &[ast::FieldUpdate],
        span: Span,
        expected: &Expected,
    ) -> Expr {
        if self.has(Extension::OverloadedRecordUpdate) {
            return self.overloaded_update(record, fields, span, expected);
        }
        let Some(selectors) = self.updated_selectors(record, fields, span, expected) else { return self.erroneous() };
        let mut names = self.constructors_with(selectors[0]);
        for (field, &selector) in fields.iter().zip(&selectors) {
            let own = self.constructors_with(selector);
            if own.is_empty() {
                self.error(field.field.label.span, 47535, format!("`{}` is not a record field", field.field.label));
                return self.erroneous();
            }
            names.retain(|name| own.contains(name));
        }
        let Some(&first) = names.first() else {
            self.error(span, 14392, "no constructor has all these fields");
            return self.erroneous();
        };
        let updated: FxHashMap<_, _> = selectors.iter().copied().zip(fields.iter().map(|field| &field.field)).collect();
        if let Some(synonym) = self.env.pattern_synonym(first) {
            return self.update_synonym(&synonym, record, &updated, span, expected);
        }
        let constructors: Vec<_> = names.iter().filter_map(|&name| self.env.data_con(name)).collect();
        let is_plain = |con: &Rc<DataCon>| {
            con.is_vanilla()
                && con.datatype_context.is_empty()
                && !con.fields.iter().any(|field| field.ty.has(Flags::FAMILY))
        };
        if !constructors.iter().all(is_plain) {
            return self.update_by_matching(&constructors, record, &updated, span, expected);
        }
        let con = &constructors[0];
        let before = self.metas_for(&con.variables);
        let mut after: Vec<Type> = vec![];
        for (position, is_fixed) in fixed_variables(&constructors, &updated).into_iter().enumerate() {
            let fresh = || self.meta(con.variables[position].kind.instantiate(&after));
            after.push(if is_fixed { before[position].clone() } else { fresh() });
        }
        self.fulfil(&con.result.instantiate(&after), expected, span);
        let subject = self.updated_record(record, &con.result.instantiate(&before), &constructors, span);
        let (mut values, mut groups) = (FxHashMap::default(), vec![]);
        for (field, written) in
            con.fields.iter().filter_map(|field| Some((field, updated.get(&field.label?.selector)?)))
        {
            let value = self.check_value(&written.value, &field.ty.instantiate(&after));
            if con.is_newtype {
                return value.value;
            }
            let local = self.local_of(value.rep);
            values.extend(field.label.map(|label| (label.selector, local)));
            groups.push(single(local, value.value));
        }
        let mut alternatives: Vec<_> = constructors.iter().map(|con| self.rebuild(con, &values)).collect();
        if self.env.layout(first).family_size as usize > constructors.len() {
            alternatives.push(unmatched(con.fields.iter().filter_map(|field| field.label), &updated));
        }
        let_in(groups, case(subject, alternatives))
    }

    fn updated_record(&mut self, record: &ast::Expr, ty: &Type, constructors: &[Rc<DataCon>], span: Span) -> Arg {
        let subject = self.check_value(record, ty);
        let may_fail = self.env.layout(constructors[0].name).family_size as usize > constructors.len();
        if may_fail { self.record_update(subject, ty, constructors, span) } else { subject }
    }

    /// The alternative that copies a constructor, with new values for some fields.
    fn rebuild(&mut self, con: &DataCon, values: &FxHashMap<Name, Local>) -> (Pattern, Expr) {
        let (mut arguments, mut fields) = (vec![], vec![]);
        for (position, field) in (0..).zip(&con.fields) {
            let local = field.label.and_then(|label| values.get(&label.selector).copied()).unwrap_or_else(|| {
                let rep = self.fixed_rep(field.rep);
                let kept = self.local_of(rep);
                fields.push((position, bind(kept)));
                kept
            });
            arguments.push(self.argument(local));
        }
        let pattern = ConPattern { constructor: self.env.layout(con.name), evidence: vec![], derived: None, fields };
        (Pattern::Con(Box::new(pattern)), apply(self.con(con.name, []), arguments))
    }

    /// Checks an update as the `case` that it stands for, so that it can change contexts and existential types.
    fn update_by_matching(
        &mut self,
        constructors: &[Rc<DataCon>],
        record: &ast::Expr,
        updated: &FxHashMap<Name, &ast::Field<ast::Expr>>,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let (first, parent) = (&constructors[0], self.env.tycon(constructors[0].parent));
        let Some(data) = parent.as_data() else { return self.erroneous() };
        let (before, after) = (self.metas_for(&parent.variables), self.metas_for(&parent.variables));
        let result = data.head.instantiate(&after);
        self.fulfil(&result, expected, span);
        let subject = self.updated_record(record, &data.head.instantiate(&before), constructors, span);
        let mut types = self.metas_for(&first.variables);
        for ((ty, universal), is_fixed) in
            types.iter_mut().zip(&first.universal).zip(fixed_variables(constructors, updated))
        {
            let Some(position) = universal.map(|position| position as usize) else { continue };
            self.unify(ty, &after[position], span);
            // Under a refinement, a type that is still unknown could not be found.
            if is_fixed
                && after[position].as_meta().is_some()
                && constructors.iter().any(|con| !con.equalities.is_empty())
            {
                self.unify(&before[position], &after[position], span);
            }
        }
        let mut values: FxHashMap<_, _> =
            updated.iter().map(|(selector, field)| (*selector, field.value.clone())).collect();
        let mut groups = vec![];
        for field in first.fields.iter().filter(|_| constructors.len() > 1) {
            if let Some(value) = field.label.and_then(|label| values.get_mut(&label.selector)) {
                let ty = field.ty.instantiate(&types);
                let (code, name) = (self.check_expr(value, &ty), self.fresh_variable(&ty, value.span));
                groups.push(single(Local(name.local_id().0), code));
                *value = ast::Expr::new(value.span, ast::ExprKind::Var(name));
            }
        }
        let alternative = |con: &Rc<DataCon>| {
            self.scoped(|this| {
                let (types, mut pattern) = this.open_constructor(con, &before, span);
                let field = |(position, field): (u32, &rhc_types::Field)| {
                    field.label.and_then(|label| values.get(&label.selector).cloned()).unwrap_or_else(|| {
                        let name = this.fresh_variable(&field.ty.instantiate(&types), span);
                        pattern.fields.push((position, bind(Local(name.local_id().0))));
                        ast::Expr::new(span, ast::ExprKind::Var(name))
                    })
                };
                let fields: Vec<_> = (0..).zip(&con.fields).map(field).collect();
                let callee = this.constructor(&ast::Ident::global(span, con.name), fields.len());
                let arguments: Vec<_> = fields.iter().map(Argument::Value).collect();
                (
                    finish_pattern(con, pattern),
                    this.apply_callee(callee, &arguments, span, &Expected::Check(result.clone())),
                )
            })
        };
        let mut alternatives: Vec<_> = constructors.iter().map(alternative).collect();
        alternatives.extend(
            (data.constructors.len() > constructors.len())
                .then(|| unmatched(first.fields.iter().filter_map(|field| field.label), updated)),
        );
        let_in(groups, case(subject, alternatives))
    }

    fn update_synonym(
        &mut self,
        synonym: &rhc_types::PatternSynonym,
        record: &ast::Expr,
        updated: &FxHashMap<Name, &ast::Field<ast::Expr>>,
        span: Span,
        expected: &Expected,
    ) -> Expr {
        let (subject, ty) = self.infer_expr(record);
        let subject = Arg { value: subject, rep: self.rep_of(&ty, span) };
        let result = Expected::Check(self.type_of(expected));
        self.scoped(|this| {
            let opened = this.open_synonym(synonym, &ty, span);
            let names: Vec<_> = opened.fields.iter().map(|ty| this.fresh_variable(ty, span)).collect();
            let kept: Vec<_> = names.iter().map(|name| ast::Expr::new(span, ast::ExprKind::Var(*name))).collect();
            let pattern =
                this.match_synonym(opened, names.iter().map(|name| bind(Local(name.local_id().0))).collect(), span);
            let value = |(label, kept)| {
                Argument::Value(updated.get(&FieldLabel::clone(label).selector).map_or(kept, |field| &field.value))
            };
            let arguments: Vec<_> = synonym.labels.iter().zip(&kept).map(value).collect();
            let callee = this.constructor(&ast::Ident::global(span, synonym.name), arguments.len());
            let rebuilt = this.apply_callee(callee, &arguments, span, &result);
            case(subject, [(pattern, rebuilt), unmatched(synonym.labels.iter().copied(), updated)])
        })
    }

    /// `r { a.b = x }` is `setField @"a" r (setField @"b" r.a x)`, with the `setField` that is in scope.
    fn overloaded_update(
        &mut self,
        record: &ast::Expr,
        fields: &[ast::FieldUpdate],
        span: Span,
        expected: &Expected,
    ) -> Expr {
        if !self.require(Extension::RebindableSyntax, span, 64649, "an overloaded update") {
            return self.erroneous();
        }
        let (mut code, mut ty) = self.infer_expr(record);
        for ast::FieldUpdate { field, path, .. } in fields {
            let labels: Vec<_> = [field.label.symbol].into_iter().chain(path.iter().copied()).collect();
            (code, ty) = self.set_field((code, ty), &labels, &field.value, span);
        }
        self.conform(code, &ty, expected, span)
    }

    fn set_field(
        &mut self,
        (record, ty): (Expr, Type),
        labels: &[Symbol],
        value: &ast::Expr,
        span: Span,
    ) -> (Expr, Type) {
        let (shared, field, result) = (self.local(), self.lifted_meta(), self.lifted_meta());
        let Some(callee) = self.rebound_callee("setField".into(), span) else { return (self.erroneous(), result) };
        let setter = Expected::Check(Type::functions([ty.clone(), field.clone()], result.clone()));
        let setter = self.apply_callee(callee, &[Argument::Known(Type::symbol(labels[0]))], span, &setter);
        let value = if labels.len() == 1 {
            self.check_expr(value, &field)
        } else {
            let inner = self.lifted_meta();
            let inner = (self.get_field(var(shared), &ty, labels[0], &inner, span), inner);
            let (changed, own) = self.set_field(inner, &labels[1..], value, span);
            self.unify(&own, &field, span);
            changed
        };
        (let_in(vec![single(shared, record)], app(setter, [var(shared), value])), result)
    }

    /// `record.label`
    pub(super) fn get_field(&mut self, record: Expr, ty: &Type, label: Symbol, field: &Type, span: Span) -> Expr {
        let callee = self.syntax_callee(known::get_field(), span);
        let getter = Expected::Check(Type::function(ty.clone(), field.clone()));
        app(self.apply_callee(callee, &[Argument::Known(Type::symbol(label))], span, &getter), [record])
    }

    /// `(.a.b)`
    pub(super) fn projection(&mut self, labels: &[Symbol], span: Span, expected: &Expected) -> Expr {
        let types: Vec<_> = (0..=labels.len()).map(|_| self.lifted_meta()).collect();
        self.fulfil(&Type::function(types[0].clone(), types[labels.len()].clone()), expected, span);
        let subject = self.local();
        let step =
            |record, (label, types): (&Symbol, &[Type])| self.get_field(record, &types[0], *label, &types[1], span);
        lambda([subject], labels.iter().zip(types.windows(2)).fold(var(subject), step))
    }
}

/// For each variable of the first constructor, whether an update must leave it as it is.
fn fixed_variables<T>(constructors: &[Rc<DataCon>], updated: &FxHashMap<Name, T>) -> Vec<bool> {
    let own = |con: &DataCon| {
        let kept =
            con.fields.iter().filter(|field| !field.label.is_some_and(|label| updated.contains_key(&label.selector)));
        let types: Vec<_> = kept.map(|field| &field.ty).collect();
        (0..con.variables.len() as u32)
            .rev()
            .map(|index| types.iter().any(|ty| ty.mentions_bound(index)))
            .collect::<Vec<_>>()
    };
    let first = &constructors[0];
    let mut fixed = own(first);
    for other in &constructors[1..] {
        let parameters: Vec<_> =
            other.universal.iter().zip(own(other)).filter(|(_, is_fixed)| *is_fixed).map(|(p, _)| *p).collect();
        for (is_fixed, universal) in fixed.iter_mut().zip(&first.universal) {
            *is_fixed |= parameters.contains(universal) || !other.is_vanilla();
        }
    }
    for position in (0..fixed.len()).rev() {
        for earlier in 0..position {
            fixed[earlier] |=
                fixed[position] && first.variables[position].kind.mentions_bound((position - 1 - earlier) as u32);
        }
    }
    fixed
}

/// The alternative for a value that lacks the updated fields.
fn unmatched<T>(mut labels: impl Iterator<Item = FieldLabel>, updated: &FxHashMap<Name, T>) -> (Pattern, Expr) {
    let text = labels
        .find(|label| updated.contains_key(&label.selector))
        .map_or(String::new(), |label| label.text.to_string());
    (Pattern::Wildcard, Expr::Failure { function: known::selector_error(), span: None, text })
}
