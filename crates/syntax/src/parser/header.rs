//! The module line, exports and imports.

use super::layout::Block;
use super::{Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::{Extent, Kind, Pragma};
use rhc_span::Symbol;

impl Parser<'_> {
    pub(super) fn module(&mut self, module: &mut Module, extent: Extent) -> Parse<()> {
        let Module { header, decls, .. } = module;
        if self.eat(Kind::Module) {
            header.name = Some(self.module_name()?);
            if let Kind::Pragma(pragma @ (Pragma::Deprecated | Pragma::Warning)) = self.next {
                let opener = self.bump();
                let text = self.warning_text()?;
                self.close(opener, Kind::ClosePragma)?;
                let (span, is_deprecation) = (self.since(opener.span.start), pragma == Pragma::Deprecated);
                header.warning = Some(WarningPragma { span, names: Vec::new(), is_deprecation, text });
            }
            header.exports = self.item_list(Self::export)?;
            self.expect(Kind::Where, "`where`")?;
        }
        let mut is_past_imports = false;
        let body = self.for_each_item(Block::TopLevel, |parser| {
            is_past_imports |= parser.next != Kind::Import;
            if !is_past_imports {
                header.imports.push(parser.import()?);
            } else if extent == Extent::Whole {
                parser.declaration(decls)?;
            } else {
                let last = parser.tokens.len() - 1;
                (parser.position, parser.tokens[last].kind) = (last, Kind::End);
                parser.look();
            }
            Ok(())
        });
        match self.next {
            _ if extent == Extent::Header && is_past_imports => Ok(()),
            _ if body.is_err() => body,
            Kind::End => Ok(()),
            _ => Err(self.stray_token()),
        }
    }

    fn module_name(&mut self) -> Parse<ModuleName> {
        if self.next != Kind::ConId {
            return Err(self.unexpected("the name of a module"));
        }
        let span = self.bump().span;
        Ok(ModuleName { span, symbol: Symbol::new(&self.text[span.range()]) })
    }

    /// A parenthesised list, if one comes next. A comma may follow the last item.
    fn item_list<T>(&mut self, item: fn(&mut Self) -> Parse<T>) -> Parse<Option<Vec<T>>> {
        if self.next != Kind::OpenParen {
            return Ok(None);
        }
        let opener = self.bump();
        let mut items = Vec::new();
        loop {
            if self.next != Kind::CloseParen && !(items.is_empty() && self.next == Kind::Comma) {
                items.push(item(self)?);
            }
            if !self.eat(Kind::Comma) {
                self.close(opener, Kind::CloseParen)?;
                return Ok(Some(items));
            }
        }
    }

    fn export(&mut self) -> Parse<Export> {
        let start = self.start();
        Ok(match self.after(Kind::Module, Self::module_name)? {
            Some(name) => Export::Module(ModuleName { span: self.since(start), ..name }),
            None => Export::Item(self.item()?),
        })
    }

    fn eat_type_keyword(&mut self) -> bool {
        if self.next == Kind::Type {
            self.require(ExplicitNamespaces, self.token().span, 47007, "`type` in an import or export list");
        }
        self.eat(Kind::Type)
    }

    fn item(&mut self) -> Parse<Item> {
        let start = self.start();
        if self.is_word("pattern") && self.ahead(1).kind == Kind::ConId {
            self.require(PatternSynonyms, self.token().span, super::PARSE_ERROR, "`pattern`");
            self.next = Kind::Pattern;
        }
        let (name, kind) = if self.eat(Kind::Pattern) {
            (self.constructor()?, ItemKind::Pattern)
        } else if self.eat_type_keyword() || self.is_at_constructor() {
            (self.type_constructor()?, self.children()?)
        } else {
            (self.variable()?, ItemKind::Value)
        };
        Ok(Item { span: self.since(start), name, kind })
    }

    fn children(&mut self) -> Parse<ItemKind> {
        if self.next != Kind::OpenParen {
            return Ok(ItemKind::Type { all: false, children: None });
        }
        let opener = self.bump();
        let entries = self.commas_until(Kind::CloseParen, |parser| {
            if parser.eat(Kind::DotDot) {
                return Ok(None);
            }
            let is_type = parser.eat_type_keyword();
            Ok(Some(Child { name: parser.variable_or_constructor()?, is_type }))
        })?;
        self.close(opener, Kind::CloseParen)?;
        let all = entries.iter().any(Option::is_none);
        if all && entries.len() > 1 {
            self.require(PatternSynonyms, self.since(opener.span.start), 89515, "bundling names with `..`");
        }
        Ok(ItemKind::Type { all, children: Some(entries.into_iter().flatten().collect()) })
    }

    fn import(&mut self) -> Parse<Import> {
        let keyword = self.bump();
        let is_source = self.eat(Kind::Pragma(Pragma::Source));
        if is_source {
            self.expect(Kind::ClosePragma, "`#-}`")?;
        }
        let is_safe = self.eat_word("safe");
        if self.is_word("qualified") {
            self.warn(
                "prepositive-qualified-module",
                7924,
                self.token().span,
                "`qualified` could follow the module's name",
            );
        }
        let mut is_qualified = self.eat_word("qualified");
        let (package_span, package) = (self.token().span, self.string().map(|name| Symbol::new(&name)));
        if package.is_some() {
            self.require(PackageImports, package_span, None, "naming a package in an import");
        }
        let module = self.module_name()?;
        if self.is_word("qualified") {
            let span = self.bump().span;
            self.require(ImportQualifiedPost, span, 87491, "`qualified` after the module's name");
            if std::mem::replace(&mut is_qualified, true) {
                return fail(span, 5661, "this import says `qualified` twice");
            }
        }
        let alias = if self.eat_word("as") { Some(self.module_name()?.symbol) } else { None };
        let is_hiding = self.eat_word("hiding");
        let items = self.item_list(Self::item)?;
        if is_hiding && items.is_none() {
            return Err(self.unexpected("`(`"));
        }
        for item in items.iter().flatten() {
            if matches!(&item.kind, ItemKind::Type { all: true, children: Some(children) } if !children.is_empty()) {
                return fail(item.span, 81284, "an import cannot list names beside `..`");
            }
        }
        let span = self.since(keyword.span.start);
        Ok(Import {
            span,
            module,
            package,
            is_source,
            is_safe,
            is_qualified,
            is_implicit: false,
            alias,
            is_hiding,
            items,
        })
    }
}
