//! Patterns that a model knows one by one, since they have a chance beyond its Markov chain's.

use alloc::vec::Vec;

use hashbrown::HashMap;

use crate::pattern::DotList;

#[derive(Clone)]
pub(super) struct Listed {
    /// The share of all chances that is left to the chain.
    pub(super) chain_percent: u64,
    /// Each whole probability, the chain's part included.
    pub(super) probabilities: HashMap<DotList, f64>,
    pub(super) likeliest_first: Vec<(f64, DotList)>,
}

impl Listed {
    pub(super) fn new(chain_percent: u64, probabilities: HashMap<DotList, f64>) -> Self {
        let entries = probabilities.iter().map(|(&dots, &chance)| (chance, dots));
        let mut likeliest_first = Vec::from_iter(entries);
        likeliest_first.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        Self {
            chain_percent,
            probabilities,
            likeliest_first,
        }
    }
}
