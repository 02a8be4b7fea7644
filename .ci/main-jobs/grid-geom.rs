use grid_geom::{Direction, Orientation, Side};

fn main() {
    let rolled = Orientation::IDENTITY.rolled(Direction::East);
    assert_eq!(rolled.side_at(Side::Up), Side::Left);
}
