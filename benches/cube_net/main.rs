//! Benchmarks of `cube-net`.

mod any_size;
mod blindfold;
mod events;
mod fewest_moves;
mod optimal;
mod pictures;
mod robots;
mod scaling;
mod search;
mod size2;
mod sizes;
mod smart;
mod solver;
mod solves;
mod three;
mod tutor;
mod unit;

fn main() {
    solver::serve_as_child();
    let mut run = benches::Run::from_args();
    three::bench(&mut run);
    sizes::bench(&mut run);
    scaling::bench(&mut run);
    pictures::bench(&mut run);
    solver::bench(&mut run);
    search::bench(&mut run);
    events::bench(&mut run);
    any_size::bench(&mut run);
    fewest_moves::bench(&mut run);
    solves::bench(&mut run);
    tutor::bench(&mut run);
    size2::bench(&mut run);
    smart::bench(&mut run);
    blindfold::bench(&mut run);
    robots::bench(&mut run);
    optimal::bench(&mut run);
    run.finish();
}
