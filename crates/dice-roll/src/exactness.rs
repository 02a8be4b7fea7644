//! Why a [`Strip`](crate::Strip) gives the exact least cost, with no guessed margin.
//!
//! A *state* is a row and an orientation. Matrices hold costs between states, and are multiplied
//! in (min, +): the entry `(a, c)` of `A·B` is the least `A[a][b] + B[b][c]`.
//!
//! # Parity
//!
//! A roll is a quarter turn, and moves the die one cell. So it flips both the parity of the
//! orientation and that of `x + y`, and a cell sees only 12 of the 24 orientations. Columns
//! alternate between two kinds, each with 12 states a row.
//!
//! # Loops
//!
//! A cheapest route may go the wrong way, and may leave the span between its ends. All of that goes
//! into one matrix `L` for each kind of column: the least cost from a state of a column to another
//! state of the same column, over the whole endless strip.
//!
//! `L` starts with the rolls north and south. Each round offers it the detours "roll east or west,
//! take an entry of the other kind's `L`, roll back", and then all chains of its own entries. The
//! rounds stop when no entry falls.
//!
//! - No entry is too low, because each is the cost of real rolls.
//! - No entry is too high. Any loop is a chain of rolls north or south and of detours, and within
//!   each detour lies a shorter loop of the next column. By induction on the rolls, the fixed
//!   point is no dearer than any loop.
//! - The rounds end, whatever the labels. If a loop passes out and back through two columns of one
//!   kind in the same pair of states, the part between them can be cut out at no extra cost. So
//!   the number of such pairs bounds how far a cheapest loop needs to stray.
//!
//! Each round reaches one column further. The count of rounds is therefore a proven margin for the
//! small searches that spell out a route.
//!
//! # Crossings
//!
//! Cut an eastward route where it first enters each column. Each piece is one roll east and then a
//! loop, and any such pieces join up to a route. So with `E` for the roll east, the least costs
//! over `n` columns are exactly `L·(E·L)ⁿ`. Two crossings make the matrix `M`, from one kind of
//! column to the same kind, and squaring gives `M²`, `M⁴`, `M⁸` and so on.
//!
//! A westward trip is an eastward one with the whole table turned round. On a single row the column
//! fixes the orientation, so the straight route is the cheapest and no matrix is needed.
//!
//! # Small numbers
//!
//! With two rows or more, any state of a column leads to any other within `rows + 11` rolls. Call
//! that many of the greatest label `D`. Two entries of a power of `M` differ by at most `2D` and one
//! label, since a route can change its first and last states at that price. So each power is kept as
//! a 128-bit base, plus remainders in the narrowest type that holds the sum of two. For the
//! contest that is 16 bits.
//!
//! The remainders of a square depend only on the remainders that were squared. When they equal an
//! earlier matrix, entry for entry, all later ones are known and the squaring stops. If they never
//! do, 62 squarings cover every distance in `i64`. Nothing waits for the costs to become periodic
//! column by column, which can take eight times as many columns as the greatest label.
//!
//! # Routes
//!
//! An entry of a square is met through some midpoint. Halving at midpoints, and counting equal pairs
//! of states together, tells how often a cheapest route uses each entry of `M`. Any order that joins
//! those steps has the same cost, so they are arranged as one path with cycles hung on it, and each
//! cycle is written once with its count.
