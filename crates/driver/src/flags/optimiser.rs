//! The flags that switch one optimisation, and those that dump the program after one.

use super::Dump;
use super::table::Action;
use rhc_optimise::{CoreToDo, Switch, Switches};

#[derive(Clone, Copy, Debug)]
pub struct Optimisations {
    pub core: Switches,
    pub lifts_lambdas: bool,
    pub sinks_cmm: bool,
    pub unpacks_small_fields: bool,
    pub unpacks_all_fields: bool,
}

impl Default for Optimisations {
    fn default() -> Self {
        Self {
            core: Switches::default(),
            lifts_lambdas: true,
            sinks_cmm: true,
            unpacks_small_fields: true,
            unpacks_all_fields: false,
        }
    }
}

impl Optimisations {
    /// As in GHC, `-O` overrides the flags before it, apart from those that no level sets.
    pub fn reset(&mut self) {
        self.core.forget_passes();
        *self = Self { core: self.core, unpacks_all_fields: self.unpacks_all_fields, ..Self::default() };
    }

    /// Returns whether `flag` is one of these.
    fn set(&mut self, flag: &str) -> bool {
        let Some(setting) = flag.strip_prefix("-f") else { return false };
        let (name, is_on) = setting.strip_prefix("no-").map_or((setting, true), |name| (name, false));
        match name {
            "cmm-sink" => self.sinks_cmm = is_on,
            "stg-lift-lams" => self.lifts_lambdas = is_on,
            "unbox-small-strict-fields" => self.unpacks_small_fields = is_on,
            "unbox-strict-fields" => self.unpacks_all_fields = is_on,
            _ if let Some(&(_, switch)) = Switch::NAMES.iter().find(|it| it.0 == name) => self.core.set(switch, is_on),
            _ => return false,
        }
        true
    }
}

fn dump(flag: &str) -> Option<Dump> {
    let name = flag.strip_prefix("-ddump-")?;
    CoreToDo::DUMPS.iter().find(|it| it.0 == name).map(|&(_, pass)| Dump::After(pass))
}

fn switch_names() -> impl Iterator<Item = &'static str> {
    Switch::NAMES.iter().map(|it| it.0).chain([
        "stg-lift-lams",
        "cmm-sink",
        "unbox-small-strict-fields",
        "unbox-strict-fields",
    ])
}

pub fn flags() -> impl Iterator<Item = String> {
    let switches = switch_names().flat_map(|name| [format!("-f{name}"), format!("-fno-{name}")]);
    switches.chain(CoreToDo::DUMPS.iter().map(|it| format!("-ddump-{}", it.0)))
}

/// The action takes the whole flag as its value.
pub fn recognise(flag: &str) -> Option<Action> {
    (Optimisations::default().set(flag) || dump(flag).is_some()).then_some(Action::Dynamic(|flags, flag| {
        flags.optimisations.set(flag);
        flags.dumps.extend(dump(flag));
        Ok(())
    }))
}
