//! Pragmas that stand where declarations do.

use super::{Parse, Parser, fail};
use crate::Extension;
use crate::ast::*;
use crate::lexer::{Kind, Pragma};
use rhc_span::Symbol;

impl Parser<'_> {
    pub(super) fn signature_pragma(&mut self, pragma: Pragma) -> Parse<SignatureKind> {
        use Pragma::*;
        if !matches!(pragma, Inline | Inlinable | NoInline | Opaque | Specialise | Minimal | Complete | Scc) {
            return Err(self.unexpected("a declaration"));
        }
        let opener = self.bump();
        let signature = match pragma {
            Inline => self.inline(InlineKind::Inline)?,
            Inlinable => self.inline(InlineKind::Inlinable)?,
            NoInline => self.inline(InlineKind::NoInline)?,
            Opaque => self.inline(InlineKind::Opaque)?,
            Specialise => self.specialise()?,
            Minimal if self.next == Kind::ClosePragma => SignatureKind::Minimal(Formula::All(Vec::new())),
            Minimal => SignatureKind::Minimal(self.formula()?),
            Complete => {
                let constructors = self.separated(Kind::Comma, |parser| match parser.atom()?.kind {
                    ExprKind::Con(name) => Ok(name),
                    _ => Err(parser.unexpected("a constructor before this")),
                })?;
                let ty = self.after(Kind::DoubleColon, |parser| match parser.atomic_type()?.kind {
                    TypeKind::Con(name) => Ok(name),
                    _ => Err(parser.unexpected("a type constructor before this")),
                })?;
                SignatureKind::Complete(constructors, ty)
            }
            _ => SignatureKind::CostCentre(self.variable()?, self.cost_centre_label()?),
        };
        self.close(opener, Kind::ClosePragma)?;
        Ok(signature)
    }

    /// Reads a second word of a pragma's keyword, in any case.
    fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.token().symbol.as_str().eq_ignore_ascii_case(keyword)
            && self.ahead(1).kind != Kind::ClosePragma
            && self.ahead(1).kind != Kind::DoubleColon
            && self.eat(self.next)
    }

    fn inline(&mut self, kind: InlineKind) -> Parse<SignatureKind> {
        let is_conlike = kind != InlineKind::Opaque && self.eat_keyword("CONLIKE");
        let activation = if kind == InlineKind::Opaque { None } else { self.activation()? };
        let name = if self.eat(Kind::Pattern) { self.constructor()? } else { self.variable_or_constructor()? };
        Ok(SignatureKind::Inline(name, InlinePragma { kind, activation, is_conlike }))
    }

    fn specialise(&mut self) -> Parse<SignatureKind> {
        if self.eat(Kind::Instance) {
            return Ok(SignatureKind::SpecialiseInstance(SigType::new(self.ty()?)));
        }
        let inline = match self.eat_keyword("INLINE") {
            true => Some(InlineKind::Inline),
            false => self.eat_keyword("NOINLINE").then_some(InlineKind::NoInline),
        };
        let (activation, name) = (self.activation()?, self.variable()?);
        self.expect(Kind::DoubleColon, "`::`")?;
        let types = self.separated(Kind::Comma, |parser| parser.ty().map(SigType::new))?;
        Ok(SignatureKind::Specialise { name, types, inline, activation })
    }

    fn activation(&mut self) -> Parse<Option<Activation>> {
        if self.next != Kind::OpenBracket {
            return Ok(None);
        }
        let opener = self.bump();
        let activation = match (self.eat(Kind::PrefixTilde) || self.eat_word("~"), self.small_number()) {
            (false, Some(phase)) => Activation::From(phase),
            (true, Some(phase)) => Activation::Before(phase),
            (true, None) => Activation::Never,
            (false, None) => return Err(self.unexpected("a phase")),
        };
        self.close(opener, Kind::CloseBracket)?;
        Ok(Some(activation))
    }

    fn formula(&mut self) -> Parse<Formula> {
        let atom = |parser: &mut Self| {
            if parser.next != Kind::OpenParen || parser.is_at_parenthesised(Kind::VarSym) {
                return parser.variable().map(Formula::Method);
            }
            let opener = parser.bump();
            let formula = parser.nested(Self::formula)?;
            parser.close(opener, Kind::CloseParen)?;
            Ok(formula)
        };
        let join =
            |mut parts: Vec<Formula>, make: fn(_) -> _| if parts.len() == 1 { parts.remove(0) } else { make(parts) };
        let choices =
            self.separated(Kind::Bar, |parser| Ok(join(parser.separated(Kind::Comma, atom)?, Formula::All)))?;
        Ok(join(choices, Formula::Any))
    }

    /// A pragma that holds several items, separated as the top level's are.
    pub(super) fn pragma_items(&mut self, decls: &mut Vec<Decl>, item: impl Fn(&mut Self) -> Parse<Decl>) -> Parse<()> {
        let opener = self.bump();
        loop {
            while self.eat_separator() {}
            if self.next != Kind::ClosePragma {
                decls.push(item(self)?);
            }
            if !self.eat_separator() {
                return self.close(opener, Kind::ClosePragma);
            }
        }
    }

    pub(super) fn rule(&mut self) -> Parse<Decl> {
        // A rule may use `forall` and signatures in any edition of the language.
        let extensions = self.extensions;
        self.extensions.set(Extension::ScopedTypeVariables, true);
        let rule = self.rule_contents();
        self.extensions = extensions;
        Ok(Decl::Rule(Box::new(rule?)))
    }

    fn rule_contents(&mut self) -> Parse<Rule> {
        let start = self.start();
        let name = self.string().ok_or_else(|| self.unexpected("the rule's name, in quotes"))?.as_str().into();
        let activation = self.activation()?;
        let (mut binders, mut type_binders) = (self.rule_binders()?, None);
        if self.is_word("forall") {
            let to_type_binder = |(name, kind): (_, Option<SigType>)| TypeBinder {
                name,
                kind: kind.map(|kind| kind.body),
                is_inferred: false,
            };
            type_binders = Some(binders.into_iter().map(to_type_binder).collect());
            binders = self.rule_binders()?;
        }
        let lhs = self.operators()?;
        self.expect(Kind::Equals, "`=`")?;
        let rhs = self.expression()?;
        Ok(Rule { span: self.since(start), name, activation, type_binders, binders, lhs, rhs })
    }

    fn rule_binders(&mut self) -> Parse<Vec<(Ident, Option<SigType>)>> {
        let mut binders = Vec::new();
        if self.eat_word("forall") {
            while matches!(self.next, Kind::VarId | Kind::OpenParen) {
                let opener = *self.token();
                let is_typed = !self.is_at_parenthesised(Kind::VarSym) && self.eat(Kind::OpenParen);
                let name = self.binder(Self::variable)?;
                let ty = if is_typed { self.after(Kind::DoubleColon, Self::ty)? } else { None };
                if is_typed {
                    self.close(opener, Kind::CloseParen)?;
                }
                binders.push((name, ty.map(SigType::new)));
            }
            self.dot()?;
        }
        Ok(binders)
    }

    pub(super) fn warning(&mut self, is_deprecation: bool) -> Parse<Decl> {
        let start = self.start();
        let (names, text) = (self.binders(Self::variable_or_constructor)?, self.warning_text()?);
        Ok(Decl::Warning(WarningPragma { span: self.since(start), names, is_deprecation, text }))
    }

    /// A string, or a list of lines.
    pub(super) fn warning_text(&mut self) -> Parse<String> {
        let line = |parser: &mut Self| parser.string().ok_or_else(|| parser.unexpected("a string"));
        if self.next != Kind::OpenBracket {
            return line(self);
        }
        let opener = self.bump();
        let lines = self.commas_until(Kind::CloseBracket, line)?;
        self.close(opener, Kind::CloseBracket)?;
        Ok(lines.join("\n"))
    }

    pub(super) fn annotation(&mut self) -> Parse<Decl> {
        let opener = self.bump();
        let subject = if self.eat(Kind::Module) {
            AnnotationSubject::Module
        } else if self.eat(Kind::Type) {
            AnnotationSubject::Type(self.type_constructor()?)
        } else {
            AnnotationSubject::Value(self.variable_or_constructor()?)
        };
        let value = self.argument()?;
        self.close(opener, Kind::ClosePragma)?;
        Ok(Decl::Annotation(Box::new(Annotation { span: self.since(opener.span.start), subject, value })))
    }

    /// Profiles put spaces between their columns.
    pub(super) fn cost_centre_label(&mut self) -> Parse<Option<Symbol>> {
        let start = self.start();
        match self.string() {
            Some(label) if label.contains(' ') => {
                fail(self.since(start), 76176, "the name of a cost centre cannot have a space")
            }
            label => Ok(label.map(|label| label.as_str().into())),
        }
    }
}
