//! Values of Template Haskell's `Name`.

use crate::{Tree, node};
use rhc_span::{Name, Namespace, Symbol};
use rhc_syntax::ast::IBig;
use rhc_syntax::plain_spelling;

/// Where GHC defines all that the modules below this one do.
const SYNTAX: &str = "Language.Haskell.TH.Syntax";

pub(crate) fn flavoured(spelling: Symbol, flavour: Tree) -> Tree {
    node!(Name, node!(OccName, spelling), flavour)
}

pub fn global_name(name: Name) -> Tree {
    spelt_global(name, name.symbol())
}

/// The name of a top-level entity, with another spelling: a field's label in place of its selector's symbol.
pub fn spelt_global(name: Name, spelling: Symbol) -> Tree {
    let namespace = match name.namespace() {
        Namespace::Value => node!(VarName),
        Namespace::Constructor => node!(DataName),
        Namespace::Type => node!(TcClsName),
    };
    let (unit, module) = (name.module().unit(), name.module().name().as_str());
    let is_syntax = unit.as_str() == "template-haskell" && module.starts_with(SYNTAX);
    let module = node!(ModName, if is_syntax { SYNTAX } else { module });
    flavoured(spelling, node!(NameG, namespace, node!(PkgName, unit), module))
}

/// A name as `newName` makes them.
pub fn unique_name(spelling: Symbol, unique: u64) -> Tree {
    flavoured(plain_spelling(spelling), node!(NameU, IBig::from(unique)))
}
