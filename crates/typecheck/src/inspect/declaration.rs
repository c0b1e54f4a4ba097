//! Declarations as Haskell source, for `:info` and `:browse`.

use super::Inspector;
use crate::prelude::*;
use rhc_types::{Class, DataType, Equation, Family, Field, Minimal, Printer, is_operator};

/// A declaration that is longer than this is laid out on several lines.
const WIDTH: usize = 67;

/// The children of a declaration that are spelt out. With `None`, all are.
#[derive(Clone, Copy)]
struct Focus(Option<Name>);

impl Focus {
    fn includes(self, name: Name) -> bool {
        self.0.is_none_or(|focus| focus == name)
    }
}

fn prefix(symbol: Symbol) -> String {
    if is_operator(symbol) { format!("({symbol})") } else { symbol.to_string() }
}

/// Puts one `...` in the place of each run of parts that are left out.
fn elide(parts: impl IntoIterator<Item = Option<String>>) -> Vec<String> {
    let mut parts: Vec<_> = parts.into_iter().collect();
    parts.dedup_by(|next, last| next.is_none() && last.is_none());
    parts.into_iter().map(|part| part.unwrap_or("...".into())).collect()
}

fn block(head: String, items: &[String]) -> String {
    let lines = items.iter().flat_map(|item| item.lines());
    if items.is_empty() { head } else { lines.fold(head + " where", |text, line| text + "\n  " + line) }
}

fn context(constraints: &[Type], printer: &mut Printer) -> String {
    match constraints.iter().map(|constraint| printer.print(constraint)).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [ref only] => format!("{only} => "),
        ref all => format!("({}) => ", all.join(", ")),
    }
}

fn formula(minimal: &Minimal, is_inner: bool) -> String {
    let joined = |parts: &[Minimal], is_inner, between| {
        parts.iter().map(|part| formula(part, is_inner)).collect::<Vec<_>>().join(between)
    };
    match minimal {
        Minimal::Method(name) => prefix(name.symbol()),
        Minimal::All(parts) => joined(parts, true, ", "),
        Minimal::Any(parts) if is_inner => format!("({})", joined(parts, false, " | ")),
        Minimal::Any(parts) => joined(parts, false, " | "),
    }
}

