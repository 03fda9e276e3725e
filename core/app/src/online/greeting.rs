//! Signing in. The server proves who it is first, and the account belongs to that identity, at whatever address.

use gomoku_protocol::{Address, Credential, Identity, Nonce, PublicKey, Refusal, Reply, Request, Secret, VERSION};
use sha2::{Digest, Sha256};

use super::{Connection, Online, Output, Stage};
use crate::api::{DeviceKey, Effect};
use crate::saved::Membership;

/// How far the latest socket has got.
#[derive(Debug, Default)]
pub(crate) struct Greeting {
    /// The sockets that have opened, so that no two have one nonce.
    count: u64,
    /// The identity key that the socket is encrypted with.
    tls_key: Option<PublicKey>,
    /// What the server has yet to sign.
    asked: Option<Nonce>,
    /// Who it has proved to be.
    proved: Option<PublicKey>,
}

impl Greeting {
    /// The first request on a socket that has just opened.
    pub fn begin(&mut self, tls_key: Option<PublicKey>, key: &DeviceKey, unix_ms: u64) -> Request {
        let nonce = Nonce(Sha256::digest(format!("gomoku nonce\n{unix_ms}\n{}\n{}", self.count, key.0)).into());
        *self = Self { count: self.count + 1, tls_key, asked: Some(nonce), proved: None };
        Request::Identify { version: VERSION, nonce }
    }

    pub const fn awaits_proof(&self) -> bool {
        self.asked.is_some()
    }

    /// Checks the server's answer to that request. Nothing else that it says is believed before this.
    pub fn check_proof(&mut self, reply: &Reply) -> Result<Identity, Refusal> {
        match (reply, self.asked.take()) {
            // A relay can pass on the server's proof, but cannot encrypt with its key.
            (Reply::Identity(identity), Some(asked))
                if identity.answers(asked) && self.tls_key.is_none_or(|key| key == identity.key) =>
            {
                self.proved = Some(identity.key);
                Ok(**identity)
            }
            (Reply::Refused { reason: Refusal::BadRequest | Refusal::Version, .. }, _) => Err(Refusal::Version),
            _ => Err(Refusal::Unproved),
        }
    }
}

impl Membership {
    /// Whether anything may be sent on a socket that should lead to the server with the account.
    pub fn trusts_socket(&self, address: &Address, tls_key: Option<PublicKey>) -> bool {
        self.identity.is_none_or(|server| self.is_safe_for(server, address, tls_key))
    }

    /// A server that has encrypted with its own key once always has to, unless it now has a certificate.
    fn is_safe_for(&self, server: PublicKey, address: &Address, tls_key: Option<PublicKey>) -> bool {
        !self.encrypting.contains(&server) || address.is_encrypted() || tls_key == Some(server)
    }
}

/// What an account that release 0.1.0 made is stored under, until a key takes it over.
fn secret_for(server: &Address, key: &DeviceKey) -> Secret {
    Secret::from(<[u8; 32]>::from(Sha256::digest(format!("gomoku\n{server}\n{}", key.0))))
}

impl Online {
    pub(super) fn greet(&mut self, tls_key: Option<PublicKey>, unix_ms: u64) {
        let Connection { key: Some(key), dialled: Some(address), greeting, .. } = &mut self.connection else { return };
        if !self.saved.trusts_socket(address, tls_key) {
            return self.meet_another_server();
        }
        self.outputs.push(Output::Effect(Effect::Send(greeting.begin(tls_key, key, unix_ms))));
        self.connection.stage = Stage::Greeting;
    }

    pub(super) fn check_server(&mut self, reply: &Reply, unix_ms: u64) {
        match self.connection.greeting.check_proof(reply) {
            Ok(identity) => self.sign_in(&identity, unix_ms),
            Err(reason) => self.barred(reason),
        }
    }

    /// The account is on the server that has just signed the player in.
    pub(super) fn remember_server(&mut self) {
        self.saved.known = true;
        self.saved.identity = self.connection.greeting.proved;
        let newly_encrypting = self.connection.greeting.tls_key.filter(|key| !self.saved.encrypting.contains(key));
        self.saved.encrypting.extend(newly_encrypting);
    }

    /// The server at the address is not the one that has the account. Only the player can say to use it.
    fn meet_another_server(&mut self) {
        self.barred(Refusal::Unproved);
        self.connection.has_met_another_server = true;
    }

    fn sign_in(&mut self, server: &Identity, unix_ms: u64) {
        if self.saved.identity.is_some_and(|known| known != server.key) {
            // This is another server, and what was meant for the first must not go to it. A live game is kept while it
            // can still be going on, and so is a slow game's move.
            if self.may_be_playing(unix_ms) || self.slow.is_sending() {
                return self.meet_another_server();
            }
            self.outputs.extend(self.saved.game.is_some().then_some(Output::ShowLobby));
            self.forget_account();
            return;
        }
        let Connection { key: Some(key), dialled: Some(address), greeting, .. } = &self.connection else { return };
        let key = &key.for_account(self.connection.account);
        // Whoever is at this address may only be passing on the proof of a server that encrypts.
        if !self.saved.is_safe_for(server.key, address, greeting.tls_key) {
            return self.barred(Refusal::Unproved);
        }
        let secrets: Vec<_> = [address].into_iter().chain(&self.saved.former).map(|at| secret_for(at, key)).collect();
        self.outputs.push(Output::Effect(Effect::Send(Request::SignIn {
            credential: Credential::new(&key.0, server, address.clone(), &secrets).into(),
            create: !self.saved.known,
            language: Some(self.connection.language.tag().to_owned()),
            away: self.connection.is_hidden,
            peek: false,
        })));
    }
}
