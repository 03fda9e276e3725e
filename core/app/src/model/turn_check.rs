//! A phone's check, in the background, for the slow games in which it is the player's move. It only reads: it makes no
//! account, changes no file, and does not count as being online.

use gomoku_protocol::{Address, Credential, PublicKey, Reply, Request, Turn, Turns};

use crate::api::{Device, DeviceKey, File, Language, Network, OnlineRoute, Route, Tab};
use crate::online::Greeting;
use crate::saved::{self, Format, Membership, OnlineGame, Player, Roster, Settings, SlowGames};
use crate::text::players::player_name;
use crate::text::{self, say};

/// One conversation with the server. The runtime dials [`TurnCheck::server`], and passes on what happens.
#[derive(Debug)]
pub struct TurnCheck {
    server: Address,
    membership: Membership,
    slow_games: SlowGames,
    key: DeviceKey,
    /// The name of the account's player, unless they are the one who is playing.
    absent_player: Option<String>,
    language: Language,
    unix_ms: u64,
    greeting: Greeting,
}

/// What the runtime has to do next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CheckStep {
    /// Send this, and wait.
    Send(Request),
    /// Go on listening.
    Wait,
    /// Close the connection, and show those of these whose ids have not been shown before.
    Done(Vec<TurnNotice>),
    /// Close the connection, and show nothing.
    Failed,
}

/// The words of one notification.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TurnNotice {
    /// The same for as long as one turn of one game lasts, and different for the next.
    pub id: String,
    /// Its first line.
    pub title: String,
    /// The rest.
    pub body: String,
    /// A tap on it sends [`Action::Reopen`](crate::Action::Reopen) with this.
    pub route: String,
}

fn decode<T: Format + Default>(contents: Option<Vec<u8>>) -> T {
    contents.and_then(|bytes| saved::decode(&bytes).ok()).unwrap_or_default()
}

impl TurnCheck {
    /// `read` gives the contents of a saved file. There is a check for whoever is playing, and for any other player who has
    /// slow games, if they have accounts. There is none unless notifications have been asked for.
    pub fn all(
        mut read: impl FnMut(File) -> Option<Vec<u8>>,
        device: &Device,
        key: &DeviceKey,
        unix_ms: u64,
    ) -> Vec<Self> {
        let settings: Settings = decode(read(File::Settings));
        let roster: Roster = decode(read(File::Players));
        let language = settings.language.unwrap_or_else(|| Language::best_for(&device.locales));
        let check = |player: &Player| {
            let account = roster.account_of(player.id);
            let membership: Membership = decode(read(File::Online(account)));
            let slow_games: SlowGames = decode(read(File::SlowGames(account)));
            let is_playing = player.id == roster.current;
            let is_waiting = !slow_games.games.is_empty() || !slow_games.invitations.is_empty();
            membership.identity.filter(|_| is_playing || is_waiting)?;
            Some(Self {
                server: membership.server_or(None)?,
                membership,
                slow_games,
                key: key.for_account(account),
                absent_player: (!is_playing).then(|| player_name(language, player)),
                language,
                unix_ms,
                greeting: Greeting::default(),
            })
        };
        roster.players.iter().filter(|_| settings.notifications).filter_map(check).collect()
    }

    /// Where to connect.
    pub const fn server(&self) -> &Address {
        &self.server
    }

    /// Takes the next thing that has happened to the connection.
    pub fn hear(&mut self, news: Network) -> CheckStep {
        match news {
            Network::Opened => self.greet(None),
            Network::OpenedWithKey(key) => self.greet(Some(key)),
            Network::Received(reply) if self.greeting.awaits_proof() => self.sign_in(&reply),
            Network::Received(Reply::Turns(turns)) => CheckStep::Done(self.notices(&turns)),
            Network::Received(Reply::Unknown) => CheckStep::Wait,
            Network::Received(_) | Network::Lost(_) => CheckStep::Failed,
        }
    }

    fn greet(&mut self, tls_key: Option<PublicKey>) -> CheckStep {
        if self.membership.trusts_socket(&self.server, tls_key) {
            CheckStep::Send(self.greeting.begin(tls_key, &self.key, self.unix_ms))
        } else {
            CheckStep::Failed
        }
    }

    fn sign_in(&mut self, proof: &Reply) -> CheckStep {
        match self.greeting.check_proof(proof) {
            Ok(identity) if Some(identity.key) == self.membership.identity => CheckStep::Send(Request::SignIn {
                credential: Credential::new(&self.key.0, &identity, self.server.clone(), &[]).into(),
                create: false,
                language: None,
                away: true,
                peek: true,
            }),
            _ => CheckStep::Failed,
        }
    }

    fn notices(&self, turns: &Turns) -> Vec<TurnNotice> {
        let language = self.language;
        let challenges = turns.challenges.iter().map(|challenge| TurnNotice {
            id: format!("challenge-{}", challenge.code),
            title: text::social::challenge_title(language, challenge),
            body: say!(language, "notice-challenge-detail"),
            route: Route::from(Tab::Play).to_string(),
        });
        turns.games.iter().filter_map(|turn| self.notice(turn)).chain(challenges).map(|it| self.addressed(it)).collect()
    }

    /// A notice for somebody who is not playing names them, and leads to where they can take over.
    fn addressed(&self, notice: TurnNotice) -> TurnNotice {
        let Some(name) = &self.absent_player else { return notice };
        let title = say!(self.language, "two-facts", first = name.as_str(), second = notice.title);
        TurnNotice { title, route: Route::Players.to_string(), ..notice }
    }

    /// There is none for a turn whose board the player has had open. A move that they made with no connection is another
    /// matter: only the app can send it, and their clock is running.
    fn notice(&self, turn: &Turn) -> Option<TurnNotice> {
        let language = self.language;
        let steps = turn.ply + turn.made;
        let saved = self.slow_games.games.iter().find(|game| game.snapshot.id == turn.game && game.steps() == steps);
        let name = text::online::player_name(language, &turn.opponent);
        let id = format!("{}-{steps}", turn.game);
        let route = OnlineRoute::slow(turn.game).to_string();
        if saved.is_some_and(OnlineGame::is_sending) {
            let title = say!(language, "notice-unsent", name = name);
            return Some(TurnNotice { id: id + "-unsent", title, body: say!(language, "notice-unsent-detail"), route });
        }
        let title = say!(language, "notice-your-move", name = name);
        let notice = TurnNotice { id, title, body: text::slow::time_left(language, turn.left_ms.into()), route };
        saved.is_none_or(|game| game.opened_at != Some(steps)).then_some(notice)
    }
}
