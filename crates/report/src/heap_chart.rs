//! A stacked chart of a heap profile.

use quick_xml::escape::escape;
use std::collections::BTreeMap;
use std::fmt::Write;

/// Okabe and Ito's colours, which people who confuse red and green can tell apart, and grey for the rest.
const COLOURS: [&str; 8] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#999999"];
const LEFT: f64 = 70.0;
const TOP: f64 = 45.0;
const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 290.0;
/// Of a name in the key, in characters. Its tooltip has the rest.
const LONGEST_NAME: usize = 34;

struct Sample<'t> {
    seconds: f64,
    bands: Vec<(&'t str, f64)>,
}

/// A sample that has no end, as when the program is still running, is left out.
fn samples(text: &str) -> Result<Vec<Sample<'_>>, String> {
    let (mut samples, mut bands) = (Vec::new(), Vec::new());
    let whole = text
        .rfind("\nEND_SAMPLE")
        .map_or(0, |last| text[last + 1..].find('\n').map_or(text.len(), |end| last + 1 + end));
    for (line, number) in text[..whole].lines().zip(1..).skip(4).filter(|(line, _)| !line.trim().is_empty()) {
        let parts = line.trim().rsplit_once(char::is_whitespace);
        let value = parts.and_then(|(_, value)| value.parse::<f64>().ok()).filter(|value| (0.0..1e18).contains(value));
        match parts.zip(value).ok_or(format!("line {number} is not a name and a number"))? {
            // A constructor may be spelt as a keyword is, but only a band's name ends with a tab.
            ((name, _), bytes) if line.contains('\t') => bands.push((name.trim_end(), bytes)),
            (("BEGIN_SAMPLE" | "MARK", _), _) => {}
            (("END_SAMPLE", _), seconds) => samples.push(Sample { seconds, bands: std::mem::take(&mut bands) }),
            ((name, _), bytes) => bands.push((name.trim_end(), bytes)),
        }
    }
    Ok(samples)
}

/// The first multiple of a round step that is not below `most`, and the multiples up to it.
fn axis(most: f64) -> (f64, Vec<f64>) {
    let power = 10f64.powf((most / 6.0).log10().floor());
    let step = [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|step| most / step <= 6.0).unwrap_or(10.0 * power);
    let count = (most / step).ceil();
    (count * step, (0..=count as u32).map(|index| f64::from(index) * step).collect())
}

fn number(value: f64) -> String {
    format!("{value:.6}").trim_end_matches('0').trim_end_matches('.').into()
}

pub fn draw(text: &str) -> Result<String, String> {
    let samples = samples(text)?;
    let mut areas = BTreeMap::<&str, f64>::new();
    samples.iter().flat_map(|sample| &sample.bands).for_each(|&(name, bytes)| *areas.entry(name).or_default() += bytes);
    let mut names: Vec<&str> = areas.keys().copied().collect();
    names.sort_by(|a, b| areas[b].total_cmp(&areas[a]));
    if names.len() > COLOURS.len() {
        names.splice(COLOURS.len() - 1.., ["other"]);
    }
    // For each sample, the bottom of each band and the top of the last.
    let edges = |sample: &Sample| {
        let mut edges = vec![0.0; names.len() + 1];
        for (name, bytes) in &sample.bands {
            let band = names.iter().position(|it| it == name).unwrap_or(names.len() - 1);
            edges[band + 1..].iter_mut().for_each(|edge| *edge += bytes);
        }
        edges
    };
    let edges: Vec<Vec<f64>> = samples.iter().map(edges).collect();
    let peak = edges.iter().map(|it| it[names.len()]).fold(0.0, f64::max);
    if peak == 0.0 {
        return Err("the program ended before any sample was taken; `+RTS -i0.01` takes them more often".into());
    }
    let end = samples.iter().map(|sample| sample.seconds).fold(1e-5, f64::max);
    let ((top, sizes), (_, times)) = (axis(peak), axis(end));
    let (unit, scale) =
        [("GB", 1e9), ("MB", 1e6), ("kB", 1e3)].into_iter().find(|it| top >= it.1).unwrap_or(("B", 1.0));
    let (x, y) = (|seconds: f64| LEFT + seconds / end * WIDTH, |bytes: f64| TOP + HEIGHT - bytes / top * HEIGHT);

    let job = text.lines().next().unwrap_or_default().trim_start_matches("JOB").trim().trim_matches('"');
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='900' height='385' font-family='sans-serif' font-size='12'>\n\
         <rect width='900' height='385' fill='white'/>\n\
         <text x='{LEFT}' y='25' font-size='15'>Live heap of {}</text>\n\
         <text x='{}' y='375' text-anchor='middle'>seconds of running, without collections</text>\n",
        escape(job),
        LEFT + WIDTH / 2.0,
    );
    for bytes in sizes {
        let (y, label) = (y(bytes), number(bytes / scale));
        _ = writeln!(svg, "<path d='M{LEFT} {y:.1}h{WIDTH}' stroke='#ddd'/>");
        _ = writeln!(svg, "<text x='{}' y='{:.1}' text-anchor='end'>{label} {unit}</text>", LEFT - 6.0, y + 4.0);
    }
    for seconds in times.into_iter().filter(|&seconds| seconds <= end) {
        _ = writeln!(
            svg,
            "<text x='{:.1}' y='{}' text-anchor='middle'>{}</text>",
            x(seconds),
            y(0.0) + 18.0,
            number(seconds)
        );
    }
    for (band, (name, colour)) in names.iter().zip(COLOURS).enumerate() {
        let line = |edge: usize| {
            samples.iter().zip(&edges).map(move |(it, edges)| format!("{:.1},{:.1} ", x(it.seconds), y(edges[edge])))
        };
        let points: String = line(band + 1).chain(line(band).rev()).collect();
        let (left, row) = (LEFT + WIDTH + 16.0, TOP + 22.0 * (names.len() - 1 - band) as f64);
        let short =
            name.char_indices().nth(LONGEST_NAME).map_or(name.to_string(), |(cut, _)| format!("{}…", &name[..cut]));
        _ = writeln!(svg, "<g><title>{}</title><polygon points='{points}' fill='{colour}'/>", escape(*name));
        _ = writeln!(svg, "<rect x='{left}' y='{row}' width='14' height='14' fill='{colour}'/>");
        _ = writeln!(svg, "<text x='{}' y='{}'>{}</text></g>", left + 20.0, row + 11.0, escape(&short));
    }
    Ok(svg + "</svg>\n")
}
