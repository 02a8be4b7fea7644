//! Reads a moving picture as a browser would play it.

use dice_roll::{Position, Side};
use roxmltree::{Document, Node};

/// What one beat shows.
pub(crate) struct Beat {
    pub(crate) status: String,
    pub(crate) pieces: Vec<Piece>,
    /// The text on the cells that change at some time, with its place in the panel.
    pub(crate) cells: Vec<(String, [f64; 2])>,
}

pub(crate) struct Piece {
    /// The middle of the cells where it starts.
    origin: [f64; 2],
    /// How far it slides or jumps.
    shift: [f64; 2],
    pub(crate) faces: Vec<Face>,
}

pub(crate) struct Face {
    label: String,
    size: [f64; 2],
    /// Its matrix in each keyframe, if it shows there.
    pub(crate) poses: Vec<Option<[f64; 6]>>,
}

/// The arguments of the first call of a CSS or SVG function.
fn arguments<const N: usize>(text: &str, function: &str) -> Option<[f64; N]> {
    let (list, _) = text.split_once(function)?.1.split_once(')')?;
    let numbers = list[1..]
        .split([',', ' '])
        .map(|number| number.parse().unwrap());
    Vec::from_iter(numbers).try_into().ok()
}

fn keyframes<'a>(svg: &'a str, node: Node) -> &'a str {
    let name = format!("@keyframes {}{{", node.attribute("class").unwrap());
    svg.split_once(&name).unwrap().1.lines().next().unwrap()
}

fn text(node: Node) -> String {
    let text = node.children().find(|child| child.has_tag_name("text"));
    text.and_then(|text| text.text()).unwrap_or_default().into()
}

fn numbers(node: Node, names: [&str; 2]) -> [f64; 2] {
    names.map(|name| node.attribute(name).unwrap().parse().unwrap())
}

fn piece(svg: &str, node: Node) -> Piece {
    let face = |node: Node| {
        let keyframes = node
            .attribute("style")
            .unwrap_or_else(|| keyframes(svg, node));
        Face {
            label: text(node),
            size: numbers(node.first_element_child().unwrap(), ["width", "height"]),
            poses: keyframes
                .split("transform:")
                .skip(1)
                .map(|pose| arguments(pose, "matrix"))
                .collect(),
        }
    };
    let body = node.first_element_child().unwrap();
    let shift = |name| {
        Some(
            body.attribute("style")?
                .split_once(name)?
                .1
                .split_once("px")?
                .0
                .parse()
                .unwrap(),
        )
    };
    Piece {
        origin: arguments(node.attribute("transform").unwrap(), "translate").unwrap(),
        shift: ["--x:", "--y:"].map(|name| shift(name).unwrap_or(0.0)),
        faces: body.children().filter(Node::is_element).map(face).collect(),
    }
}

/// Whether keyframes that step from one visibility to the next show a thing at this percentage of the loop.
fn is_visible(keyframes: &str, percent: f64) -> bool {
    let steps = keyframes.split('}').filter_map(|step| step.split_once('%'));
    let mut passed = steps.filter(|(from, _)| from.parse::<f64>().unwrap() <= percent);
    passed.next_back().unwrap().1.ends_with("visible")
}

pub(crate) fn beats(svg: &str) -> Vec<Beat> {
    let document = Document::parse(svg).unwrap();
    let of_class = |start: &str| -> Vec<Node> {
        let is_of_class = |node: &Node| {
            node.attribute("class")
                .is_some_and(|class| class.starts_with(start))
        };
        document.descendants().filter(is_of_class).collect()
    };
    let (groups, spells) = (of_class("die-beat"), of_class("die-cells"));
    let beat = |(index, group): (usize, &Node)| {
        let percent = 100.0 * (index as f64 + 0.5) / groups.len() as f64;
        let shown = spells
            .iter()
            .filter(|&&spell| is_visible(keyframes(svg, spell), percent));
        let labels = shown
            .flat_map(Node::children)
            .filter(|node| node.has_tag_name("text"));
        let pieces = group.children().filter(|node| node.has_tag_name("g"));
        Beat {
            status: text(*group),
            pieces: pieces.map(|node| piece(svg, node)).collect(),
            cells: labels
                .map(|label| (label.text().unwrap().into(), numbers(label, ["x", "y"])))
                .collect(),
        }
    };
    groups.iter().enumerate().map(beat).collect()
}

pub(crate) fn statuses(svg: &str) -> Vec<String> {
    let mut statuses: Vec<_> = beats(svg).into_iter().map(|beat| beat.status).collect();
    statuses.dedup();
    statuses
}

impl Beat {
    /// The faces that show in its first or its last keyframe, each with its middle, from left to right. For
    /// one die they are the top, the south and the east.
    pub(crate) fn shown(&self, is_last: bool) -> Vec<(&str, [f64; 2])> {
        let mut shown: Vec<_> = self
            .pieces
            .iter()
            .flat_map(|piece| piece.shown(is_last))
            .collect();
        shown.sort_by(|one, other| (one.1, one.0).partial_cmp(&(other.1, other.0)).unwrap());
        shown
    }

    #[track_caller]
    pub(crate) fn assert_starts_as(&self, position: Position) {
        let labels =
            [Side::Up, Side::Front, Side::Right].map(|side| position.die().label(side).to_string());
        assert_eq!(
            Vec::from_iter(self.shown(false).iter().map(|face| face.0)),
            labels
        );
    }
}

impl Piece {
    fn shown(&self, is_last: bool) -> impl Iterator<Item = (&str, [f64; 2])> {
        let shift = if is_last { self.shift } else { [0.0; 2] };
        self.faces
            .iter()
            .filter_map(move |Face { label, poses, .. }| {
                let [.., x, y] = (*if is_last { poses.last() } else { poses.first() }?)?;
                let middle = [self.origin[0] + shift[0] + x, self.origin[1] + shift[1] + y];
                Some((label.as_str(), middle.map(f64::round)))
            })
    }

    /// How many cells its longest edge spans. The matrices are rounded, so corners stray in proportion.
    pub(crate) fn cells_long(&self) -> f64 {
        let edges = self.faces.iter().flat_map(|face| face.size);
        (edges.fold(0.0, f64::max) / 52.0).ceil()
    }
}

impl Face {
    /// Its corners in a keyframe, if it shows there.
    pub(crate) fn corners(&self, frame: usize) -> Option<[[f64; 2]; 4]> {
        let ([a, b, c, d, x, y], [u, v]) =
            (self.poses[frame]?, self.size.map(|length| length / 2.0));
        Some(
            [[-u, -v], [-u, v], [u, -v], [u, v]]
                .map(|[u, v]| [x + a * u + c * v, y + b * u + d * v]),
        )
    }
}
