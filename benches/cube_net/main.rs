//! Benchmarks of `cube-net`.

fn main() {
    benches::Run::from_args().finish();
}
