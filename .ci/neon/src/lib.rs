//! The cube's SIMD module alone, so that its tests run on AArch64 without building all that the
//! crate's other tests depend on.
#![cfg(test)]

extern crate alloc;

#[allow(
    dead_code,
    unused_imports,
    reason = "its callers are in the rest of cube-net"
)]
#[path = "../../../crates/cube-net/src/simd/mod.rs"]
mod simd;
