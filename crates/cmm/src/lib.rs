//! The Cmm language and its passes.
