//! Name resolution and the module system.
