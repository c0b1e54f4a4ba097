//! The Core-to-Core optimiser.
