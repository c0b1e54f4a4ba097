//! Inferring the roles of parameters, and checking role annotations.

use crate::fixed_point::{add_constructors, iterate};
use crate::prelude::*;

/// Raises the roles of one declaration's parameters as its types are walked.
struct Walk<'w> {
    role_of: &'w dyn Fn(Name, usize) -> Role,
    /// For each variable of the telescope that the types are under, the parameter that it is.
    parameters: &'w [Option<u32>],
    roles: &'w mut Vec<Role>,
}

impl Walk<'_> {
    fn visit(&mut self, ty: &Type, role: Role, depth: u32) {
        let ty = ty.resolved();
        match ty.shape() {
            _ if ty.loose() <= depth || role == Role::Phantom => {}
            Shape::Bound(index) => {
                if let Some(parameter) = self.parameters[self.parameters.len() - 1 - (index - depth) as usize] {
                    self.roles[parameter as usize] = role.max(self.roles[parameter as usize]);
                }
            }
            Shape::Con(name, arguments) if role != Role::Nominal => {
                arguments
                    .iter()
                    .enumerate()
                    .for_each(|(position, part)| self.visit(part, (self.role_of)(*name, position), depth));
            }
            Shape::App(head, rest) => {
                [(head, role), (rest, Role::Nominal)].into_iter().for_each(|(part, role)| self.visit(part, role, depth))
            }
            Shape::Fun(multiplicity, a, b) => {
                [(multiplicity, Role::Nominal), (a, role), (b, role)]
                    .into_iter()
                    .for_each(|(part, role)| self.visit(part, role, depth));
            }
            Shape::Qualified(a, b) => [a, b].into_iter().for_each(|part| self.visit(part, role, depth)),
            Shape::Forall(binder, body) => {
                self.visit(&binder.kind, Role::Nominal, depth);
                self.visit(body, role, depth + 1);
            }
            shape => shape.for_each_child(|part, _| self.visit(part, Role::Nominal, depth)),
        }
    }

    fn constructor(&mut self, con: &DataCon) {
        let all = self.parameters;
        for (position, binder) in con.variables.iter().enumerate() {
            self.parameters = &all[..position];
            self.visit(&binder.kind, Role::Nominal, 0);
        }
        self.parameters = all;
        for (position, ty) in &con.equalities {
            self.roles[*position as usize] = Role::Nominal;
            self.visit(ty, Role::Nominal, 0);
        }
        let types = con.context.iter().chain(&con.datatype_context).chain(con.fields.iter().map(|field| &field.ty));
        types.for_each(|ty| self.visit(ty, Role::Representational, 0));
        con.fields.iter().for_each(|field| self.visit(&field.multiplicity, Role::Nominal, 0));
    }
}

