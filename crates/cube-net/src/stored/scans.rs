//! The order of a scan's faces.

use crate::scan::FaceOrder;

stored_as_text!(FaceOrder);
