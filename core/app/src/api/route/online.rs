//! The routes of online play and events.

use std::fmt;
use std::str::FromStr;

use gomoku_events::{ColumnUse, Layout, Number, PageNumbers, Plan, System, Venue};
use gomoku_protocol::{Order, is_main_clock};
use gomoku_rules::{Point, Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Route, Tab};

const VENUES: [Venue; 2] = [Venue::Boards, Venue::Online];
const SYSTEMS: [System; 2] = [System::Swiss, System::RoundRobin];
const ORDERS: [(Order, &str); 2] = [(Order::Rating, "rating"), (Order::Streak, "streak")];
const COLUMN_LETTERS: [(ColumnUse, char); 3] =
    [(ColumnUse::Name, 'n'), (ColumnUse::Team, 's'), (ColumnUse::Unused, 'x')];

#[derive(Debug, Clone, Serialize, Deserialize, PartialEq, Eq)]
pub(crate) enum OnlineRoute {
    Lobby,
    /// The terms of an invitation before it is made, or of a challenge to the friend with this id.
    Terms(Option<i64>),
    Waiting,
    /// That of the live game.
    Board,
    Report,
    SlowGames,
    /// By its id on the server.
    Slow(i64, SlowRoute),
    /// One to a slow game, by its ticket.
    Invitation(u64),
    /// By the number of the page.
    Friends(usize),
    AddFriend,
    /// That of the friend with this id, or else the player's own.
    Profile(Option<i64>),
    /// The game with this id, or else the best one in play.
    Watch(Option<i64>),
    /// Until the player chooses, it is the first page by rating, for the rule set that they play.
    Leaderboard(Option<Ranking>),
    Account,
    /// Sync, and the account's devices.
    Devices,
    /// The code that this device shows to a new one.
    AddDevice,
    /// Where a new device enters a code.
    JoinAccount,
    /// The latest, or those before the game with this id.
    PastGames(Option<i64>),
    Server,
    Events,
    /// With the choices made so far, if any. The plan's name is empty, because that is in a field.
    NewEvent(Option<Plan>),
    /// By its id on the server.
    Event(i64, EventRoute),
}

/// The screens of one slow game.
#[derive(Debug, Clone, Serialize, Deserialize, PartialEq, Eq)]
pub(crate) enum SlowRoute {
    Board,
    Report,
    /// A line that is being tried, from the position after `from` moves.
    Trying {
        from: usize,
        line: Vec<Point>,
    },
}

/// A page of one leaderboard.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, PartialEq, Eq)]
pub(crate) struct Ranking {
    pub rule: RuleSet,
    pub order: Order,
    pub page: usize,
}

/// The screens of one event. All but the overview are its organisers'.
#[derive(Debug, Clone, Serialize, Deserialize, PartialEq, Eq)]
pub(crate) enum EventRoute {
    Overview(EventPosition),
    Pasting,
    /// The pasted list as a table. Once the organiser has changed anything, it has their layout and their page.
    Checking(Option<(Layout, usize)>),
    Player(Number),
    Board {
        round: usize,
        board: usize,
    },
    Papers,
    Settings,
}

/// Which parts of an event's tables are in view.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, PartialEq, Eq)]
pub(crate) struct EventPosition {
    /// An earlier round. Without one it is the present round, and moves on with the event.
    pub round: Option<usize>,
    pub players_page: usize,
    pub pages: PageNumbers,
    pub shows_teams: bool,
}

impl OnlineRoute {
    /// An event's overview, from its top.
    pub fn event(id: i64) -> Self {
        Self::Event(id, EventRoute::Overview(EventPosition::default()))
    }

