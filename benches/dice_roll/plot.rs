//! A log-log plot of seconds against columns.

pub(crate) struct Series {
    pub(crate) name: &'static str,
    pub(crate) points: Vec<(f64, f64)>,
}

const GRAY: &str = "#737d8a";
const COLORS: [&str; 4] = ["#2f81f7", GRAY, "#d9661f", "#1f9d62"];
const TIMES: [&str; 7] = ["10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"];
const COLUMNS: [&str; 9] = ["10", "100", "10³", "10⁴", "10⁵", "10⁶", "10⁷", "10⁸", "10⁹"];

fn x(columns: f64) -> f64 {
    70.0 + 62.0 * (columns.log10() - 1.0)
}

fn y(seconds: f64) -> f64 {
    320.0 - 46.0 * (seconds.log10() + 5.0)
}

fn text(x: f64, y: f64, anchor: &str, color: &str, text: &str) -> String {
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" fill=\"{color}\">{text}</text>\n"
    )
}

pub(crate) fn to_svg(all: &[Series]) -> String {
    let title = "Time to answer a contest, against its distance";
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 700 370\" width=\"700\" height=\"370\" \
         role=\"img\" font-family=\"sans-serif\" font-size=\"13\">\n<title>{title}</title>\n"
    );
    svg += &text(70.0, 22.0, "start", GRAY, title);
    svg += &text(330.0, 362.0, "middle", GRAY, "columns");
    for (power, name) in (-5..).zip(TIMES) {
        let y = y(10f64.powi(power));
        svg += &format!("<path d=\"M70 {y:.1}H585\" stroke=\"{GRAY}\" stroke-opacity=\"0.3\"/>\n");
        svg += &text(60.0, y + 4.0, "end", GRAY, name);
    }
    for (power, name) in (1..).zip(COLUMNS) {
        svg += &text(x(10f64.powi(power)), 340.0, "middle", GRAY, name);
    }
    for (index, (series, color)) in all.iter().zip(COLORS).enumerate() {
        let places: Vec<_> = series
            .points
            .iter()
            .map(|&(columns, seconds)| (x(columns), y(seconds)))
            .collect();
        let line: Vec<_> = places
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect();
        svg += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"2\"/>\n",
            line.join(" ")
        );
        for (x, y) in &places {
            svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3\" fill=\"{color}\"/>\n");
        }
        if let Some((x, y)) = places.last() {
            // The two searches end close together, so their names move apart.
            svg += &text(
                x + 9.0,
                y + [4.0, 4.0, -1.0, 10.0][index],
                "start",
                color,
                series.name,
            );
        }
    }
    svg + "</svg>\n"
}
