//! `--help`. It, the manual page and the completions are all made from the flag table.

pub mod completions;
pub mod manual;

use crate::flags::listing::{families, listed};

const OPERANDS: &str = "[FLAG]... (FILE.hs | FILE.lhs | MODULE | FILE.c | FILE.o | FILE.a)...";
const PURPOSE: &str = "Compiles the modules and all that they import, and links a program if one of them is Main.";
const LEGEND: &str =
    "A flag marked * may also be given in a file's OPTIONS_GHC pragma. Where flags disagree, the last wins.";

pub fn text() -> String {
    let mut text = format!("Usage: rhc {OPERANDS}\n\n{PURPOSE}\n{LEGEND}\n");
    for flags in listed().chunk_by(|a, b| a.topic == b.topic) {
        text += &format!("\n{}:\n", flags[0].topic);
        for flag in flags {
            let ((gap, value), mark) = (flag.value(), if flag.is_dynamic { '*' } else { ' ' });
            text += &format!("  {:<32}{mark} {}\n", format!("{}{gap}{value}", flag.name), flag.help);
        }
    }
    for (topic, names) in families() {
        text += &format!("\n{topic} (*):\n");
        text.extend(names.chunks(4).map(|line| format!("  {}\n", line.join(" "))));
    }
    text
}