    /// The board of a slow game.
    pub const fn slow(id: i64) -> Self {
        Self::Slow(id, SlowRoute::Board)
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["online"] => Self::Lobby,
            ["online", "friend"] => Self::Terms(None),
            ["online", "slow"] => Self::SlowGames,
            ["online", "slow", id, ref rest @ ..] => Self::Slow(id.parse().ok()?, SlowRoute::parse(rest)?),
            ["online", "invitation", ticket] => Self::Invitation(ticket.parse().ok()?),
            ["online", "friends"] => Self::Friends(0),
            ["online", "friends", "page", page] => Self::Friends(page.parse::<u8>().ok()?.into()),
            ["online", "friends", "add"] => Self::AddFriend,
            ["online", "friends", id] => Self::Profile(Some(id.parse().ok()?)),
            ["online", "friends", id, "challenge"] => Self::Terms(Some(id.parse().ok()?)),
            ["online", "profile"] => Self::Profile(None),
            ["online", "watch"] => Self::Watch(None),
            ["online", "watch", game] => Self::Watch(Some(game.parse().ok()?)),
            ["online", "waiting"] => Self::Waiting,
            ["online", "game"] => Self::Board,
            ["online", "report"] => Self::Report,
            ["online", "leaderboard"] => Self::Leaderboard(None),
            ["online", "leaderboard", rule, order, page] => Self::Leaderboard(Some(Ranking {
                rule: rule.parse().ok()?,
                order: ORDERS.iter().find(|(_, word)| *word == order)?.0,
                page: page.parse::<u8>().ok()?.into(),
            })),
            ["online", "account"] => Self::Account,
            ["online", "devices"] => Self::Devices,
            ["online", "devices", "add"] => Self::AddDevice,
            ["online", "devices", "join"] => Self::JoinAccount,
            ["online", "games"] => Self::PastGames(None),
            ["online", "games", "before", game] => Self::PastGames(Some(game.parse().ok()?)),
            ["online", "server"] => Self::Server,
            ["events"] => Self::Events,
            ["events", "new"] => Self::NewEvent(None),
            ["events", "new", rule, choices] => Self::NewEvent(Some(parse_plan(rule, choices)?)),
            ["events", id, ref rest @ ..] => Self::Event(id.parse().ok()?, EventRoute::parse(rest)?),
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match *self {
            Self::Lobby | Self::Events | Self::Slow(_, SlowRoute::Board) => Tab::Play.into(),
            Self::Terms(None)
            | Self::SlowGames
            | Self::Friends(_)
            | Self::Profile(None)
            | Self::Watch(_)
            | Self::Waiting
            | Self::Board
            | Self::Leaderboard(_)
            | Self::Account
            | Self::PastGames(_)
            | Self::Server => Self::Lobby.into(),
            Self::Devices | Self::JoinAccount => Route::Keeping,
            Self::AddDevice => Self::Devices.into(),
            Self::Report => Self::Board.into(),
            Self::Slow(id, _) => Self::slow(id).into(),
            Self::Invitation(_) => Self::SlowGames.into(),
            Self::AddFriend | Self::Profile(Some(_)) => Self::Friends(0).into(),
            Self::Terms(friend @ Some(_)) => Self::Profile(friend).into(),
            Self::NewEvent(_) | Self::Event(_, EventRoute::Overview(_)) => Self::Events.into(),
            Self::Event(id, EventRoute::Checking(_)) => Self::Event(id, EventRoute::Pasting).into(),
            Self::Event(id, _) => Self::event(id).into(),
        }
    }
}

impl fmt::Display for OnlineRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lobby => f.write_str("/online"),
            Self::Terms(None) => f.write_str("/online/friend"),
            Self::Terms(Some(friend)) => write!(f, "/online/friends/{friend}/challenge"),
            Self::SlowGames => f.write_str("/online/slow"),
            Self::Slow(id, route) => write!(f, "/online/slow/{id}{route}"),
            Self::Invitation(ticket) => write!(f, "/online/invitation/{ticket}"),
            Self::Friends(0) => f.write_str("/online/friends"),
            Self::Friends(page) => write!(f, "/online/friends/page/{page}"),
            Self::AddFriend => f.write_str("/online/friends/add"),
            Self::Profile(None) => f.write_str("/online/profile"),
            Self::Profile(Some(friend)) => write!(f, "/online/friends/{friend}"),
            Self::Watch(None) => f.write_str("/online/watch"),
            Self::Watch(Some(game)) => write!(f, "/online/watch/{game}"),
            Self::Waiting => f.write_str("/online/waiting"),
            Self::Board => f.write_str("/online/game"),
            Self::Report => f.write_str("/online/report"),
            Self::Leaderboard(None) => f.write_str("/online/leaderboard"),
            Self::Leaderboard(Some(Ranking { rule, order, page })) => {
                let order = ORDERS.iter().find(|(each, _)| each == order).map_or("", |(_, word)| word);
                write!(f, "/online/leaderboard/{rule}/{order}/{page}")
            }
            Self::Account => f.write_str("/online/account"),
            Self::Devices => f.write_str("/online/devices"),
            Self::AddDevice => f.write_str("/online/devices/add"),
            Self::JoinAccount => f.write_str("/online/devices/join"),
            Self::PastGames(None) => f.write_str("/online/games"),
            Self::PastGames(Some(game)) => write!(f, "/online/games/before/{game}"),
            Self::Server => f.write_str("/online/server"),
            Self::Events => f.write_str("/events"),
            Self::NewEvent(None) => f.write_str("/events/new"),
            Self::NewEvent(Some(plan)) => write!(f, "/events/new/{}/{}", plan.rule, dotted(plan_choices(plan))),
            Self::Event(id, route) => write!(f, "/events/{id}{route}"),
        }
    }
}

impl SlowRoute {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            [] => Self::Board,
            ["report"] => Self::Report,
            ["try", from, ref line @ ..] => {
                Self::Trying { from: from.parse().ok()?, line: parse_dotted(&line.join("/"))? }
            }
            _ => return None,
        })
    }
}

/// What follows the game's id.
impl fmt::Display for SlowRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board => Ok(()),
            Self::Report => f.write_str("/report"),
            Self::Trying { from, line } if line.is_empty() => write!(f, "/try/{from}"),
            Self::Trying { from, line } => write!(f, "/try/{from}/{}", dotted(line)),
        }
    }
}

