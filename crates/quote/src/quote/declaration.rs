//! Quoting declarations, which go back into the order of the source.

use super::Quoter;
use crate::{Tree, node};
use rhc_span::Span;
use rhc_syntax::Extension;
use rhc_syntax::ast::*;

/// Declarations with their places.
type Located = Vec<(Span, Tree)>;

fn in_source_order(mut declarations: Located) -> Tree {
    declarations.sort_by_key(|(span, _)| span.start);
    declarations.into_iter().map(|(_, declaration)| declaration).collect()
}

fn phases(activation: Option<Activation>) -> Tree {
    match activation {
        Some(Activation::From(phase)) => node!(FromPhase, usize::from(phase)),
        Some(Activation::Before(phase)) => node!(BeforePhase, usize::from(phase)),
        Some(Activation::Never) | None => node!(AllPhases),
    }
}

fn inline(kind: InlineKind) -> Tree {
    match kind {
        InlineKind::Inline => node!(Inline),
        InlineKind::Inlinable => node!(Inlinable),
        InlineKind::NoInline | InlineKind::Opaque => node!(NoInline),
    }
}

/// The string of a foreign import, in full.
fn entity_text(header: Option<rhc_span::Symbol>, entity: ForeignEntity, convention: CallingConvention) -> String {
    let header = header.map(|header| format!("{header} ")).unwrap_or_default();
    match entity {
        ForeignEntity::Function(name)
            if matches!(convention, CallingConvention::Prim | CallingConvention::JavaScript) =>
        {
            name.to_string()
        }
        ForeignEntity::Function(name) => format!("static {header}{name}"),
        ForeignEntity::Address(name) => format!("static {header}&{name}"),
        ForeignEntity::Value(name) => format!("static {header}value {name}"),
        ForeignEntity::Dynamic => "dynamic".into(),
        ForeignEntity::Wrapper => "wrapper".into(),
    }
}

impl<'q> Quoter<'q> {
    pub(super) fn group(&mut self, group: &'q Group) -> Tree {
        let mut all = self.located_bindings(&group.values);
        for TypeGroup { decls, kind_signatures, roles, instances } in &group.types {
            all.extend(decls.iter().map(|decl| (decl.span, self.type_decl(decl))));
            all.extend(
                kind_signatures.iter().map(|it| (it.span, node!(KiSigD, self.name(&it.name), self.ty(&it.kind.body)))),
            );
            all.extend(roles.iter().map(|it| (it.span, self.roles(it))));
            all.extend(instances.iter().map(|instance| match instance {
                Instance::Class(instance) => (instance.span, self.class_instance(instance)),
                Instance::Type(equation) => self.type_instance(equation),
                Instance::Data(equation) => self.data_instance(equation),
            }));
        }
        for StandaloneDeriving { span, strategy, ty, .. } in &group.derivings {
            let (strategy, (_, context, head)) = (self.strategy(strategy), self.sigma(&ty.body));
            all.push((*span, node!(StandaloneDerivD, strategy, context, self.ty(head))));
        }
        all.extend(group.defaults.iter().map(|it| (it.span, node!(DefaultD, self.each(&it.types, Self::ty)))));
        all.extend(group.foreigns.iter().map(|it| (it.span, node!(ForeignD, self.foreign(it)))));
        all.extend(group.rules.iter().map(|it| (it.span, node!(PragmaD, self.rule(it)))));
        all.extend(group.annotations.iter().map(|it| (it.span, node!(PragmaD, self.annotation(it)))));
        in_source_order(all)
    }

    pub(super) fn bindings(&mut self, bindings: &'q Bindings) -> Tree {
        in_source_order(self.located_bindings(bindings))
    }

    fn located_bindings(&mut self, bindings: &'q Bindings) -> Located {
        let mut all: Located = bindings.iter().map(|binding| (binding.span, self.binding(binding))).collect();
        for signature in &bindings.signatures {
            all.extend(self.signature(signature).into_iter().map(|one| (signature.span, one)));
        }
        all.extend(bindings.fixities.iter().map(|(name, fixity)| (name.span, node!(InfixD, *fixity, self.name(name)))));
        for ImplicitBinding { span, name, value } in &bindings.implicit_params {
            all.push((*span, node!(ImplicitParamBindD, *name, self.expr(value))));
        }
        all
    }

