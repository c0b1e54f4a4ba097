//! The back ends. Other code holds a [`Backend`] and asks what it can do, never which one it is,
//! so everything that a new back end must answer is in this file.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Native,
    Bytecode,
    None,
}

/// The functions of a back end that starts from Cmm.
#[derive(Clone, Copy)]
pub struct CmmEmitter {
    pub object: fn(&rhc_cmm::Program) -> Result<Vec<u8>, String>,
    /// The same code as text, for `-ddump-asm`.
    pub listing: fn(&rhc_cmm::Program) -> Result<String, String>,
}

impl Backend {
    pub const NATIVE: Self = Self(Kind::Native);
    pub const BYTECODE: Self = Self(Kind::Bytecode);
    pub const NONE: Self = Self(Kind::None);

    const ALL: [Self; 3] = [Self::NATIVE, Self::BYTECODE, Self::NONE];
    const HOST_EMITTER: CmmEmitter = CmmEmitter { object: rhc_ncg::object, listing: rhc_ncg::assembly };

    /// For messages.
    pub fn description(self) -> &'static str {
        match self.0 {
            Kind::Native => "the native code generator (`-fobject-code`)",
            Kind::Bytecode => "the bytecode interpreter",
            Kind::None => "`-fno-code`",
        }
    }

    /// Those that generate code and have a property.
    pub fn those_that(property: fn(Self) -> bool) -> String {
        let able = Self::ALL.into_iter().filter(|&backend| backend.generates_code() && property(backend));
        able.map(Self::description).collect::<Vec<_>>().join(", or ")
    }

    /// How it turns Cmm into an object file. Without one, nothing is linked.
    pub fn emitter(self) -> Option<CmmEmitter> {
        match self.0 {
            Kind::Native => Some(Self::HOST_EMITTER),
            Kind::Bytecode | Kind::None => None,
        }
    }

    /// For Cmm that this process runs itself: the runtime, the interpreter, and the stubs that bytecode calls.
    pub fn host_emitter() -> CmmEmitter {
        Self::HOST_EMITTER
    }

    /// If not, compiling ends after type checking.
    pub fn generates_code(self) -> bool {
        self.0 != Kind::None
    }

    /// Objects and interfaces.
    pub fn writes_files(self) -> bool {
        self.emitter().is_some()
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

    pub fn supports_foreign_exports(self) -> bool {
        !self.interprets()
    }

    /// The one that compiles the libraries that its code uses.
    pub fn for_libraries(self) -> Self {
        if self.interprets() { Self::NATIVE } else { self }
    }

    /// Back ends with the same way can use each other's interfaces and objects, and so share one build of the libraries.
    pub fn way(self) -> &'static str {
        match self.0 {
            Kind::Native | Kind::Bytecode => "x86_64-linux",
            Kind::None => "types",
        }
    }
}
