//! What a run is asked to do.

use super::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Make,
    Run,
    Interactive,
    OneShot(Stop),
    Dependencies,
    ShowInterface,
    AbiHash,
    GhcLinks,
    BuildRuntime,
    Draw,
    Coverage,
    Info,
    Print,
    Options,
    IgnoredOptions,
    IncludeFolder,
    ShowCache,
    ClearCache,
    Help,
    Manual,
    Completions,
    Version,
    NumericVersion,
    SupportedExtensions,
}

impl Mode {
    /// Whether it looks at modules, and so must read the package databases.
    pub fn needs_packages(self) -> bool {
        use Mode::*;
        matches!(self, Make | Run | Interactive | OneShot(_) | Dependencies | ShowInterface | AbiHash)
    }
}