impl Checker<'_> {
    pub(super) fn infer_roles(&mut self, group: &ast::TypeGroup) {
        let tycons: Vec<_> = group.decls.iter().map(|decl| self.env.tycon(decl.head.name.name())).collect();
        let mut roles = FxHashMap::default();
        let mut annotated = vec![];
        for (tycon, decl) in tycons.iter().zip(&group.decls) {
            let annotation = group.roles.iter().find(|annotation| annotation.name.name() == tycon.name);
            let written = annotation.map_or(vec![], |annotation| self.annotated_roles(tycon, decl, annotation));
            let least = match (&tycon.body, &decl.kind) {
                (TyConBody::Data(_), _) => Role::Phantom,
                (TyConBody::Abstract, ast::TypeDeclKind::Data(_)) => Role::Representational,
                _ => Role::Nominal,
            };
            let start = |(position, binder): (usize, &Binder)| {
                let later = tycon.variables[position + 1..].iter().zip(0..);
                let is_kind = binder.visibility != Visibility::Required
                    || later.into_iter().any(|(other, index)| other.kind.mentions_bound(index));
                if is_kind { Role::Nominal } else { written.get(position).copied().flatten().unwrap_or(least) }
            };
            roles.insert(tycon.name, tycon.variables.iter().enumerate().map(start).collect::<Vec<_>>());
            annotated.extend(annotation.map(|annotation| (annotation, written)));
        }
        let describe = |tycon: &Rc<TyCon>| {
            let (constructors, mut mentioned) = (self.env.constructors_of(tycon), vec![]);
            let fields = constructors.iter().flat_map(|con| &con.fields).filter(|_| tycons.len() > 1);
            fields.for_each(|field| add_constructors(&field.ty, &mut mentioned));
            (tycon.name, mentioned)
        };
        let items: Vec<_> = tycons.iter().map(describe).collect();
        iterate(&items, usize::MAX, |item| self.raise_roles(&tycons[item], &mut roles));
        for (annotation, written) in annotated {
            let tycon = self.env.tycon(annotation.name.name());
            let mut parameters = written.iter().zip(&roles[&tycon.name]).zip(&tycon.variables);
            if let Some(((_, needed), binder)) =
                parameters.find(|((written, needed), _)| written.is_some_and(|written| written < **needed))
            {
                let needed = format!("{needed:?}").to_lowercase();
                self.error(
                    annotation.span,
                    None,
                    format!("the way that `{}` uses `{}` makes its role {needed}", annotation.name, binder.name),
                );
            }
        }
        for tycon in tycons {
            let roles = roles.remove(&tycon.name).unwrap_or_default();
            if roles != tycon.roles {
                self.env.declare_tycon(TyCon { roles, ..TyCon::clone(&tycon) });
            }
        }
    }

    /// Returns whether anything changed.
    fn raise_roles(&self, tycon: &TyCon, all: &mut FxHashMap<Name, Vec<Role>>) -> bool {
        let mut roles = all[&tycon.name].clone();
        let role_of = |name, position: usize| match all.get(&name) {
            Some(roles) => roles.get(position).copied().unwrap_or(Role::Nominal),
            None => self.env.tycon(name).role(position),
        };
        for con in self.env.constructors_of(tycon).iter().filter(|_| !tycon.variables.is_empty()) {
            Walk { role_of: &role_of, parameters: &con.universal, roles: &mut roles }.constructor(con);
        }
        if let Some(class) = tycon.as_class() {
            let parameters: Vec<_> = (0..tycon.variables.len() as u32).map(Some).collect();
            let mut walk = Walk { role_of: &role_of, parameters: &parameters, roles: &mut roles };
            class
                .superclasses
                .iter()
                .chain(class.methods.iter().map(|method| &method.ty))
                .for_each(|ty| walk.visit(ty, Role::Representational, 0));
        }
        all.insert(tycon.name, roles.clone()) != Some(roles)
    }

    /// The role that an annotation gives to each variable, visible or not.
    fn annotated_roles(
        &mut self,
        tycon: &TyCon,
        decl: &ast::TypeDecl,
        annotation: &ast::RoleAnnotation,
    ) -> Vec<Option<Role>> {
        let (span, is_visible) = (annotation.span, |binder: &Binder| binder.visibility == Visibility::Required);
        let count = tycon.variables.iter().filter(|binder| is_visible(binder)).count();
        self.require(Extension::RoleAnnotations, span, None, "a role annotation");
        match decl.kind {
            ast::TypeDeclKind::Synonym(_) | ast::TypeDeclKind::Family(_) => {
                self.error(span, None, "only a data type or a class has roles")
            }
            _ if count != annotation.roles.len() => {
                self.error(
                    span,
                    None,
                    format!("`{}` needs {}, not {}", annotation.name, counted(count, "role"), annotation.roles.len()),
                );
            }
            ast::TypeDeclKind::Class(_)
                if annotation.roles.iter().flatten().any(|role| *role != ast::Role::Nominal) =>
            {
                self.require(Extension::IncoherentInstances, span, None, "a class with a role other than nominal");
            }
            _ => {}
        }
        let mut written = annotation.roles.iter().map(|role| {
            role.map(|role| match role {
                ast::Role::Nominal => Role::Nominal,
                ast::Role::Representational => Role::Representational,
                ast::Role::Phantom => Role::Phantom,
            })
        });
        tycon.variables.iter().map(|binder| if is_visible(binder) { written.next().flatten() } else { None }).collect()
    }
}
