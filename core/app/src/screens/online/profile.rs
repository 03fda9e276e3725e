//! The player's own ratings on the server, or a friend's, with a chart for each rule set.

use gomoku_protocol::{Friend, PlayerProfile, RatingHistory, Standing};
use serde::{Deserialize, Serialize};

use super::once::OncePerConnection;
use super::{offers, tables};
use crate::api::frame::{
    Card, Cell, Chart, Control, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Priority, Role,
};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::{Act, FriendAct};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Question, Step, Update};
use crate::text::online::{player_name, rating};
use crate::text::{Language, narration, say, social};

/// Every rating begins here.
const FIRST_RATING: u16 = 1500;

#[derive(Debug, Serialize, Deserialize)]
struct AskToRemove;

impl api::Intent for AskToRemove {}

#[derive(Debug)]
pub(crate) struct ProfilePage {
    /// Without one, it is the player's own.
    friend: Option<i64>,
    request: OncePerConnection,
}

impl ProfilePage {
    pub fn new(friend: Option<i64>) -> Self {
        Self { friend, request: OncePerConnection::default() }
    }

    /// Once it has come.
    fn profile<'a>(&self, context: &'a Context) -> Option<&'a PlayerProfile> {
        let id = self.friend.or_else(|| Some(context.online.profile.as_ref()?.id))?;
        context.online.circle.profile.as_ref().filter(|profile| profile.id == id)
    }

    fn friend<'a>(&self, context: &'a Context) -> Option<&'a Friend> {
        context.online.circle.friend(self.friend?)
    }
}

impl Screen for ProfilePage {
    fn route(&self) -> Route {
        OnlineRoute::Profile(self.friend).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let title = say!(language, if self.friend.is_some() { "friends-title" } else { "profile-own" });
        let mut page = Page::new(title, Vec::new(), Vec::new());
        if let Some(friend) = self.friend(context) {
            page.title = player_name(language, &friend.name);
            page.subtitle = social::presence(language, friend);
            page.sections.push(PageSection::untitled(friend_rows(friend, context)));
            page.footer = challenges(friend, context);
        } else if let Some(own) = online.profile.as_ref().filter(|_| self.friend.is_none()) {
            page.subtitle.clone_from(&own.name);
            if own.newcomer_games_left > 0 {
                let text = social::counting(language, online, true);
                page.sections.push(PageSection::untitled(vec![PageRow::Paragraph { text }]));
            }
        }
        if let Some(profile) = self.profile(context) {
            page.sections.extend(ratings(language, profile));
            if self.friend.is_some() {
                let remove = Control::new(say!(language, "friend-remove"), Glyph::Delete, AskToRemove);
                let controls = vec![remove.with_role(Role::Destructive)];
                page.sections.push(PageSection::untitled(vec![PageRow::Buttons { controls }]));
            }
        }
        View::page(page)
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let language = update.language();
        if let (Some(AskToRemove), Some(friend)) = (command.intent(), self.friend(update.context())) {
            let title = say!(language, "ask-remove-friend", name = player_name(language, &friend.name));
            let accept = ("friend-remove", Glyph::Delete, Act::Friend(FriendAct::Remove(friend.id)).into());
            update.ask(Question::new(title, say!(language, "ask-remove-friend-detail"), accept, "ask-keep"));
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let is_no_friend =
            self.friend.is_some() && update.online.circle.list.is_some() && self.friend(update).is_none();
        if is_seen && is_no_friend {
            return update.go(Step::Pop);
        }
        self.request.ask(is_seen, Act::Friend(FriendAct::ShowProfile(self.friend)), update);
    }
}

fn friend_rows(friend: &Friend, context: &Context) -> Vec<PageRow> {
    let language = context.language();
    let score = say!(language, "friend-score", wins = friend.wins, losses = friend.losses, draws = friend.draws);
    let terms = OnlineRoute::Terms(Some(friend.id));
    let mut rows = vec![
        PageRow::Paragraph { text: score },
        Card::new(say!(language, "challenge-terms"), String::new(), Glyph::Settings, terms).into(),
    ];
    if let Some(game) = friend.playing {
        let watch = OnlineRoute::Watch(Some(game));
        rows.push(Card::new(say!(language, "watch-friend"), String::new(), Glyph::Review, watch).into());
    }
    rows
}

/// The live game is the main thing to do only while the friend is there for it.
fn challenges(friend: &Friend, context: &Context) -> Vec<Control> {
    let online = &context.online;
    let challenge = |is_slow, label, glyph| {
        let act = Act::Host(offers::terms(is_slow, Some(friend.id), context));
        let role = if is_slow == friend.online { Role::Plain } else { Role::Primary };
        let is_possible = online.connection.is_ready() && (is_slow || !online.is_playing());
        Control::new(say!(context.language(), label), glyph, act).with_role(role).only_if(is_possible)
    };
    vec![challenge(true, "slow-game", Glyph::History), challenge(false, "challenge-live", Glyph::Play)]
}

fn ratings(language: Language, profile: &PlayerProfile) -> Vec<PageSection> {
    if profile.standings.is_empty() {
        let headline = say!(language, "ratings-none");
        let empty = PageRow::Empty { glyph: Glyph::Chart, headline, detail: say!(language, "rank-none") };
        return vec![PageSection::untitled(vec![empty])];
    }
    let chart_section = |standing: &Standing| {
        let history = profile.history.iter().find(|history| history.rule == standing.rule)?;
        let chart = chart(language, standing, history)?;
        Some(PageSection::titled(narration::rule(language, standing.rule), vec![PageRow::Chart { chart }]))
    };
    let mut sections: Vec<_> = profile.standings.iter().filter_map(chart_section).collect();
    sections.push(PageSection::untitled(vec![records(language, &profile.standings)]).with_id("records"));
    sections
}

/// A line needs two ratings.
fn chart(language: Language, standing: &Standing, history: &RatingHistory) -> Option<Chart> {
    let games = [standing.wins, standing.losses, standing.draws].map(|count| count as usize).iter().sum::<usize>();
    let mut ratings = Vec::from_iter((history.points.len() >= games).then_some(FIRST_RATING));
    ratings.extend(history.points.iter().map(|point| u16::try_from(point.rating).unwrap_or(0)));
    let [first, .., now] = ratings[..] else { return None };
    let best = ratings.iter().copied().max().unwrap_or(now);
    Some(Chart {
        headline: Some(rating(standing)),
        plot: parts::rating_plot(&ratings, (games + 1).saturating_sub(ratings.len())),
        caption: say!(language, "profile-chart", count = games),
        spoken: say!(language, "profile-chart-spoken", first = first, now = now, best = best),
        timeline: None,
    })
}

fn records(language: Language, standings: &[Standing]) -> PageRow {
    let columns = vec![
        tables::words(language, "setup-rules"),
        tables::figures(language, "column-rating", Priority::Always),
        tables::figures(language, "column-wins", Priority::Always),
        tables::figures(language, "column-losses", Priority::Always),
        tables::figures(language, "column-streak", Priority::Roomy),
        tables::figures(language, "column-best", Priority::Wide),
    ];
    let row = |standing: &Standing| {
        let mut cells = vec![Cell::text(narration::rule(language, standing.rule)), Cell::text(rating(standing))];
        let counts = [standing.wins, standing.losses, standing.streak, standing.best_streak];
        cells.extend(counts.map(|count| Cell::text(count.to_string())));
        DataRow::new(standing.rule.to_string(), cells)
    };
    DataTable { label: say!(language, "column-rating"), columns, rows: standings.iter().map(row).collect() }.into()
}
