//! The tracefile of LCOV, which editors and coverage services read.

use super::{Label, Module};
use std::collections::BTreeMap;
use std::fmt::Write;

pub fn lcov(modules: &[Module]) -> String {
    let mut text = String::new();
    for module in modules {
        _ = writeln!(text, "TN:\nSF:{}", module.path);
        // A line has run as often as the busiest thing that starts on it, but an alternative that never did counts against it.
        let (mut lines, mut functions) = (BTreeMap::<u32, (u64, bool)>::new(), BTreeMap::new());
        for (place, count) in &module.counts {
            let line = lines.entry(place.first.0).or_default();
            *line = (
                line.0.max(*count),
                line.1 || (*count == 0 && place.label == Label::Expression { is_alternative: true }),
            );
            if let Label::Definition { is_local: false, path } = &place.label {
                // Methods share their names, which here must differ.
                let name = path.join(".");
                let name = if functions.contains_key(&name) { format!("{name}:{}", place.first.0) } else { name };
                functions.insert(name, (place.first.0, *count));
            }
        }
        functions.iter().for_each(|(name, (line, _))| _ = writeln!(text, "FN:{line},{name}"));
        functions.iter().for_each(|(name, (_, count))| _ = writeln!(text, "FNDA:{count},{name}"));
        _ = writeln!(text, "FNF:{}\nFNH:{}", functions.len(), functions.values().filter(|it| it.1 > 0).count());
        for (block, (place, outcomes)) in module.conditions().enumerate() {
            for (branch, count) in outcomes.into_iter().enumerate() {
                let taken = if outcomes == [0, 0] { "-".into() } else { count.to_string() };
                _ = writeln!(text, "BRDA:{},{block},{branch},{taken}", place.first.0);
            }
        }
        let outcomes = || module.conditions().flat_map(|(_, outcomes)| outcomes);
        _ = writeln!(text, "BRF:{}\nBRH:{}", outcomes().count(), outcomes().filter(|&count| count > 0).count());
        let counts = || lines.iter().map(|(line, &(count, has_gap))| (line, if has_gap { 0 } else { count }));
        counts().for_each(|(line, count)| _ = writeln!(text, "DA:{line},{count}"));
        _ = writeln!(text, "LF:{}\nLH:{}\nend_of_record", lines.len(), counts().filter(|it| it.1 > 0).count());
    }
    text
}
