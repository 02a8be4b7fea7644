//! The programs as processes, and the libraries' pictures as pixels.

#[cfg(unix)]
mod console;
mod contest;
mod errors;
mod net;
mod pixels;
mod support;
mod ways;
