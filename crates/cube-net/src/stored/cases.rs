//! Cases and methods.

use crate::cases::{Case, Case2, CaseKey, CaseSet, CaseSet2, Cmll, F2l, Method, Method2, Oll, Pll};

stored_as_text!(Case, CaseKey, Cmll, F2l, Method, Oll, Pll);
stored_as_text!(Case2, CaseSet, CaseSet2, Method2);
