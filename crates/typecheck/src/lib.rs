//! Kind and type inference, constraint solving and deriving.
