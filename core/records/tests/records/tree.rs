//! Editing a tree of variations.

use std::collections::BTreeMap;
use std::fmt::Write;

use gomoku_records::{NodeId, Tree};
use gomoku_rules::{Move, Point, Stone};

use crate::helpers::{game, lines, node, point};

const BRANCHES: &str = "(;B[hh](;W[ig])(;W[hg](;B[aa])(;B[oo]C[here]))(;W[gg]))";

#[test]
fn a_move_is_added_once_as_the_last_variation() {
    let mut tree = game("h8 i9").tree;
    let first = node(&tree, "h8");
    assert_eq!(tree.add(first, Stone::White, point("i9").into()), node(&tree, "h8 i9"));
    tree.add(first, Stone::White, point("h9").into());
    assert_eq!(lines(&tree), ["h8 i9", "h8 h9"]);
}

#[test]
fn a_promoted_line_goes_first_at_every_branch() {
    let mut tree = game(BRANCHES).tree;
    let end = node(&tree, "h8 h9 o1");
    tree.promote(end);
    assert_eq!(lines(&tree), ["h8 h9 o1", "h8 h9 a15", "h8 i9", "h8 g9"]);
    assert_eq!(tree.end_of_line(NodeId::ROOT), end);
}

#[test]
fn a_removed_variation_takes_its_nodes_and_notes_with_it() {
    let mut tree = game(BRANCHES).tree;
    let end = node(&tree, "h8 h9 o1");
    tree.remove(node(&tree, "h8 h9"));
    tree.remove(NodeId::ROOT);
    tree.notes_mut(end).comment = "too late".into();
    assert_eq!((tree.contains(end), tree.notes(end), tree.len()), (false, None, 4));
    assert_eq!(tree, game("(;B[hh](;W[ig])(;W[gg]))").tree);
}

#[test]
fn changing_one_note_of_a_large_tree_leaves_the_others() {
    let mut sgf = String::from("(;");
    (0..600).for_each(|number| write!(sgf, "(;B[hh]C[{number}])").unwrap());
    let mut tree = game(sgf + ")").tree;
    let children: Vec<_> = tree.children(NodeId::ROOT).collect();
    tree.notes_mut(children[300]).comment += "!";
    for (number, child) in children.into_iter().enumerate() {
        let mark = if number == 300 { "!" } else { "" };
        assert_eq!(tree.notes(child).unwrap().comment, format!("{number}{mark}"));
    }
}

#[test]
fn a_tree_comes_back_whole_from_its_serialised_form() {
    let mut record = game(BRANCHES);
    record.tree.promote(node(&record.tree, "h8 h9 o1"));
    record.tree.remove(node(&record.tree, "h8 i9"));
    let json = serde_json::to_string(&record).unwrap();
    assert_eq!(serde_json::from_str::<gomoku_records::Record>(&json).unwrap(), record);
}

#[test]
fn a_serialised_tree_that_is_damaged_anywhere_is_refused_or_unchanged() {
    let tree = game(BRANCHES).tree;
    let json = serde_json::to_string(&tree).unwrap();
    for at in 1..json.len() - 1 {
        let (before, after) = (&json[..at], &json[at + 1..]);
        for damaged in [format!("{before}A{after}"), format!("{before}\"")] {
            match serde_json::from_str::<Tree>(&damaged) {
                Ok(read) => assert_eq!(read, tree, "{damaged}"),
                Err(error) => assert!(error.to_string().contains("cannot be unpacked"), "{error}"),
            }
        }
    }
}

#[test]
fn a_line_is_copied_with_its_notes_and_a_clone_changes_alone() {
    let tree = game(BRANCHES).tree;
    assert_eq!(tree.line_to(node(&tree, "h8 h9 o1")), game("(;B[hh];W[hg];B[oo]C[here])").tree);
    let mut clone = tree.clone();
    clone.remove(node(&tree, "h8 i9"));
    clone.notes_mut(node(&tree, "h8 h9 o1")).comment.clear();
    assert_eq!(tree, game(BRANCHES).tree);
}

#[test]
fn any_run_of_changes_leaves_what_plain_lists_of_children_would() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let mut tree = Tree::default();
        let mut children = BTreeMap::from([(NodeId::ROOT, Vec::new())]);
        let mut facts = BTreeMap::new();
        for _ in 0..100 {
            let mut id = *rng.choice(children.keys()).unwrap();
            match (rng.u8(..8), facts.get(&id)) {
                (0, Some((parent, _))) => {
                    tree.remove(id);
                    children.get_mut(parent).unwrap().retain(|&child| child != id);
                    let mut doomed = vec![id];
                    while let Some(id) = doomed.pop() {
                        doomed.extend(children.remove(&id).unwrap());
                    }
                }
                (1 | 2, _) => {
                    tree.promote(id);
                    while let Some(&(parent, _)) = facts.get(&id) {
                        children.get_mut(&parent).unwrap().sort_by_key(|&child| child != id);
                        id = parent;
                    }
                }
                _ => {
                    let stone = Stone::after(rng.usize(..2));
                    let next = Point::from_index(rng.usize(..240)).map_or(Move::Pass, Move::Place);
                    let child = tree.add(id, stone, next);
                    if facts.insert(child, (id, (stone, next))).is_none() {
                        children.get_mut(&id).unwrap().push(child);
                        children.insert(child, Vec::new());
                    }
                }
            }
            assert_eq!(tree.len(), children.len());
            for (&id, expected) in &children {
                assert_eq!(&tree.children(id).collect::<Vec<_>>(), expected);
                assert_eq!(tree.parent(id).zip(tree.play(id)), facts.get(&id).copied());
            }
        }
    }
}
