//! The opening book, which `gomoku-lab book` computes with this engine. It is looked up by [`PositionKey`], so a
//! position is found however it is turned and in whatever order it was played.

use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;
use gomoku_assets::{ARE_FETCHED, fetch_text};
use gomoku_rules::{Game, Point, PositionKey, RuleSet, Stone, Symmetry};

/// No position with more stones has moves in the book.
const MOST_STONES: usize = 4;
/// A Swap2 start this close to zero leaves the other player no easy choice.
const BALANCED: i16 = 40;
/// A move this far below the best is not played.
const PLAYABLE: i16 = 150;

/// A move in the book.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BookMove {
    /// Where it goes.
    pub point: Point,
    /// For the side that plays it, on the scale of [`Score::Estimate`](crate::Score::Estimate). It is never a proof.
    pub score: i16,
}

#[derive(Default)]
struct Book {
    /// For each position that has moves, the positions that they lead to and their scores.
    answers: HashMap<PositionKey, Vec<(PositionKey, i16)>>,
    /// Every position in the book, for the side to move.
    scores: HashMap<PositionKey, i16>,
    swap2_starts: Vec<Vec<Point>>,
}

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let text = if ARE_FETCHED { fetch_text("book.tsv") } else { include_str!("../book.tsv") };
    Book::parse(text).expect("the book is whole")
});

impl Book {
    /// After a heading, each line has a rule set, the moves so far, and answers like `i9:25`, the best first.
    fn parse(text: &str) -> Option<Self> {
        let mut book = Self::default();
        for line in text.lines().skip(1) {
            let [rule, moves, answers] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
            let rule = rule.parse().ok()?;
            let points: Vec<Point> = moves.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?;
            let stones: Vec<_> = points.iter().enumerate().map(|(ply, &point)| (point, Stone::after(ply))).collect();
            let side = Stone::after(stones.len());
            let (key, _) = PositionKey::new(rule, stones.iter().copied(), side);
            for answer in answers.split(' ') {
                let (point, score) = answer.split_once(':')?;
                let after = key_after(rule, &stones, side, point.parse().ok()?);
                let score: i16 = score.parse().ok()?;
                book.scores.entry(after).or_insert(-score);
                book.answers.entry(key).or_default().push((after, score));
            }
            book.scores.insert(key, book.answers[&key][0].1);
            if rule == RuleSet::ExactFive && points.len() == 3 && book.scores[&key].abs() <= BALANCED {
                book.swap2_starts.push(points);
            }
        }
        Some(book)
    }
}

fn key_after(rule: RuleSet, stones: &[(Point, Stone)], side: Stone, point: Point) -> PositionKey {
    PositionKey::new(rule, stones.iter().copied().chain([(point, side)]), side.opponent()).0
}

fn key_if_early(game: &Game, most_stones: usize) -> Option<PositionKey> {
    game.board().stones().nth(most_stones).is_none().then(|| PositionKey::of(game).0)
}

/// The book's moves in a position, the best first, with each that the position's symmetries repeat. Empty once play has
/// left the book.
///
/// ```
/// use gomoku_rules::{Game, RuleSet};
///
/// // Kagetsu is good for Black, whatever White plays.
/// let game = Game::parse(RuleSet::Renju, "h8 h9 i9")?;
/// assert!(gomoku_engine::book_moves(&game)[0].score < 0);
/// # Ok::<(), gomoku_rules::Error>(())
/// ```
pub fn book_moves(game: &Game) -> Vec<BookMove> {
    let Some(answers) = key_if_early(game, MOST_STONES).and_then(|key| BOOK.answers.get(&key)) else {
        return Vec::new();
    };
    let stones: Vec<_> = game.board().stones().collect();
    let listed = |point| {
        let after = key_after(game.rule(), &stones, game.to_move(), point);
        answers.iter().find(|answer| answer.0 == after).map(|&(_, score)| BookMove { point, score })
    };
    let mut moves: Vec<_> = game.board().empty_points().filter_map(listed).collect();
    moves.sort_by_key(|next| -next.score);
    moves
}

/// One of the book's better moves. The nearer its score is to the best, the likelier it is.
pub(crate) fn choose(game: &Game, rng: &mut Rng) -> Option<Point> {
    let moves = book_moves(game);
    let best = moves.first()?.score;
    let lots = moves.iter().flat_map(|next| (best - next.score..PLAYABLE).map(|_| next.point));
    rng.choice(lots.collect::<Vec<_>>())
}

/// The book's moves in the order of their scores, each with a random bonus of up to `variety`.
pub(crate) fn varied_moves(game: &Game, variety: i16, rng: &mut Rng) -> Vec<BookMove> {
    let mut moves = book_moves(game);
    rng.shuffle(&mut moves);
    moves.sort_by_cached_key(|next| -next.score - rng.i16(0..=variety));
    moves
}

/// How a position stands for the side to move.
pub(crate) fn score(game: &Game) -> Option<i16> {
    BOOK.scores.get(&key_if_early(game, MOST_STONES + 1)?).copied()
}

/// The next stone of any balanced Swap2 start that begins with these.
pub(crate) fn swap2_stone(placed: &[Point], rng: &mut Rng) -> Option<Point> {
    let turnings = BOOK.swap2_starts.iter().flat_map(|start| {
        Symmetry::all().map(move |symmetry| start.iter().map(|&stone| symmetry.apply(stone)).collect::<Vec<_>>())
    });
    let stones: Vec<_> = turnings.filter_map(|start| start.strip_prefix(placed)?.first().copied()).collect();
    rng.choice(stones)
}
