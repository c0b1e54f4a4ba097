//! The flags that choose package databases and packages.

use crate::packages::Database;
use rhc_span::Symbol;

#[derive(Clone, Debug, Default)]
pub struct PackageFlags {
    pub databases: Vec<StackChange>,
    pub selections: Vec<Selection>,
    pub ignored: Vec<String>,
    pub hides_all: bool,
    pub environment: Option<String>,
}

#[derive(Clone, Debug)]
pub enum StackChange {
    Push(Database),
    Drop(Database),
    Clear,
}

#[derive(Clone, Debug)]
pub enum Selection {
    Expose(Selector, Renaming),
    ExposeIfUsable(Selector),
    Hide(String),
}

#[derive(Clone, Debug)]
pub enum Selector {
    /// With a version or without.
    Name(String),
    Id(String),
}

/// What follows a package's name in `p (A, B as C)` or `p with (B as C)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Renaming {
    pub aliases: Vec<(Symbol, Symbol)>,
    pub hides_others: bool,
}

impl PackageFlags {
    pub fn push_database(&mut self, database: Database) {
        self.databases.push(StackChange::Push(database));
    }

    pub fn drop_database(&mut self, database: Database) {
        self.databases.push(StackChange::Drop(database));
    }

    pub fn clear_databases(&mut self) {
        self.databases.push(StackChange::Clear);
    }

    /// From the bottom to the top.
    pub fn stack(&self) -> Vec<Database> {
        let mut stack = Database::default_stack();
        for change in &self.databases {
            match change {
                StackChange::Push(database) => stack.push(database.clone()),
                StackChange::Drop(database) => stack.retain(|other| other != database),
                StackChange::Clear => stack.clear(),
            }
        }
        stack
    }

    pub(super) fn expose(&mut self, selector: fn(String) -> Selector, text: &str) -> Result<(), String> {
        let malformed = || "expected `NAME`, `NAME (A, B as C)` or `NAME with (B as C)`".to_owned();
        let (head, list) = text.split_once('(').map_or((text, None), |(head, list)| (head, Some(list.trim_end())));
        let (name, hides_others) = match head.split_whitespace().collect::<Vec<_>>()[..] {
            [name] => (name, list.is_some()),
            [name, "with"] if list.is_some() => (name, false),
            _ => return Err(malformed()),
        };
        let alias = |item: &str| match item.split_whitespace().collect::<Vec<_>>()[..] {
            [module] => Ok((module.into(), module.into())),
            [module, "as", alias] => Ok((module.into(), alias.into())),
            _ => Err(malformed()),
        };
        let items = list.map_or(Some(""), |list| list.strip_suffix(')')).ok_or_else(malformed)?;
        let aliases = items.split(',').filter(|item| !item.trim().is_empty()).map(alias).collect::<Result<_, _>>()?;
        self.selections.push(Selection::Expose(selector(name.into()), Renaming { aliases, hides_others }));
        Ok(())
    }
}
