//! Object layouts shared by generated code and the runtime.
