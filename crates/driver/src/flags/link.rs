//! The flags that say what is linked, and how.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked {
    Program,
    SharedLibrary,
    StaticLibrary,
}

#[derive(Clone, Debug)]
pub struct LinkFlags {
    pub is_wanted: bool,
    pub product: Linked,
    pub has_c_main: bool,
    /// `-l` and `-L`.
    pub libraries: Vec<String>,
    /// The values of `-optl`, which are in the C compiler's language.
    pub compiler_arguments: Vec<String>,
    /// A C compiler to link with, in place of rhc's own linker.
    pub program: Option<String>,
    pub archiver: Option<String>,
}

impl Default for LinkFlags {
    fn default() -> Self {
        Self {
            is_wanted: true,
            product: Linked::Program,
            has_c_main: false,
            libraries: vec![],
            compiler_arguments: vec![],
            program: None,
            archiver: None,
        }
    }
}

impl LinkFlags {
    pub fn starts_in_haskell(&self) -> bool {
        self.product == Linked::Program && !self.has_c_main
    }
}

/// What a program tells its runtime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuntimeOptions {
    /// Which options the program's user may give.
    pub access: &'static str,
    pub is_threaded: bool,
    pub preset: String,
}

impl Default for RuntimeOptions {
    fn default() -> Self {
        Self { access: "some", is_threaded: false, preset: String::new() }
    }
}

impl RuntimeOptions {
    pub(super) fn allow(&mut self, level: &str) -> Result<(), String> {
        let known = ["none", "ignoreAll", "ignore", "some", "all"].into_iter().find(|known| *known == level);
        self.access = known.ok_or("expected `none`, `ignoreAll`, `ignore`, `some` or `all`")?;
        Ok(())
    }
}
