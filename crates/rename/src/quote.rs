//! Quotations, and the levels at which names may be used.

// Note [Levels]
// The program is at level 0. A quotation is one level above its surroundings, and a splice one below. In
//     f x = [| \y -> x + $(g [| y |]) |]
// `y` is bound and used at level 1. `x` is bound below its use, so it stands for `$(lift x)`. A use below the binder,
// as in `$(g y)`, is an error, because the value does not exist yet. The same holds for the module's own top level.

use crate::renamer::{Level, Renamer};
use rhc_span::{Diagnostic, Module, Namespace, Span};
use rhc_syntax::ast::*;

rhc_span::known_names! {
    "template-haskell" "Language.Haskell.TH.Syntax.Lift" { lift = Value "lift", lift_typed = Value "liftTyped" }
}

/// The innermost quotation or splice around a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Within {
    Program,
    Quote {
        is_typed: bool,
    },
    Splice {
        is_typed: bool,
    },
    /// A splice inside a quotation, which is part of the program and is not run here.
    NestedSplice,
}

#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub within: Within,
    /// Where declarations are defined: the module, or the made-up one of a quotation.
    pub home: Module,
    /// The depth of the local scope, and the first identity, at the start of those declarations.
    pub floor: usize,
    pub first: LocalId,
}

impl Stage {
    pub fn new(home: Module) -> Self {
        Self { within: Within::Program, home, floor: 0, first: LocalId(0) }
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self.within, Within::Quote { .. } | Within::NestedSplice)
    }
}

