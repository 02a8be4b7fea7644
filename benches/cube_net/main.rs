//! Benchmarks of `cube-net`.

mod pictures;
mod scaling;
mod sizes;
mod solver;
mod three;

fn main() {
    solver::serve_as_child();
    let mut run = benches::Run::from_args();
    three::bench(&mut run);
    sizes::bench(&mut run);
    scaling::bench(&mut run);
    pictures::bench(&mut run);
    solver::bench(&mut run);
    run.finish();
}
