//! Benchmarks of `unlock-pattern`.

mod backtracking;
mod counting;
mod shapes;
mod text;
mod textbook;
mod widget;

fn main() {
    let mut run = benches::Run::from_args();
    shapes::android(&mut run);
    shapes::large(&mut run);
    counting::whole_locks(&mut run);
    counting::candidates(&mut run);
    text::forms(&mut run);
    widget::tracing(&mut run);
    run.finish();
}

/// Adds to the summary the time of each of `items` parts of some work, if it was timed.
fn note(run: &mut benches::Run, what: &str, time: Option<benches::Time>, items: usize) {
    if let Some(time) = time {
        run.note(format!("{what}: {}", time.per(items)));
    }
}
