//! The back ends. Other code holds a [`Backend`] and asks what it can do, never which one it is,
//! so everything that a new back end must answer is in this file.

use crate::target::Target;
use rhc_cmm::Lowering;
use rhc_viac::Form;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Native,
    Llvm,
    ViaC,
    UnregisterisedC,
    JavaScript,
    Bytecode,
    None,
}

/// How code becomes an object file. `emit.rs` has the steps of those that start from Cmm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeOutput {
    /// In this process.
    Direct,
    /// IR, through `opt` and `llc`.
    Llvm,
    /// C, through the C compiler and, if it is registerised, the mangler and the assembler.
    C(Form),
    /// Straight from STG, for a linker of its own.
    JavaScript,
}

impl Backend {
    pub const NATIVE: Self = Self(Kind::Native);
    pub const LLVM: Self = Self(Kind::Llvm);
    pub const VIA_C: Self = Self(Kind::ViaC);
    pub const UNREGISTERISED_C: Self = Self(Kind::UnregisterisedC);
    pub const JAVASCRIPT: Self = Self(Kind::JavaScript);
    pub const BYTECODE: Self = Self(Kind::Bytecode);
    pub const NONE: Self = Self(Kind::None);

    /// In the order of preference, which is also that of messages.
    const ALL: [Self; 7] =
        [Self::NATIVE, Self::LLVM, Self::VIA_C, Self::UNREGISTERISED_C, Self::JAVASCRIPT, Self::BYTECODE, Self::NONE];

    /// For messages.
    pub fn description(self) -> &'static str {
        match self.0 {
            Kind::Native => "the native code generator (`-fasm`)",
            Kind::Llvm => "LLVM (`-fllvm`)",
            Kind::ViaC => "registerised C (`-fvia-C`)",
            Kind::UnregisterisedC => "unregisterised C (`-unregisterised`)",
            Kind::JavaScript => "JavaScript (`--target=javascript`)",
            Kind::Bytecode => "the bytecode interpreter",
            Kind::None => "`-fno-code`",
        }
    }

    /// Those that generate code and have a property.
    pub fn those_that(property: fn(Self) -> bool) -> String {
        let able = Self::ALL.into_iter().filter(|&backend| backend.generates_code() && property(backend));
        able.map(Self::description).collect::<Vec<_>>().join(", or ")
    }

    /// The first that makes objects for the target and whose tools are there.
    pub fn default_for(target: &Target, has_llvm: impl Fn() -> bool) -> Self {
        let is_usable = |backend: &Self| backend.supports(target) && (!backend.needs_llvm() || has_llvm());
        Self::ALL.into_iter().find(is_usable).expect("a target has C or JavaScript")
    }

    pub fn supports(self, target: &Target) -> bool {
        match self.0 {
            Kind::Native => target.has_native_generator,
            Kind::ViaC => target.has_mangler,
            Kind::Bytecode => target.is_host(),
            Kind::Llvm | Kind::UnregisterisedC => target.has_machine_code,
            Kind::JavaScript => !target.has_machine_code,
            Kind::None => true,
        }
    }

    /// Without one, nothing is linked.
    pub fn code_output(self) -> Option<CodeOutput> {
        match self.0 {
            Kind::Native => Some(CodeOutput::Direct),
            Kind::Llvm => Some(CodeOutput::Llvm),
            Kind::ViaC => Some(CodeOutput::C(Form::Registerised)),
            Kind::UnregisterisedC => Some(CodeOutput::C(Form::Unregisterised)),
            Kind::JavaScript => Some(CodeOutput::JavaScript),
            Kind::Bytecode | Kind::None => None,
        }
    }

    /// A language of functions has switches of its own, and no labels that can be entered from outside.
    pub fn lowering(self) -> Lowering {
        let has_functions = self.0 != Kind::Native;
        Lowering { keeps_switches: has_functions, splits_proc_points: has_functions, ..Lowering::default() }
    }

    /// The preprocessor then defines `__GLASGOW_HASKELL_LLVM__`.
    pub fn needs_llvm(self) -> bool {
        self.code_output() == Some(CodeOutput::Llvm)
    }

    /// Whether `-C` has a meaning.
    pub fn generates_c(self) -> bool {
        matches!(self.code_output(), Some(CodeOutput::C(_)))
    }

    /// Its objects link into a script, with no C or Cmm beside them, and it has `foreign import javascript`.
    pub fn generates_javascript(self) -> bool {
        self.code_output() == Some(CodeOutput::JavaScript)
    }

    pub fn has_unregisterised_abi(self) -> bool {
        self.0 == Kind::UnregisterisedC
    }

    /// Whether a module may choose `other` for itself, since their objects link with each other.
    pub fn is_swappable_with(self, other: Self) -> bool {
        let abi = |backend: Self| (backend.has_unregisterised_abi(), backend.generates_javascript());
        self.writes_files() && other.writes_files() && abi(self) == abi(other)
    }

    /// If not, compiling ends after type checking.
    pub fn generates_code(self) -> bool {
        self.0 != Kind::None
    }

    /// Objects and interfaces.
    pub fn writes_files(self) -> bool {
        self.code_output().is_some()
    }

    /// It goes from STG to bytecode, which stays in memory.
    pub fn interprets(self) -> bool {
        self.0 == Kind::Bytecode
    }

    pub fn forces_no_optimisation(self) -> bool {
        self.interprets()
    }

    /// Every top-level value keeps its name and its code, exported or not.
    pub fn wants_whole_top_level(self) -> bool {
        self.interprets()
    }

    pub fn wants_breakpoint_ticks(self) -> bool {
        self.interprets()
    }

    pub fn supports_foreign_exports(self) -> bool {
        !self.interprets() && !self.generates_javascript()
    }

    /// `foreign import prim`
    pub fn supports_foreign_primops(self) -> bool {
        !self.interprets() && !self.generates_javascript()
    }

    /// Whether a module's object can hold C code that runs as the program is loaded.
    pub fn has_initialisers(self) -> bool {
        matches!(self.0, Kind::Native | Kind::Llvm | Kind::ViaC | Kind::UnregisterisedC)
    }

    pub fn supports_hpc(self) -> bool {
        self.has_initialisers()
    }

    /// The evaluator fills the table of static pointers, and no initialiser does.
    pub fn spt_is_dynamic(self) -> bool {
        self.interprets()
    }

    pub fn supports_profiling(self) -> bool {
        matches!(self.0, Kind::Native | Kind::Llvm | Kind::ViaC | Kind::UnregisterisedC)
    }

    /// `-g`
    pub fn has_line_tables(self) -> bool {
        self.0 == Kind::Native
    }

    pub fn supports_vectors(self) -> bool {
        self.0 == Kind::Llvm
    }

    /// The one that compiles the libraries and the runtime that its code uses.
    pub fn for_libraries(self, target: &Target) -> Self {
        let is_like_native = self.interprets() || self.is_swappable_with(Self::NATIVE);
        if is_like_native && Self::NATIVE.supports(target) { Self::NATIVE } else { self }
    }

    /// Back ends with the same way can use each other's interfaces and objects, and so share one build of the libraries.
    pub fn way(self, target: &Target) -> String {
        match self.0 {
            Kind::None => "types".into(),
            Kind::UnregisterisedC => format!("{}-unregisterised", target.name),
            _ => target.name.into(),
        }
    }
}
