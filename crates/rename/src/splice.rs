//! Splices: having them run, renaming what they give, and answering what they ask about names.

use crate::binding::sort_by_dependency;
use crate::entity::{Entity, Sort};
use crate::pattern::Binder;
use crate::quote::Within;
use crate::renamer::{Renamer, Suspended};
use crate::scope::Scope;
use rhc_span::{Diagnostic, Name, Namespace, Span};
use rhc_syntax::ast::*;
use rhc_syntax::{Extension, plain_spelling};
use rustc_hash::FxHashMap;
use std::rc::Rc;

rhc_span::known_names! {
    "template-haskell" "Language.Haskell.TH.Quote" {
        quote_expr = Value "quoteExp", quote_pattern = Value "quotePat", quote_type = Value "quoteType",
        quote_decls = Value "quoteDec",
    }
}

/// What runs the untyped splices of a module.
pub trait Splicer {
    /// Checks and runs renamed code. If it gives nothing, it has reported an error to the renamer.
    fn run(&self, renamer: &mut Renamer, category: Category, code: &Expr, span: Span) -> Option<Spliced>;

    /// What the defining module exports of a name, which need not be in scope.
    fn entity(&self, name: Name) -> Option<Entity>;
}

#[derive(Default)]
pub(crate) struct Splices<'s> {
    splicer: Option<Rc<dyn Splicer + 's>>,
    /// The local scope at each splice that is typed or has a finalizer, as those run later.
    suspended: FxHashMap<Span, Suspended>,
    /// Whether a finalizer may still add declarations.
    pub has_finalizers: bool,
    /// What `addTopDecls` has defined, and is yet to be renamed.
    added: Group,
}

impl Splices<'_> {
    pub fn entity(&self, name: Name) -> Option<Entity> {
        self.splicer.as_ref()?.entity(name)
    }

    /// A splice may define a method that is not in scope, or even exported.
    pub fn is_member(&self, scope: &Scope, member: Name, class: Name) -> bool {
        let entity = scope.entity(member).cloned().or_else(|| self.entity(member));
        entity.map_or(member.module() == class.module(), |entity| entity.parent == Some(class))
    }
}

/// `quoteExp quoter "text"`, or the like.
fn quasi_quotation(span: Span, category: Category, quoter: Ident, text: &str) -> Expr {
    // `location` gives the place of the text.
    let span = Span::new(span.end - (text.len() + "|]".len()) as u32, span.end);
    let field = match category {
        Category::Expr => quote_expr(),
        Category::Pat => quote_pattern(),
        Category::Type => quote_type(),
        Category::Decls => quote_decls(),
    };
    let text = Expr::new(span, ExprKind::Literal(Literal::String(text.chars().map(u32::from).collect())));
    let arguments = [Expr::from_name(quoter), text].map(Arg::Value).into();
    Expr::new(span, ExprKind::App(Box::new(Expr::from_name(Ident::global(span, field))), arguments))
}

impl<'s> Renamer<'s> {
    pub fn set_splicer(&mut self, splicer: Rc<dyn Splicer + 's>) {
        self.splices.splicer = Some(splicer);
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Leaves the identities below `count` to the type checker's own variables.
    pub fn reserve_locals(&mut self, count: usize) {
        self.locals.skip_to(count);
    }

    /// Runs `rename`, and takes back the errors that it reported.
    fn apart(&mut self, rename: impl FnOnce(&mut Self)) -> Result<(), Vec<Diagnostic>> {
        let start = self.diagnostics.len();
        rename(self);
        let errors: Vec<_> = self.diagnostics.extract_if(start.., |diagnostic| diagnostic.is_error()).collect();
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// Renames the code of a splice, which is then never a quasi-quotation.
    fn splice_code<'c>(&mut self, span: Span, category: Category, splice: &'c mut Splice) -> &'c Expr {
        if let Splice::Quasi { quoter, text } = splice {
            *splice = Splice::Untyped(quasi_quotation(span, category, *quoter, text));
            let Splice::Untyped(Expr { kind: ExprKind::App(_, arguments), .. }) = splice else {
                unreachable!("it was just made")
            };
            if let Arg::Value(quoter) = &mut arguments[0] {
                self.expr(quoter);
            }
        } else if let Splice::Untyped(code) | Splice::Typed(code) = splice {
            self.expr(code);
        }
        let (Splice::Untyped(code) | Splice::Typed(code)) = splice else { unreachable!("it was replaced above") };
        code
    }

