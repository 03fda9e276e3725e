//! The start of a connection: a hello, or the server's proof of identity and then the player's.

use gomoku_protocol::{Address, LONGEST_REQUEST, Nonce, Refusal, Reply, Request, VERSION};
use tokio::time::timeout;

use super::wire::{End, PROMPT, Wire};
use crate::gate::Origin;
use crate::node::Node;
use crate::random::random;
use crate::services::login::{self, Caller, Greeted, Login};
use crate::services::state;
use crate::writer::verdict;

pub(super) struct Greeting {
    login: Login,
    create: bool,
    language: Option<String>,
    /// The app is not on the player's screen.
    pub is_away: bool,
    /// The client only wants to know whose move it is.
    pub is_peek: bool,
}

/// Whether a client that dialled `dialled` meant to reach this server, and not another that has passed its proof on.
/// On a private network a server has many addresses, and anybody there can read and alter what is sent in any case.
fn is_own_address(dialled: &Address, own: &Address) -> bool {
    dialled == own || !dialled.is_encrypted() && !own.is_encrypted()
}

async fn opening_request(wire: &mut Wire) -> Result<Request, End> {
    let text = loop {
        if let Some(text) = wire.receive(LONGEST_REQUEST).await? {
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

pub(super) async fn hear(node: &Node, wire: &mut Wire) -> Result<Greeting, End> {
    timeout(PROMPT, exchange(node, wire)).await.map_err(|_| End::Gone)?
}

async fn exchange(node: &Node, wire: &mut Wire) -> Result<Greeting, End> {
    let identity = match opening_request(wire).await? {
        Request::Hello { secret, create, language, peek, .. } => {
            return Ok(Greeting { login: Login::Secret(secret), create, language, is_away: false, is_peek: peek });
        }
        // Hashes are compared, so that the time taken says nothing of the token.
        Request::BotHello { token, .. } if token.hash() != node.bot_token().hash() => {
            return Err(Refusal::Unproved.into());
        }
        Request::BotHello { secret, .. } => {
            let login = Login::Bot(secret);
            return Ok(Greeting { login, create: true, language: None, is_away: false, is_peek: false });
        }
        Request::Identify { nonce, .. } => node.key.identify(nonce, Nonce(random())),
        _ => return Err(Refusal::BadRequest.into()),
    };
    wire.reply(&Reply::Identity(identity.into())).await?;
    wire.flush().await?;
    let Request::SignIn { credential, create, language, away, peek } = opening_request(wire).await? else {
        return Err(Refusal::BadRequest.into());
    };
    if !credential.answers(&identity) {
        return Err(Refusal::Unproved.into());
    }
    if !is_own_address(&credential.address, &node.address) {
        return Err(Refusal::WrongAddress.into());
    }
    let login = Login::Key { credential, server: identity.key };
    Ok(Greeting { login, create, language, is_away: away, is_peek: peek })
}

/// Finds the account, or makes one.
pub(super) async fn admit(node: &Node, greeting: Greeting, origin: Origin) -> Result<Caller, End> {
    let Greeting { login, create, language, .. } = greeting;
    let id = node.id;
    let shown = login.clone();
    match verdict(node.db.read(|tx| Box::pin(async move { login::sign_in(tx, id, &shown).await })).await)?? {
        Greeted::Known(caller) => return Ok(caller),
        Greeted::Claimed(..) => {}
        _ if matches!(login, Login::Bot(_)) => {}
        Greeted::Unknown if !create => return Err(Refusal::UnknownAccount.into()),
        Greeted::Unknown | Greeted::PerhapsLost => node.limits.new_account(origin)?,
    }
    let is_admitted = !node.terms.is_closed;
    let enrolled = node.writer.submit(None, move |tx| {
        Box::pin(async move { login::enrol(tx, id, &login, language.as_deref(), is_admitted).await })
    });
    Ok(enrolled.await??)
}

/// Tells a phone in the background whose move it is. Nothing is written, and no other connection hears of it.
pub(super) async fn answer_peek(node: &Node, wire: &mut Wire, greeting: Greeting) -> Result<(), End> {
    let id = node.id;
    let turns = node.db.browse(|tx| {
        Box::pin(async move {
            match login::sign_in(tx, id, &greeting.login).await? {
                Greeted::Known(caller) => state::turns(tx, &caller).await,
                _ => Err(Refusal::UnknownAccount.into()),
            }
        })
    });
    wire.reply(&Reply::Turns(verdict(turns.await)??)).await
}
