//! Benchmarks of `dice-roll`.

fn main() {
    benches::Run::from_args().finish();
}
