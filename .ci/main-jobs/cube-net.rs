use cube_net::{Cube, Moves};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let moves: Moves = "U2 L' D".parse()?;
    let net = Cube::apply(&moves).to_net().compact().to_string();
    assert_eq!(net.lines().nth(3), Some("GBBWOOBBBRRY"));
    Ok(())
}
