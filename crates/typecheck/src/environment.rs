//! Declarations and instances, of this module and of its imports, each decoded at most once.

use crate::prelude::*;
use rhc_types::{Among, FamilyInstance, Imports, Instance, InstanceHead, Interface, PatternSynonym, Printer};
use std::cell::RefCell;

pub(crate) struct Environment<'a> {
    imports: &'a dyn Imports,
    declarations: RefCell<FxHashMap<Name, Option<Declaration>>>,
    kinds: RefCell<FxHashMap<Name, Type>>,
    layouts: RefCell<FxHashMap<Name, Rc<Constructor>>>,
    instances: RefCell<FxHashMap<Name, InstanceIndex>>,
    /// What this module declares, in order.
    own: Vec<Name>,
    is_own: FxHashSet<Name>,
    own_instances: Vec<(Name, InstanceHead)>,
    /// Well-known names that were needed, but whose modules are not imported.
    pub missing: RefCell<Vec<Name>>,
}

/// The instances of one class or family, by the constructor of their last argument.
#[derive(Default)]
struct InstanceIndex {
    heads: Vec<InstanceHead>,
    by_last: FxHashMap<Option<Name>, Vec<usize>>,
}

impl InstanceIndex {
    fn add(&mut self, head: InstanceHead) {
        let bucket = self.by_last.entry(head.constructors.last().copied().flatten()).or_default();
        // A boot file's instance has the name of the real one.
        if !bucket.iter().any(|&other| self.heads[other].name == head.name) {
            bucket.push(self.heads.len());
            self.heads.push(head);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Search {
    /// For instances that apply now.
    Matching,
    /// Also for those that could apply, once more is known.
    Unifying,
}

/// The constructor at the top of a type.
pub(crate) fn top_constructor(ty: &Type) -> Option<Name> {
    match ty.view() {
        Shape::Con(name, _) => Some(*name),
        Shape::Fun(..) => Some(wired::function()),
        Shape::App(function, _) => top_constructor(function),
        _ => None,
    }
}

macro_rules! typed_lookups {
    ($($function:ident: $variant:ident $type:ty),*) => {$(
        pub fn $function(&self, name: Name) -> Option<Rc<$type>> {
            match self.declaration(name)? {
                Declaration::$variant(found) => Some(found),
                _ => None,
            }
        }
    )*};
}

impl<'a> Environment<'a> {
    pub fn new(imports: &'a dyn Imports) -> Self {
        Self {
            imports,
            declarations: RefCell::default(),
            kinds: RefCell::default(),
            layouts: RefCell::default(),
            instances: RefCell::default(),
            own: vec![],
            is_own: FxHashSet::default(),
            own_instances: vec![],
            missing: RefCell::default(),
        }
    }

    pub fn declaration(&self, name: Name) -> Option<Declaration> {
        let load = || match wired::tycon(name) {
            Some(tycon) => Some(Declaration::TyCon(Rc::new(tycon))),
            None => self.imports.declaration(name),
        };
        self.declarations.borrow_mut().entry(name).or_insert_with(load).clone()
    }

    typed_lookups!(
        value: Value Value, data_con: DataCon DataCon, pattern_synonym: PatternSynonym PatternSynonym,
        find_tycon: TyCon TyCon, instance: Instance Instance, family_instance: FamilyInstance FamilyInstance
    );

    /// Adds a declaration of this module, or replaces a provisional one.
    pub fn declare(&mut self, name: Name, declaration: Declaration) {
        if self.is_own.insert(name) {
            self.own.push(name);
        }
        self.kinds.get_mut().remove(&name);
        self.layouts.get_mut().remove(&name);
        self.declarations.get_mut().insert(name, Some(declaration));
    }

    pub fn declare_value(&mut self, name: Name, ty: Type, sort: ValueSort) {
        self.declare(name, Declaration::Value(Rc::new(Value { ty, sort })));
    }

    pub fn declare_tycon(&mut self, tycon: TyCon) {
        self.declare(tycon.name, Declaration::TyCon(Rc::new(tycon)));
    }

    pub fn note_missing(&self, name: Name) {
        let mut missing = self.missing.borrow_mut();
        if !missing.contains(&name) {
            missing.push(name);
        }
    }

    /// A type constructor that a checked type mentions.
    pub fn tycon(&self, name: Name) -> Rc<TyCon> {
        self.find_tycon(name).unwrap_or_else(|| {
            Rc::new(TyCon { name, kind: self.kind(name), variables: vec![], roles: vec![], body: TyConBody::Abstract })
        })
    }

    pub fn find_kind(&self, name: Name) -> Option<Type> {
        if let Some(kind) = self.kinds.borrow().get(&name) {
            return Some(kind.clone());
        }
        let kind = wired::early_kind(name).or_else(|| match self.declaration(name)? {
            Declaration::TyCon(tycon) => Some(tycon.kind.clone()),
            Declaration::DataCon(con) => Some(con.ty()),
            _ => None,
        })?;
        self.kinds.borrow_mut().insert(name, kind.clone());
        Some(kind)
    }

    /// The kind of a type constructor or promoted data constructor.
    pub fn kind(&self, name: Name) -> Type {
        self.find_kind(name).unwrap_or_else(|| {
            self.note_missing(name);
            wired::star()
        })
    }

    pub fn constructors_of(&self, tycon: &TyCon) -> Vec<Rc<DataCon>> {
        let names = tycon.as_data().map_or(&[][..], |data| &data.constructors);
        names.iter().filter_map(|&name| self.data_con(name)).collect()
    }

    fn with_index<T>(&self, owner: Name, action: impl FnOnce(&mut InstanceIndex) -> T) -> T {
        action(self.instances.borrow_mut().entry(owner).or_insert_with(|| {
            let mut index = InstanceIndex::default();
            self.imports.instances(owner).into_iter().for_each(|head| index.add(head));
            index
        }))
    }

    /// The instances of a class or family that the top constructors of the arguments do not rule out.
    pub fn candidate_instances(&self, owner: Name, arguments: &[Type], search: Search) -> Vec<Name> {
        let tops: Vec<_> = arguments.iter().map(top_constructor).collect();
        self.instances_with_tops(owner, &tops, search)
    }

    pub fn instances_with_tops(&self, owner: Name, tops: &[Option<Name>], search: Search) -> Vec<Name> {
        let is_open = |top: &Option<Name>| search == Search::Unifying && top.is_none();
        let fits = |head: &&InstanceHead| {
            head.constructors.iter().zip(tops).all(|(own, top)| own.is_none() || own == top || is_open(top))
        };
        self.with_index(owner, |index| match tops.last() {
            Some(last) if !is_open(last) => {
                let keys = last.map(Some).into_iter().chain([None]);
                let keys = keys.inspect(|&key| self.imports.note_search(owner, Among::EndingIn(key)));
                let buckets = keys.filter_map(|key| index.by_last.get(&key));
                buckets.flatten().map(|&position| &index.heads[position]).filter(fits).map(|head| head.name).collect()
            }
            _ => {
                self.imports.note_search(owner, Among::All);
                index.heads.iter().filter(fits).map(|head| head.name).collect()
            }
        })
    }

    /// Whether some instance of a class or family wants a constructor as this argument.
    pub fn instances_depend_on(&self, owner: Name, position: usize) -> bool {
        self.imports.note_search(owner, Among::All);
        let depends = |head: &InstanceHead| head.constructors.get(position).is_some_and(Option::is_some);
        self.with_index(owner, |index| index.heads.iter().any(depends))
    }

    /// The instances of type and data families in the imported modules that are not bundled.
    pub fn program_family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        self.imports.program_family_instances()
    }

    pub fn add_instance(&mut self, owner: Name, name: Name, arguments: &[Type], declaration: Declaration) {
        let head = InstanceHead { name, constructors: arguments.iter().map(top_constructor).collect() };
        self.with_index(owner, |index| index.add(head.clone()));
        self.own_instances.push((owner, head));
        self.declare(name, declaration);
    }

    /// What the desugarer must know of a data constructor, or of the dictionaries of a class.
    pub fn layout(&self, name: Name) -> Rc<Constructor> {
        if let Some(layout) = self.layouts.borrow().get(&name) {
            return layout.clone();
        }
        let sort = ConstructorSort::Data;
        let empty = Constructor { name, tag: 0, family_size: 1, sort, evidence: vec![], fields: vec![] };
        let layout = Rc::new(match (wired::constraint_tuple_arity(name), self.declaration(name)) {
            (Some(arity), _) => return self.layout(builtin::tuple(Namespace::Constructor, arity)),
            (_, Some(Declaration::DataCon(con))) => self.data_layout(&con),
            (_, Some(Declaration::TyCon(class))) => {
                let size = class.as_class().map_or(0, |class| class.superclasses.len() + class.methods.len());
                let symbol = Symbol::new(&format!("C:{}", name.symbol()));
                let fields = vec![FieldLayout { rep: Rep::Lifted, is_strict: false, unpack: None }; size];
                let name = Name::new(name.module(), Namespace::Constructor, symbol);
                Constructor { name, sort: ConstructorSort::Dictionary, fields, ..empty }
            }
            _ => {
                self.note_missing(name);
                empty
            }
        });
        self.layouts.borrow_mut().insert(name, layout.clone());
        layout
    }

    fn data_layout(&self, con: &DataCon) -> Constructor {
        let parent = self.tycon(con.parent);
        let data = parent.as_data();
        let kind = data.map_or(wired::star(), |data| self.kind_of(&data.head));
        let sort = match data {
            _ if crate::representation::rep_of_kind(&kind) == Some(Rep::Unlifted) => ConstructorSort::UnliftedData,
            Some(data) if data.is_recursive => ConstructorSort::RecursiveData,
            _ => ConstructorSort::Data,
        };
        let token = (!con.equalities.is_empty()).then_some(Rep::Token);
        let field = |field: &rhc_types::Field| FieldLayout {
            rep: field.rep,
            is_strict: field.is_strict && field.rep.is_lifted(),
            unpack: field.unpack.map(|inner| self.layout(inner)),
        };
        Constructor {
            name: con.name,
            tag: con.tag,
            family_size: data.map_or(1, |data| data.constructors.len() as u32),
            sort,
            evidence: token.into_iter().chain(con.context.iter().map(|_| Rep::Lifted)).collect(),
            fields: con.fields.iter().map(field).collect(),
        }
    }

    /// Runs `action` with a printer that hides invisible arguments.
    pub fn printing<T>(&self, action: impl FnOnce(&mut Printer) -> T) -> T {
        action(&mut Printer::new(&|name| self.find_kind(name)))
    }

    /// A type in backquotes, for a message.
    pub fn show(&self, ty: &Type) -> String {
        format!("`{}`", self.printing(|printer| printer.print(ty)))
    }

    pub fn interface(&self) -> Interface {
        let declarations = self.own.iter().filter_map(|&name| Some((name, self.declaration(name)?))).collect();
        let mut instances: Vec<(Name, Vec<InstanceHead>)> = vec![];
        let mut positions = FxHashMap::default();
        for (owner, head) in &self.own_instances {
            let position = *positions.entry(*owner).or_insert(instances.len());
            if position == instances.len() {
                instances.push((*owner, vec![]));
            }
            instances[position].1.push(head.clone());
        }
        Interface { declarations, instances }
    }
}

/// What a splice sees: the imports, and all that the module has declared so far.
impl Imports for Environment<'_> {
    fn declaration(&self, name: Name) -> Option<Declaration> {
        self.declaration(name)
    }

    fn instances(&self, class_or_family: Name) -> Vec<InstanceHead> {
        self.with_index(class_or_family, |index| index.heads.clone())
    }

    fn note_search(&self, class_or_family: Name, among: Among) {
        self.imports.note_search(class_or_family, among);
    }

    fn program_family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        self.imports.program_family_instances()
    }
}
