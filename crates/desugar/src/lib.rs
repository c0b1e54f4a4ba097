//! Translation of the elaborated tree to Core.
