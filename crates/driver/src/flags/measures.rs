//! The flags that make a program measure itself, or tie its code to its source.

use crate::backend::Backend;
use rhc_typecheck::{AutoCentres, Marking};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Measures {
    /// It holds for the whole run. Without it the next three mean nothing.
    pub is_profiled: bool,
    pub centres: AutoCentres,
    pub has_late_centres: bool,
    pub names_cafs: bool,
    pub has_coverage: bool,
    /// A report looks in them all.
    pub mix_folders: Vec<PathBuf>,
    pub has_lines: bool,
}

impl Measures {
    pub fn mix_folder(&self) -> &Path {
        self.mix_folders.last().map_or(Path::new(".hpc"), PathBuf::as_path)
    }

    /// Gives up what the back end cannot do, and gives a warning if that is coverage.
    pub(super) fn suit(&mut self, backend: Backend) -> Option<String> {
        self.has_lines &= backend.has_line_tables();
        let is_lost = !backend.supports_hpc() && std::mem::take(&mut self.has_coverage) && backend.generates_code();
        is_lost.then(|| format!("{} has no coverage, so `-fhpc` is ignored", backend.description()))
    }

    /// Marks of lines would get in the optimiser's way, so optimised code has only the lines of its definitions.
    pub fn marking(&self, optimises: bool) -> Marking {
        Marking {
            cost_centres: self.is_profiled.then_some(self.centres),
            has_ticks: self.has_coverage,
            has_lines: self.has_lines && !optimises,
            has_definitions: self.has_lines,
        }
    }
}
