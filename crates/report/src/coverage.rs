//! Coverage: the `.mix` file that says what each counter of a module is for, the `.tix` file of counts, and reports.

mod files;
mod html;
mod lcov;

pub use files::{Counts, quote, read_tix};
pub use html::html;
pub use lcov::lcov;

/// A line and a column, from 1. A tab goes to the next multiple of eight.
pub type Position = (u32, u32);

pub struct Mix {
    pub source: String,
    /// It ties counts to this version of the module.
    pub hash: u32,
    pub boxes: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub first: Position,
    pub last: Position,
    pub label: Label,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Expression {
        is_alternative: bool,
    },
    /// With the names of the definitions around it, and its own.
    Definition {
        is_local: bool,
        path: Vec<String>,
    },
    /// With the outcome.
    Condition(Test, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Guard,
    If,
    Qualifier,
}

pub struct Module {
    pub name: String,
    pub path: String,
    pub text: String,
    pub counts: Vec<(Place, u64)>,
}

const HEADINGS: [&str; 5] = ["expressions", "alternatives", "conditions", "top-level", "local"];

impl Module {
    /// Each condition, with how often it was true and false.
    fn conditions(&self) -> impl Iterator<Item = (&Place, [u64; 2])> {
        let is_it =
            |(place, _): &&(Place, u64), outcome| matches!(place.label, Label::Condition(_, it) if it == outcome);
        let [yes, no] = [true, false].map(|outcome| self.counts.iter().filter(move |count| is_it(count, outcome)));
        yes.zip(no).map(|((place, yes), (_, no))| (place, [*yes, *no]))
    }

    /// For each heading, how many were covered and how many there are. A condition must have gone both ways.
    fn tally(&self) -> [[usize; 2]; 5] {
        let mut tally = [[0; 2]; 5];
        let mut add = |column: usize, is_covered| {
            tally[column] = [tally[column][0] + usize::from(is_covered), tally[column][1] + 1]
        };
        for (place, count) in &self.counts {
            match place.label {
                Label::Expression { is_alternative } => {
                    (0..=is_alternative.into()).for_each(|column| add(column, *count > 0))
                }
                Label::Definition { is_local, .. } => add(3 + usize::from(is_local), *count > 0),
                Label::Condition(..) => {}
            }
        }
        self.conditions().for_each(|(_, outcomes)| add(2, !outcomes.contains(&0)));
        tally
    }
}

/// The headings, a row for each module, and the total.
fn table(modules: &[Module]) -> Vec<Vec<String>> {
    let cell = |[covered, all]: [usize; 2]| {
        (covered * 100).checked_div(all).map_or("-".into(), |it| format!("{it}% ({covered}/{all})"))
    };
    let row = |name: &str, tally: [[usize; 2]; 5]| [name.to_owned()].into_iter().chain(tally.map(cell)).collect();
    let mut rows = vec![["module"].into_iter().chain(HEADINGS).map(String::from).collect()];
    let mut total = [[0; 2]; 5];
    for module in modules {
        let tally = module.tally();
        total.as_flattened_mut().iter_mut().zip(tally.as_flattened()).for_each(|(sum, count)| *sum += count);
        rows.push(row(&module.name, tally));
    }
    rows.push(row("total", total));
    rows
}

pub fn summary(modules: &[Module]) -> String {
    let rows = table(modules);
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..=HEADINGS.len()).map(widest).collect();
    let cell = |(column, text): (usize, &String)| match (column, widths[column]) {
        (0, width) => format!("{text:<width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}
