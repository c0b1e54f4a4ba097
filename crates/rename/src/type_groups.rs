//! Renames the declarations of types, classes and instances, and sorts them into the order for checking.

use crate::renamer::Renamer;
use rhc_span::{Namespace, components};
use rhc_syntax::ast::*;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(crate) struct TypeLevel {
    pub decls: Vec<TypeDecl>,
    pub kind_signatures: Vec<KindSignature>,
    pub roles: Vec<RoleAnnotation>,
    pub instances: Vec<Instance>,
}

/// The declaration that defines each type, class, associated family and constructor.
fn owners(decls: &[TypeDecl]) -> FxHashMap<Target, usize> {
    let mut owners = FxHashMap::default();
    for (index, decl) in decls.iter().enumerate() {
        owners.insert(decl.head.name.target, index);
        match &decl.kind {
            TypeDeclKind::Data(data) => owners.extend(data.constructors.iter().map(|it| (it.name.target, index))),
            TypeDeclKind::Class(class) => owners.extend(class.families.iter().map(|it| (it.head.name.target, index))),
            _ => {}
        }
    }
    owners
}

impl Renamer<'_> {
    pub(crate) fn type_groups(&mut self, level: TypeLevel) -> Vec<TypeGroup> {
        let TypeLevel { mut decls, mut kind_signatures, mut roles, instances } = level;
        let owners = owners(&decls);
        let mut uses: Vec<_> =
            decls.iter_mut().map(|decl| self.collecting_uses(|renamer| renamer.type_decl(decl))).collect();
        let subjects = kind_signatures.iter_mut().map(|signature| &mut signature.name);
        let signed = self.subjects(subjects, "kind signature", &decls, &owners);
        let annotated =
            self.subjects(roles.iter_mut().map(|roles| &mut roles.name), "role annotation", &decls, &owners);
        for (signature, subject) in kind_signatures.iter_mut().zip(&signed) {
            let mentioned =
                self.collecting_uses(|renamer| renamer.scoped(|renamer| renamer.signature(&mut signature.kind)));
            subject.inspect(|&index| uses[index].extend(mentioned));
        }

        let order =
            components(decls.len(), |index| uses[index].iter().filter_map(|target| owners.get(target).copied()));
        // The first group is for instances that need none of the module's types.
        let mut groups = vec![TypeGroup::default(); order.len() + 1];
        let mut group_of = vec![0; decls.len()];
        for (index, component) in order.iter().enumerate() {
            component.members.iter().for_each(|&member| group_of[member] = index + 1);
        }
        decls.into_iter().zip(&group_of).for_each(|(decl, &group)| groups[group].decls.push(decl));
        for (signature, subject) in kind_signatures.into_iter().zip(signed) {
            groups[subject.map_or(0, |index| group_of[index])].kind_signatures.push(signature);
        }
        for (annotation, subject) in roles.into_iter().zip(annotated) {
            groups[subject.map_or(0, |index| group_of[index])].roles.push(annotation);
        }
        for mut instance in instances {
            let uses = self.collecting_uses(|renamer| renamer.instance(&mut instance));
            let last = uses.iter().filter_map(|target| owners.get(target)).map(|&index| group_of[index]).max();
            groups[last.unwrap_or(0)].instances.push(instance);
        }
        groups
    }

    /// Resolves the names that annotations of one sort are about, and gives the index of each one's declaration.
    fn subjects<'a>(
        &mut self,
        names: impl Iterator<Item = &'a mut Ident>,
        what: &str,
        decls: &[TypeDecl],
        owners: &FxHashMap<Target, usize>,
    ) -> Vec<Option<usize>> {
        let mut is_annotated = vec![false; decls.len()];
        let resolve = |name: &mut Ident| {
            name.target = Target::Global(self.own_name(Namespace::Type, name.symbol));
            let index = owners.get(&name.target).copied().filter(|&index| decls[index].head.name.target == name.target);
            match index {
                None => self.no_binding(name, what, decls.iter().map(|decl| decl.head.name.symbol.as_str())),
                Some(index) if is_annotated[index] => {
                    self.error(name.span, None, format!("`{name}` has more than one {what}"))
                }
                Some(index) => is_annotated[index] = true,
            }
            index
        };
        names.map(resolve).collect()
    }
}
