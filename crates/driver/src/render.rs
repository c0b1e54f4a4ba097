//! Shows a diagnostic. The first line has GHC's form, so that editors can read it.

use annotate_snippets::renderer::{DEFAULT_ERROR_STYLE, DEFAULT_WARNING_STYLE};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use rhc_span::{Diagnostic, Severity, Span};
use rhc_syntax::{Position, Source};
use serde_json::json;

const WIDTH: usize = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Coloured,
    /// One object on each line.
    Json,
}

fn severity_word(is_fatal: bool, style: Style) -> String {
    let (word, colour) = if is_fatal { ("error", DEFAULT_ERROR_STYLE) } else { ("warning", DEFAULT_WARNING_STYLE) };
    if style == Style::Coloured { format!("{colour}{word}{colour:#}") } else { word.to_owned() }
}

/// A message about no place in a source file. It ends with a newline.
pub fn unlocated(message: &str, is_fatal: bool, style: Style) -> String {
    match style {
        Style::Json => json(None, &Diagnostic::error(Span::default(), message.trim_end()), is_fatal),
        _ => format!("rhc: {}: {message}", severity_word(is_fatal, style)),
    }
}

fn json(source: Option<&Source>, diagnostic: &Diagnostic, is_fatal: bool) -> String {
    let place = |span: Span| {
        source.map(|source| {
            let [start, end] = [span.start, span.end].map(|offset| source.position(offset));
            let point = |Position { line, column, .. }| json!({ "line": line, "column": column });
            json!({ "file": start.file, "start": point(start), "end": point(end) })
        })
    };
    let labels = diagnostic.labels.iter().map(|label| json!({ "span": place(label.span), "message": label.text }));
    let mut object = json!({
        "version": "1.1",
        "ghcVersion": format!("ghc-{}", crate::GHC_VERSION),
        "span": place(diagnostic.span),
        "severity": if is_fatal { "Error" } else { "Warning" },
        "code": diagnostic.code,
        "message": std::iter::once(&diagnostic.message).chain(&diagnostic.notes).collect::<Vec<_>>(),
        "hints": diagnostic.hints,
        "labels": labels.collect::<Vec<_>>(),
    });
    if let Severity::Warning(flag) = diagnostic.severity {
        object["reason"] = json!({ "flags": [flag] });
    }
    format!("{object}\n")
}

/// `is_fatal` makes a warning into an error, as `-Werror` does.
pub fn render(source: &Source, diagnostic: &Diagnostic, is_fatal: bool, style: Style) -> String {
    if style == Style::Json {
        return json(Some(source), diagnostic, is_fatal);
    }
    let Position { file, line, column } = source.position(diagnostic.span.start);
    let (word, level) = (severity_word(is_fatal, style), if is_fatal { Level::ERROR } else { Level::WARNING });
    let code = diagnostic.code.map(|code| format!(" [GHC-{code:05}]")).unwrap_or_default();
    let flag = match diagnostic.severity {
        Severity::Error => String::new(),
        Severity::Warning(flag) if is_fatal => format!(" [-W{flag}, Werror={flag}]"),
        Severity::Warning(flag) => format!(" [-W{flag}]"),
    };
    let message: String = diagnostic.message.lines().map(|line| format!("    {line}\n")).collect();
    let notes = diagnostic.notes.iter().map(|note| Level::NOTE.message(note));
    let hints = diagnostic.hints.iter().map(|hint| Level::HELP.message(hint));
    let group = Group::with_level(level).elements(snippet(source, diagnostic)).elements(notes.chain(hints));
    let renderer = if style == Style::Coloured { Renderer::styled() } else { Renderer::plain() };
    let excerpt = if group.is_empty() { String::new() } else { renderer.term_width(WIDTH).render(&[group]) + "\n" };
    format!("{file}:{line}:{column}: {word}:{code}{flag}\n{message}{excerpt}\n")
}

fn snippet<'a>(
    source: &'a Source,
    diagnostic: &'a Diagnostic,
) -> Option<Snippet<'a, annotate_snippets::Annotation<'a>>> {
    let (text, primary) = (source.text(), diagnostic.span);
    // The empty span at the start stands for the whole module.
    if primary == Span::default() {
        return None;
    }
    // Lines are numbered consecutively, which is wrong across a line mark, so labels beyond one are left out.
    let is_near = |span: Span| {
        let both = span.to(primary);
        let (first, last) = (source.position(both.start), source.position(both.end));
        let lines = text.get(both.range()).map(|between| first.line as usize + between.matches('\n').count());
        first.file == last.file && lines == Some(last.line as usize)
    };
    let labels: Vec<_> =
        diagnostic.labels.iter().filter(|label| label.span == primary || is_near(label.span)).collect();
    let lines = source.lines_around(labels.iter().fold(primary, |all, label| all.to(label.span)));
    let annotation = |span: Span| {
        let kind = if span == primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        kind.span((span.start - lines.start) as usize..(span.end - lines.start) as usize)
    };
    let unlabelled = labels.iter().all(|label| label.span != primary).then(|| annotation(primary));
    let snippet = Snippet::source(text.get(lines.range())?).line_start(source.position(lines.start).line as usize);
    Some(
        snippet
            .annotations(unlabelled)
            .annotations(labels.iter().map(|label| annotation(label.span).label(&label.text))),
    )
}
