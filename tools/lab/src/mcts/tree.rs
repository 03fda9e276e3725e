//! A small tree search that improves on a network's verdict. It pauses at each position that needs one, so that many
//! searches can share a batch.
//!
//! At the root, moves are drawn by their chances and then narrowed down, after Danihelka and others, "Policy improvement
//! by planning with Gumbel" (2022). Values run from -1 to 1.

use fastrand::Rng;
use gomoku_engine::training::{Sandbox, Standing};
use gomoku_rules::Point;

use super::verdict::{MOVES, Verdict, odds};

/// A value shrinks by this much for each ply, so that a quick win is better than a slow one.
pub const DISCOUNT: f32 = 0.997;
/// Below the root, how much a move's chance counts against what its visits have shown.
const CURIOSITY: f32 = 0.8;
/// Below the root, a move that has not been tried is taken to be this much worse than its position.
const UNTRIED: f32 = 0.2;
/// The nats that a root move's score gains for each unit of its odds.
const TRUST: f32 = 6.0;
/// The share of its first score that a root move keeps once it is tried. Without this, chances would only ever sharpen.
const HABIT: f32 = 0.85;
/// A root move this many nats behind the best gets no more visits.
const HOPELESS: f32 = 8.0;
/// A root move gets up to this many visits in a row, since like positions are quicker to judge one after another.
const LONGEST_STREAK: u32 = 4;

/// A move. Its values are for the side that makes it.
struct Edge {
    point: Point,
    chance: f32,
    visits: f32,
    sum: f32,
    proved: Option<f32>,
    /// Its place among the nodes.
    child: Option<usize>,
}

impl Edge {
    const fn new((point, chance): (Point, f32)) -> Self {
        Self { point, chance, visits: 0.0, sum: 0.0, proved: None, child: None }
    }

    fn value(&self) -> Option<f32> {
        self.proved.or_else(|| (self.visits > 0.0).then(|| self.sum / self.visits))
    }
}

struct Node {
    /// What the network said.
    value: f32,
    edges: Vec<Edge>,
}

impl Node {
    fn new(verdict: &Verdict) -> Self {
        Self { value: verdict.value(), edges: verdict.moves().map(Edge::new).collect() }
    }

    /// Its value, once one move is proved to win or all to lose. A lost node may have had unlikely moves left out.
    fn proved(&self) -> Option<f32> {
        let best = self.edges.iter().filter_map(|edge| edge.proved).reduce(f32::max)?;
        (best > 0.0 || self.edges.iter().all(|edge| edge.proved.is_some())).then_some(best)
    }

    /// The network's value, corrected by the moves tried so far, each as far as it is likely.
    fn estimate(&self) -> f32 {
        let (mut visits, mut chance, mut sum) = (0.0, f32::MIN_POSITIVE, 0.0);
        for edge in &self.edges {
            if let Some(value) = edge.value() {
                (visits, chance, sum) = (visits + edge.visits, chance + edge.chance, sum + edge.chance * value);
            }
        }
        (self.value + visits * sum / chance) / (1.0 + visits)
    }

    fn most_urgent(&self) -> usize {
        let reach = CURIOSITY * (1.0 + self.edges.iter().map(|edge| edge.visits).sum::<f32>()).sqrt();
        let untried = self.estimate() - UNTRIED;
        let urgency = |edge: &Edge| edge.value().unwrap_or(untried) + reach * edge.chance / (1.0 + edge.visits);
        greatest(self.edges.iter().map(|edge| if edge.proved.is_some() { f32::MIN } else { urgency(edge) }))
    }
}

/// The place of the greatest number.
fn greatest(numbers: impl Iterator<Item = f32>) -> usize {
    numbers.enumerate().max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(place, _)| place)
}

/// Adding this to each of some scores in nats makes the greatest a fair draw by their chances.
fn gumbel(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln()
}

/// The value of a position that is won in some plies.
pub fn won_in(plies: i32) -> f32 {
    DISCOUNT.powi(plies)
}

