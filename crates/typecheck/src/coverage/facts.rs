//! What is known of the values that a match examines, and whether any value fits that.

use super::Coverage;
use crate::constraint::Given;
use crate::matching::Matcher;
use crate::prelude::*;
use rhc_types::PatternSynonym;

/// A value: an argument, an expression, or a field of another subject.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Subject(usize);

/// What a value can be matched against.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Con(Name),
    /// Unlike the others, it may match together with anything else.
    Synonym(Name),
    /// An alternative of an unboxed sum, and how many there are. An unboxed tuple is the only one of one.
    Choice(u32, u32),
    Literal(Rc<str>),
}

impl Form {
    pub fn literal(literal: &Literal) -> Self {
        Self::Literal(match literal {
            Literal::Unboxed(value, _) => value.to_string().into(),
            Literal::Integer(value) | Literal::Natural(value) => value.to_string().into(),
            Literal::String(text) => {
                format!("{:?}", text.iter().filter_map(|&code| char::from_u32(code)).collect::<String>()).into()
            }
            Literal::Float(value) => format!("{:?}", value + 0.0).into(),
            Literal::Double(value) => format!("{:?}", value + 0.0).into(),
            other => format!("{other:?}").into(),
        })
    }

    fn excludes(&self, other: &Self) -> bool {
        self != other
            && !matches!(self, Self::Synonym(_))
            && std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// An expression, as far as it is worth recognising when it occurs again.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Var(Var),
    Subject(Subject),
    Constant(Form),
    App(Vec<Key>),
}

/// What matching a constructor on a subject reveals.
struct Revealed {
    fields: Vec<Type>,
    givens: Vec<Given>,
    strict: Vec<usize>,
}

/// The subjects of one top-level binding.
#[derive(Default)]
pub(super) struct Subjects {
    types: Vec<Option<Type>>,
    /// The forms of those that are constructor applications or literals.
    evident: FxHashMap<Subject, Form>,
    named: FxHashMap<Key, Subject>,
    fields: FxHashMap<(Subject, Form, u32), Subject>,
    revealed: FxHashMap<(Subject, Name), Rc<Revealed>>,
    constructors: FxHashMap<Name, Rc<[Rc<DataCon>]>>,
}

#[derive(Clone, Default)]
pub(super) struct Knowledge {
    pub is: Vec<Form>,
    pub is_not: Rc<FxHashSet<Form>>,
    /// It has been evaluated, so it must be one of its type's constructors.
    pub is_evaluated: bool,
    /// The constructors before this one are all ruled out.
    first_possible: usize,
}

/// A description of some values.
#[derive(Clone, Default)]
pub(super) struct Facts {
    pub known: FxHashMap<Subject, Knowledge>,
    /// The type checker's for the innermost match, and then those that constructors have revealed.
    givens: Vec<Given>,
    first_revealed: usize,
}

/// How many subjects and equalities a match inherits from those around it, so that deep nesting stays linear.
const MOST_INHERITED: usize = 100;
pub(super) const MOST_GIVENS: usize = 40;

/// The most subjects that a description knows of, since it is copied at each test.
const MOST_SUBJECTS: usize = 256;

impl Facts {
    /// Past the limit, keeps the first subjects, which are the outer arguments, and the latest.
    pub fn forget_some(&mut self) {
        if self.known.len() > MOST_SUBJECTS {
            let mut subjects: Vec<_> = self.known.keys().copied().collect();
            subjects.sort_unstable_by_key(|subject| subject.0);
            let kept = MOST_SUBJECTS / 4;
            subjects[kept..subjects.len() - kept].iter().for_each(|subject| _ = self.known.remove(subject));
        }
    }

    /// What a match starts with, where the type checker had these givens.
    pub fn inherited(&self, enclosing: &[Given]) -> Self {
        let mut known = self.known.clone();
        if known.len() > MOST_INHERITED {
            let mut ages: Vec<_> = known.keys().map(|subject| std::cmp::Reverse(subject.0)).collect();
            let oldest = ages.select_nth_unstable(MOST_INHERITED - 1).1.0;
            known.retain(|subject, _| subject.0 >= oldest);
            known.shrink_to_fit();
        }
        let revealed = &self.givens[self.first_revealed.max(self.givens.len().saturating_sub(MOST_GIVENS))..];
        Self { known, givens: [enclosing, revealed].concat(), first_revealed: enclosing.len() }
    }