    fn binding(&mut self, binding: &'q Binding) -> Tree {
        match &binding.kind {
            BindingKind::Function { name, clauses } if clauses[0].patterns.is_empty() => {
                let variable = node!(VarP, self.name(name));
                self.with_rhs("ValD", variable, &clauses[0].rhs)
            }
            BindingKind::Function { name, clauses } => node!(FunD, self.name(name), self.each(clauses, Self::clause)),
            BindingKind::Pattern(pattern, rhs) => {
                let pattern = self.pattern(pattern);
                self.with_rhs("ValD", pattern, rhs)
            }
            BindingKind::Synonym(synonym) => self.pattern_synonym(synonym),
        }
    }

    fn pattern_synonym(&mut self, synonym: &'q PatternSynonym) -> Tree {
        let PatternSynonym { name, parameters, fields, is_infix, pattern, direction } = synonym;
        self.aliases.extend(parameters.iter().map(|variable| variable.target).zip(fields.iter().flatten().copied()));
        let parameters = match fields {
            Some(fields) => node!(RecordPatSyn, self.names(fields)),
            None if *is_infix => node!(InfixPatSyn, self.name(&parameters[0]), self.name(&parameters[1])),
            None => node!(PrefixPatSyn, self.names(parameters)),
        };
        let direction = match direction {
            Direction::MatchOnly => node!(Unidir),
            Direction::Implicit => node!(ImplBidir),
            Direction::Explicit(clauses) => node!(ExplBidir, self.each(clauses, Self::clause)),
        };
        node!(PatSynD, self.name(name), parameters, direction, self.pattern(pattern))
    }

