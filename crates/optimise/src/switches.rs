//! Which transformations are on: those of the level, as `-fNAME` and `-fno-NAME` amend them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    #[default]
    O0,
    O1,
    O2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    CallArity,
    CommonSubexpressions,
    ConstructedResults,
    CrossModuleSpecialise,
    EtaExpansion,
    FloatIn,
    FullLaziness,
    LiberateCase,
    PedanticBottoms,
    RewriteRules,
    SpecConstr,
    Specialise,
    StateHack,
    StaticArguments,
    Strictness,
    WorkerWrapper,
}

impl Switch {
    /// GHC's names.
    pub const NAMES: &[(&str, Self)] = &[
        ("call-arity", Self::CallArity),
        ("cpr-anal", Self::ConstructedResults),
        ("cross-module-specialise", Self::CrossModuleSpecialise),
        ("cross-module-specialize", Self::CrossModuleSpecialise),
        ("cse", Self::CommonSubexpressions),
        ("do-lambda-eta-expansion", Self::EtaExpansion),
        ("enable-rewrite-rules", Self::RewriteRules),
        ("float-in", Self::FloatIn),
        ("full-laziness", Self::FullLaziness),
        ("liberate-case", Self::LiberateCase),
        ("pedantic-bottoms", Self::PedanticBottoms),
        ("spec-constr", Self::SpecConstr),
        ("specialise", Self::Specialise),
        ("specialize", Self::Specialise),
        ("state-hack", Self::StateHack),
        ("static-argument-transformation", Self::StaticArguments),
        ("strictness", Self::Strictness),
        ("worker-wrapper", Self::WorkerWrapper),
    ];

    fn is_default_at(self, level: Level) -> bool {
        match self {
            Self::PedanticBottoms => false,
            Self::LiberateCase | Self::SpecConstr => level == Level::O2,
            _ => true,
        }
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The switches that were set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    given: u32,
    on: u32,
}

impl Switches {
    pub fn set(&mut self, switch: Switch, is_on: bool) {
        self.given |= switch.bit();
        self.on = if is_on { self.on | switch.bit() } else { self.on & !switch.bit() };
    }

    /// What `-O` does: it decides every pass again, and leaves only the assumptions about the program.
    pub fn forget_passes(&mut self) {
        self.given &= Switch::PedanticBottoms.bit() | Switch::StateHack.bit();
    }

    /// With the level's choice for each that was not set.
    pub(crate) fn at(mut self, level: Level) -> Self {
        for &(_, switch) in Switch::NAMES {
            self.set(
                switch,
                if self.given & switch.bit() == 0 { switch.is_default_at(level) } else { self.has(switch) },
            );
        }
        self
    }

    pub(crate) fn has(self, switch: Switch) -> bool {
        self.on & switch.bit() != 0
    }
}
