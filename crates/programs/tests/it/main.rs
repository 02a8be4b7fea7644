//! The programs as processes, and the libraries' pictures as pixels.

#[cfg(unix)]
mod console;
mod contest;
mod errors;
mod help;
mod net;
mod pixels;
mod short_examples;
mod support;
mod ways;