    fn signature(&mut self, signature: &'q Signature) -> Vec<Tree> {
        let pragma = match &signature.kind {
            SignatureKind::Type(names, ty) => {
                return names.iter().map(|name| node!(SigD, self.name(name), self.ty(&ty.body))).collect();
            }
            SignatureKind::Default(names, ty) => {
                return names.iter().map(|name| node!(DefaultSigD, self.name(name), self.ty(&ty.body))).collect();
            }
            SignatureKind::Synonym(names, ty) => {
                return names
                    .iter()
                    .map(|name| node!(PatSynSigD, self.name(name), self.synonym_type(&ty.body)))
                    .collect();
            }
            SignatureKind::Specialise { name, types, inline: kind, activation } => {
                let one = |ty: &'q SigType| {
                    let (name, ty) = (self.name(name), self.ty(&ty.body));
                    node!(PragmaD, node!(SpecialiseP, name, ty, kind.map(inline), phases(*activation)))
                };
                return types.iter().map(one).collect();
            }
            SignatureKind::Inline(name, InlinePragma { kind: InlineKind::Opaque, .. }) => {
                node!(OpaqueP, self.name(name))
            }
            SignatureKind::Inline(name, InlinePragma { kind, activation, is_conlike }) => {
                let matching = if *is_conlike { node!(ConLike) } else { node!(FunLike) };
                node!(InlineP, self.name(name), inline(*kind), matching, phases(*activation))
            }
            SignatureKind::SpecialiseInstance(ty) => node!(SpecialiseInstP, self.ty(&ty.body)),
            SignatureKind::Complete(names, ty) => node!(CompleteP, self.names(names), ty.map(|ty| self.name(&ty))),
            SignatureKind::Minimal(_) => self.refuse(signature.span, "a `MINIMAL` pragma"),
            SignatureKind::CostCentre(..) => self.refuse(signature.span, "a cost centre"),
            SignatureKind::Fixity(..) => unreachable!("the renamer removes these"),
        };
        vec![node!(PragmaD, pragma)]
    }

    fn synonym_type(&mut self, ty: &'q Type) -> Tree {
        let (universal, required, rest) = self.sigma(ty);
        let (existential, provided, body) = self.sigma(rest);
        node!(ForallT, universal, required, node!(ForallT, existential, provided, self.ty(body)))
    }

    fn type_decl(&mut self, decl: &'q TypeDecl) -> Tree {
        let (name, parameters) = (self.name(&decl.head.name), self.binders(&decl.head.parameters));
        match &decl.kind {
            TypeDeclKind::Data(data) if data.flavour == DataFlavour::TypeData => {
                node!(TypeDataD, name, parameters, self.maybe_type(&data.kind), self.constructors(&data.constructors))
            }
            TypeDeclKind::Data(data) => self.data(["DataD", "NewtypeD"], name, parameters, data),
            TypeDeclKind::Synonym(rhs) => node!(TySynD, name, parameters, self.ty(rhs)),
            TypeDeclKind::Class(class) => {
                let context = self.each(&class.context, Self::ty);
                let dependencies =
                    self.each(&class.dependencies, |this, it| node!(FunDep, this.names(&it.from), this.names(&it.to)));
                let mut body: Vec<_> = class.families.iter().map(|family| self.type_decl(family)).collect();
                body.extend(class.family_defaults.iter().map(|equation| self.type_instance(equation).1));
                body.extend_from_slice(self.bindings(&class.body).items());
                node!(ClassD, context, name, parameters, dependencies, body)
            }
            TypeDeclKind::Family(family) => self.family(decl.span, name, parameters, family),
        }
    }

    /// A declaration or an instance: the two differ only in the second and third fields.
    fn data(&mut self, [many, one]: [&'static str; 2], second: Tree, third: Tree, data: &'q DataDefinition) -> Tree {
        let (context, kind) = (self.each(&data.context, Self::ty), self.maybe_type(&data.kind));
        let (form, constructors) = match (data.flavour, self.constructors(&data.constructors)) {
            (DataFlavour::Newtype, Tree::List(mut only)) if only.len() == 1 => (one, only.remove(0)),
            (DataFlavour::Newtype, _) => {
                let span = data.constructors.first().map(|first| first.span).unwrap_or_default();
                (one, self.refuse(span, "a newtype without exactly one constructor"))
            }
            (_, constructors) => (many, constructors),
        };
        let derivings = self.each(&data.derivings, |this, clause| {
            node!(
                DerivClause,
                this.strategy(&clause.strategy),
                this.each(&clause.classes, |this, it| this.ty(&it.body))
            )
        });
        Tree::Con(form, vec![context, second, third, kind, constructors, derivings])
    }

    fn strategy(&mut self, strategy: &'q Option<Strategy>) -> Tree {
        let quote = |strategy: &'q Strategy| match strategy {
            Strategy::Stock => node!(StockStrategy),
            Strategy::Newtype => node!(NewtypeStrategy),
            Strategy::AnyClass => node!(AnyclassStrategy),
            Strategy::Via(ty) => node!(ViaStrategy, self.ty(&ty.body)),
        };
        strategy.as_ref().map(quote).into()
    }

    /// The parser has made `A, B :: t` two constructors, which end at the same place.
    fn constructors(&mut self, constructors: &'q [Constructor]) -> Tree {
        let shares_type = |a: &Constructor, b: &Constructor| {
            a.name.span != b.name.span
                && a.result.as_ref().zip(b.result.as_ref()).is_some_and(|(a, b)| a.span == b.span)
        };
        constructors.chunk_by(shares_type).map(|alike| self.constructor(alike)).collect()
    }

    fn constructor(&mut self, alike: &'q [Constructor]) -> Tree {
        let Constructor { name, forall, context, fields, style, result, .. } = &alike[0];
        let mut fields: Vec<_> = fields.iter().map(|field| self.con_field(field)).collect();
        let bare = match (result, style) {
            (Some(result), _) => {
                let names = alike.iter().map(|constructor| self.name(&constructor.name)).collect();
                let form = if *style == ConStyle::Record { "RecGadtC" } else { "GadtC" };
                Tree::Con(form, vec![names, fields.into(), self.ty(result)])
            }
            (None, ConStyle::Prefix) => node!(NormalC, self.name(name), fields),
            (None, ConStyle::Record) => node!(RecC, self.name(name), fields),
            (None, ConStyle::Infix) => node!(InfixC, fields.remove(0), self.name(name), fields.remove(0)),
        };
        if forall.is_none() && context.is_empty() {
            return bare;
        }
        node!(
            ForallC,
            self.specified_binders(forall.as_deref().unwrap_or_default()),
            self.each(context, Self::ty),
            bare
        )
    }

    fn con_field(&mut self, ConField { label, annotation, multiplicity, ty }: &'q ConField) -> Tree {
        let is_linear = matches!(multiplicity, Multiplicity::Linear) || !self.extensions.has(Extension::LinearTypes);
        match label {
            Some(label) => (self.name(label), (*annotation).into(), self.ty(ty)).into(),
            None if is_linear => ((*annotation).into(), self.ty(ty)).into(),
            None => self.refuse(ty.span, "a field that is not linear"),
        }
    }

    fn family(&mut self, span: Span, name: Tree, parameters: Tree, family: &'q Family) -> Tree {
        if matches!(family.flavour, FamilyFlavour::Data) {
            return node!(DataFamilyD, name, parameters, self.maybe_type(&family.result_kind));
        }
        let result = match (&family.result_variable, &family.result_kind) {
            (Some(variable), _) => node!(TyVarSig, self.binder(variable, ().into())),
            (_, Some(kind)) => node!(KindSig, self.ty(kind)),
            _ => node!(NoSig),
        };
        let injectivity =
            family.injectivity.as_ref().map(|it| node!(InjectivityAnn, self.name(&it.from[0]), self.names(&it.to)));
        let head = node!(TypeFamilyHead, name, parameters, result, injectivity);
        match &family.flavour {
            FamilyFlavour::Closed(equations) => node!(ClosedTypeFamilyD, head, self.each(equations, Self::equation)),
            FamilyFlavour::AbstractClosed => self.refuse(span, "a closed family without its equations"),
            _ => node!(OpenTypeFamilyD, head),
        }
    }

    fn equation(&mut self, equation: &'q FamilyEquation<Type>) -> Tree {
        node!(TySynEqn, self.maybe_binders(&equation.forall), self.ty(&equation.lhs), self.ty(&equation.rhs))
    }

    fn type_instance(&mut self, equation: &'q FamilyEquation<Type>) -> (Span, Tree) {
        (equation.span, node!(TySynInstD, self.equation(equation)))
    }

    fn data_instance(&mut self, equation: &'q FamilyEquation<DataDefinition>) -> (Span, Tree) {
        let (binders, head) = (self.maybe_binders(&equation.forall), self.ty(&equation.lhs));
        (equation.span, self.data(["DataInstD", "NewtypeInstD"], binders, head, &equation.rhs))
    }

    fn class_instance(&mut self, instance: &'q ClassInstance) -> Tree {
        let overlap = instance.overlap.map(|overlap| match overlap {
            Overlap::Overlappable => node!(Overlappable),
            Overlap::Overlapping => node!(Overlapping),
            Overlap::Overlaps => node!(Overlaps),
            Overlap::Incoherent => node!(Incoherent),
        });
        let (_, context, head) = self.sigma(&instance.ty.body);
        let mut body: Vec<_> = instance.type_instances.iter().map(|it| self.type_instance(it).1).collect();
        body.extend(instance.data_instances.iter().map(|it| self.data_instance(it).1));
        body.extend_from_slice(self.bindings(&instance.body).items());
        node!(InstanceD, overlap, context, self.ty(head), body)
    }

    fn roles(&mut self, annotation: &RoleAnnotation) -> Tree {
        let roles = annotation.roles.iter().map(|role| match role {
            Some(Role::Nominal) => node!(NominalR),
            Some(Role::Representational) => node!(RepresentationalR),
            Some(Role::Phantom) => node!(PhantomR),
            None => node!(InferR),
        });
        node!(RoleAnnotD, self.name(&annotation.name), roles.collect::<Tree>())
    }

    fn foreign(&mut self, Foreign { name, ty, convention, kind, .. }: &'q Foreign) -> Tree {
        let calls = match convention {
            CallingConvention::C => node!(CCall),
            CallingConvention::CApi => node!(CApi),
            CallingConvention::Prim => node!(Prim),
            CallingConvention::JavaScript => node!(JavaScript),
        };
        match *kind {
            ForeignKind::Export(symbol) => node!(ExportF, calls, symbol, self.name(name), self.ty(&ty.body)),
            ForeignKind::Import { safety, header, entity } => {
                let safety = match safety {
                    Safety::Safe => node!(Safe),
                    Safety::Unsafe => node!(Unsafe),
                    Safety::Interruptible => node!(Interruptible),
                };
                let text = entity_text(header, entity, *convention);
                node!(ImportF, calls, safety, text.as_str(), self.name(name), self.ty(&ty.body))
            }
        }
    }

    fn rule(&mut self, rule: &'q Rule) -> Tree {
        let types = self.maybe_binders(&rule.type_binders);
        let binders = self.each(&rule.binders, |this, (name, signature)| match signature {
            Some(signature) => node!(TypedRuleVar, this.name(name), this.ty(&signature.body)),
            None => node!(RuleVar, this.name(name)),
        });
        node!(RuleP, rule.name, types, binders, self.expr(&rule.lhs), self.expr(&rule.rhs), phases(rule.activation))
    }

    fn annotation(&mut self, annotation: &'q Annotation) -> Tree {
        let subject = match &annotation.subject {
            AnnotationSubject::Module => node!(ModuleAnnotation),
            AnnotationSubject::Type(name) => node!(TypeAnnotation, self.name(name)),
            AnnotationSubject::Value(name) => node!(ValueAnnotation, self.name(name)),
        };
        node!(AnnP, subject, self.expr(&annotation.value))
    }
}
