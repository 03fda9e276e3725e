//! Seating two players at a new game.

use gomoku_protocol::{Refusal, Rematch, Uncounted};
use gomoku_rules::{Procedure, RuleSet, Stone, TimeControl};
use sqlx::{query, query_as, query_scalar};

use super::{Change, DAY_MS, Outcome, Tx, to_json};
use crate::referee::{Beginning, Fixture, Match, Side};
use crate::settings::Terms;

/// The game that two players have agreed on.
pub(super) struct Offer {
    pub rule: RuleSet,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    pub procedure: Procedure,
    pub is_quick_match: bool,
    /// With this, the first of the two players opens.
    pub fixture: Option<Fixture>,
}

impl Offer {
    /// A private game with a free opening and timed turns.
    pub const fn plain(rule: RuleSet, rated: bool) -> Self {
        Self { rule, rated, clock: None, procedure: Procedure::Free, is_quick_match: false, fixture: None }
    }
}

impl Tx {
    /// Black goes to whoever had White last, or else to whoever has had Black less, or else by lot.
    async fn seat(&mut self, mut players: [i64; 2]) -> Outcome<[i64; 2]> {
        fastrand::shuffle(&mut players);
        let select =
            "SELECT id FROM players WHERE id IN ($1, $2) ORDER BY last_colour, colour_balance, id = $1 LIMIT 1";
        let black: i64 = query_scalar(select).bind(players[0]).bind(players[1]).fetch_one(&mut *self.sql).await?;
        players.sort_by_key(|&player| player != black);
        Ok(players)
    }

    /// Both players have to be locked, and found free since. So each one's games have ids that rise. Gives its id.
    pub(super) async fn start_game(&mut self, players: [i64; 2], offer: Offer, terms: Terms) -> Outcome<i64> {
        let [black, white] = if offer.fixture.is_some() { players } else { self.seat(players).await? };
        // The count below has to see a game that has just become void.
        self.save_games().await?;
        macro_rules! id_and_count {
            ($id:literal) => {
                concat!(
                    "SELECT ",
                    $id,
                    ", (SELECT count(*) FROM games WHERE black = $1 AND white = $2 AND started > $3 AND rated = 1) + \
                     (SELECT count(*) FROM games WHERE black = $2 AND white = $1 AND started > $3 AND rated = 1)"
                )
            };
        }
        let select = self
            .kind
            .pick(id_and_count!("(SELECT coalesce(max(id), 0) + 1 FROM games)"), id_and_count!("nextval('game_ids')"));
        let select = query_as(select).bind(black).bind(white).bind(self.now - DAY_MS);
        let (id, counted_today): (i64, i64) = select.fetch_one(&mut *self.sql).await?;
        let mut sides = [black, white].map(|player| Side { player, ..Side::default() });
        for side in &mut sides {
            side.rating = self.rating(side.player, offer.rule).await?;
        }
        let mut game = Match::new(id, offer.rule, offer.rated, sides, terms.turn_ms, self.now);
        game.fixture = offer.fixture;
        game.follow(offer.procedure);
        offer.clock.into_iter().for_each(|control| game.start_clock(control, self.now));
        game.rated &= counted_today < terms.pair_limit.into();
        game.beginning =
            Beginning { started: self.now, is_quick_match: offer.is_quick_match, thresholds: terms.thresholds };
        let update = "UPDATE players SET last_game = $3, admitted = 1 WHERE id IN ($1, $2) RETURNING real_games";
        let update = query_scalar(update).bind(black).bind(white).bind(id);
        let real_games: Vec<i64> = update.fetch_all(&mut *self.sql).await?;
        if game.rated && real_games.iter().all(|&games| games < terms.thresholds.newcomer_games.into()) {
            game.rated = false;
            game.uncounted = Some(Uncounted::Newcomer);
        }
        query("DELETE FROM waits WHERE player IN ($1, $2)").bind(black).bind(white).execute(&mut *self.sql).await?;
        let insert =
            query("INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8)").bind(id).bind(black).bind(white);
        let insert = insert.bind(self.now).bind(i64::from(game.rated)).bind(game.deadline()).bind(to_json(&game));
        insert.bind(game.fixture.as_ref().map(|fixture| fixture.place.id)).execute(&mut *self.sql).await?;
        let insert = query("INSERT INTO seats VALUES ($1, $3), ($2, $3)").bind(black).bind(white).bind(id);
        insert.execute(&mut *self.sql).await?;
        let snapshot = self.snapshot(id).await?;
        self.changes.push(Change::Game(snapshot.into()));
        Ok(id)
    }

    pub(super) async fn decline_rematch(&mut self, player: i64, id: i64) -> Outcome<()> {
        self.act(player, id, |game, stone| game.answer_rematch(stone, Rematch::Declined)).await.map(drop)
    }

    pub(super) async fn ask_rematch(&mut self, player: i64, id: i64, terms: Terms) -> Outcome<()> {
        self.hold_games([id]).await?;
        let opponent = self.opponent(player, id).await?.0;
        self.lock(&[opponent]).await?;
        if self.last_game(player).await? != Some(id) {
            return Ok(());
        }
        let is_in_event = self.game(id).await?.0.fixture.is_some();
        if is_in_event
            || self.last_game(opponent).await? != Some(id)
            || self.either_has_blocked(player, opponent).await?
        {
            return Err(Refusal::OpponentLeft.into());
        }
        let game = self.act(player, id, |game, stone| game.answer_rematch(stone, Rematch::Wanted)).await?;
        if [Stone::Black, Stone::White].into_iter().all(|stone| game.side(stone).rematch == Rematch::Wanted) {
            let plain = Offer::plain(game.rule(), game.meant_to_count);
            let offer = Offer { clock: game.time_control(), procedure: game.procedure(), ..plain };
            self.start_game([player, opponent], offer, terms).await?;
        }
        Ok(())
    }
}
