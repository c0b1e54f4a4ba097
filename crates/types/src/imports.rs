//! The types part of an interface, and how the checker asks for other modules'.

use crate::{Declaration, InstanceHead};
use rhc_span::Name;

/// Each element is one lazily decoded entry, keyed by its name.
#[derive(Debug, Default)]
pub struct Interface {
    /// Every declaration of the module, exported or not.
    pub declarations: Vec<(Name, Declaration)>,
    /// The module's instances, grouped by their class or family.
    pub instances: Vec<(Name, Vec<InstanceHead>)>,
}

/// The interfaces of a module's transitive imports. The checker remembers the answers, so it asks each question once.
pub trait Imports {
    /// The entry of `Interface::declarations` in the module that defines `name`.
    fn declaration(&self, name: Name) -> Option<Declaration>;

    /// The entries of `Interface::instances` for one class or family, from all the modules, in a fixed order.
    fn instances(&self, class_or_family: Name) -> Vec<InstanceHead>;

    /// All the entries of `Interface::instances` from the modules that are not bundled, in a fixed order.
    fn program_instances(&self) -> Vec<(Name, Vec<InstanceHead>)>;
}
