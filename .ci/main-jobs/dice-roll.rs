use dice_roll::Contest;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let contest: Contest = "1 2 8 3 1 4\n-1 1 0 2\n".parse()?;
    assert_eq!(contest.min_cost(), 7);
    Ok(())
}
