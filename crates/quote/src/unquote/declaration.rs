//! Unquoting declarations.

use super::{Converted, Unquoter, implicit_parameter, malformed, number};
use crate::Tree;
use rhc_span::{Namespace, with_stack};
use rhc_syntax::ast::*;

fn activation(phases: &Tree) -> Converted<Option<Activation>> {
    Ok(match phases.parts() {
        ("FromPhase", [phase]) => Some(Activation::From(number(phase, "a phase")?)),
        ("BeforePhase", [phase]) => Some(Activation::Before(number(phase, "a phase")?)),
        _ => None,
    })
}

fn inline_kind(tree: &Tree) -> InlineKind {
    match tree.parts().0 {
        "Inline" => InlineKind::Inline,
        "Inlinable" => InlineKind::Inlinable,
        _ => InlineKind::NoInline,
    }
}

fn fixity(tree: &Tree) -> Converted<Fixity> {
    let (_, [precedence, direction]) = tree.parts() else { return malformed(tree) };
    let associativity = match direction.parts().0 {
        "InfixL" => Associativity::Left,
        "InfixR" => Associativity::Right,
        _ => Associativity::None,
    };
    Ok(Fixity { associativity, precedence: number(precedence, "a precedence")? })
}

fn annotation(bang: &Tree) -> FieldAnnotation {
    let has = |mark| bang.parts().1.iter().any(|part| part.parts().0 == mark);
    let choose = |yes, no| (has(yes) || has(no)).then(|| has(yes));
    FieldAnnotation { strict: choose("SourceStrict", "SourceLazy"), unpack: choose("SourceUnpack", "SourceNoUnpack") }
}

fn is_line_pragma(declaration: &Tree) -> bool {
    matches!(declaration.parts(), ("PragmaD", [pragma]) if pragma.parts().0 == "LineP")
}

