//! `ANN` pragmas. An interface keeps their expressions, which are compiled and run only if a splice asks for them.

use super::request::first_error;
use crate::prelude::*;
use ast::{AnnotationSubject, Category, ExprKind, Spliced};
use rhc_quote::{Quoter, Tree};
use rhc_rename::Renamer;
use rhc_span::Module;

/// The entry for an entity's annotations, or for the module's own.
fn entry(module: Module, subject: Option<Name>) -> Name {
    let subject = subject.map(|name| format!("{:?}:{}", name.namespace(), name.symbol())).unwrap_or_default();
    Name::new(module, Namespace::Value, format!("$ann:{subject}").as_str().into())
}

impl Checker<'_> {
    fn annotations_at(&self, entry: Name) -> Vec<Vec<u8>> {
        match self.env.declaration(entry) {
            Some(Declaration::Annotations(values)) => values,
            _ => vec![],
        }
    }

    pub fn declare_annotations(&mut self, annotations: &[ast::Annotation]) {
        for ast::Annotation { subject, value, .. } in annotations {
            let entry = match subject {
                AnnotationSubject::Module => entry(self.source.module, None),
                AnnotationSubject::Type(name) | AnnotationSubject::Value(name) => {
                    entry(self.source.module, Some(name.name()))
                }
            };
            let mut quoter = Quoter::new(self.options.extensions, LocalId(u32::MAX));
            let tree = quoter.expr(value);
            // One that cannot be quoted is an error only for a splice that wants it.
            let is_whole = quoter.errors.is_empty() && quoter.holes.is_empty();
            let mut values = self.annotations_at(entry);
            values.push(if is_whole { tree.encode() } else { vec![] });
            self.env.declare(entry, Declaration::Annotations(values));
        }
    }

    /// Runs `offerAnnotations [Annotation value, ...]`.
    pub(super) fn offer_annotations(
        &mut self,
        renamer: &mut Renamer,
        subject: &Tree,
        span: Span,
    ) -> Result<(), String> {
        let entry = match subject.parts() {
            ("AnnLookupModule", [module]) if let [unit, name] = module.parts().1 => {
                entry(Module::new(unit.symbol(), name.symbol()), None)
            }
            (_, [name]) if let Target::Global(name) = self.subject_of(renamer, name, span)?.target => {
                entry(name.module(), Some(name))
            }
            _ => return Ok(()),
        };
        let call = |function, argument| {
            let function = Box::new(ast::Expr::from_name(ast::Ident::global(span, function)));
            ast::Expr::new(span, ExprKind::App(function, vec![ast::Arg::Value(argument)]))
        };
        let mut values = vec![];
        for bytes in self.annotations_at(entry).iter().rev() {
            let tree = Tree::decode(bytes).ok_or("an annotation uses syntax that Template Haskell cannot quote")?;
            if let Spliced::Expr(mut value) =
                self.unquoting(renamer, span, |unquoter| unquoter.unquote(Category::Expr, &tree))?
            {
                renamer.late_expr(&mut value).map_err(first_error)?;
                values.push(call(known::annotation(), value));
            }
        }
        if values.is_empty() {
            return Ok(());
        }
        let (mut said, boxed) = (
            vec![],
            Type::constant(Name::new(known::annotation().module(), Namespace::Type, known::annotation().symbol())),
        );
        let program = self.compile(renamer, span, &mut said, |inner| {
            // They were written in another module's language.
            inner.options.extensions.set(Extension::OverloadedStrings, false);
            inner.options.extensions.set(Extension::OverloadedLists, false);
            let values = values.iter().map(|value| inner.check_expr(value, &boxed)).collect();
            crate::build::call(known::offer_annotations(), [Expr::List(values)])
        });
        let program = program.ok_or_else(|| first_error(said))?;
        self.staged().host.run(program, &mut |_| unreachable!("it asks nothing"))
    }
}
