//! Benchmarks of `unlock-pattern`.

fn main() {
    benches::Run::from_args().finish();
}
