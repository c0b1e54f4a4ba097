//! Haskell's lexer, layout algorithm, parser and syntax tree.
