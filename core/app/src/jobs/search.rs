//! Searches the database.

use std::cell::RefCell;

use gomoku_records::{Found, Search, Searcher};

thread_local! {
    /// It holds the collections from one search to the next, so that they cross to a browser's worker only once.
    static SEARCHER: RefCell<Searcher> = RefCell::default();
}

pub(super) fn run(search: &Search) -> Option<Found> {
    SEARCHER.with_borrow_mut(|searcher| searcher.search(search))
}
