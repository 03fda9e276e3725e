//! Signing in. The server proves who it is first, and the account belongs to that identity, at whatever address.

use gomoku_protocol::{Address, Credential, Identity, Nonce, PublicKey, Refusal, Reply, Request, Secret, VERSION};
use sha2::{Digest, Sha256};

use super::{Connection, Online, Output, Stage};
use crate::api::{DeviceKey, Effect};

/// How far the latest socket has got.
#[derive(Debug, Default)]
pub(super) struct Greeting {
    /// The sockets that have opened, so that no two have one nonce.
    count: u64,
    /// What the server has yet to sign.
    pub asked: Option<Nonce>,
    /// Who it has proved to be.
    pub proved: Option<PublicKey>,
}

/// What an account that release 0.1.0 made is stored under, until a key takes it over.
fn secret_for(server: &Address, key: &DeviceKey) -> Secret {
    Secret::from(<[u8; 32]>::from(Sha256::digest(format!("gomoku\n{server}\n{}", key.0))))
}

impl Online {
    pub(super) fn greet(&mut self, unix_ms: u64) {
        let Connection { key: Some(key), greeting, .. } = &mut self.connection else { return };
        let nonce = Nonce(Sha256::digest(format!("gomoku nonce\n{unix_ms}\n{}\n{}", greeting.count, key.0)).into());
        *greeting = Greeting { count: greeting.count + 1, asked: Some(nonce), proved: None };
        self.outputs.push(Output::Effect(Effect::Send(Request::Identify { version: VERSION, nonce })));
        self.connection.stage = Stage::Greeting;
    }

    /// Nothing else that a server says is believed before this.
    pub(super) fn check_server(&mut self, reply: &Reply, asked: Nonce, unix_ms: u64) {
        match reply {
            Reply::Identity(identity) if identity.answers(asked) => self.sign_in(identity, unix_ms),
            Reply::Refused { reason: Refusal::BadRequest | Refusal::Version, .. } => self.barred(Refusal::Version),
            _ => self.barred(Refusal::Unproved),
        }
    }

    fn sign_in(&mut self, server: &Identity, unix_ms: u64) {
        if self.saved.identity.is_some_and(|known| known != server.key) {
            // This is another server, and what was meant for the first must not go to it. A game is kept while it can
            // still be going on.
            if self.may_be_playing(unix_ms) {
                return self.barred(Refusal::Unproved);
            }
            self.outputs.extend(self.saved.game.is_some().then_some(Output::ShowLobby));
            self.forget_account();
            return;
        }
        let Connection { key: Some(key), dialled: Some(address), .. } = &self.connection else { return };
        let secrets: Vec<_> = [address].into_iter().chain(&self.saved.former).map(|at| secret_for(at, key)).collect();
        let credential = Credential::new(&key.0, server, address.clone(), &secrets).into();
        let language = Some(self.connection.language.tag().to_owned());
        self.outputs.push(Output::Effect(Effect::Send(Request::SignIn {
            credential,
            create: !self.saved.known,
            language,
            away: self.connection.is_hidden,
            peek: false,
        })));
        self.connection.greeting.proved = Some(server.key);
    }
}
