//! Starts from a scan.

use cube_net::state::Scan;
use cube_net::{CubeN, FaceOrder, Scheme};

use crate::console::{self, Failure};
use crate::options::Options;

/// The scanned cube with its doubtful stickers hidden, and its colours in the shades of `--scheme`.
pub(crate) fn read(
    options: &Options,
    text: &str,
    order: FaceOrder,
    paints: Option<Scheme>,
) -> Result<(CubeN, Scheme), Failure> {
    let scan = Scan::parse(text, order).map_err(|error| match error.span() {
        span if span == (0..text.len()) => Failure::new(error.kind()),
        span => Failure::at(text, span, error.kind()),
    })?;
    let scheme = paints.map_or_else(|| Ok(scan.scheme()), |paints| scan.repainted_scheme(paints));
    let scheme = scheme.map_err(|error| {
        Failure::new(format_args!(
            "{error}. --scheme can repaint a scan's colours, but not rename them. Its own are \"{}\"",
            scan.scheme()
        ))
    })?;

    if !scan.doubtful().is_empty() {
        let doubts = format!(
            "the scan is unsure of its stickers {:?}, counted from 0",
            scan.doubtful()
        );
        if let Some(flag) = options.flag_that_needs_every_sticker() {
            return Err(Failure::new(format_args!(
                "{doubts}, and {flag} cannot go by a guess. Scan the cube again, or type its colours as letters. \
                 To see those stickers in grey, leave out {flag}"
            )));
        }
        console::remark(format_args!(
            "Look again: {doubts}. Pictures show them grey."
        ));
    }
    Ok((scan.masked_cube(), scheme))
}
