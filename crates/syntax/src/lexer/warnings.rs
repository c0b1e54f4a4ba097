//! Warnings about tabs, pragmas, invisible characters and the spacing of operators.

use super::Lexer;
use super::class::{is_name_part, run};
use rhc_span::{Diagnostic, Span};

/// No layout goes further, and counting on from here cannot overflow.
const LAST_COLUMN: u32 = 1 << 20;

impl Lexer<'_> {
    fn warn(&mut self, flag: &'static str, code: u32, span: Span, message: impl Into<String>) {
        self.warnings.push(Diagnostic::warning(flag, span, message).code(code));
    }

    fn span_ahead(&self, length: usize) -> Span {
        Span::new(self.offset as u32, (self.offset + length) as u32)
    }

    pub(super) fn warn_of_tab(&mut self) {
        if !std::mem::replace(&mut self.has_seen_tab, true) {
            self.warn("tabs", 94817, self.span_ahead(1), "this file has tabs, which editors show at different widths");
        }
    }

    /// Looks at a block comment, which may be a pragma that the parser does not read.
    pub(super) fn skipped_comment(&mut self, length: usize, is_in_header: bool) {
        let Some(pragma) = self.rest()[..length].strip_prefix("{-#").map(str::trim_start) else { return };
        let ((keyword, body), span) = (pragma.split_at(run(pragma, is_name_part)), self.span_ahead(length));
        match keyword.to_ascii_uppercase().as_str() {
            "LANGUAGE" | "OPTIONS" | "OPTIONS_GHC" | "OPTIONS_HADDOCK" | "INCLUDE" if !is_in_header => {
                let message = format!("`{keyword}` is ignored here: it must come before the module's header");
                self.warn("misplaced-pragmas", 28007, span, message);
            }
            "COLUMN" => {
                let column = body.trim_end_matches("#-}").trim().parse::<u32>().ok();
                self.column_pragma = column.map(|column| (span, column.clamp(1, LAST_COLUMN)));
            }
            "LANGUAGE" | "OPTIONS" | "OPTIONS_GHC" | "OPTIONS_HADDOCK" | "INCLUDE" | "LINE" => {}
            // These are for other compilers and tools.
            "CFILES" | "CONTRACT" | "OPTIONS_CATCH" | "OPTIONS_DERIVE" | "OPTIONS_HUGS" | "OPTIONS_JHC"
            | "OPTIONS_NHC98" | "OPTIONS_YHC" => {}
            _ => self.warn(
                "unrecognised-pragmas",
                42044,
                span,
                format!("there is no pragma `{keyword}`, so it is ignored"),
            ),
        }
    }

    pub(super) fn warn_of_direction_marks(&mut self) {
        let is_mark = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if !self.text.is_ascii()
            && let Some((offset, mark)) = self.text.match_indices(is_mark).next()
        {
            let span = Span::new(offset as u32, (offset + mark.len()) as u32);
            let message = "this character changes the direction of text, so the code may not be what it looks like";
            self.warn("unicode-bidirectional-format-characters", 3272, span, message);
        }
    }

    /// See Note [Spaces decide what an operator is].
    pub(super) fn warn_of_spacing(&mut self, operator: &str, touches_left: bool, touches_right: bool) {
        let span = self.span_so_far();
        if touches_right && !touches_left && matches!(operator, "$" | "$$" | "%") {
            let extension = if operator == "%" { "LinearTypes" } else { "TemplateHaskell" };
            let message = format!("without a space after it, `{operator}` would mean something else under {extension}");
            self.warn("operator-whitespace-ext-conflict", 47082, span, message);
        }
    }
}