    fn nested_splice(&mut self, span: Span, category: Category, splice: &mut Splice) {
        let is_typed = matches!(splice, Splice::Typed(_));
        if self.stage.within != (Within::Quote { is_typed }) {
            self.error(span, None, "a typed quotation takes typed splices, and an untyped quotation untyped ones");
        }
        self.at_level(-1, Within::NestedSplice, |renamer| _ = renamer.splice_code(span, category, splice));
    }

    /// Renames a splice, and runs it unless it is typed or in a quotation.
    fn splice(&mut self, span: Span, category: Category, splice: &mut Splice) -> Option<Spliced> {
        if matches!(self.stage.within, Within::Quote { .. }) {
            self.nested_splice(span, category, splice);
            return None;
        }
        let (is_typed, start) = (matches!(splice, Splice::Typed(_)), self.diagnostics.len());
        if !matches!(splice, Splice::Quasi { .. }) {
            self.require(Extension::TemplateHaskell, span, None, "a splice outside a quotation");
        }
        if is_typed && category != Category::Expr {
            self.error(span, None, "a typed splice can only be an expression");
        }
        let defers = std::mem::take(&mut self.defers_scope_errors);
        let code =
            self.at_level(-1, Within::Splice { is_typed }, |renamer| renamer.splice_code(span, category, splice));
        self.defers_scope_errors = defers;
        if self.diagnostics[start..].iter().any(Diagnostic::is_error) {
            return None;
        }
        let Some(splicer) = self.splices.splicer.clone() else {
            self.error(span, None, "a splice cannot be run here");
            return None;
        };
        if is_typed {
            self.splices.suspended.insert(span, self.locals.suspend());
            return None;
        }
        splicer.run(self, category, code, span)
    }

    pub(crate) fn expr_splice(&mut self, expr: &mut Expr) {
        if let ExprKind::Splice(splice) = &mut expr.kind
            && let Some(Spliced::Expr(mut result)) = self.splice(expr.span, Category::Expr, splice)
        {
            self.expr(&mut result);
            expr.kind = ExprKind::Paren(Box::new(result));
        }
    }

    pub(crate) fn pattern_splice(&mut self, pattern: &mut Pat, binder: Binder) {
        if let PatKind::Splice(splice) = &mut pattern.kind
            && let Some(Spliced::Pat(mut result)) = self.splice(pattern.span, Category::Pat, splice)
        {
            if matches!(binder, Binder::TopLevel) {
                result
                    .for_each_binder(&mut |name| _ = self.define(&mut { *name }, Namespace::Value, None, Sort::Plain));
            }
            self.pattern(&mut result, binder);
            pattern.kind = PatKind::Paren(Box::new(result));
        }
    }

    pub(crate) fn type_splice(&mut self, ty: &mut Type) {
        if let TypeKind::Splice(splice) = &mut ty.kind
            && let Some(Spliced::Type(mut result)) = self.splice(ty.span, Category::Type, splice)
        {
            self.ty(&mut result);
            ty.kind = TypeKind::Paren(Box::new(result));
        }
    }

    pub(crate) fn declaration_splice(&mut self, span: Span, mut splice: Splice) -> Vec<Decl> {
        match self.splice(span, Category::Decls, &mut splice) {
            Some(Spliced::Decls(decls)) => decls,
            _ => Vec::new(),
        }
    }

    /// Keeps the local scope for a finalizer of the splice at `span`.
    pub fn expect_finalizer(&mut self, span: Span) {
        self.splices.suspended.insert(span, self.locals.suspend());
        self.splices.has_finalizers = true;
    }

    /// Goes from the top level to the local scope of a splice that runs late, or back to the top level.
    pub fn resume(&mut self, splice: Option<Span>) {
        self.locals.resume(splice.and_then(|span| self.splices.suspended.get(&span)).cloned().unwrap_or_default());
    }

