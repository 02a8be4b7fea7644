//! Each method as the parts that a learner takes one at a time. A stage has one part or more.

use grid_geom::Side::{Back, Down, Front, Up};

use super::beginner::{self, Named};
use crate::cases::{Demand, Method};
use crate::engine::move_set::MoveSet;
use crate::names::{Corner, Edge, Piece, PieceSet as Set};
use crate::notation::Move;

/// How CFOP and ZZ solve the last layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LastLayer {
    /// One algorithm of 57 for OLL, and one of 21 for PLL.
    #[default]
    OneLook,
    /// OLL and PLL each in two looks, with 16 algorithms in all.
    TwoLook,
}

/// What a [`LessonStep`](super::LessonStep) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Solves the four edges of the bottom.
    Cross,
    /// Solves one edge of the bottom.
    CrossEdge,
    /// Solves one corner of the bottom.
    BottomCorner,
    /// Solves one edge of the middle layer.
    MiddleEdge,
    /// Solves a corner and the edge over it.
    Pair,
    /// Brings a piece out of a wrong place to the top, for the next step.
    Lift,
    /// Builds a 1×2×2 block.
    Square,
    /// Builds or finishes a 1×2×3 block.
    Block,
    /// Orients every edge, and solves two of the bottom.
    EoLine,
    /// Turns the top colour of the top edges up, or of more of them.
    OrientTopEdges,
    /// Gives the top face one colour.
    OrientTop,
    /// Puts the top edges in the right order, or nearer to it.
    PermuteTopEdges,
    /// Puts the top corners in the right order, or nearer to it.
    PermuteTopCorners,
    /// Puts all pieces of the top in the right order.
    PermuteTop,
    /// Twists one top corner. The layers below are mixed up until the last corner is done.
    TwistCorners,
    /// Twists the top corners and puts them in the right order.
    SolveTopCorners,
    /// Orients Roux's last six edges.
    OrientSixEdges,
    /// Solves the top edges at the left and the right, and lines the corners up.
    SideEdges,
    /// Solves the middle slice.
    MiddleSlice,
    /// Turns the top into line, and nothing else.
    AlignTop,
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    /// The index of its stage in the method.
    pub(super) stage: usize,
    pub(super) task: Task,
    pub(super) way: Way,
}

#[derive(Clone, Copy)]
pub(super) enum Way {
    /// The fewest of some moves that solve any one of some sets of pieces, and orient `oriented`.
    /// A set must hold all that earlier parts solved and that the moves can disturb.
    Search {
        moves: MoveSet,
        choices: &'static [Set],
        oriented: Set,
    },
    /// One algorithm that meets a demand, after as few of `before` as are needed.
    Algorithms {
        demand: Demand,
        algorithms: Source,
        before: &'static [Named],
        setup: Setup,
    },
    /// The beginner's last stage, which breaks the first two layers until it is done.
    TwistCorners,
}

/// Where a part's algorithms come from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Listed(&'static [Named]),
    F2l,
    Cmll,
    /// These cases, or all if none is listed.
    Oll(&'static [u8]),
    Pll(&'static [&'static str]),
    /// Only the turn of the top.
    None,
}

/// What may come before an algorithm.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setup {
    /// A turn of the top.
    Auf,
    /// A rotation about the vertical axis, and then a turn of the top.
    RotationAndAuf,
}

const fn search(
    stage: usize,
    task: Task,
    moves: MoveSet,
    choices: &'static [Set],
    oriented: Set,
) -> Part {
    Part {
        stage,
        task,
        way: Way::Search {
            moves,
            choices,
            oriented,
        },
    }
}

/// A part that needs one algorithm, after a turn of the top.
const fn look(stage: usize, task: Task, demand: Demand, algorithms: Source) -> Part {
    Part {
        stage,
        task,
        way: Way::Algorithms {
            demand,
            algorithms,
            before: &[],
            setup: Setup::Auf,
        },
    }
}

/// A part that solves one more of four places around the cube.
const fn slot(
    stage: usize,
    task: Task,
    demand: Demand,
    algorithms: Source,
    before: &'static [Named],
) -> Part {
    Part {
        stage,
        task,
        way: Way::Algorithms {
            demand,
            algorithms,
            before,
            setup: Setup::RotationAndAuf,
        },
    }
}