    fn assuming(&self, givens: &[Given]) -> Self {
        let mut facts = self.clone();
        facts.givens.extend_from_slice(givens);
        facts
    }
}

impl Subjects {
    pub fn fresh(&mut self, ty: Option<Type>) -> Subject {
        self.types.push(ty);
        Subject(self.types.len() - 1)
    }

    pub fn alias(&mut self, var: Var, subject: Subject) {
        self.named.insert(Key::Var(var), subject);
    }

    pub fn evident(&self, subject: Subject) -> Option<&Form> {
        self.evident.get(&subject)
    }
}

impl Coverage<'_, '_> {
    fn key(&self, expr: &Expr, depth: u32) -> Option<Key> {
        Some(match self.tables.expr(expr) {
            Expr::Var(var) => {
                self.subjects.named.get(&Key::Var(*var)).map_or(Key::Var(*var), |subject| Key::Subject(*subject))
            }
            Expr::Prim(PrimOp::Refine, arguments, _) => return self.key(&arguments[1].value, depth),
            Expr::Select(class, field, dictionary) => Key::App(vec![
                Key::Constant(Form::Con(class.name)),
                Key::Constant(Form::Choice(*field, 0)),
                self.key(dictionary, depth + 1)?,
            ]),
            Expr::Con(con) => Key::Constant(Form::Con(con.name)),
            Expr::Literal(literal) => Key::Constant(Form::literal(literal)),
            Expr::App(head, arguments) if depth < 4 => {
                let parts = [&**head].into_iter().chain(arguments.iter().map(|argument| &argument.value));
                Key::App(parts.map(|part| self.key(part, depth + 1)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    fn keyed(&mut self, key: Option<Key>, ty: Option<&Type>) -> Subject {
        let earlier = match &key {
            Some(Key::Subject(subject)) => {
                let own = &mut self.subjects.types[subject.0];
                *own = own.take().or(ty.cloned());
                return *subject;
            }
            key => key.as_ref().and_then(|key| self.subjects.named.get(key).copied()),
        };
        // A polymorphic variable at another type is another value.
        let fits =
            |subject: &Subject| self.subjects.types[subject.0].as_ref().zip(ty).is_none_or(|(own, ty)| own == ty);
        earlier.filter(fits).unwrap_or_else(|| {
            let subject = self.subjects.fresh(ty.cloned());
            self.subjects.named.extend(key.map(|key| (key, subject)));
            subject
        })
    }

    pub(super) fn view_of(&mut self, function: &Expr, argument: Subject) -> Subject {
        let Expr::Lambda(parameters, body) = function else {
            return self
                .keyed(self.key(function, 0).map(|function| Key::App(vec![function, Key::Subject(argument)])), None);
        };
        self.subjects.alias(Var::Local(parameters[0]), argument);
        self.subject_of(body, None)
    }

    pub(super) fn subject_of(&mut self, expr: &Expr, ty: Option<&Type>) -> Subject {
        let ty = match expr {
            Expr::Deferred(place) => self.records.types.get(place).or(ty),
            _ => ty,
        };
        let (form, arguments) = match self.tables.expr(expr) {
            Expr::Var(Var::Global(name)) if *name == known::otherwise() => (Form::Con(known::true_()), &[][..]),
            Expr::Con(con) if con.fields.is_empty() => (Form::Con(con.name), &[][..]),
            Expr::UnboxedTuple(parts) => (Form::Choice(0, 1), &parts[..]),
            Expr::App(head, arguments) => match &**head {
                Expr::Con(con) if arguments.len() == con.evidence.len() + con.fields.len() => {
                    (Form::Con(con.name), &arguments[con.evidence.len()..])
                }
                _ => return self.keyed(self.key(expr, 0), ty),
            },
            Expr::Literal(Literal::String(text)) if text.is_empty() => (Form::Con(wired::nil()), &[][..]),
            Expr::Literal(literal) => (Form::literal(literal), &[][..]),
            _ => return self.keyed(self.key(expr, 0), ty),
        };
        let subject = self.subjects.fresh(ty.cloned());
        for (position, argument) in (0..).zip(arguments) {
            let ty = self.field_type(subject, &form, position);
            let field = with_stack(|| self.subject_of(&argument.value, ty.as_ref()));
            self.subjects.fields.insert((subject, form.clone(), position), field);
        }
        self.subjects.evident.insert(subject, form);
        subject
    }

    fn field_type(&mut self, subject: Subject, form: &Form, position: u32) -> Option<Type> {
        match form {
            Form::Con(name) | Form::Synonym(name) => {
                self.reveal(subject, *name)?.fields.get(position as usize).cloned()
            }
            Form::Choice(alternative, count) => {
                let ty = self.subjects.types[subject.0].clone()?;
                let (_, parts) = ty.as_con()?;
                parts.get(parts.len() / 2 + if *count > 1 { *alternative } else { position } as usize).cloned()
            }
            _ => None,
        }
    }

    pub(super) fn field(&mut self, subject: Subject, form: &Form, position: u32) -> Subject {
        let key = (subject, form.clone(), position);
        self.subjects.fields.get(&key).copied().unwrap_or_else(|| {
            let ty = self.field_type(subject, form, position);
            let field = self.subjects.fresh(ty);
            self.subjects.fields.insert(key, field);
            field
        })
    }

    /// The data type under a type's newtypes and families, with its arguments.
    fn data_type(&mut self, ty: &Type, givens: &[Given]) -> Option<(Rc<TyCon>, Vec<Type>)> {
        self.checker.assuming(givens, |checker| {
            let mut ty = checker.rewrite(ty);
            for _ in 0..16 {
                let Some((_, inner)) = checker.unwrap_newtype(&ty) else { return checker.data_type_of(&ty) };
                ty = checker.rewrite(&inner);
            }
            None
        })
    }

    fn reveal(&mut self, subject: Subject, name: Name) -> Option<Rc<Revealed>> {
        if let Some(known) = self.subjects.revealed.get(&(subject, name)) {
            return Some(known.clone());
        }
        let revealed = match self.checker.env.declaration(name)? {
            Declaration::DataCon(con) => self.reveal_constructor(subject, &con),
            Declaration::PatternSynonym(synonym) => self.reveal_synonym(subject, &synonym),
            _ => return None,
        };
        let revealed = Rc::new(revealed);
        self.subjects.revealed.insert((subject, name), revealed.clone());
        Some(revealed)
    }

    fn equalities_among(&mut self, context: &[Type], types: &[Type]) -> Vec<Given> {
        let mut context = instantiate_all(context, types);
        context.retain(|constraint| self.checker.may_hold_equality(constraint));
        context
            .into_iter()
            .map(|constraint| Given::Holds(constraint, self.checker.proofs.add(Evidence::Unsolved)))
            .collect()
    }

    fn reveal_synonym(&mut self, subject: Subject, synonym: &PatternSynonym) -> Revealed {
        let mut matcher = Matcher::new(&self.checker.env, &synonym.variables);
        self.subjects.types[subject.0].iter().for_each(|ty| _ = matcher.one(&synonym.result, ty));
        let types = matcher.finish(|binder, kind| self.checker.skolem_at(1, binder.name, kind, Span::default()));
        Revealed {
            fields: instantiate_all(&synonym.fields, &types),
            givens: self.equalities_among(&synonym.provided, &types),
            strict: vec![],
        }
    }

    fn reveal_constructor(&mut self, subject: Subject, con: &DataCon) -> Revealed {
        let data = self.subjects.types[subject.0].clone().and_then(|ty| self.data_type(&ty, &[]));
        let (checker, parent) = (&mut *self.checker, con.parent);
        let (mut givens, parent) = (vec![], checker.env.tycon(parent));
        // If only a given says that the subject is of this type, then the arguments are whatever makes that so.
        let arguments =
            data.filter(|(tycon, _)| tycon.name == parent.name).map(|(_, arguments)| arguments).unwrap_or_else(|| {
                let arguments = checker.skolems_for(&parent.variables, Span::default());
                let own = self.subjects.types[subject.0].clone().filter(|ty| ty.as_con().is_none());
                givens.extend(
                    own.zip(parent.as_data()).map(|(ty, data)| Given::Equal(ty, data.head.instantiate(&arguments))),
                );
                arguments
            });
        let mut types = vec![];
        for (binder, universal) in con.variables.iter().zip(&con.universal) {
            let hidden = || checker.skolem_at(1, binder.name, binder.kind.instantiate(&types), Span::default());
            types.push(universal.map_or_else(hidden, |position| arguments[position as usize].clone()));
        }
        givens.extend(
            con.equalities
                .iter()
                .map(|(position, ty)| Given::Equal(arguments[*position as usize].clone(), ty.instantiate(&types))),
        );
        givens.extend(self.equalities_among(&con.context, &types));
        let strict = (0..con.fields.len()).filter(|&position| may_be_void(&con.fields[position])).collect();
        Revealed { fields: con.fields.iter().map(|field| field.ty.instantiate(&types)).collect(), givens, strict }
    }

    fn is_contradictory(&mut self, givens: &[Given]) -> bool {
        self.checker.assuming(givens, |checker| checker.solver.inert.is_contradictory())
    }

    /// The constructors that a subject may be made with, if they are known.
    pub(super) fn constructors(&mut self, facts: &Facts, subject: Subject) -> Option<Rc<[Rc<DataCon>]>> {
        let tested =
            facts.known.get(&subject).into_iter().flat_map(|knowledge| knowledge.is_not.iter()).find_map(|form| {
                match form {
                    Form::Con(name) => Some(self.checker.env.data_con(*name)?.parent),
                    _ => None,
                }
            });
        let parent =
            tested.or_else(|| Some(self.data_type(&self.subjects.types[subject.0].clone()?, &facts.givens)?.0.name))?;
        let env = &self.checker.env;
        Some(
            self.subjects
                .constructors
                .entry(parent)
                .or_insert_with(|| env.constructors_of(&env.tycon(parent)).into())
                .clone(),
        )
    }

    /// Whether a subject could be made with a constructor: its equalities can hold, and its strict fields have values.
    pub(super) fn is_possible(&mut self, facts: &Facts, subject: Subject, con: &DataCon, depth: u32) -> bool {
        if con.equalities.is_empty() && con.context.is_empty() && !con.fields.iter().any(may_be_void) {
            return true;
        }
        let Some(revealed) = self.reveal(subject, con.name) else { return true };
        let facts = facts.assuming(&revealed.givens);
        if !revealed.givens.is_empty() && self.is_contradictory(&facts.givens) {
            return false;
        }
        let has_value = |&position: &usize| {
            let field = self.field(subject, &Form::Con(con.name), position as u32);
            self.constructors(&facts, field)
                .is_none_or(|all| all.iter().any(|inner| self.is_possible(&facts, field, inner, depth + 1)))
        };
        depth >= 2 || revealed.strict.iter().all(has_value)
    }

    /// Whether an evaluated subject still has a constructor left. It remembers how far it has looked.
    fn is_inhabited(&mut self, facts: &mut Facts, subject: Subject) -> bool {
        let Some(Knowledge { is, is_not, is_evaluated, first_possible }) = facts.known.get(&subject).cloned() else {
            return true;
        };
        if is.is_empty() && self.is_complete(facts, subject, &is_not) {
            return false;
        }
        if !is_evaluated || is.iter().any(|form| !matches!(form, Form::Synonym(_))) {
            return true;
        }
        match is_not.iter().next() {
            Some(Form::Choice(_, count)) if is_not.len() >= *count as usize => return false,
            Some(Form::Literal(_)) if is_not.len() > super::MOST_MODELS => return true,
            _ => {}
        }
        let Some(all) = self.constructors(facts, subject) else { return true };
        let is_left =
            |con: &Rc<DataCon>| !is_not.contains(&Form::Con(con.name)) && self.is_possible(facts, subject, con, 0);
        let Some(skipped) = all[first_possible.min(all.len())..].iter().position(is_left) else { return false };
        facts.known.entry(subject).or_default().first_possible += skipped;
        true
    }

    /// The facts, given that the subject has been evaluated.
    pub(super) fn evaluated(&mut self, mut facts: Facts, subject: Subject) -> Option<Facts> {
        facts.known.entry(subject).or_default().is_evaluated = true;
        (self.subjects.evident.contains_key(&subject) || self.is_inhabited(&mut facts, subject)).then_some(facts)
    }

    pub(super) fn with_form(&mut self, facts: &Facts, subject: Subject, form: &Form) -> Option<Facts> {
        let known = facts.known.get(&subject);
        let mut already =
            known.into_iter().flat_map(|knowledge| &knowledge.is).chain(self.subjects.evident.get(&subject));
        // With other dictionaries, a synonym that failed once may match.
        let has_context = |name| self.checker.env.pattern_synonym(name).is_some_and(|one| !one.required.is_empty());
        let is_overloaded = matches!(form, Form::Synonym(name) if has_context(*name));
        if known.is_some_and(|knowledge| knowledge.is_not.contains(form)) && !is_overloaded
            || already.any(|other| form.excludes(other))
        {
            return None;
        }
        let mut facts = facts.clone();
        let knowledge = facts.known.entry(subject).or_default();
        if knowledge.is.contains(form) {
            return Some(facts);
        }
        knowledge.is.push(form.clone());
        if !matches!(form, Form::Synonym(_)) {
            // A large set that is no longer needed must not stay shared, or extending it would copy it.
            knowledge.is_not = Rc::default();
        }
        let (Form::Con(name) | Form::Synonym(name)) = form else { return Some(facts) };
        match self.checker.env.data_con(*name) {
            Some(con) if !self.is_possible(&facts, subject, &con, 0) => return None,
            Some(con) if con.is_vanilla() => return Some(facts),
            None if !self.is_synonym_possible(&facts, subject, *name) => return None,
            _ => {}
        }
        let Some(revealed) = self.reveal(subject, *name).filter(|one| !one.givens.is_empty()) else {
            return Some(facts);
        };
        facts.givens.extend_from_slice(&revealed.givens);
        let others: Vec<_> = facts.known.keys().copied().collect();
        others.into_iter().all(|other| self.is_inhabited(&mut facts, other)).then_some(facts)
    }

    pub(super) fn without_form(&mut self, mut facts: Facts, subject: Subject, form: &Form) -> Option<Facts> {
        let knowledge = facts.known.entry(subject).or_default();
        let already: Vec<_> = knowledge.is.iter().chain(self.subjects.evident.get(&subject)).collect();
        if already.contains(&form) {
            return None;
        }
        if already.iter().any(|other| form.excludes(other)) {
            return Some(facts);
        }
        Rc::make_mut(&mut knowledge.is_not).insert(form.clone());
        knowledge.is_evaluated |= !matches!(form, Form::Synonym(_));
        self.is_inhabited(&mut facts, subject).then_some(facts)
    }

    /// Whether a `COMPLETE` pragma says that nothing fails all these.
    fn is_complete(&mut self, facts: &Facts, subject: Subject, failed: &FxHashSet<Form>) -> bool {
        if self.records.matchers.is_empty() && self.records.complete.is_empty() {
            return false;
        }
        let has_failed = |name: &Name| failed.contains(&Form::Synonym(*name)) || failed.contains(&Form::Con(*name));
        let mut sets: Vec<_> = self.records.complete.iter().filter(|set| set.iter().any(has_failed)).cloned().collect();
        for form in failed.iter().take(super::MOST_MODELS) {
            if let Form::Synonym(name) = form {
                sets.extend(
                    self.checker.env.pattern_synonym(*name).into_iter().flat_map(|synonym| synonym.complete.clone()),
                );
            }
        }
        let mut is_left = |name: &Name| {
            !has_failed(name)
                && match self.checker.env.data_con(*name) {
                    Some(con) => self.is_possible(facts, subject, &con, 0),
                    None => self.is_synonym_possible(facts, subject, *name),
                }
        };
        sets.iter().any(|set| !set.iter().any(&mut is_left))
    }

    fn is_synonym_possible(&mut self, facts: &Facts, subject: Subject, name: Name) -> bool {
        let revealed = self.reveal(subject, name).filter(|one| !one.givens.is_empty());
        revealed.is_none_or(|revealed| !self.is_contradictory(&facts.assuming(&revealed.givens).givens))
    }

    /// Whether each subject has a constructor left that still leaves one for the others.
    pub(super) fn is_jointly_inhabited(&mut self, facts: &Facts) -> bool {
        facts.known.iter().filter(|(_, knowledge)| knowledge.is_evaluated && knowledge.is.is_empty()).all(
            |(&subject, _)| {
                let all = self.constructors(facts, subject);
                all.is_none_or(|all| {
                    all.iter().any(|con| self.with_form(facts, subject, &Form::Con(con.name)).is_some())
                })
            },
        )
    }
}

/// Whether a field must hold a value, of a type that might have none.
fn may_be_void(field: &rhc_types::Field) -> bool {
    let is_basic = field.unpack.is_some_and(|inner| inner.module() == wired::list().module());
    field.is_strict && !is_basic || field.rep == Rep::Unlifted
}