    /// Renames an expression that was not there when its surroundings were renamed.
    pub fn late_expr(&mut self, expr: &mut Expr) -> Result<(), Vec<Diagnostic>> {
        self.apart(|renamer| renamer.expr(expr))
    }

    /// Renames a type that a splice asks about. All its variables are its own.
    pub fn asked_type(&mut self, ty: &mut SigType) -> Result<(), Vec<Diagnostic>> {
        let outer = self.locals.resume(Suspended::default());
        let result = self.apart(|renamer| renamer.ignoring_uses(|it| it.with_wildcards(true, |it| it.signature(ty))));
        self.locals.resume(outer);
        result
    }

    /// What a name that a splice asks about means, if anything. `None` is the namespace of type variables.
    pub fn meaning(&mut self, mut name: Ident, namespace: Option<Namespace>) -> Result<Option<Ident>, Vec<Diagnostic>> {
        let Some(namespace) = namespace else {
            return Ok(self
                .locals
                .resolve(Namespace::Type, &name)
                .map(|id| Ident { target: Target::Local(id), ..name }));
        };
        if !self.is_in_scope(&name, namespace) {
            return Ok(None);
        }
        self.apart(|renamer| renamer.ignoring_uses(|renamer| renamer.term(&mut name, namespace))).map(|()| Some(name))
    }

    /// The fixity, unless it is the default.
    pub fn declared_fixity(&self, target: Target) -> Option<Fixity> {
        self.fixities
            .get(&target.position().unwrap_or(LocalId(u32::MAX)))
            .copied()
            .or(Some(self.fixity(target)).filter(|&it| it != Fixity::default()))
    }

    /// `addTopDecls`. The names are in scope at once, and the rest waits for the end of the group.
    pub fn add_declarations(&mut self, decls: Vec<Decl>) -> Result<(), String> {
        let mut binders = Vec::new();
        for decl in &decls {
            match decl {
                Decl::Binding(binding) if !matches!(binding.kind, BindingKind::Synonym(_)) => {
                    binding.for_each_binder(&mut |name| binders.push(*name))
                }
                Decl::Foreign(foreign) if matches!(foreign.kind, ForeignKind::Import { .. }) => {
                    binders.push(foreign.name)
                }
                Decl::Signature(_) | Decl::Annotation(_) => {}
                _ => {
                    return Err("`addTopDecls` can add only values, signatures, foreign imports and annotations".into());
                }
            }
        }
        if let Some(name) = binders.iter().find(|name| plain_spelling(name.symbol) == name.symbol) {
            return Err(format!("`{name}` is added by `addTopDecls`, so its name must come from `newName`"));
        }
        for decl in decls {
            match decl {
                Decl::Binding(mut binding) => {
                    self.define_value(&mut binding);
                    self.splices.added.values.groups.push(BindingGroup { is_recursive: true, bindings: vec![binding] });
                }
                Decl::Foreign(mut foreign) => {
                    self.define(&mut foreign.name, Namespace::Value, None, Sort::Plain);
                    self.splices.added.foreigns.push(*foreign);
                }
                Decl::Signature(signature) => self.splices.added.values.signatures.push(signature),
                Decl::Annotation(annotation) => self.splices.added.annotations.push(*annotation),
                _ => {}
            }
        }
        Ok(())
    }

    /// Renames what [`Self::add_declarations`] has been given, as a part of `group`.
    pub fn include_added(&mut self, group: &mut Group) {
        let gather = |groups: Vec<BindingGroup>| {
            vec![BindingGroup { is_recursive: true, bindings: groups.into_iter().flat_map(|it| it.bindings).collect() }]
        };
        let mut added = std::mem::take(&mut self.splices.added);
        if !added.values.groups.is_empty() || !added.values.signatures.is_empty() {
            added.values.groups = gather(added.values.groups);
            self.record_fixities(&mut added.values, &mut []);
            self.top_level_bindings(&mut added.values);
            added.values.groups.append(&mut group.values.groups);
            group.values.groups = gather(std::mem::take(&mut added.values.groups));
            group.values.signatures.append(&mut added.values.signatures);
            sort_by_dependency(&mut group.values);
        }
        self.other_declarations(&mut added);
        group.foreigns.append(&mut added.foreigns);
        group.annotations.append(&mut added.annotations);
    }
}
