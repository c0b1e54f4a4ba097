//! Deriving `Show` and `Read`.

use super::subject::{Subject, literal_affixes};
use crate::prelude::*;
use rhc_types::is_operator;

/// The precedence of function application.
const APPLICATION: i64 = 10;

/// A name as it is written before its arguments.
fn prefix_form(name: Symbol) -> String {
    if is_operator(name) { format!("({name})") } else { name.to_string() }
}

fn is_record(con: &DataCon) -> bool {
    con.fields.first().is_some_and(|field| field.label.is_some())
}

/// One step of reading a constructor.
enum Step {
    Lexeme(Name, String),
    Field(usize),
}

fn punctuation(text: &str) -> Step {
    Step::Lexeme(known::punctuation_lexeme(), text.into())
}

/// The lexemes of a name, before its arguments or between them.
fn name_steps(name: Symbol, is_infix: bool) -> Vec<Step> {
    let text = name.as_str();
    let own = match text.strip_suffix('#') {
        _ if is_operator(name) => vec![Step::Lexeme(known::symbol_lexeme(), text.into())],
        Some(stem) => vec![
            Step::Lexeme(known::identifier_lexeme(), stem.into()),
            Step::Lexeme(known::symbol_lexeme(), "#".into()),
        ],
        None => vec![Step::Lexeme(known::identifier_lexeme(), text.into())],
    };
    let (before, after) = match (is_operator(name), is_infix) {
        (true, false) => ("(", ")"),
        (false, true) => ("`", "`"),
        _ => return own,
    };
    [punctuation(before)].into_iter().chain(own).chain([punctuation(after)]).collect()
}

impl Checker<'_> {
    pub(super) fn text_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        let defaults = [
            (known::read_list(), known::read_list_default()),
            (known::read_list_prec(), known::read_list_prec_default()),
        ];
        if let Some((_, default)) = defaults.into_iter().find(|(own, _)| *own == method) {
            return Some(call(default, [self.want_class(known::read(), &subject.ty, subject.span, Reason::Deriving)]));
        }
        if method == known::read_prec() {
            return Some(self.read_prec(subject));
        }
        (method == known::shows_prec()).then(|| {
            let (context, value) = (self.local(), self.local());
            let alternatives: Vec<_> = subject
                .constructors
                .iter()
                .map(|con| self.scoped(|this| this.show_constructor(subject, con, context)))
                .collect();
            lambda([context, value], case(lifted(var(value)), alternatives))
        })
    }

    fn precedence_of(&self, con: &DataCon) -> i64 {
        if con.is_infix { self.source.scope.fixity(con.name).precedence.into() } else { APPLICATION }
    }

    fn show_constructor(&mut self, subject: &Subject, con: &DataCon, context: Local) -> (Pattern, Expr) {
        let (matched, name, precedence) = (self.take_apart(subject, con), con.name.symbol(), self.precedence_of(con));
        if con.fields.is_empty() {
            return (matched.pattern, call(known::show_string(), [string(&prefix_form(name))]));
        }
        // `texts` has what comes before each field, and then what comes after the last.
        let (mut texts, mut fields, mut suffix) = (vec![], vec![], String::new());
        for (position, (field, part)) in con.fields.iter().zip(&matched.fields).enumerate() {
            let before = match (field.label, position) {
                (Some(label), 0) => format!("{} {{{} = ", prefix_form(name), prefix_form(label.text)),
                (Some(label), _) => format!(", {} = ", prefix_form(label.text)),
                (None, 0) if con.is_infix => String::new(),
                (None, 0) => prefix_form(name) + " ",
                (None, _) if con.is_infix && is_operator(name) => format!(" {name} "),
                (None, _) if con.is_infix => format!(" `{name}` "),
                (None, _) => " ".into(),
            };
            let (opening, closing) = literal_affixes(&part.ty).unwrap_or_default();
            texts.push(string(&format!("{suffix}{before}{opening}")));
            suffix = closing;
            let (value, ty) = self.boxed(part);
            let inner = self.int(if is_record(con) || !suffix.is_empty() { 0 } else { precedence + 1 });
            fields.push(self.invoke(known::shows_prec(), &ty, subject.span, [inner, value]));
        }
        texts.push(string(&format!("{suffix}{}", if is_record(con) { "}" } else { "" })));
        (
            matched.pattern,
            call(known::shows_derived(), [self.int(precedence), Expr::List(texts), Expr::List(fields), var(context)]),
        )
    }

    fn in_parser(&mut self, method: Name, span: Span, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        self.invoke(method, &Type::constant(known::read_prec_type()), span, arguments)
    }

    fn read_prec(&mut self, subject: &Subject) -> Expr {
        let is_word = |con: &&Rc<DataCon>| con.fields.is_empty() && name_steps(con.name.symbol(), false).len() == 1;
        let (words, others): (Vec<_>, Vec<_>) = subject.constructors.iter().partition(is_word);
        let mut choices = vec![];
        for con in words {
            let (value, _) = self.maker(subject, con);
            let parser = self.in_parser(known::return_(), subject.span, [value]);
            choices.push(self.tuple(vec![string(con.name.symbol().as_str()), parser]));
        }
        let mut parsers: Vec<_> =
            (!choices.is_empty()).then(|| call(known::choose(), [Expr::List(choices)])).into_iter().collect();
        parsers.extend(others.into_iter().map(|con| self.read_constructor(subject, con)));
        let all = parsers.into_iter().rev().reduce(|rest, parser| call(known::alternative(), [parser, rest]));
        call(known::parens(), [all.unwrap_or(global(known::no_parse()))])
    }

    fn read_constructor(&mut self, subject: &Subject, con: &DataCon) -> Expr {
        let mut steps = name_steps(con.name.symbol(), con.is_infix);
        for (position, field) in con.fields.iter().enumerate() {
            if let Some(label) = field.label {
                steps.push(punctuation(if position == 0 { "{" } else { "," }));
                steps.extend(name_steps(label.text, false));
                steps.push(punctuation("="));
            }
            steps.insert(if con.is_infix && position == 0 { 0 } else { steps.len() }, Step::Field(position));
        }
        steps.extend(is_record(con).then(|| punctuation("}")));
        let ((maker, types), span) = (self.maker(subject, con), subject.span);
        let (mut statements, mut values) = (vec![], vec![]);
        for step in steps {
            statements.push(match step {
                Step::Lexeme(sort, text) => {
                    let action = call(known::expect(), [self.con(sort, [string(&text)])]);
                    Statement::Then { operator: self.in_parser(known::then(), span, []), action }
                }
                Step::Field(position) => {
                    let (value, parser) = (self.local(), self.invoke(known::read_prec(), &types[position], span, []));
                    values.push(var(value));
                    let action = call(if is_record(con) { known::reset() } else { known::step() }, [parser]);
                    Statement::Bind {
                        span,
                        operator: self.in_parser(known::bind(), span, []),
                        action,
                        pattern: bind(value),
                        fail: None,
                    }
                }
            });
        }
        let parser = Expr::Do(statements, Box::new(self.in_parser(known::return_(), span, [app(maker, values)])));
        let precedence = if is_record(con) { APPLICATION + 1 } else { self.precedence_of(con) };
        if con.fields.is_empty() { parser } else { call(known::prec(), [self.int(precedence), parser]) }
    }
}
