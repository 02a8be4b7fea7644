//! Benchmarks of `cube-net`.

mod pictures;
mod scaling;
mod sizes;
mod three;

fn main() {
    let mut run = benches::Run::from_args();
    three::bench(&mut run);
    sizes::bench(&mut run);
    scaling::bench(&mut run);
    pictures::bench(&mut run);
    run.finish();
}
