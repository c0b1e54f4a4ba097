//! Warnings about the form of imports, exports and declarations.

use crate::entity::{Entity, label};
use crate::module::rule_head;
use crate::renamer::Renamer;
use crate::top_level::head_name;
use rhc_span::{Name, Span, Symbol};
use rhc_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// What an export list has named so far.
#[derive(Default)]
pub(crate) struct Earlier {
    /// With whether it was written, and not brought by `..` or `module`.
    names: FxHashMap<Name, bool>,
    modules: FxHashSet<Symbol>,
}

/// Methods that must mean the same: the flag, the one that should have the definition, and the other.
const CANONICAL_METHODS: [(&str, &str, &str); 3] = [
    ("noncanonical-monad-instances", "pure", "return"),
    ("noncanonical-monad-instances", "*>", ">>"),
    ("noncanonical-monoid-instances", "<>", "mappend"),
];

/// The spelling of a name that GHC.Base defines.
fn base_name(name: &Ident) -> Option<&'static str> {
    let Target::Global(name) = name.target else { return None };
    (name.module().name().as_str() == "GHC.Base").then(|| name.symbol().as_str())
}

/// The `g` of `f = g`.
fn alias(clauses: &[Clause]) -> Option<&Ident> {
    let [Clause { patterns, rhs: Rhs { alternatives, bindings: None }, .. }] = clauses else { return None };
    match &alternatives[..] {
        [Guarded { guards, body: Expr { kind: ExprKind::Var(name), .. }, .. }]
            if patterns.is_empty() && guards.is_empty() =>
        {
            Some(name)
        }
        _ => None,
    }
}