impl Inspector<'_> {
    /// The type or class that a constructor, field, method or associated type is declared in.
    pub fn parent(&self, name: Name) -> Option<Name> {
        let env = &self.checker.env;
        match env.declaration(name)? {
            Declaration::DataCon(con) => Some(con.parent),
            Declaration::Value(value) => match &value.sort {
                ValueSort::Method { class, .. } => Some(*class),
                ValueSort::Field { constructors, .. } => Some(env.data_con(constructors[0])?.parent),
                _ => None,
            },
            Declaration::TyCon(tycon) => match &tycon.body {
                TyConBody::Family(Family { class, .. }) | TyConBody::DataFamily { class } => *class,
                _ => None,
            },
            _ => None,
        }
    }

    /// The declaration of `name`. For a child of a type or class, that is its parent's with the others left out.
    pub fn declaration(&mut self, name: Name) -> Option<String> {
        if let Some(parent) = self.parent(name) {
            return Some(self.tycon(&self.checker.env.tycon(parent), Focus(Some(name))));
        }
        let skolems = |binders: &[Binder]| self.checker.skolems_for(binders, Span::default());
        Some(match self.checker.env.declaration(name)? {
            Declaration::Annotations(_) | Declaration::TypeConstructors(_) => return None,
            Declaration::TyCon(tycon) => self.tycon(&tycon, Focus(None)),
            Declaration::PatternSynonym(_) => format!("pattern {}", self.signature(name)?),
            Declaration::Value(_) | Declaration::DataCon(_) => self.signature(name)?,
            Declaration::Instance(instance) => {
                let ty = Type::qualified(&instance.context, instance.head()).instantiate(&skolems(&instance.variables));
                format!("instance {}", self.printing(|printer| printer.print(&ty)))
            }
            Declaration::FamilyInstance(instance) => {
                let own = instance.equation.result.as_con().map(|(own, _)| self.checker.env.tycon(own));
                match own.filter(|_| self.checker.env.tycon(instance.family).as_family().is_none()) {
                    Some(own) => self.definition(&own, Focus(None), None),
                    None => format!("type instance {}", self.equation(instance.family, &instance.equation)),
                }
            }
        })
    }

    /// `name :: type`
    pub fn signature(&mut self, name: Name) -> Option<String> {
        let spelling = self.checker.source.scope.spelling(name);
        let is_symbolic = spelling.ends_with(name.symbol().as_str()) && is_operator(name.symbol());
        let spelling = if is_symbolic { format!("({spelling})") } else { spelling };
        Some(format!("{spelling} :: {}", self.type_of(name)?))
    }

    /// Whether the prompt can name every type and class in the head of an instance.
    pub fn can_name_instance(&self, name: Name) -> bool {
        let Some(instance) = self.checker.env.instance(name) else { return true };
        let can_name = |name| name == wired::list() || self.checker.source.scope.can_name(name);
        let mut tops = rhc_types::visible_arguments(&self.checker.env.kind(instance.class), &instance.arguments);
        tops.retain(|argument| argument.as_con().is_some_and(|(name, _)| name != wired::function() && !can_name(name)));
        can_name(instance.class) && tops.is_empty()
    }

    fn equation(&self, family: Name, equation: &Equation) -> String {
        let skolems = self.checker.skolems_for(&equation.variables, Span::default());
        let left = Type::new(Shape::Family(family, instantiate_all(&equation.arguments, &skolems)));
        let right = equation.result.instantiate(&skolems);
        self.printing(|printer| format!("{} = {}", printer.print(&left), printer.print(&right)))
    }

    fn tycon(&mut self, tycon: &TyCon, focus: Focus) -> String {
        self.tycon_within(tycon, focus, None)
    }

    fn tycon_within(&mut self, tycon: &TyCon, focus: Focus, class: Option<Name>) -> String {
        let definition = self.definition(tycon, focus, class);
        if tycon.name.symbol().as_str().starts_with('$') {
            return definition;
        }
        let kind = self.printing(|printer| printer.print(&tycon.kind));
        format!("type {} :: {kind}\n{definition}", prefix(tycon.name.symbol()))
    }

    fn definition(&mut self, tycon: &TyCon, focus: Focus, class: Option<Name>) -> String {
        let parameters = self.checker.skolems_for(&tycon.variables, Span::default());
        let own = tycon.as_data().map(|data| data.head.instantiate(&parameters));
        let head = own.unwrap_or(Type::new(Shape::Con(tycon.name, parameters.clone())));
        let is_instance = !head.is_con(tycon.name);
        let head = self.printing(|printer| printer.print(&head));
        match &tycon.body {
            TyConBody::Abstract => format!("data {head}"),
            TyConBody::Synonym(body) => {
                format!("type {head} = {}", self.printing(|printer| printer.print(&body.instantiate(&parameters))))
            }
            TyConBody::DataFamily { .. } => format!("data family {head}"),
            TyConBody::Family(family) => {
                let equations = family.equations.iter().flatten().filter(|_| class.is_none());
                let equations: Vec<_> = equations.map(|equation| self.equation(tycon.name, equation)).collect();
                block(format!("type family {head}"), &equations)
            }
            TyConBody::Data(data) => {
                let keyword = if data.wrapped.is_some() { "newtype" } else { "data" };
                let head = format!("{keyword} {}{head}", if is_instance { "instance " } else { "" });
                self.data(head, data, &parameters, focus)
            }
            TyConBody::Class(class) => self.class(tycon.name, head, class, &parameters, focus),
        }
    }

    fn data(&mut self, head: String, data: &DataType, parameters: &[Type], focus: Focus) -> String {
        let constructors: Vec<_> = data.constructors.iter().filter_map(|&it| self.checker.env.data_con(it)).collect();
        let is_wanted = |con: &&Rc<DataCon>| {
            let mut labels = con.fields.iter().filter_map(|field| field.label);
            focus.includes(con.name) || labels.any(|label| focus.includes(label.selector))
        };
        let wanted = constructors.iter().map(|con| Some(con).filter(is_wanted));
        if constructors.iter().any(|con| !con.equalities.is_empty()) {
            let signature = |con: &Rc<DataCon>| format!("{} :: {}", prefix(con.name.symbol()), self.show(&con.ty()));
            let mut signature = signature;
            return block(head, &elide(wanted.map(|con| con.map(&mut signature))));
        }
        let alternatives = elide(wanted.map(|con| con.map(|con| self.constructor(con, parameters, focus))));
        match alternatives.join(" | ") {
            _ if alternatives.is_empty() => head,
            line if head.len() + line.len() + 3 <= WIDTH => format!("{head} = {line}"),
            line if line.len() + 2 <= WIDTH => format!("{head}\n  = {line}"),
            _ => format!("{head}\n  = {}", alternatives.join("\n  | ")),
        }
    }

    fn constructor(&self, con: &DataCon, parameters: &[Type], focus: Focus) -> String {
        let (mut variables, mut existential) = (vec![], vec![]);
        for (binder, universal) in con.variables.iter().zip(&con.universal) {
            let fresh = || self.checker.skolem_at(0, binder.name, binder.kind.instantiate(&variables), Span::default());
            variables.push(universal.map_or_else(fresh, |position| parameters[position as usize].clone()));
            existential.extend(variables.last().filter(|_| universal.is_none()).cloned());
        }
        self.printing(|printer| {
            let names: Vec<_> = existential.iter().map(|variable| printer.print(variable)).collect();
            let mut text = if names.is_empty() { String::new() } else { format!("forall {}. ", names.join(" ")) };
            text += &context(&instantiate_all(&con.context, &variables), printer);
            let mut ty = |field: &Field, is_argument: bool| {
                let ty = field.ty.instantiate(&variables);
                let shown = if is_argument || field.is_strict { printer.argument(&ty) } else { printer.print(&ty) };
                format!("{}{shown}", if field.is_strict { "!" } else { "" })
            };
            let name = con.name.symbol();
            text + &match &con.fields[..] {
                [Field { label: Some(_), .. }, ..] => {
                    let field = |field: &Field| {
                        let label = field.label.filter(|it| focus.includes(it.selector) || focus.includes(con.name))?;
                        Some(format!("{} :: {}", prefix(label.text), ty(field, false)))
                    };
                    format!("{} {{{}}}", prefix(name), elide(con.fields.iter().map(field)).join(", "))
                }
                [left, right] if con.is_infix => {
                    let name = if is_operator(name) { name.to_string() } else { format!("`{name}`") };
                    format!("{} {name} {}", ty(left, true), ty(right, true))
                }
                fields => fields.iter().fold(prefix(name), |text, field| text + " " + &ty(field, true)),
            }
        })
    }

    fn class(&mut self, name: Name, head: String, class: &Class, parameters: &[Type], focus: Focus) -> String {
        let mut text = self.printing(|printer| {
            let mut names = |positions: &[usize]| {
                positions.iter().map(|&position| printer.print(&parameters[position])).collect::<Vec<_>>().join(" ")
            };
            let dependencies =
                class.dependencies.iter().map(|one| format!("{} -> {}", names(&one.from), names(&one.to)));
            let dependencies = dependencies.collect::<Vec<_>>().join(", ");
            let superclasses = context(&instantiate_all(&class.superclasses, parameters), printer);
            format!("class {superclasses}{head}{}{dependencies}", if dependencies.is_empty() { "" } else { " | " })
        });
        let mut items = vec![];
        for &family in &class.associated {
            let tycon = self.checker.env.tycon(family);
            items.push(focus.includes(family).then(|| self.tycon_within(&tycon, Focus(None), Some(name))));
        }
        for method in &class.methods {
            let ty = method.ty.instantiate(parameters);
            let signature = || format!("{} :: {}", prefix(method.name.symbol()), self.show(&ty));
            items.push(focus.includes(method.name).then(signature));
        }
        text = block(text, &elide(items));
        let required = class.methods.iter().filter(|method| method.default.is_none());
        let minimal = Minimal::All(required.map(|method| Minimal::Method(method.name)).collect());
        match formula(class.minimal.as_ref().unwrap_or(&minimal), false) {
            formula if formula.is_empty() || focus.0.is_some() => text,
            formula => format!("{text}\n  {{-# MINIMAL {formula} #-}}"),
        }
    }
}