/// What a search came to.
pub struct Conclusion {
    pub value: f32,
    /// The moves with their improved scores, in nats, the best first.
    pub scores: Vec<(Point, f32)>,
    /// The move to play, drawn by those scores, and its own value.
    pub choice: (Point, f32),
}

pub struct Tree {
    /// At the position that is waiting for its verdict.
    pub sandbox: Sandbox,
    /// The root is first.
    nodes: Vec<Node>,
    /// For each root move.
    whims: [f32; MOVES],
    /// The nodes and edges that lead to the position that is waiting for its verdict.
    path: Vec<(usize, usize)>,
    /// The moves of those edges.
    line: Vec<Point>,
    /// The root move that is being visited, and how many more visits it is owed.
    streak: (usize, u32),
    visits: u32,
    most_visits: u32,
}

impl Tree {
    pub fn new(sandbox: Sandbox, verdict: &Verdict, most_visits: u32, rng: &mut Rng) -> Self {
        let whims = [(); MOVES].map(|()| gumbel(rng));
        let (nodes, path, line) = (vec![Node::new(verdict)], Vec::new(), Vec::new());
        Self { sandbox, nodes, whims, path, line, streak: (0, 0), visits: 0, most_visits }
    }

    /// Searches on until a position needs a verdict, which is then owed to [`Tree::hear`]. False when it has finished.
    pub fn needs_verdict(&mut self) -> bool {
        while self.visits < self.most_visits && self.nodes[0].proved().is_none() {
            if self.descend() {
                self.visits += 1;
                return true;
            }
        }
        false
    }

    pub fn hear(&mut self, verdict: &Verdict) {
        self.grow(Node::new(verdict));
        self.back_up(verdict.value(), false);
    }

    /// Goes down to a new position, and says whether it needs a verdict. One that does not is settled at once.
    fn descend(&mut self) -> bool {
        let mut node = 0;
        self.line.clear();
        self.path.clear();
        loop {
            let place = if node == 0 { self.next_root_move() } else { self.nodes[node].most_urgent() };
            let Edge { point, child, .. } = self.nodes[node].edges[place];
            self.path.push((node, place));
            self.line.push(point);
            if let Some(child) = child {
                node = child;
                continue;
            }
            self.sandbox.follow(&self.line);
            let value = match self.sandbox.survey() {
                Standing::Open => return true,
                Standing::Forced(block) => {
                    node = self.grow(Node { value: 0.0, edges: vec![Edge::new((block, 1.0))] });
                    continue;
                }
                Standing::Won(plies) => won_in(plies),
                Standing::Lost(plies) => -won_in(plies),
                Standing::Drawn => 0.0,
            };
            self.back_up(value, true);
            return false;
        }
    }

    /// Adds a node at the end of the path.
    fn grow(&mut self, node: Node) -> usize {
        let child = self.nodes.len();
        if let Some(&(parent, place)) = self.path.last() {
            self.nodes[parent].edges[place].child = Some(child);
        }
        self.nodes.push(node);
        child
    }

    /// Carries the value of the position at the end of the path up to the root.
    fn back_up(&mut self, mut value: f32, mut is_proved: bool) {
        for &(node, place) in self.path.iter().rev() {
            let node = &mut self.nodes[node];
            value *= -DISCOUNT;
            let edge = &mut node.edges[place];
            (edge.visits, edge.sum, edge.proved) = (edge.visits + 1.0, edge.sum + value, is_proved.then_some(value));
            if let Some(proved) = node.proved() {
                (value, is_proved) = (proved, true);
            } else if is_proved {
                // A move that is proved to lose will not be played, so it says nothing of the positions above.
                return;
            }
        }
    }

    /// The root moves' scores in nats, in the light of the search so far.
    fn scores(&self) -> impl Iterator<Item = f32> {
        let root = &self.nodes[0];
        let (top, usual) = (root.edges.iter().map(|edge| edge.chance).fold(0.0, f32::max), odds(root.estimate()));
        root.edges.iter().map(move |edge| {
            let first = (edge.chance / top).ln();
            edge.value().map_or(first, |value| HABIT * first + TRUST * (odds(value) - usual))
        })
    }