/// A part that repeats its algorithms.
const fn repeat(
    stage: usize,
    task: Task,
    demand: Demand,
    before: &'static [Named],
    setup: Setup,
) -> Part {
    Part {
        stage,
        task,
        way: Way::Algorithms {
            demand,
            algorithms: Source::Listed(before),
            before,
            setup,
        },
    }
}

const fn edge(edge: Edge) -> Set {
    Set::of(Piece::Edge(edge))
}

const fn corner(corner: Corner) -> Set {
    Set::of(Piece::Corner(corner))
}

const CROSS_EDGES: &[Set] = &[
    edge(Edge::Df),
    edge(Edge::Dl),
    edge(Edge::Db),
    edge(Edge::Dr),
];
const BOTTOM_CORNERS: &[Set] = &[
    corner(Corner::Dfr),
    corner(Corner::Dlf),
    corner(Corner::Dbl),
    corner(Corner::Drb),
];
const MIDDLE_EDGES: &[Set] = &[
    edge(Edge::Fr),
    edge(Edge::Fl),
    edge(Edge::Bl),
    edge(Edge::Br),
];

const fn cross_edge(count: usize) -> Part {
    slot(
        0,
        Task::CrossEdge,
        Demand::SomeOf(count, CROSS_EDGES),
        Source::Listed(beginner::CROSS),
        beginner::CROSS_LIFTS,
    )
}

const fn bottom_corner(count: usize) -> Part {
    slot(
        1,
        Task::BottomCorner,
        Demand::SomeOf(count, BOTTOM_CORNERS),
        Source::Listed(beginner::CORNER),
        &[beginner::RIGHT_TRIGGER],
    )
}

const fn middle_edge(count: usize) -> Part {
    slot(
        2,
        Task::MiddleEdge,
        Demand::SomeOf(count, MIDDLE_EDGES),
        Source::Listed(beginner::MIDDLE),
        &[beginner::RIGHT_INSERTION],
    )
}

const fn pair(count: usize) -> Part {
    const LIFTS: &[Named] = &[
        beginner::RIGHT_TRIGGER,
        ("right trigger", "R U' R'"),
        ("left trigger", "L' U' L"),
        ("left trigger", "L' U L"),
    ];
    slot(
        count,
        Task::Pair,
        Demand::SomeOf(count, &Set::PAIRS),
        Source::F2l,
        LIFTS,
    )
}

const TOP_CROSS: Demand = Demand::Oriented(Set::NONE, Set::TOP_EDGES);
const TOP_FACE: Demand = Demand::Oriented(Set::NONE, Set::LAST_LAYER);

#[rustfmt::skip]
const BEGINNER: &[Part] = &[
    cross_edge(1), cross_edge(2), cross_edge(3), cross_edge(4),
    bottom_corner(1), bottom_corner(2), bottom_corner(3), bottom_corner(4),
    middle_edge(1), middle_edge(2), middle_edge(3), middle_edge(4),
    repeat(3, Task::OrientTopEdges, TOP_CROSS, beginner::TOP_CROSS, Setup::Auf),
    repeat(4, Task::PermuteTopEdges, Demand::SolvedButForAuf(Set::TOP_EDGES), beginner::TOP_EDGES, Setup::Auf),
    look(4, Task::AlignTop, Demand::Solved(Set::TOP_EDGES), Source::None),
    repeat(5, Task::PermuteTopCorners, Demand::Placed(Set::CORNERS), beginner::CORNER_PLACES, Setup::RotationAndAuf),
    Part { stage: 6, task: Task::TwistCorners, way: Way::TwistCorners },
];

const CFOP: &[Part] = &[
    search(
        0,
        Task::Cross,
        MoveSet::FACE_TURNS,
        &[Set::CROSS],
        Set::NONE,
    ),
    pair(1),
    pair(2),
    pair(3),
    pair(4),
];

const LEFT_SQUARES: &[Set] = &[
    Set::FIRST_BLOCK.avoiding(&[Front]),
    Set::FIRST_BLOCK.avoiding(&[Back]),
];
const RIGHT_SQUARES: &[Set] = &[
    Set::SECOND_BLOCK.avoiding(&[Front]),
    Set::SECOND_BLOCK.avoiding(&[Back]),
];

