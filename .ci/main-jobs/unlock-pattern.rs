use unlock_pattern::Shape;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shape: Shape = "{(0,2),(2,4),(4,7)}".parse()?;
    let ways: Vec<String> = shape.patterns().map(|way| way.to_string()).collect();
    assert_eq!(ways, ["01247", "10247", "74210"]);
    Ok(())
}
