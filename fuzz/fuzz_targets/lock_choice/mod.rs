//! Lets the fuzzer choose the lock, for the targets of `unlock-pattern`.

use unlock_pattern::{Lock, Notation, Rule};

/// The first three bytes choose columns, rows and options: `330` is Android's lock, in numbers.
pub fn split(data: &[u8]) -> (Lock, Notation, &[u8]) {
    let [columns, rows, options, rest @ ..] = data else {
        return (Lock::ANDROID, Notation::Numbers, data);
    };
    let side = |byte: &u8| byte.wrapping_sub(1) % Lock::MAX_SIDE + 1;
    let options = usize::from(*options);
    let lock = Lock::new(side(columns), side(rows))
        .and_then(|lock| lock.with_min_length([4, 2][options / 3 % 2]))
        .expect("the sides and the length are in range")
        .with_rule([Rule::Android, Rule::LineageOs][options / 6 % 2]);
    let notation = [Notation::Numbers, Notation::Keypad, Notation::Letters][options % 3];
    (lock, notation, rest)
}
