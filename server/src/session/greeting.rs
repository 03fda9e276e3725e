//! The start of a connection: a hello, or the server's proof of identity and then the player's.

use futures_util::SinkExt;
use gomoku_protocol::{Address, Nonce, Refusal, Reply, Request, VERSION};
use tokio::time::Instant;

use super::{End, PROMPT, Session};
use crate::store::{Caller, Greeted, Login, random};
use crate::writer::verdict;

pub(super) struct Greeting {
    login: Login,
    create: bool,
    language: Option<String>,
    /// The app is not on the player's screen.
    pub is_away: bool,
}

/// Whether a client that dialled `dialled` meant to reach this server, and not another that has passed its proof on.
/// On a private network a server has many addresses, and anybody there can read and alter what is sent in any case.
fn is_own_address(dialled: &Address, own: &Address) -> bool {
    dialled == own || !dialled.is_encrypted() && !own.is_encrypted()
}

impl Session {
    async fn opening_request(&mut self, deadline: Instant) -> Result<Request, End> {
        let text = loop {
            if let Some(text) = self.receive(deadline).await? {
                break text;
            }
        };
        let request: serde_json::Value = serde_json::from_str(&text).map_err(|_| Refusal::BadRequest)?;
        // The version comes first, because another version's hello may have other fields.
        if request["version"].as_u64().is_some_and(|version| version != u64::from(VERSION)) {
            return Err(Refusal::Version.into());
        }
        Ok(serde_json::from_value(request).map_err(|_| Refusal::BadRequest)?)
    }

    pub(super) async fn hear_greeting(&mut self) -> Result<Greeting, End> {
        let deadline = Instant::now() + PROMPT;
        let identity = match self.opening_request(deadline).await? {
            Request::Hello { secret, create, language, .. } => {
                return Ok(Greeting { login: Login::Secret(secret), create, language, is_away: false });
            }
            Request::Identify { nonce, .. } => self.node.key.identify(nonce, Nonce(random())),
            _ => return Err(Refusal::BadRequest.into()),
        };
        self.reply(&Reply::Identity(identity.into())).await?;
        self.socket.flush().await.map_err(|_| End::Gone)?;
        let Request::SignIn { credential, create, language, away, .. } = self.opening_request(deadline).await? else {
            return Err(Refusal::BadRequest.into());
        };
        if !credential.answers(&identity) {
            return Err(Refusal::Unproved.into());
        }
        if !is_own_address(&credential.address, &self.node.address) {
            return Err(Refusal::WrongAddress.into());
        }
        Ok(Greeting { login: Login::Key { credential, server: identity.key }, create, language, is_away: away })
    }

    /// Finds the account, or makes one.
    pub(super) async fn admit(&mut self, greeting: Result<Greeting, End>) -> Result<Caller, End> {
        let Greeting { login, create, language, .. } = greeting?;
        let (node, id, shown) = (&self.node, self.node.id, login.clone());
        match verdict(node.store.read(|tx| Box::pin(async move { tx.sign_in(id, &shown).await })).await)?? {
            Greeted::Known(caller) => return Ok(caller),
            Greeted::Claimed(..) => {}
            Greeted::Unknown if !create => return Err(Refusal::UnknownAccount.into()),
            Greeted::Unknown | Greeted::PerhapsLost => node.limits.new_account(self.origin)?,
        }
        let is_admitted = !node.terms.is_closed;
        let enrolled = node.writer.submit(None, move |tx| {
            Box::pin(async move { tx.enrol(id, &login, language.as_deref(), is_admitted).await })
        });
        Ok(enrolled.await??)
    }
}
