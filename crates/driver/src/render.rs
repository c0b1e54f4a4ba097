//! Shows a diagnostic. The first line has GHC's form, so that editors can read it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use rhc_span::{Diagnostic, Severity, Span};
use rhc_syntax::{Position, Source};

const WIDTH: usize = 140;

/// `is_fatal` makes a warning into an error, as `-Werror` does.
pub fn render(source: &Source, diagnostic: &Diagnostic, is_fatal: bool, is_coloured: bool) -> String {
    let Position { file, line, column } = source.position(diagnostic.span.start);
    let (word, level) = if is_fatal { ("error", Level::ERROR) } else { ("warning", Level::WARNING) };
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
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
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
