//! Pattern synonyms that an export list puts under a type.

use crate::environment::top_constructor;
use crate::prelude::*;

impl Checker<'_> {
    pub fn check_bundles(&mut self, exports: &rhc_rename::Exports) {
        for &(span, member, parent) in &exports.bundled {
            let name = match self.env.value(member).as_deref() {
                Some(Value { sort: ValueSort::Field { constructors, .. }, .. }) => constructors[0],
                _ => member,
            };
            let Some(synonym) = self.env.pattern_synonym(name) else { continue };
            let (member, owner) = (member.symbol(), parent.symbol());
            if let TyConBody::Class(_) | TyConBody::Synonym(_) | TyConBody::Family(_) = self.env.tycon(parent).body {
                self.error(span, 66775, format!("`{member}` cannot be exported with `{owner}`, which is no data type"));
            } else if top_constructor(&synonym.result).is_some_and(|own| own != parent) {
                self.error(span, 66025, format!("`{member}` cannot be exported with `{owner}`: it is of another type"));
            }
        }
    }
}
