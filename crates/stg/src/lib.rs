//! The STG language and its passes.
