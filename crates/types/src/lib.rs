//! Types, declarations and the elaborated tree.
