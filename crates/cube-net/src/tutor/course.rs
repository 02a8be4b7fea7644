//! Each method as a list of substeps. A stage has one or more: two-look OLL has two.

use grid_geom::Side::{Back, Down, Front, Up};

use super::beginner::{self, NamedAlg};
use crate::cases::{CaseSet2, Demand, Method};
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
    /// Gives the bottom face of a 2×2×2 one colour.
    FirstFace,
    /// Solves the bottom layer of a 2×2×2.
    FirstLayer,
    /// Puts the corners of both finished faces of a 2×2×2 in the right order.
    PermuteBothLayers,
}

/// What a learner solves in one go, such as a pair or one look of the last layer.
#[derive(Clone, Copy)]
pub(super) struct Substep {
    /// The index of its stage in the method.
    pub(super) stage: usize,
    pub(super) task: Task,
    pub(super) solved_by: SolvedBy,
}

#[derive(Clone, Copy)]
pub(super) enum SolvedBy {
    /// A search, for what people solve intuitively: the fewest of `moves` that solve any one of
    /// `choices` and orient `oriented`.
    ///
    /// The search keeps nothing else. So each choice must include the pieces that earlier substeps
    /// solved, if `moves` can disturb them.
    Search {
        moves: MoveSet,
        choices: &'static [Set],
        oriented: Set,
    },
    /// One of `algorithms` that meets `demand`. If none does, some of `preparations` come first, as
    /// few as are needed: to lift a piece out of a wrong slot, or to turn one case into another.
    Algorithms {
        demand: Demand,
        algorithms: AlgSource,
        preparations: &'static [NamedAlg],
        setup: Setup,
    },
    /// `R' D' R D` for each twisted corner. It is the beginner's last stage, and mixes up the first
    /// two layers until it is done.
    CornerTwists,
}

/// Where a substep's algorithms come from.
#[derive(Clone, Copy)]
pub(super) enum AlgSource {
    Listed(&'static [NamedAlg]),
    F2l,
    Cmll,
    /// The OLL cases with these numbers, or all if the list is empty.
    Oll(&'static [u8]),
    /// The PLL cases with these names, or all if the list is empty.
    Pll(&'static [&'static str]),
    Size2(CaseSet2),
    /// The substep is an AUF alone.
    None,
}

/// The setup moves that may come before an algorithm.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setup {
    /// A turn of the top.
    Auf,
    /// A `y` rotation, and then a turn of the top.
    RotationAndAuf,
}

/// A substep that people solve intuitively.
pub(super) const fn search(
    stage: usize,
    task: Task,
    moves: MoveSet,
    choices: &'static [Set],
    oriented: Set,
) -> Substep {
    Substep {
        stage,
        task,
        solved_by: SolvedBy::Search {
            moves,
            choices,
            oriented,
        },
    }
}

/// One look at the last layer: an AUF and one algorithm.
pub(super) const fn look(
    stage: usize,
    task: Task,
    demand: Demand,
    algorithms: AlgSource,
) -> Substep {
    Substep {
        stage,
        task,
        solved_by: SolvedBy::Algorithms {
            demand,
            algorithms,
            preparations: &[],
            setup: Setup::Auf,
        },
    }
}

/// A substep that fills one more of the four slots around the cube, whichever is easiest.
const fn slot(
    stage: usize,
    task: Task,
    demand: Demand,
    algorithms: AlgSource,
    lifts: &'static [NamedAlg],
) -> Substep {
    Substep {
        stage,
        task,
        solved_by: SolvedBy::Algorithms {
            demand,
            algorithms,
            preparations: lifts,
            setup: Setup::RotationAndAuf,
        },
    }
}