impl Renamer<'_> {
    pub(crate) fn warn_of_header(&mut self, header: &Header) {
        if header.name.is_some() && header.exports.is_none() {
            self.warn("missing-export-lists", 85401, Span::default(), "this module has no export list");
        }
        for Import { span, module, is_qualified, is_implicit, is_hiding, items, .. } in &header.imports {
            let (module, is_open) = (module.symbol.as_str(), !is_qualified && (items.is_none() || *is_hiding));
            if *is_implicit {
                self.warn("implicit-prelude", None, Span::default(), "Prelude is imported implicitly");
            } else if is_open && module != "Prelude" {
                self.warn("missing-import-lists", None, *span, format_args!("the import of `{module}` lists no names"));
            }
            if !is_qualified && items.is_none() && matches!(module, "Data.List" | "Data.List.NonEmpty") {
                let message = format_args!("`{module}` may gain names that clash: qualify it, or list what is needed");
                self.warn("compat-unqualified-imports", None, *span, message);
            }
            for item in items.iter().flatten().filter(|item| matches!(item.kind, ItemKind::Type { all: true, .. })) {
                if !is_qualified {
                    self.warn("missing-import-lists", 77037, item.span, "`..` does not say what it imports");
                }
            }
        }
    }

    pub(crate) fn warn_of_export(&mut self, export: &Export, entities: &[Entity], earlier: &mut Earlier) {
        let item = match export {
            Export::Item(item) => item,
            &Export::Module(ModuleName { span, symbol }) => {
                if !earlier.modules.insert(symbol) {
                    self.warn("duplicate-exports", 51876, span, format_args!("`module {symbol}` is exported twice"));
                } else if entities.is_empty() {
                    self.warn("dodgy-exports", 64649, span, format_args!("`module {symbol}` exports nothing"));
                }
                return entities.iter().for_each(|entity| _ = earlier.names.entry(entity.name).or_insert(false));
            }
        };
        let has_dots = matches!(item.kind, ItemKind::Type { all: true, .. });
        if has_dots && entities.len() == 1 {
            let message = format_args!("`{}` has no constructors or methods in scope for `..` to export", item.name);
            self.warn("dodgy-exports", 75356, item.span, message);
        }
        let is_alone = !matches!(item.kind, ItemKind::Type { children: Some(_), .. });
        for (index, Entity { name, .. }) in entities.iter().enumerate() {
            let is_written = index == 0 || !has_dots;
            if earlier.names.get(name).is_some_and(|&was_written| is_alone || is_written && was_written) {
                self.warn("duplicate-exports", 47854, item.span, format_args!("`{}` is exported twice", label(*name)));
            }
            earlier.names.entry(*name).or_insert(is_written);
        }
    }

    /// `Just _ = e` is never matched, since nothing can demand it.
    pub(crate) fn warn_of_idle_pattern(&mut self, span: Span, mut pattern: &Pat) {
        while let PatKind::Paren(inner) = &pattern.kind {
            pattern = inner;
        }
        let mut is_idle = !matches!(pattern.kind, PatKind::Wildcard | PatKind::Bang(_));
        pattern.for_each_binder(&mut |_| is_idle = false);
        if is_idle {
            self.warn("unused-pattern-binds", 61367, span, "this pattern binding binds no variables");
        }
    }

    pub(crate) fn warn_of_declarations(&mut self, group: &Group) {
        for TypeGroup { decls, kind_signatures, instances, .. } in &group.types {
            let signed: FxHashSet<_> = kind_signatures.iter().map(|signature| signature.name.target).collect();
            for TypeDecl { span, head: DeclHead { name, .. }, kind } in decls {
                if !signed.contains(&name.target) {
                    self.warn("missing-kind-signatures", 38417, *span, format_args!("`{name}` has no kind signature"));
                }
                if let TypeDeclKind::Data(data) = kind {
                    self.warn_of_clauses(data);
                }
            }
            for instance in instances {
                match instance {
                    Instance::Class(instance) => {
                        instance.data_instances.iter().for_each(|equation| self.warn_of_clauses(&equation.rhs));
                        instance.body.iter().for_each(|method| self.warn_of_noncanonical(method));
                    }
                    Instance::Data(equation) => self.warn_of_clauses(&equation.rhs),
                    Instance::Type(_) => {}
                }
            }
        }
        self.warn_of_rules(group);
        for StandaloneDeriving { span, strategy, ty, .. } in &group.derivings {
            self.warn_of_deriving(*span, strategy.as_ref(), std::slice::from_ref(ty));
        }
    }

    /// A rule about one of the module's functions competes with inlining it, unless a pragma orders the two.
    fn warn_of_rules(&mut self, group: &Group) {
        if group.rules.is_empty() {
            return;
        }
        let mut unordered = FxHashSet::default();
        group.values.iter().for_each(|binding| binding.for_each_binder(&mut |name| _ = unordered.insert(name.target)));
        for signature in &group.values.signatures {
            if let SignatureKind::Inline(name, InlinePragma { kind, activation, .. }) = &signature.kind
                && (activation.is_some() || matches!(kind, InlineKind::NoInline | InlineKind::Opaque))
            {
                unordered.remove(&name.target);
            }
        }
        for rule in &group.rules {
            if let Some(head) = rule_head(&rule.lhs).filter(|head| unordered.contains(&head.target)) {
                let message = format_args!(
                    "the rule \"{}\" may never fire, as `{head}` may be inlined first; give that `NOINLINE [1]`",
                    rule.name
                );
                self.warn("inline-rule-shadowing", 95396, rule.span, message);
            }
        }
    }

    fn warn_of_clauses(&mut self, data: &DataDefinition) {
        for DerivingClause { span, strategy, classes } in &data.derivings {
            self.warn_of_deriving(*span, strategy.as_ref(), classes);
        }
    }

    fn warn_of_deriving(&mut self, span: Span, strategy: Option<&Strategy>, classes: &[SigType]) {
        if strategy.is_none() {
            self.warn("missing-deriving-strategies", None, span, "this does not say which strategy derives it");
        }
        for class in classes.iter().filter_map(|class| head_name(&class.body)) {
            if class.symbol.as_str() == "Typeable" {
                self.warn("deriving-typeable", 90584, class.span, "every type is `Typeable` without deriving it");
            }
        }
    }

    fn warn_of_noncanonical(&mut self, method: &Binding) {
        let BindingKind::Function { name, clauses } = &method.kind else { return };
        let (defined, meaning) = (base_name(name), alias(clauses).and_then(base_name));
        for (flag, primary, secondary) in CANONICAL_METHODS {
            let is_backwards = defined == Some(primary) && meaning == Some(secondary);
            if is_backwards || defined == Some(secondary) && meaning != Some(primary) {
                self.warn(
                    flag,
                    None,
                    method.span,
                    format_args!("define `{primary}` itself, and leave out `{secondary}`"),
                );
            }
        }
    }
}
