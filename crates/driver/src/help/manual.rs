//! `--man-page`

use super::{LEGEND, OPERANDS, PURPOSE};
use crate::flags::listing::{families, listed};
use roff::{Roff, bold, italic, roman};

const OTHER_NAMES: &[(&str, &str)] = &[
    ("rhci", "Opens the prompt, like rhc --interactive"),
    ("runrhc", "Interprets a script, and gives it the arguments after its name"),
    ("rhc-pkg", "Shows and changes package databases. rhc-pkg --help lists its commands"),
];

const VARIABLES: &[(&str, &str)] = &[
    ("RHC_CACHE_DIR", "Where the compiled libraries are kept. By default, rhc in $XDG_CACHE_HOME or ~/.cache"),
    ("RHC_CACHE_LIMIT", "The size of that cache, in MiB. By default, 1024"),
    ("GHC_PACKAGE_PATH", "The package databases, separated by colons. A last colon adds the usual ones"),
    ("GHC_ENVIRONMENT", "The package environment, if -package-env names none"),
    ("NO_COLOR", "Shows errors without colour"),
];

const STATUSES: &[(&str, &str)] = &[
    ("0", "Success"),
    ("1", "The program or the command line is wrong, or a file cannot be read or written"),
    ("70", "A bug in rhc"),
];

pub fn page() -> String {
    let mut page = Roff::new();
    page.control("TH", ["RHC", "1", "\"\"", concat!("rhc ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", ["NAME"]).text([roman("rhc - a Haskell compiler that stands in for GHC 9.6")]);
    page.control("SH", ["SYNOPSIS"]).text([bold("rhc "), roman(OPERANDS)]);
    page.control("SH", ["DESCRIPTION"]).text([roman(PURPOSE)]);
    page.text([roman("For a cabal project, run "), bold("cabal build -w rhc --with-hc-pkg rhc-pkg"), roman(".")]);
    page.control("SH", ["OPTIONS"]).text([roman(LEGEND)]);
    for flags in listed().chunk_by(|a, b| a.topic == b.topic) {
        page.control("SS", [flags[0].topic]);
        for flag in flags {
            let ((gap, value), mark) = (flag.value(), if flag.is_dynamic { " *" } else { "" });
            page.control("TP", []).text([bold(&flag.name), roman(gap), italic(value), roman(mark)]);
            page.text([roman(flag.help)]);
        }
    }
    for (topic, names) in families() {
        page.control("SS", [&*format!("{topic} *")])
            .control("nf", [])
            .text([roman(names.join("\n"))])
            .control("fi", []);
    }
    for (heading, items) in [("OTHER NAMES", OTHER_NAMES), ("ENVIRONMENT", VARIABLES), ("EXIT STATUS", STATUSES)] {
        page.control("SH", [heading]);
        for &(term, meaning) in items {
            page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
        }
    }
    page.render()
}