const ROUX: &[Part] = {
    const FIRST: MoveSet = MoveSet::FACE_TURNS.union(MoveSet::turning(&[Move::RW, Move::M]));
    const SECOND: MoveSet = MoveSet::turning(&[Move::R, Move::RW, Move::U, Move::M]);
    const LAST: MoveSet = MoveSet::turning(&[Move::U, Move::M]);
    // Edges are oriented by the centres of the top and the bottom, whichever of them is up.
    const SIX_EDGES: Set = Set::EDGES
        .without(Set::BLOCKS)
        .and(Set::of(Piece::Center(Up)))
        .and(Set::of(Piece::Center(Down)));
    &[
        search(0, Task::Block, FIRST, &[Set::FIRST_BLOCK], Set::NONE),
        search(1, Task::Square, SECOND, RIGHT_SQUARES, Set::NONE),
        search(1, Task::Block, SECOND, &[Set::SECOND_BLOCK], Set::NONE),
        look(
            2,
            Task::SolveTopCorners,
            Demand::SolvedButForAuf(Set::CORNERS),
            Source::Cmll,
        ),
        search(3, Task::OrientSixEdges, LAST, &[Set::NONE], SIX_EDGES),
        search(
            3,
            Task::SideEdges,
            LAST,
            &[Set::CORNERS.and(edge(Edge::Ul)).and(edge(Edge::Ur))],
            SIX_EDGES,
        ),
        search(3, Task::MiddleSlice, LAST, &[Set::ALL], Set::NONE),
    ]
};

const ZZ: &[Part] = {
    const LEFT: MoveSet = MoveSet::turning(&[Move::R, Move::U, Move::L]);
    const RIGHT: MoveSet = MoveSet::turning(&[Move::R, Move::U]);
    &[
        search(
            0,
            Task::EoLine,
            MoveSet::FACE_TURNS,
            &[Set::LINE],
            Set::EDGES,
        ),
        search(1, Task::Square, LEFT, LEFT_SQUARES, Set::NONE),
        search(1, Task::Block, LEFT, &[Set::FIRST_BLOCK], Set::NONE),
        search(2, Task::Square, RIGHT, RIGHT_SQUARES, Set::NONE),
        search(2, Task::Block, RIGHT, &[Set::SECOND_BLOCK], Set::NONE),
    ]
};

/// The stages of these two count from the OLL.
const ONE_LOOK: &[Part] = &[
    look(0, Task::OrientTop, TOP_FACE, Source::Oll(&[])),
    look(
        1,
        Task::PermuteTop,
        Demand::SolvedButForAuf(Set::ALL),
        Source::Pll(&[]),
    ),
    look(1, Task::AlignTop, Demand::Solved(Set::ALL), Source::None),
];

const TWO_LOOK: &[Part] = &[
    look(
        0,
        Task::OrientTopEdges,
        TOP_CROSS,
        Source::Oll(&[2, 44, 45]),
    ),
    look(
        0,
        Task::OrientTop,
        TOP_FACE,
        Source::Oll(&[21, 22, 23, 24, 25, 26, 27]),
    ),
    look(
        1,
        Task::PermuteTopCorners,
        Demand::SolvedButForAuf(Set::CORNERS),
        Source::Pll(&["T", "Y"]),
    ),
    look(
        1,
        Task::PermuteTopEdges,
        Demand::SolvedButForAuf(Set::ALL),
        Source::Pll(&["H", "Ua", "Ub", "Z"]),
    ),
    look(1, Task::AlignTop, Demand::Solved(Set::ALL), Source::None),
];

pub(super) fn parts(method: Method, last_layer: LastLayer) -> impl Iterator<Item = Part> {
    let looks = match last_layer {
        LastLayer::OneLook => ONE_LOOK,
        LastLayer::TwoLook => TWO_LOOK,
    };
    let (first, last) = match method {
        Method::Beginner => (BEGINNER, &[][..]),
        Method::Cfop => (CFOP, looks),
        Method::Roux => (ROUX, &[][..]),
        Method::Zz => (ZZ, looks),
    };
    let oll = method.plan().deciding_stage + 1;
    first
        .iter()
        .copied()
        .chain(last.iter().map(move |&part| Part {
            stage: oll + part.stage,
            ..part
        }))
}