    fn next_root_move(&mut self) -> usize {
        let (edges, (mut place, mut owed)) = (&self.nodes[0].edges, self.streak);
        if owed == 0 || edges[place].proved.is_some() {
            place = self.neglected_leader();
            owed = (edges[place].visits as u32).clamp(1, LONGEST_STREAK);
        }
        self.streak = (place, owed - 1);
        place
    }

    /// The least visited of the leading moves, which are eight at first, then four, and then two.
    fn neglected_leader(&self) -> usize {
        let edges = &self.nodes[0].edges;
        let scores = self.scores().zip(self.whims).map(|(score, whim)| score + whim);
        let mut open: Vec<_> = scores.enumerate().filter(|&(place, _)| edges[place].proved.is_none()).collect();
        open.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        let leading = match 8 * self.visits / self.most_visits {
            0..2 => 8,
            2..5 => 4,
            _ => 2,
        };
        let leaders = open.iter().take(leading).filter(|(_, score)| open[0].1 - score < HOPELESS);
        leaders.min_by_key(|&&(place, _)| edges[place].visits as u32).map_or(0, |&(place, _)| place)
    }

    pub fn conclude(&self) -> Conclusion {
        let root = &self.nodes[0];
        let mut scores: Vec<_> = root.edges.iter().map(|edge| edge.point).zip(self.scores()).collect();
        let tried = || {
            let moves = root.edges.iter().zip(&scores).zip(self.whims);
            moves.filter_map(|((edge, &(point, score)), whim)| Some((point, edge.value()?, score, whim)))
        };
        let top = tried().map(|(_, _, score, _)| score).fold(f32::MIN, f32::max);
        let weighted = tried().map(|(_, value, score, _)| ((score - top).exp(), value));
        let (weights, sum) =
            weighted.fold((0.0, 0.0), |(all, sum), (weight, value)| (all + weight, sum + weight * value));
        let chosen = tried().nth(greatest(tried().map(|(_, _, score, whim)| score + whim)));
        let choice = chosen.map(|(point, value, ..)| (point, value)).expect("a search tries at least one move");
        scores.sort_by(|one, other| other.1.total_cmp(&one.1));
        Conclusion { value: root.proved().unwrap_or(sum / weights), scores, choice }
    }

    /// A move such as a weak player, or an alpha-beta search, might try.
    pub fn careless_move(&self, rng: &mut Rng) -> Point {
        let edges = &self.nodes[0].edges;
        edges[greatest(edges.iter().map(|edge| edge.chance.ln() / 3.0 + gumbel(rng)))].point
    }
}

#[cfg(test)]
mod tests {
    use gomoku_engine::training::{Diagram, Network, Oracle};
    use gomoku_rules::{Game, RuleSet};

    use super::*;

    /// Searches with a network that knows nothing, from some first moves that are all as likely.
    fn search(moves: &str, firsts: &str) -> (String, f32) {
        let network = Network::default();
        let mut oracle = Oracle::new(&network);
        let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
        let verdict = Verdict::new(0.0, firsts.split(' ').map(|name| (name.parse().unwrap(), 0.0)));
        let mut tree = Tree::new(Diagram::from(&game).into(), &verdict, 100, &mut Rng::with_seed(1));
        while tree.needs_verdict() {
            tree.hear(&Verdict::of(&mut oracle, &tree.sandbox));
        }
        let found = tree.conclude();
        (found.choice.0.to_string(), found.value)
    }

    #[test]
    fn it_proves_that_a_double_three_wins() {
        let (choice, value) = search("h8 a1 i8 o1 j9 a15 j10 o15", "c3 j8 m3 d12");
        assert_eq!(choice, "j8");
        assert!(value > won_in(9), "{value}");
    }

    #[test]
    fn moves_that_are_proved_to_lose_do_not_spoil_the_value_of_the_one_that_holds() {
        let (choice, value) = search("h8 a1 i8 o1 j8", "c3 m3 k8 d12");
        assert_eq!(choice, "k8");
        assert!(value.abs() < 0.1, "{value}");
    }
}
