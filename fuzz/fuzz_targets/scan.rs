//! Any text gives a scan or a short refusal, and a list of measured colours reads back from both its forms.
#![no_main]

use cube_net::FaceOrder;
use cube_net::state::Scan;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(order) = text.parse::<FaceOrder>() {
        assert_eq!(order.to_string().parse(), Ok(order));
    }
    match Scan::parse(&text, FaceOrder::Urfdlb) {
        Ok(scan) => assert_eq!(scan.scheme().to_string().parse(), Ok(scan.scheme())),
        Err(error) => assert!(text.get(error.span()).is_some() && error.to_string().len() < 1000),
    }
    match Scan::parse_samples(&text) {
        Ok(samples) => {
            let hex: String = samples
                .iter()
                .map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x} "))
                .collect();
            for text in [hex, format!("{samples:?}")] {
                assert_eq!(Scan::parse_samples(&text).as_ref(), Ok(&samples));
            }
        }
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
});