impl Renamer<'_> {
    pub(crate) fn at_level<T>(&mut self, step: Level, within: Within, rename: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.stage, self.outside_proc.take(), std::mem::take(&mut self.allows_wildcards));
        self.stage.within = within;
        self.locals.level += step;
        let result = self.scoped(rename);
        self.locals.level -= step;
        (self.stage, self.outside_proc, self.allows_wildcards) = outer;
        result
    }

    /// Gives the first identity inside it.
    pub(crate) fn quotation(&mut self, span: Span, quote: &mut Quote) -> LocalId {
        let is_typed = matches!(quote, Quote::TypedExpr(_));
        match self.stage.within {
            Within::Quote { .. } => self.error(span, None, "a quotation can be inside another only within a splice"),
            Within::Splice { is_typed: outer }
                if outer != is_typed && !matches!(quote, Quote::ValueName(_) | Quote::TypeName(_)) =>
            {
                self.error(span, None, "a typed splice takes typed quotations, and an untyped splice untyped ones")
            }
            _ => {}
        }
        self.at_level(1, Within::Quote { is_typed }, |renamer| {
            // An identity of its own tells it from a quotation that comes first inside it.
            let mut marker = Ident::new(span, "".into());
            renamer.locals.bind(Namespace::Constructor, &mut marker);
            match quote {
                Quote::Expr(expr) | Quote::TypedExpr(expr) => renamer.expr(expr),
                Quote::Pat(pattern) => {
                    renamer.patterns(std::slice::from_mut(pattern));
                    pattern
                        .for_each_binder(&mut |name| renamer.note_use(name.target, crate::scope::Written::Unqualified));
                }
                Quote::Type(ty) => renamer.with_wildcards(true, |renamer| renamer.ty(ty)),
                Quote::Decls(decls) => *quote = renamer.quoted_declarations(std::mem::take(decls), marker.local_id()),
                Quote::ValueName(name) => renamer.quoted_value(name),
                Quote::TypeName(name) => renamer.quoted_type(name),
                Quote::Group(..) => unreachable!("a quotation is renamed once"),
            }
            marker.local_id()
        })
    }

    fn quoted_value(&mut self, name: &mut Ident) {
        let is_constructor = rhc_syntax::is_constructor_name(name.symbol.as_str());
        self.term(name, if is_constructor { Namespace::Constructor } else { Namespace::Value });
        if name.target.position().is_some_and(|id| self.locals.level_of(id) != self.locals.level) {
            self.error(
                name.span,
                None,
                format!("`{name}` is local, so its name can be quoted only inside a splice in its scope"),
            );
        }
    }

    fn quoted_type(&mut self, name: &mut Ident) {
        let text = name.symbol.as_str();
        match rhc_syntax::is_constructor_name(text) || rhc_syntax::is_operator(text) {
            true if matches!(name.target, Target::Global(it) if it.namespace() != Namespace::Type) => {
                self.error(name.span, 31891, format!("`{name}` is a constructor, so its name is quoted with one mark"))
            }
            true => self.global(name, Namespace::Type),
            false => self.type_variable(name),
        }
    }

    fn quoted_declarations(&mut self, mut decls: Vec<Decl>, first: LocalId) -> Quote {
        (self.stage.home, self.stage.floor, self.stage.first) = (first.quoted_module(), self.locals.depth(), first);
        decls.retain(|decl| {
            let (span, what) = match decl {
                Decl::Splice(span, _) => (*span, "a declaration splice"),
                Decl::Warning(pragma) => (pragma.span, "a `WARNING` or `DEPRECATED` pragma"),
                _ => return true,
            };
            self.error(span, 65904, format!("Template Haskell cannot quote {what}"));
            false
        });
        let scope = self.scope_mut();
        scope.enclosing.push(std::mem::take(&mut scope.own));
        let start = self.uses.len();
        let group = self.declarations(decls);
        let inner = self.uses.split_off(start);
        self.uses.extend(inner.into_iter().filter(|target| target.position().is_none_or(|position| position < first)));
        let scope = self.scope_mut();
        scope.own = scope.enclosing.pop().expect("it was pushed above");
        Quote::Group(Box::new(group))
    }

    /// What a quotation declares hides the local variables around it.
    pub(crate) fn hide_quoted_binders(&mut self) {
        if self.stage.is_quoted() {
            let values = self.scope.own.names().filter(|name| name.namespace() == Namespace::Value);
            values.for_each(|name| self.locals.hide(Namespace::Value, crate::label(name)));
        }
    }

    /// An untyped quotation may mention what is in scope only where it is spliced.
    pub(crate) fn is_unbound_in_quote(&self, name: &Ident, namespace: Namespace) -> bool {
        self.stage.within == Within::Quote { is_typed: false }
            && name.qualifier.is_none()
            && !self.is_in_scope(name, namespace)
    }

    /// Refuses a use that is too early, and says whether the value must be lifted. See Note [Levels].
    pub(crate) fn check_level(&mut self, name: &Ident) -> bool {
        if self.stage.within == Within::Program {
            return false;
        }
        let bound = match (name.target.position(), name.target) {
            (Some(id), _) => self.locals.level_of(id),
            (_, Target::Global(global)) if global.module() == self.module => self.locals.level.max(0),
            _ => return false,
        };
        if bound > self.locals.level {
            self.refuse_early_use(name);
        }
        bound < self.locals.level
    }

    /// Only a typed splice is checked where the type variables around it have a meaning.
    pub(crate) fn check_type_level(&mut self, name: &Ident) {
        if self.stage.within != (Within::Splice { is_typed: true })
            && self.locals.level_of(name.local_id()) > self.locals.level
        {
            self.refuse_early_use(name);
        }
    }

    fn refuse_early_use(&mut self, name: &Ident) {
        self.diagnostics.push(match self.stage.within {
            Within::Splice { .. } => {
                Diagnostic::error(name.span, format!("`{name}` is defined in this module, so a splice cannot use it"))
                    .note("this is the stage restriction: a splice runs before its own module has any code")
                    .hint("define it in another module, and import that")
            }
            _ => Diagnostic::error(
                name.span,
                format!("`{name}` is bound in a quotation, so it has no value yet in a splice"),
            )
            .hint(format!("to pass it on as code, write `[| {name} |]`")),
        });
    }

    /// Turns a variable into the splice that lifts it.
    pub(crate) fn lift(&mut self, variable: &mut Expr) {
        let (span, is_typed) = (variable.span, self.stage.within == Within::Quote { is_typed: true });
        self.warn("implicit-lift", 846, span, "this variable is lifted into the quotation");
        let function = Expr::from_name(Ident::global(span, if is_typed { lift_typed() } else { lift() }));
        let code = Expr::new(span, ExprKind::App(Box::new(function), vec![Arg::Value(variable.take())]));
        variable.kind = ExprKind::Splice(Box::new(if is_typed { Splice::Typed(code) } else { Splice::Untyped(code) }));
    }
}
