//! The result of each line of a record: the one that it states, or else the referee's.

use gomoku_rules::{Board, Move, RuleSet, Stone};

use crate::{Ending, NodeId, Record};

impl Record {
    /// The result of the main line.
    ///
    /// ```
    /// use gomoku_rules::Stone;
    ///
    /// let records = gomoku_records::read(b"h8 a1 i8 a2 j8 a3 k8 a4 l8")?;
    /// assert_eq!(records[0].info.result, None);
    /// assert_eq!(records[0].result().unwrap().winner, Some(Stone::Black));
    /// # Ok::<(), gomoku_records::Error>(())
    /// ```
    pub fn result(&self) -> Option<Ending> {
        self.info.result.or_else(|| self.result_at(self.tree.end_of_line(NodeId::ROOT), self.rule()))
    }

    /// The result of the line that ends at a node, when it is played under `rule`.
    pub fn result_at(&self, node: NodeId, rule: RuleSet) -> Option<Ending> {
        self.stated_result_at(node).or_else(|| self.refereed_result_at(node, rule))
    }

    /// The result that the record states for the line that ends at a node.
    pub fn stated_result_at(&self, node: NodeId) -> Option<Ending> {
        let of_main_line = self.info.result.filter(|_| node == self.tree.end_of_line(NodeId::ROOT));
        of_main_line.or_else(|| self.tree.peek(node)?.result)
    }

    /// The referee's result for the line that ends at a node.
    ///
    /// The first five wins, whatever follows it. A forbidden move loses only if it is the last, because one that was
    /// played past was not claimed, and only where the record names its rule set, because a guess may rest on that move.
    pub fn refereed_result_at(&self, end: NodeId, rule: RuleSet) -> Option<Ending> {
        self.refereed_result_along(&self.tree.path(end), rule)
    }

    /// As [`Record::refereed_result_at`], for a caller that has the nodes from the root to the end of the line.
    pub fn refereed_result_along(&self, line: &[NodeId], rule: RuleSet) -> Option<Ending> {
        let end = *line.last()?;
        let is_rule_named = self.info.rule.or(self.info.procedure.rule()).is_some();
        let mut board = Board::default();
        for &node in line {
            if let Some((stone, Move::Place(point))) = self.tree.play(node) {
                if board.wins(rule, stone, point) {
                    return Some(Ending::won_by(stone));
                }
                if node == end && is_rule_named && rule.restricts(stone) && board.foul_kind(point).is_some() {
                    return Some(Ending::won_by(Stone::White));
                }
            }
            self.tree.apply(node, &mut board);
        }
        board.is_full().then_some(Ending::DRAW)
    }
}