impl EventRoute {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            [] => Self::Overview(EventPosition::default()),
            ["at", position] => {
                let numbers: Vec<usize> = parse_dotted::<u8>(position)?.into_iter().map(usize::from).collect();
                let [round, players_page, boards, standings, teams, shows_teams] = numbers[..] else { return None };
                Self::Overview(EventPosition {
                    round: (round > 0).then_some(round),
                    players_page,
                    pages: PageNumbers { boards, standings, teams },
                    shows_teams: shows_teams > 0,
                })
            }
            ["add"] => Self::Pasting,
            ["add", "check"] => Self::Checking(None),
            ["add", "check", page, first_line @ ("heading" | "player"), columns, ref switched @ ..] => {
                let column = |letter| Some(COLUMN_LETTERS.iter().find(|(_, each)| *each == letter)?.0);
                let layout = Layout {
                    has_heading: first_line == "heading",
                    columns: columns.chars().map(column).collect::<Option<_>>()?,
                    switched: parse_dotted(&switched.join("/"))?.into_iter().collect(),
                };
                Self::Checking(Some((layout, page.parse::<u8>().ok()?.into())))
            }
            ["player", number] => Self::Player(number.parse().ok()?),
            ["board", round, board] => Self::Board { round: round.parse().ok()?, board: board.parse().ok()? },
            ["papers"] => Self::Papers,
            ["settings"] => Self::Settings,
            _ => return None,
        })
    }
}

/// What follows the event's id.
impl fmt::Display for EventRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overview(position) if *position == EventPosition::default() => Ok(()),
            Self::Overview(EventPosition { round, players_page, pages, shows_teams }) => {
                let round = round.unwrap_or(0);
                let numbers = [round, *players_page, pages.boards, pages.standings, pages.teams, (*shows_teams).into()];
                write!(f, "/at/{}", dotted(numbers))
            }
            Self::Pasting => f.write_str("/add"),
            Self::Checking(None) => f.write_str("/add/check"),
            Self::Checking(Some((layout, page))) => {
                let first_line = if layout.has_heading { "heading" } else { "player" };
                let letter = |column: &ColumnUse| Some(COLUMN_LETTERS.iter().find(|(each, _)| each == column)?.1);
                let columns: String = layout.columns.iter().filter_map(letter).collect();
                write!(f, "/add/check/{page}/{first_line}/{columns}")?;
                if layout.switched.is_empty() { Ok(()) } else { write!(f, "/{}", dotted(&layout.switched)) }
            }
            Self::Player(number) => write!(f, "/player/{number}"),
            Self::Board { round, board } => write!(f, "/board/{round}/{board}"),
            Self::Papers => f.write_str("/papers"),
            Self::Settings => f.write_str("/settings"),
        }
    }
}

/// A plan's settings as numbers, in the order that [`parse_plan`] reads.
fn plan_choices(plan: &Plan) -> Vec<u16> {
    fn index_in<T: PartialEq>(all: &[T], chosen: &T) -> u16 {
        all.iter().position(|each| each == chosen).unwrap_or(0) as u16
    }
    let mut choices = vec![
        index_in(&VENUES, &plan.venue),
        index_in(&SYSTEMS, &plan.system),
        index_in(&Procedure::ALL, &plan.procedure),
        plan.rounds.into(),
        plan.keeps_teams_apart.into(),
        plan.wait_seconds,
        plan.delay_seconds,
    ];
    if let Some(TimeControl::Game { minutes, increment }) = plan.clock {
        choices.extend([minutes, increment]);
    }
    choices
}

fn parse_plan(rule: &str, choices: &str) -> Option<Plan> {
    let choices: Vec<u16> = parse_dotted(choices)?;
    let [venue, system, procedure, rounds, apart, wait_seconds, delay_seconds, ref clock @ ..] = choices[..] else {
        return None;
    };
    let plan = Plan {
        name: String::new(),
        system: *SYSTEMS.get(usize::from(system))?,
        venue: *VENUES.get(usize::from(venue))?,
        rule: rule.parse().ok()?,
        procedure: *Procedure::ALL.get(usize::from(procedure))?,
        clock: match *clock {
            [] => None,
            [minutes, increment] => Some(TimeControl::Game { minutes, increment }),
            _ => return None,
        },
        rounds: rounds.try_into().ok()?,
        keeps_teams_apart: apart > 0,
        wait_seconds,
        delay_seconds,
    };
    (plan.is_sound() && plan.clock.is_none_or(is_main_clock)).then_some(plan)
}

/// Like `3.0.12`.
fn dotted(numbers: impl IntoIterator<Item: ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(".")
}

fn parse_dotted<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_terminator('.').map(|number| number.parse().ok()).collect()
}

impl From<OnlineRoute> for Route {
    fn from(route: OnlineRoute) -> Self {
        Self::Online(route)
    }
}

// A control whose command is one of these opens that screen, as it does for any route.
impl From<OnlineRoute> for crate::api::Command {
    fn from(route: OnlineRoute) -> Self {
        Route::Online(route).into()
    }
}
