//! The back ends. Other code holds a [`Backend`] and asks what it can do, never which one it is,
//! so everything that a new back end must answer is in this file.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Native,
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
    pub const NONE: Self = Self(Kind::None);

    /// How it turns Cmm into an object file. Without one, compiling ends after type checking and nothing is linked.
    pub fn emitter(self) -> Option<CmmEmitter> {
        match self.0 {
            Kind::Native => Some(CmmEmitter { object: rhc_ncg::object, listing: rhc_ncg::assembly }),
            Kind::None => None,
        }
    }

    pub fn generates_code(self) -> bool {
        self.emitter().is_some()
    }

    /// Back ends with the same way can use each other's interfaces and objects, and so share one build of the libraries.
    pub fn way(self) -> &'static str {
        match self.0 {
            Kind::Native => "x86_64-linux",
            Kind::None => "types",
        }
    }
}
