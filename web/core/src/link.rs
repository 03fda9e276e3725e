//! The socket to a server, without the socket: the app's `Reconnector` turned into orders.

use std::time::Duration;

use gomoku_app::{Due, Network, Reconnector};
use gomoku_protocol::{Address, Request};

use crate::messages::{Order, SocketNews};

/// One server's connection, through all its redialling. Times are by a steady clock.
#[derive(Debug)]
pub struct Link {
    address: Address,
    reconnector: Reconnector,
    is_open: bool,
}

impl Link {
    pub fn new(address: Address, seed: u64) -> Self {
        Self { address, reconnector: Reconnector::new(Reconnector::USUAL_PATIENCE, seed), is_open: false }
    }

    /// A request that finds no socket is dropped. The model sends it again on the next.
    pub fn send(&mut self, request: &Request, now: Duration, orders: &mut Vec<Order>) {
        if self.is_open {
            self.reconnector.sending(request, now);
            orders.push(Order::Send(crate::write(request)));
        }
    }

    /// Gives what the model has to be told.
    pub fn hear(&mut self, news: SocketNews, now: Duration, orders: &mut Vec<Order>) -> Option<Network> {
        let cause = match news {
            SocketNews::Opened => {
                self.is_open = true;
                self.reconnector.opened(now);
                return Some(Network::Opened);
            }
            SocketNews::Received(text) => match serde_json::from_str(&text) {
                Ok(reply) => {
                    self.reconnector.received(&reply, now);
                    return Some(Network::Received(reply));
                }
                Err(cause) => cause.to_string(),
            },
            SocketNews::Closed(cause) => cause,
            SocketNews::Due if now < self.reconnector.deadline() => return None,
            SocketNews::Due => match self.reconnector.due() {
                Due::Dial => {
                    self.reconnector.dialling(now);
                    orders.push(Order::Dial(self.address.socket()));
                    return None;
                }
                Due::Ping => {
                    self.send(&Request::Ping, now, orders);
                    return None;
                }
                Due::GiveUp => "timed out".to_owned(),
            },
        };
        self.is_open = false;
        self.reconnector.lost(now);
        orders.push(Order::HangUp);
        Some(Network::Lost(cause))
    }

    pub fn alarm(&self, now: Duration) -> Order {
        Order::WakeSocket(self.reconnector.deadline().saturating_sub(now).as_micros().div_ceil(1000) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_socket_is_pinged_given_up_and_dialled_again() {
        let (mut link, mut orders) = (Link::new("10.0.0.1:7878".parse().unwrap(), 1), Vec::new());
        let mut at =
            |seconds, news| link.hear(news, Duration::from_secs(seconds), &mut orders).map(|it| format!("{it:?}"));
        assert_eq!(at(0, SocketNews::Due), None);
        assert_eq!(at(1, SocketNews::Opened).unwrap(), "Opened");
        assert_eq!([at(5, SocketNews::Due), at(6, SocketNews::Due)], [None, None]);
        assert_eq!(at(11, SocketNews::Due).unwrap(), "Lost(\"timed out\")");
        assert_eq!(at(12, SocketNews::Due), None);
        let dial = || Order::Dial("ws://10.0.0.1:7878/ws".into());
        assert_eq!(orders, [dial(), Order::Send(r#"{"type":"ping"}"#.into()), Order::HangUp, dial()]);
    }
}