impl Unquoter<'_> {
    /// `LINE` pragmas are dropped, as all that is spliced is at the place of the splice.
    pub fn declarations(&mut self, list: &Tree) -> Result<Vec<Decl>, String> {
        list.items().iter().filter(|item| !is_line_pragma(item)).map(|item| self.declaration(item)).collect()
    }

    fn declaration(&mut self, tree: &Tree) -> Converted<Decl> {
        let span = self.span;
        let binding = |kind| Decl::Binding(Binding { span, kind, uses: Vec::new() });
        let signature = |kind| Decl::Signature(Signature { span, kind });
        let instance = |instance| Decl::Instance(Box::new(instance));
        Ok(match tree.parts() {
            ("FunD", [name, clauses]) => {
                binding(BindingKind::Function { name: self.variable(name)?, clauses: self.clauses(name, clauses)? })
            }
            ("ValD", [pattern, body, declarations]) => match (self.pattern(pattern)?, self.rhs(body, declarations)?) {
                (Pat { kind: PatKind::Var(name), .. }, rhs) => {
                    binding(BindingKind::Function { name, clauses: vec![Clause { span, patterns: Vec::new(), rhs }] })
                }
                (pattern, rhs) => binding(BindingKind::Pattern(Box::new(pattern), rhs)),
            },
            ("PatSynD", [name, parameters, direction, pattern]) => {
                binding(BindingKind::Synonym(Box::new(self.pattern_synonym(name, parameters, direction, pattern)?)))
            }
            ("SigD", [name, ty]) => signature(SignatureKind::Type(vec![self.variable(name)?], self.signature(ty)?)),
            ("DefaultSigD", [name, ty]) => {
                signature(SignatureKind::Default(vec![self.variable(name)?], self.signature(ty)?))
            }
            ("PatSynSigD", [name, ty]) => signature(SignatureKind::Synonym(
                vec![self.constructor_name(name)?],
                SigType::new(self.synonym_type(ty)?),
            )),
            ("InfixD", [level, name]) => signature(SignatureKind::Fixity(
                vec![self.value_name(name).or_else(|_| self.type_name(name))?],
                fixity(level)?,
            )),
            ("KiSigD", [name, kind]) => {
                Decl::KindSignature(KindSignature { span, name: self.type_name(name)?, kind: self.signature(kind)? })
            }
            ("RoleAnnotD", [name, roles]) => {
                let role = |role: &Tree| match role.parts().0 {
                    "NominalR" => Some(Role::Nominal),
                    "RepresentationalR" => Some(Role::Representational),
                    "PhantomR" => Some(Role::Phantom),
                    _ => None,
                };
                Decl::Roles(RoleAnnotation {
                    span,
                    name: self.type_name(name)?,
                    roles: roles.items().iter().map(role).collect(),
                })
            }
            ("InstanceD", [overlap, context, head, body]) => {
                instance(Instance::Class(self.class_instance(overlap, context, head, body)?))
            }
            ("TySynInstD", [equation]) => instance(Instance::Type(self.equation(equation)?)),
            (form @ ("DataInstD" | "NewtypeInstD"), [context, binders, head, kind, constructors, derivings]) => {
                let (forall, lhs) = (self.maybe(binders, Self::binders)?, self.ty(head)?);
                let rhs = self.data(form, context, kind, constructors, derivings)?;
                instance(Instance::Data(FamilyEquation { span, implicit: Vec::new(), forall, lhs, rhs }))
            }
            ("StandaloneDerivD", [strategy, context, head]) => {
                let (strategy, ty) = (self.maybe(strategy, Self::strategy)?, self.instance_type(context, head)?);
                Decl::Deriving(Box::new(StandaloneDeriving { span, strategy, overlap: None, ty }))
            }
            ("DefaultD", [types]) => Decl::Default(DefaultDecl { span, types: self.each(types, Self::ty)? }),
            ("ForeignD", [foreign]) => Decl::Foreign(Box::new(self.foreign(foreign)?)),
            ("PragmaD", [pragma]) => self.pragma(pragma)?,
            _ => Decl::Type(Box::new(self.type_decl(tree)?)),
        })
    }

    fn clauses(&mut self, name: &Tree, clauses: &Tree) -> Converted<Vec<Clause>> {
        if clauses.items().is_empty() {
            return Err(format!("`{}` has no equations", name.text()));
        }
        self.each(clauses, Self::clause)
    }

    /// The bindings and signatures of a body. `other` takes any other declaration, or gives it back.
    fn body(&mut self, list: &Tree, place: &str, mut other: impl FnMut(Decl) -> Option<Decl>) -> Converted<Bindings> {
        let (mut all, mut bindings) = (Bindings::default(), Vec::new());
        for tree in list.items().iter().filter(|item| !is_line_pragma(item)) {
            let refused = match with_stack(|| self.declaration(tree))? {
                synonym @ Decl::Binding(Binding { kind: BindingKind::Synonym(_), .. }) => Some(synonym),
                Decl::Binding(binding) => {
                    bindings.push(binding);
                    None
                }
                Decl::Signature(signature) => {
                    all.signatures.push(signature);
                    None
                }
                decl => other(decl),
            };
            if refused.is_some() {
                return Err(format!("`{}` is not allowed in {place}", tree.parts().0));
            }
        }
        all.groups.extend((!bindings.is_empty()).then_some(BindingGroup { is_recursive: true, bindings }));
        Ok(all)
    }

    pub(super) fn local_bindings(&mut self, list: &Tree) -> Converted<Box<Bindings>> {
        if list.items().iter().all(|item| item.parts().0 != "ImplicitParamBindD") {
            return self.body(list, "`let` or `where`", Some).map(Box::new);
        }
        let implicit_params = self.each(list, |this, item| match item.parts() {
            ("ImplicitParamBindD", [name, value]) => {
                Ok(ImplicitBinding { span: this.span, name: implicit_parameter(name)?, value: this.expr(value)? })
            }
            _ => Err("implicit parameters cannot be bound together with anything else".into()),
        })?;
        Ok(Box::new(Bindings { implicit_params, ..Bindings::default() }))
    }

    fn pattern_synonym(
        &mut self,
        name: &Tree,
        parameters: &Tree,
        direction: &Tree,
        pattern: &Tree,
    ) -> Converted<PatternSynonym> {
        let (form, parts) = parameters.parts();
        let names = if let [list] = parts { list.items() } else { parts };
        let parameters: Vec<_> = names.iter().map(|name| self.variable(name)).collect::<Converted<_>>()?;
        let direction = match direction.parts() {
            ("ExplBidir", [clauses]) => Direction::Explicit(self.clauses(name, clauses)?),
            ("ImplBidir", _) => Direction::Implicit,
            _ => Direction::MatchOnly,
        };
        let (fields, is_infix) = ((form == "RecordPatSyn").then(|| parameters.clone()), form == "InfixPatSyn");
        Ok(PatternSynonym {
            name: self.constructor_name(name)?,
            parameters,
            fields,
            is_infix,
            pattern: self.pattern(pattern)?,
            direction,
        })
    }

    /// An empty required context must stay if something is provided, which would otherwise take its place.
    fn synonym_type(&mut self, tree: &Tree) -> Converted<Type> {
        let ("ForallT", [universal, required, rest]) = tree.parts() else { return self.ty(tree) };
        let rest = self.ty(rest)?;
        let provides = matches!(rest.kind, TypeKind::Forall { .. } | TypeKind::Qualified(..));
        self.quantified(universal, required, provides, rest)
    }

    fn type_decl(&mut self, tree: &Tree) -> Converted<TypeDecl> {
        let (name, parameters, kind) = match tree.parts() {
            (form @ ("DataD" | "NewtypeD"), [context, name, parameters, kind, constructors, derivings]) => {
                let data = self.data(form, context, kind, constructors, derivings)?;
                if form == "DataD" && data.kind.is_some() && data.constructors.iter().any(|it| it.result.is_none()) {
                    return Err("a data type with a kind signature needs constructors in the style of GADTs".into());
                }
                (name, parameters, TypeDeclKind::Data(data))
            }
            (form @ "TypeDataD", [name, parameters, kind, constructors]) => {
                (name, parameters, TypeDeclKind::Data(self.data(form, &Tree::NIL, kind, constructors, &Tree::NIL)?))
            }
            ("TySynD", [name, parameters, rhs]) => (name, parameters, TypeDeclKind::Synonym(self.ty(rhs)?)),
            ("ClassD", [context, name, parameters, dependencies, body]) => {
                (name, parameters, TypeDeclKind::Class(self.class(context, dependencies, body)?))
            }
            ("DataFamilyD", [name, parameters, kind]) => {
                let result_kind = self.maybe(kind, Self::ty)?;
                let family =
                    Family { flavour: FamilyFlavour::Data, result_kind, result_variable: None, injectivity: None };
                (name, parameters, TypeDeclKind::Family(family))
            }
            ("OpenTypeFamilyD" | "ClosedTypeFamilyD", [head, equations @ ..])
                if let (_, [name, parameters, result, injectivity]) = head.parts() =>
            {
                (name, parameters, TypeDeclKind::Family(self.family(result, injectivity, equations.first())?))
            }
            _ => return malformed(tree),
        };
        let head =
            DeclHead { name: self.type_name(name)?, implicit: Vec::new(), parameters: self.binders(parameters)? };
        Ok(TypeDecl { span: self.span, head, kind })
    }

    fn data(
        &mut self,
        form: &str,
        context: &Tree,
        kind: &Tree,
        constructors: &Tree,
        derivings: &Tree,
    ) -> Converted<DataDefinition> {
        let (flavour, written) = match form {
            "NewtypeD" | "NewtypeInstD" => (DataFlavour::Newtype, std::slice::from_ref(constructors)),
            "TypeDataD" => (DataFlavour::TypeData, constructors.items()),
            _ => (DataFlavour::Data, constructors.items()),
        };
        let namespace = if flavour == DataFlavour::TypeData { Namespace::Type } else { Namespace::Constructor };
        let constructors =
            written.iter().map(|it| self.constructors(it, namespace)).collect::<Converted<Vec<_>>>()?.concat();
        if constructors.iter().any(|it| it.result.is_some() != constructors[0].result.is_some()) {
            return Err("constructors in the style of GADTs cannot be mixed with others".into());
        }
        let derivings = self.each(derivings, |this, clause| {
            let (_, [strategy, classes]) = clause.parts() else { return malformed(clause) };
            Ok(DerivingClause {
                span: this.span,
                strategy: this.maybe(strategy, Self::strategy)?,
                classes: this.each(classes, Self::signature)?,
            })
        })?;
        let (context, kind) = (self.each(context, Self::ty)?, self.maybe(kind, Self::ty)?);
        Ok(DataDefinition { flavour, context, kind, constructors, derivings, c_type: None })
    }

    fn constructors(&mut self, mut tree: &Tree, namespace: Namespace) -> Converted<Vec<Constructor>> {
        let (mut binders, mut context) = (Vec::new(), Vec::new());
        while let ("ForallC", [own, constraints, inner]) = tree.parts() {
            binders.extend(self.binders(own)?);
            context.extend(self.each(constraints, Self::ty)?);
            tree = inner;
        }
        let (names, fields, style, result) = match tree.parts() {
            ("NormalC", [name, fields]) => {
                (std::slice::from_ref(name), self.each(fields, Self::field)?, ConStyle::Prefix, None)
            }
            ("RecC", [name, fields]) => {
                (std::slice::from_ref(name), self.each(fields, Self::field)?, ConStyle::Record, None)
            }
            ("InfixC", [left, name, right]) => {
                (std::slice::from_ref(name), vec![self.field(left)?, self.field(right)?], ConStyle::Infix, None)
            }
            (form, [names, fields, result]) if !names.items().is_empty() => {
                let style = if form == "RecGadtC" { ConStyle::Record } else { ConStyle::Prefix };
                (names.items(), self.each(fields, Self::field)?, style, Some(self.ty(result)?))
            }
            _ => return Err("a constructor needs a name".into()),
        };
        let forall = (!binders.is_empty()).then_some(binders);
        let constructor = |name| {
            let name = if namespace == Namespace::Type { self.type_name(name)? } else { self.constructor_name(name)? };
            let (forall, context, fields, result) = (forall.clone(), context.clone(), fields.clone(), result.clone());
            Ok(Constructor { span: self.span, name, implicit: Vec::new(), forall, context, fields, style, result })
        };
        names.iter().map(constructor).collect()
    }

    fn field(&mut self, tree: &Tree) -> Converted<ConField> {
        let (_, [label @ .., bang, ty]) = tree.parts() else { return malformed(tree) };
        let label = label.first().map(|label| self.variable(label)).transpose()?;
        Ok(ConField { label, annotation: annotation(bang), multiplicity: Multiplicity::Linear, ty: self.ty(ty)? })
    }

    fn strategy(&mut self, tree: &Tree) -> Converted<Strategy> {
        Ok(match tree.parts() {
            ("ViaStrategy", [ty]) => Strategy::Via(Box::new(self.signature(ty)?)),
            ("StockStrategy", _) => Strategy::Stock,
            ("NewtypeStrategy", _) => Strategy::Newtype,
            _ => Strategy::AnyClass,
        })
    }

    fn class(&mut self, context: &Tree, dependencies: &Tree, body: &Tree) -> Converted<Class> {
        let dependencies = self.each(dependencies, |this, dependency| {
            let (_, [from, to]) = dependency.parts() else { return malformed(dependency) };
            Ok(FunctionalDependency {
                from: this.each(from, Self::type_variable)?,
                to: this.each(to, Self::type_variable)?,
            })
        })?;
        let (mut families, mut family_defaults) = (Vec::new(), Vec::new());
        let is_open = |decl: &TypeDecl| {
            matches!(decl.kind, TypeDeclKind::Family(Family { flavour: FamilyFlavour::Data | FamilyFlavour::Open, .. }))
        };
        let body = self.body(body, "a class", |decl| {
            match decl {
                Decl::Type(family) if is_open(&family) => families.push(*family),
                Decl::Instance(ref instance) if let Instance::Type(equation) = &**instance => {
                    family_defaults.push(equation.clone())
                }
                other => return Some(other),
            }
            None
        })?;
        Ok(Class { context: self.each(context, Self::ty)?, dependencies, body, families, family_defaults })
    }

    fn family(&mut self, result: &Tree, injectivity: &Tree, equations: Option<&Tree>) -> Converted<Family> {
        let (result_kind, result_variable) = match result.parts() {
            ("KindSig", [kind]) => (Some(self.ty(kind)?), None),
            ("TyVarSig", [variable]) => (None, Some(self.binder(variable)?)),
            _ => (None, None),
        };
        let injectivity = self.maybe(injectivity, |this, annotation| {
            let (_, [from, to]) = annotation.parts() else { return malformed(annotation) };
            Ok(FunctionalDependency { from: vec![this.type_variable(from)?], to: this.each(to, Self::type_variable)? })
        })?;
        let equations = equations.map(|equations| self.each(equations, Self::equation)).transpose()?;
        Ok(Family {
            flavour: equations.map_or(FamilyFlavour::Open, FamilyFlavour::Closed),
            result_kind,
            result_variable,
            injectivity,
        })
    }

    fn equation(&mut self, tree: &Tree) -> Converted<FamilyEquation<Type>> {
        let (_, [binders, lhs, rhs]) = tree.parts() else { return malformed(tree) };
        let forall = self.maybe(binders, Self::binders)?;
        Ok(FamilyEquation { span: self.span, implicit: Vec::new(), forall, lhs: self.ty(lhs)?, rhs: self.ty(rhs)? })
    }

    fn instance_type(&mut self, context: &Tree, head: &Tree) -> Converted<SigType> {
        let head = self.ty(head)?;
        self.quantified(&Tree::NIL, context, false, head).map(SigType::new)
    }

    fn class_instance(&mut self, overlap: &Tree, context: &Tree, head: &Tree, body: &Tree) -> Converted<ClassInstance> {
        let overlap = overlap.inner().map(|overlap| match overlap.parts().0 {
            "Overlappable" => Overlap::Overlappable,
            "Overlapping" => Overlap::Overlapping,
            "Overlaps" => Overlap::Overlaps,
            _ => Overlap::Incoherent,
        });
        let (ty, mut type_instances, mut data_instances) = (self.instance_type(context, head)?, Vec::new(), Vec::new());
        let body = self.body(body, "an instance", |decl| {
            let Decl::Instance(instance) = decl else { return Some(decl) };
            match *instance {
                Instance::Type(equation) => type_instances.push(equation),
                Instance::Data(equation) => data_instances.push(equation),
                Instance::Class(_) => return Some(Decl::Instance(instance)),
            }
            None
        })?;
        Ok(ClassInstance { span: self.span, overlap, ty, body, type_instances, data_instances })
    }

    fn foreign(&mut self, tree: &Tree) -> Converted<Foreign> {
        let (_, [convention, safety @ .., entity, name, ty]) = tree.parts() else { return malformed(tree) };
        let convention = match convention.parts().0 {
            "CApi" => CallingConvention::CApi,
            "Prim" => CallingConvention::Prim,
            "JavaScript" => CallingConvention::JavaScript,
            _ => CallingConvention::C,
        };
        let safety = safety.first().map(|safety| match safety.parts().0 {
            "Unsafe" => Safety::Unsafe,
            "Interruptible" => Safety::Interruptible,
            _ => Safety::Safe,
        });
        let kind = rhc_syntax::foreign_kind(self.span, &entity.text(), name.symbol(), convention, safety);
        Ok(Foreign {
            span: self.span,
            name: self.variable(name)?,
            ty: self.signature(ty)?,
            convention,
            kind: kind.map_err(|error| error.message)?,
        })
    }

    fn pragma(&mut self, tree: &Tree) -> Converted<Decl> {
        let span = self.span;
        let kind = match tree.parts() {
            ("InlineP", [name, inline, matching, phases]) => {
                let is_conlike = matching.parts().0 == "ConLike";
                let pragma = InlinePragma { kind: inline_kind(inline), activation: activation(phases)?, is_conlike };
                SignatureKind::Inline(self.value_name(name)?, pragma)
            }
            ("OpaqueP", [name]) => SignatureKind::Inline(
                self.variable(name)?,
                InlinePragma { kind: InlineKind::Opaque, activation: None, is_conlike: false },
            ),
            ("SpecialiseP", [name, ty, inline, phases]) => SignatureKind::Specialise {
                name: self.variable(name)?,
                types: vec![self.signature(ty)?],
                inline: inline.inner().map(inline_kind),
                activation: activation(phases)?,
            },
            ("SpecialiseInstP", [ty]) => SignatureKind::SpecialiseInstance(self.signature(ty)?),
            ("CompleteP", [names, ty]) => {
                SignatureKind::Complete(self.each(names, Self::constructor_name)?, self.maybe(ty, Self::type_name)?)
            }
            ("RuleP", [name, types, binders, lhs, rhs, phases]) => {
                let (name, activation, type_binders) =
                    (name.symbol(), activation(phases)?, self.maybe(types, Self::binders)?);
                let binders = self.each(binders, |this, binder| {
                    let (_, [name, ty @ ..]) = binder.parts() else { return malformed(binder) };
                    Ok((this.variable(name)?, ty.first().map(|ty| this.signature(ty)).transpose()?))
                })?;
                let (lhs, rhs) = (self.expr(lhs)?, self.expr(rhs)?);
                return Ok(Decl::Rule(Box::new(Rule { span, name, activation, type_binders, binders, lhs, rhs })));
            }
            ("AnnP", [subject, value]) => {
                let subject = match subject.parts() {
                    ("TypeAnnotation", [name]) => AnnotationSubject::Type(self.type_name(name)?),
                    ("ValueAnnotation", [name]) => AnnotationSubject::Value(self.value_name(name)?),
                    _ => AnnotationSubject::Module,
                };
                return Ok(Decl::Annotation(Box::new(Annotation { span, subject, value: self.expr(value)? })));
            }
            _ => return malformed(tree),
        };
        Ok(Decl::Signature(Signature { span, kind }))
    }
}