/// A beginner's substep, which repeats its algorithms until it is done.
pub(super) const fn repeat(
    stage: usize,
    task: Task,
    demand: Demand,
    algorithms: &'static [NamedAlg],
    setup: Setup,
) -> Substep {
    Substep {
        stage,
        task,
        solved_by: SolvedBy::Algorithms {
            demand,
            algorithms: AlgSource::Listed(algorithms),
            preparations: algorithms,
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

/// The substep after which `count` cross edges are solved. The next three functions count likewise.
const fn cross_edge(count: usize) -> Substep {
    slot(
        0,
        Task::CrossEdge,
        Demand::SomeOf(count, CROSS_EDGES),
        AlgSource::Listed(beginner::CROSS),
        beginner::CROSS_LIFTS,
    )
}

pub(super) const fn bottom_corner(stage: usize, count: usize) -> Substep {
    slot(
        stage,
        Task::BottomCorner,
        Demand::SomeOf(count, BOTTOM_CORNERS),
        AlgSource::Listed(beginner::CORNER),
        &[beginner::RIGHT_TRIGGER],
    )
}

const fn middle_edge(count: usize) -> Substep {
    slot(
        2,
        Task::MiddleEdge,
        Demand::SomeOf(count, MIDDLE_EDGES),
        AlgSource::Listed(beginner::MIDDLE),
        &[beginner::RIGHT_INSERTION],
    )
}

const fn pair(count: usize) -> Substep {
    const LIFTS: &[NamedAlg] = &[
        beginner::RIGHT_TRIGGER,
        ("right trigger", "R U' R'"),
        ("left trigger", "L' U' L"),
        ("left trigger", "L' U L"),
    ];
    slot(
        count,
        Task::Pair,
        Demand::SomeOf(count, &Set::PAIRS),
        AlgSource::F2l,
        LIFTS,
    )
}

const TOP_CROSS: Demand = Demand::Oriented(Set::NONE, Set::TOP_EDGES);
const TOP_FACE: Demand = Demand::Oriented(Set::NONE, Set::LAST_LAYER);

#[rustfmt::skip]
const BEGINNER: &[Substep] = &[
    cross_edge(1), cross_edge(2), cross_edge(3), cross_edge(4),
    bottom_corner(1, 1), bottom_corner(1, 2), bottom_corner(1, 3), bottom_corner(1, 4),
    middle_edge(1), middle_edge(2), middle_edge(3), middle_edge(4),
    repeat(3, Task::OrientTopEdges, TOP_CROSS, beginner::TOP_CROSS, Setup::Auf),
    repeat(4, Task::PermuteTopEdges, Demand::SolvedButForAuf(Set::TOP_EDGES), beginner::SUNE, Setup::Auf),
    look(4, Task::AlignTop, Demand::Solved(Set::TOP_EDGES), AlgSource::None),
    repeat(5, Task::PermuteTopCorners, Demand::Placed(Set::CORNERS), beginner::CORNER_PLACES, Setup::RotationAndAuf),
    Substep { stage: 6, task: Task::TwistCorners, solved_by: SolvedBy::CornerTwists },
];

const CFOP: &[Substep] = &[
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

const ROUX: &[Substep] = {
    // For the first block, the second block and the last six edges.
    const FB_MOVES: MoveSet = MoveSet::FACE_TURNS.union(MoveSet::turning(&[Move::RW, Move::M]));
    const SB_MOVES: MoveSet = MoveSet::turning(&[Move::R, Move::RW, Move::U, Move::M]);
    const LSE_MOVES: MoveSet = MoveSet::turning(&[Move::U, Move::M]);
    // Edges are oriented by the centres of the top and the bottom, whichever of them is up.
    const SIX_EDGES: Set = Set::EDGES
        .without(Set::BLOCKS)
        .and(Set::of(Piece::Center(Up)))
        .and(Set::of(Piece::Center(Down)));
    &[
        search(0, Task::Block, FB_MOVES, &[Set::FIRST_BLOCK], Set::NONE),
        search(1, Task::Square, SB_MOVES, RIGHT_SQUARES, Set::NONE),
        search(1, Task::Block, SB_MOVES, &[Set::SECOND_BLOCK], Set::NONE),
        look(
            2,
            Task::SolveTopCorners,
            Demand::SolvedButForAuf(Set::CORNERS),
            AlgSource::Cmll,
        ),
        search(3, Task::OrientSixEdges, LSE_MOVES, &[Set::NONE], SIX_EDGES),
        search(
            3,
            Task::SideEdges,
            LSE_MOVES,
            &[Set::CORNERS.and(edge(Edge::Ul)).and(edge(Edge::Ur))],
            SIX_EDGES,
        ),
        search(3, Task::MiddleSlice, LSE_MOVES, &[Set::ALL], Set::NONE),
    ]
};

const ZZ: &[Substep] = {
    const RUL: MoveSet = MoveSet::turning(&[Move::R, Move::U, Move::L]);
    const RU: MoveSet = MoveSet::turning(&[Move::R, Move::U]);
    &[
        search(
            0,
            Task::EoLine,
            MoveSet::FACE_TURNS,
            &[Set::LINE],
            Set::EDGES,
        ),
        search(1, Task::Square, RUL, LEFT_SQUARES, Set::NONE),
        search(1, Task::Block, RUL, &[Set::FIRST_BLOCK], Set::NONE),
        search(2, Task::Square, RU, RIGHT_SQUARES, Set::NONE),
        search(2, Task::Block, RU, &[Set::SECOND_BLOCK], Set::NONE),
    ]
};

// CFOP and ZZ share these two lists, so their stages are numbered from OLL as 0.
const ONE_LOOK: &[Substep] = &[
    look(0, Task::OrientTop, TOP_FACE, AlgSource::Oll(&[])),
    look(
        1,
        Task::PermuteTop,
        Demand::SolvedButForAuf(Set::ALL),
        AlgSource::Pll(&[]),
    ),
    look(1, Task::AlignTop, Demand::Solved(Set::ALL), AlgSource::None),
];

const TWO_LOOK: &[Substep] = &[
    look(
        0,
        Task::OrientTopEdges,
        TOP_CROSS,
        AlgSource::Oll(&[2, 44, 45]),
    ),
    look(
        0,
        Task::OrientTop,
        TOP_FACE,
        AlgSource::Oll(&[21, 22, 23, 24, 25, 26, 27]),
    ),
    look(
        1,
        Task::PermuteTopCorners,
        Demand::SolvedButForAuf(Set::CORNERS),
        AlgSource::Pll(&["T", "Y"]),
    ),
    look(
        1,
        Task::PermuteTopEdges,
        Demand::SolvedButForAuf(Set::ALL),
        AlgSource::Pll(&["H", "Ua", "Ub", "Z"]),
    ),
    look(1, Task::AlignTop, Demand::Solved(Set::ALL), AlgSource::None),
];

/// The substeps of a method, in order.
pub(super) fn substeps(method: Method, last_layer: LastLayer) -> impl Iterator<Item = Substep> {
    let looks = match last_layer {
        LastLayer::OneLook => ONE_LOOK,
        LastLayer::TwoLook => TWO_LOOK,
    };
    let (before_oll, from_oll) = match method {
        Method::Beginner => (BEGINNER, &[][..]),
        Method::Cfop => (CFOP, looks),
        Method::Roux => (ROUX, &[][..]),
        Method::Zz => (ZZ, looks),
    };
    let oll = method.plan().deciding_stage + 1;
    before_oll
        .iter()
        .copied()
        .chain(from_oll.iter().map(move |&substep| Substep {
            stage: oll + substep.stage,
            ..substep
        }))
}
