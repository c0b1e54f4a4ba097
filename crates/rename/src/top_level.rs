//! Collects the entities that a module defines, before anything that mentions them is renamed.

use crate::binding::take_fixities;
use crate::entity::{Entity, Sort, mangled_selector};
use crate::renamer::Renamer;
use crate::scope::is_built_in_syntax;
use rhc_span::{Diagnostic, Name, Namespace, Symbol};
use rhc_syntax::ast::*;
use rhc_syntax::{Extension, plain_spelling};
use rustc_hash::{FxHashMap, FxHashSet};

/// The constructor at the head of a type that is not renamed yet, under any `forall` and context.
pub(crate) fn head_name(mut ty: &Type) -> Option<Ident> {
    loop {
        ty = match &ty.head().kind {
            TypeKind::Con(name) => return Some(*name),
            TypeKind::Forall { body, .. } | TypeKind::Qualified(_, body) => body,
            TypeKind::Operators(items) => match &items[1] {
                ChainItem::Operand(operator) => operator,
                _ => return None,
            },
            _ => return None,
        };
    }
}

impl Renamer<'_> {
    /// Whether the module defines a value with this name that is not a method.
    pub(crate) fn defines_function(&self, symbol: Symbol) -> bool {
        self.scope.own.spelt(Namespace::Value, symbol).any(|entity| entity.parent.is_none() || entity.is_field())
    }

    pub(crate) fn define(&mut self, name: &mut Ident, namespace: Namespace, parent: Option<Name>, sort: Sort) -> Name {
        self.define_as(name, Entity::new(self.own_name(namespace, name.symbol), parent, sort))
    }

    /// The entity that a definition with this spelling makes.
    pub(crate) fn own_name(&self, namespace: Namespace, written: Symbol) -> Name {
        Name::new(self.stage.home, namespace, plain_spelling(written))
    }

    fn define_as(&mut self, name: &mut Ident, entity: Entity) -> Name {
        let defined = entity.name;
        self.check_unqualified(name);
        // The modules of ghc-prim declare lists and tuples in their own syntax, which needs no scope.
        match name.target {
            Target::Global(built_in) if is_built_in_syntax(built_in) => {
                if built_in != defined {
                    self.error(name.span, 69639, format!("`{name}` is built-in syntax, so it cannot be defined"));
                }
                return defined;
            }
            Target::Global(other) if other != defined => {
                self.error(
                    name.span,
                    None,
                    format!("`{other}` belongs to another module, so it cannot be defined here"),
                );
            }
            _ => {}
        }
        name.target = Target::Global(defined);
        if name.symbol.as_str() == "forall" {
            self.warn(
                "forall-identifier",
                64088,
                name.span,
                "`forall` will become a keyword, so this needs another name",
            );
        }
        let allows_duplicates = self.has(Extension::DuplicateRecordFields);
        let plain = plain_spelling(name.symbol);
        let clashes = |other: &&Entity| !other.can_coexist(&entity, allows_duplicates);
        let clash = self
            .scope
            .own
            .spelt(defined.namespace(), plain)
            .find(clashes)
            .map(|other| (other.name, other.is_field() && entity.is_field()));
        match clash {
            Some((other, are_fields)) => {
                let other = self.definition_spans.get(&other).copied().unwrap_or_default();
                let (first, second) = (other.min(name.span), other.max(name.span));
                let mut error = Diagnostic::error(second, format!("`{plain}` is defined more than once"));
                error.hints.extend(are_fields.then(|| Extension::DuplicateRecordFields.hint()));
                self.diagnostics.push(error.label(first, "first here").label(second, "and again here"));
            }
            None => {
                self.definition_spans.insert(defined, name.span);
                self.scope_mut().own.push(entity);
                if plain != name.symbol {
                    self.scope_mut().own.alias_last(defined.namespace(), name.symbol);
                }
            }
        }
        defined
    }

    pub(crate) fn define_type(&mut self, decl: &mut TypeDecl, parent: Option<Name>) {
        let name = Some(self.define(&mut decl.head.name, Namespace::Type, parent, Sort::Plain));
        match &mut decl.kind {
            TypeDeclKind::Data(data) => self.define_constructors(data, name),
            TypeDeclKind::Class(class) => {
                class.families.iter_mut().for_each(|family| self.define_type(family, name));
                self.define_declared(&mut class.body.signatures, name);
            }
            TypeDeclKind::Synonym(_) | TypeDeclKind::Family(_) => {}
        }
    }

    /// Defines what type signatures alone declare: methods, and the values of an hs-boot file.
    pub(crate) fn define_declared(&mut self, signatures: &mut [Signature], parent: Option<Name>) {
        for signature in signatures {
            if let SignatureKind::Type(names, _) = &mut signature.kind {
                names.iter_mut().for_each(|name| _ = self.define(name, Namespace::Value, parent, Sort::Plain));
            }
        }
    }

    fn define_field(&mut self, label: &mut Ident, constructor: Symbol, parent: Option<Name>) -> Name {
        let has_selector = self.has(Extension::FieldSelectors);
        let is_mangled = !has_selector || self.has(Extension::DuplicateRecordFields);
        let plain = plain_spelling(label.symbol);
        let symbol = if is_mangled { mangled_selector(plain, plain_spelling(constructor)) } else { plain };
        let selector = self.own_name(Namespace::Value, symbol);
        self.define_as(&mut { *label }, Entity::new(selector, parent, Sort::Field { has_selector }));
        (label.target, label.symbol) = (Target::Global(selector), plain);
        selector
    }

    fn define_constructors(&mut self, data: &mut DataDefinition, parent: Option<Name>) {
        let Some(first) = data.constructors.first().map(|constructor| constructor.name.symbol) else { return };
        let namespace = if data.flavour == DataFlavour::TypeData { Namespace::Type } else { Namespace::Constructor };
        let mut selectors = FxHashMap::default();
        for constructor in &mut data.constructors {
            let (mut fields, mut seen) = (Vec::new(), FxHashSet::default());
            for label in constructor.fields.iter_mut().filter_map(|field| field.label.as_mut()) {
                if !seen.insert(label.symbol) {
                    self.error(label.span, None, format!("`{}` has more than one field `{label}`", constructor.name));
                }
                let selector =
                    *selectors.entry(label.symbol).or_insert_with(|| self.define_field(label, first, parent));
                (label.target, label.symbol) = (Target::Global(selector), plain_spelling(label.symbol));
                fields.push(selector);
            }
            let sort = Sort::Constructor {
                fields: fields.into(),
                has_arguments: !constructor.fields.is_empty(),
                is_synonym: false,
            };
            self.define(&mut constructor.name, namespace, parent, sort);
        }
    }

    /// Defines the constructors of data instances. A family that is not in scope is reported later.
    pub(crate) fn define_instance(&mut self, instance: &mut Instance) {
        let find = |renamer: &Self, name: Ident| match name.target {
            Target::Global(exact) => Some(exact),
            _ => renamer.scope.lookup(Namespace::Type, name.qualifier.into(), name.symbol).first().map(|it| it.name),
        };
        match instance {
            Instance::Data(equation) => {
                let family = head_name(&equation.lhs).and_then(|name| find(self, name));
                self.define_constructors(&mut equation.rhs, family);
            }
            Instance::Class(instance) => {
                for equation in &mut instance.data_instances {
                    let class = head_name(&instance.ty.body).and_then(|name| find(self, name));
                    let family = class.zip(head_name(&equation.lhs));
                    let family = family.and_then(|(class, name)| {
                        self.scope.child(class, Namespace::Type, name.symbol).map(|it| it.name).or(find(self, name))
                    });
                    self.define_constructors(&mut equation.rhs, family);
                }
            }
            Instance::Type(_) => {}
        }
    }

    pub(crate) fn define_value(&mut self, binding: &mut Binding) {
        if self.is_boot {
            return self.error(binding.span, 58195, "an hs-boot file can declare values but not define them");
        }
        let BindingKind::Synonym(synonym) = &mut binding.kind else {
            return binding
                .for_each_binder(&mut |name| _ = self.define(&mut { *name }, Namespace::Value, None, Sort::Plain));
        };
        let labels = synonym.fields.iter_mut().flatten();
        let fields = labels.map(|label| self.define_field(label, synonym.name.symbol, None)).collect();
        let sort = Sort::Constructor { fields, has_arguments: !synonym.parameters.is_empty(), is_synonym: true };
        self.define(&mut synonym.name, Namespace::Constructor, None, sort);
    }

    /// Takes the fixity declarations out of the top level and the classes, records them, and gives their subjects.
    pub(crate) fn record_fixities(&mut self, values: &mut Bindings, types: &mut [TypeDecl]) -> FxHashSet<Symbol> {
        let classes = types.iter_mut().filter_map(|decl| match &mut decl.kind {
            TypeDeclKind::Class(class) => Some(&mut class.body),
            _ => None,
        });
        let mut fixities = Vec::new();
        for bindings in [values].into_iter().chain(classes) {
            let own = take_fixities(&mut bindings.signatures);
            for &(name, fixity) in own.iter().filter(|_| self.stage.is_quoted()) {
                let spaces = [Namespace::Value, Namespace::Constructor, Namespace::Type];
                let subjects = spaces.into_iter().flat_map(|space| self.scope.own.spelt(space, name.symbol));
                bindings
                    .fixities
                    .extend(subjects.map(|it| (Ident { target: Target::Global(it.name), ..name }, fixity)));
            }
            fixities.extend(own);
        }
        let mut seen = FxHashSet::default();
        for (name, fixity) in fixities {
            let is_own_syntax = matches!(name.target, Target::Global(built_in) if built_in.module() == self.module);
            if !seen.insert(name.symbol) {
                self.repeated_fixity(&name);
            } else if !self.scope_mut().own.update(name.symbol, |entity| entity.fixity = fixity) && !is_own_syntax {
                self.no_binding(&name, "fixity declaration", std::iter::empty());
            }
        }
        seen
    }

    pub(crate) fn record_warnings(&mut self, pragmas: &[WarningPragma]) {
        let mut seen = FxHashSet::default();
        for (name, text) in
            pragmas.iter().flat_map(|pragma| pragma.names.iter().map(|name| (name, pragma.text.as_str())))
        {
            if !seen.insert(name.symbol) {
                self.error(name.span, 711, format!("`{name}` has more than one warning"));
            } else if !self.scope_mut().own.update(name.symbol, |entity| entity.warning = Some(text.into())) {
                self.no_binding(name, "warning", std::iter::empty());
            }
        }
    }
}
