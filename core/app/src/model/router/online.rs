//! The screens at the routes of online play and events.

use crate::api::{EventRoute, OnlineRoute, SlowRoute};
use crate::online::WhichGame;
use crate::screens::Screen;
use crate::screens::online::events::{
    BoardPage, Checking, EventList, EventPage, EventScreen, EventSettings, NewEvent, Overview, Papers, Pasting,
    PlayerPage,
};
use crate::screens::online::{
    Account, AddDevice, AddFriend, Connected, DevicesPage, FriendList, InvitationPage, JoinAccount, LeaderboardPage,
    Lobby, OnlineBoard, PastGamesPage, ProfilePage, Report, ServerPage, SlowGameList, TermsPage, TrialBoard,
    WaitingPage, WatchedBoard,
};
use crate::state::Update;

pub(super) fn build(route: OnlineRoute, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    let page: Box<dyn Screen> = match route {
        OnlineRoute::Board | OnlineRoute::Report if update.online.live_game().is_none() => return None,
        OnlineRoute::Waiting if !update.online.may_be_waiting() => return None,
        OnlineRoute::Board => Box::new(OnlineBoard::new(WhichGame::Live)),
        OnlineRoute::Report => Box::new(Report(WhichGame::Live)),
        OnlineRoute::Slow(id, SlowRoute::Board) => Box::new(OnlineBoard::new(WhichGame::Slow(id))),
        OnlineRoute::Slow(id, SlowRoute::Report) => Box::new(Report(WhichGame::Slow(id))),
        OnlineRoute::Slow(id, SlowRoute::Trying { from, line }) => Box::new(TrialBoard::new(id, from, &line, update)?),
        OnlineRoute::SlowGames => Box::new(SlowGameList),
        OnlineRoute::Invitation(ticket) => Box::new(InvitationPage::new(ticket, update)),
        OnlineRoute::Lobby => Box::new(Lobby),
        OnlineRoute::Terms(friend) => Box::new(TermsPage { friend }),
        OnlineRoute::Waiting => Box::new(WaitingPage),
        OnlineRoute::Friends(page) => Box::new(FriendList { page }),
        OnlineRoute::AddFriend => Box::new(AddFriend::default()),
        OnlineRoute::Profile(friend) => Box::new(ProfilePage::new(friend)),
        OnlineRoute::Watch(game) => Box::new(WatchedBoard::new(game)),
        OnlineRoute::Leaderboard(ranking) => Box::new(LeaderboardPage::new(ranking)),
        OnlineRoute::Account => Box::new(Account),
        OnlineRoute::Devices => Box::new(DevicesPage::default()),
        OnlineRoute::AddDevice => Box::new(AddDevice::default()),
        OnlineRoute::JoinAccount => Box::new(JoinAccount),
        OnlineRoute::PastGames(before) => Box::new(PastGamesPage::new(before)),
        OnlineRoute::Server => Box::new(ServerPage),
        OnlineRoute::Events => Box::new(EventList),
        OnlineRoute::NewEvent(plan) => Box::new(NewEvent::new(plan)),
        OnlineRoute::Event(id, route) => Box::new(EventScreen::new(id, event_page(route, update)?)),
    };
    Some(Box::new(Connected::new(page)))
}

fn event_page(route: EventRoute, update: &Update<'_>) -> Option<Box<dyn EventPage>> {
    Some(match route {
        EventRoute::Overview(position) => Box::new(Overview::new(position)),
        EventRoute::Pasting => Box::new(Pasting::default()),
        EventRoute::Checking(chosen) => Box::new(Checking::new(chosen, update)?),
        EventRoute::Player(number) => Box::new(PlayerPage::new(number)),
        EventRoute::Board { round, board } => Box::new(BoardPage { round, board }),
        EventRoute::Papers => Box::new(Papers),
        EventRoute::Settings => Box::new(EventSettings),
    })
}
