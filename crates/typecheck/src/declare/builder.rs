//! Pattern synonyms as expressions.

use crate::prelude::*;
use crate::written::Signature;
use ast::{Direction, ExprKind, PatKind};
use rhc_types::PatternSynonym;

fn builder_name(synonym: Name) -> Name {
    synonym.derived("$b")
}

impl Checker<'_> {
    /// Whether the builder takes a `()` first, since a top-level variable cannot be unlifted.
    fn builder_is_delayed(&self, synonym: &PatternSynonym) -> bool {
        synonym.fields.is_empty()
            && !self.env.kind_of(&Type::foralls(&synonym.variables, synonym.result.clone())).is_star()
    }

    /// A synonym used as an expression.
    pub fn synonym_builder(&mut self, name: &ast::Ident) -> Option<(Expr, Type)> {
        let Some(synonym) = self.env.pattern_synonym(name.name()) else {
            self.report_unavailable(name.name(), name.span);
            return None;
        };
        if !synonym.has_builder {
            self.error(
                name.span,
                16444,
                format!("the pattern synonym `{name}` can only match, so it cannot be an expression"),
            );
        }
        let delay = self.builder_is_delayed(&synonym).then(|| self.tuple(vec![]));
        Some((call(builder_name(synonym.name), delay), builder_type(&synonym)))
    }

    pub(super) fn define_builder(&mut self, written: &ast::PatternSynonym, span: Span) {
        let Some(synonym) = self.env.pattern_synonym(written.name.name()) else { return };
        let clauses = match &written.direction {
            Direction::MatchOnly => return,
            Direction::Explicit(clauses) => clauses.clone(),
            Direction::Implicit => match inverse(&written.pattern, &written.parameters) {
                Ok(body) => {
                    let patterns =
                        written.parameters.iter().map(|name| ast::Pat::new(name.span, PatKind::Var(*name))).collect();
                    vec![ast::Clause { span, patterns, rhs: ast::Rhs::plain(body) }]
                }
                Err(part) => {
                    let error = Diagnostic::error(
                        part,
                        format!("this pattern cannot be built, so `{}` cannot be defined with `=`", written.name),
                    );
                    return self.report(error.hint("use `<-`, and a `where` clause if it should also build"));
                }
            },
        };
        let scoped = self.synonym_names.get(&synonym.name).cloned().unwrap_or_default();
        let builder = self.check_function(
            written.name.symbol,
            &clauses,
            span,
            &Signature { ty: builder_type(&synonym), scoped, span },
        );
        let delay: Vec<_> = self.builder_is_delayed(&synonym).then(|| self.local()).into_iter().collect();
        self.define(builder_name(synonym.name), lambda(delay, builder));
        self.program.implicit_exports.push(builder_name(synonym.name));
    }
}

pub(crate) fn builder_type(synonym: &PatternSynonym) -> Type {
    let function = Type::functions(synonym.fields.iter().cloned(), synonym.result.clone());
    Type::foralls(&synonym.variables, Type::qualified(&[&synonym.required[..], &synonym.provided].concat(), function))
}

/// The expression that builds what a pattern matches, or the part of the pattern that has none.
fn inverse(pattern: &ast::Pat, parameters: &[ast::Ident]) -> Result<ast::Expr, Span> {
    let (span, one) = (pattern.span, |part| inverse(part, parameters));
    let all = |parts: &[ast::Pat]| parts.iter().map(|part| inverse(part, parameters)).collect::<Result<Vec<_>, _>>();
    let kind = match &pattern.kind {
        PatKind::Var(name) if parameters.iter().any(|parameter| parameter.target == name.target) => {
            ExprKind::Var(*name)
        }
        PatKind::Paren(inner) | PatKind::Typed(inner, _) => return one(inner),
        PatKind::Literal(literal) => ExprKind::Literal(literal.clone()),
        PatKind::Negative(literal) => {
            ExprKind::Negate(Box::new(ast::Expr::new(span, ExprKind::Literal(literal.clone()))))
        }
        PatKind::Tuple(boxity, parts) => ExprKind::Tuple(*boxity, all(parts)?.into_iter().map(Some).collect()),
        PatKind::List(parts) => ExprKind::List(all(parts)?),
        PatKind::Sum { alternative, arity, value } => {
            ExprKind::Sum { alternative: *alternative, arity: *arity, value: Box::new(one(value)?) }
        }
        PatKind::Con(con) => match &con.args {
            ast::ConArgs::Positional(parts) if parts.is_empty() => ExprKind::Con(con.constructor),
            ast::ConArgs::Positional(parts) => {
                let head = ast::Expr::new(span, ExprKind::Con(con.constructor));
                ExprKind::App(Box::new(head), all(parts)?.into_iter().map(ast::Arg::Value).collect())
            }
            ast::ConArgs::Record(record) => {
                let field = |field: &ast::Field<ast::Pat>| {
                    Ok(ast::Field { label: field.label, value: inverse(&field.value, parameters)?, is_pun: false })
                };
                let fields = record.fields.iter().map(field).collect::<Result<_, Span>>()?;
                ExprKind::Record(Box::new(con.constructor), Box::new(ast::Fields { fields, wildcard: None }))
            }
        },
        _ => return Err(span),
    };
    Ok(ast::Expr::new(span, kind))
}
