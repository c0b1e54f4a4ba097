//! The platforms that rhc makes programs for.

#[derive(Debug, PartialEq, Eq)]
pub struct Target {
    /// What `--target` calls it.
    pub name: &'static str,
    /// As in `System.Info.arch`.
    pub architecture: &'static str,
    /// What LLVM and Rust call it.
    pub triple: &'static str,
    pub llvm_features: &'static str,
    pub c_compiler: &'static str,
    /// The Debian package that has that.
    pub c_package: &'static str,
    /// If not, it is a JavaScript engine, and has no use for LLVM or C.
    pub has_machine_code: bool,
    pub has_native_generator: bool,
    /// The mangler knows its assembly, and C can pin its registers.
    pub has_mangler: bool,
    /// What the preprocessor defines, besides the architecture.
    pub macros: &'static [&'static str],
}

static TARGETS: [Target; 3] = [
    Target {
        name: "x86_64-linux-gnu",
        architecture: "x86_64",
        triple: "x86_64-unknown-linux-gnu",
        llvm_features: "+popcnt",
        c_compiler: "cc",
        c_package: "gcc",
        has_machine_code: true,
        has_native_generator: true,
        has_mangler: true,
        macros: &["linux_HOST_OS", "__SSE2__"],
    },
    Target {
        name: "aarch64-linux-gnu",
        architecture: "aarch64",
        triple: "aarch64-unknown-linux-gnu",
        // LLVM 14 crashes on the atomic loops that it would otherwise write in line.
        llvm_features: "+neon,+outline-atomics",
        c_compiler: "aarch64-linux-gnu-gcc",
        c_package: "gcc-aarch64-linux-gnu",
        has_machine_code: true,
        has_native_generator: false,
        has_mangler: false,
        macros: &["linux_HOST_OS"],
    },
    Target {
        name: "javascript",
        architecture: "javascript",
        triple: "javascript-unknown-ghcjs",
        llvm_features: "",
        c_compiler: "cc",
        c_package: "gcc",
        has_machine_code: false,
        has_native_generator: false,
        has_mangler: false,
        macros: &["ghcjs_HOST_OS"],
    },
];

impl Target {
    /// Where rhc itself runs.
    pub const HOST: &'static Self = &TARGETS[0];

    pub fn all() -> impl Iterator<Item = &'static Self> {
        TARGETS.iter()
    }

    pub fn named(name: &str) -> Result<&'static Self, String> {
        let is_it =
            |target: &&Self| [target.name, target.triple, target.triple.trim_end_matches("-gnu")].contains(&name);
        let names = || TARGETS.each_ref().map(|target| target.name).join(", ");
        TARGETS.iter().find(is_it).ok_or_else(|| format!("the targets are {}", names()))
    }

    pub fn is_host(&self) -> bool {
        self == Self::HOST
    }
}
