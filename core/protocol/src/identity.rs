//! How a server and a player prove who they are, with Ed25519 signatures. Nothing that either sends is of use to anybody
//! else, or a second time.

use std::fmt;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Address, Secret};

/// The digits of a secret's hash by which a [`Claim`] names it.
const HANDLE_DIGITS: usize = 16;

/// Names a server, or a player's account on one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicKey(#[serde(with = "hex")] [u8; 32]);

/// Bytes that nobody else can foresee, for the other side to sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nonce(#[serde(with = "hex")] pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Proof(#[serde(with = "hex")] [u8; 64]);

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl From<[u8; 32]> for PublicKey {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl PublicKey {
    fn has_signed(self, text: &str, proof: Proof) -> bool {
        let key = VerifyingKey::from_bytes(&self.0);
        key.and_then(|key| key.verify_strict(text.as_bytes(), &Signature::from_bytes(&proof.0))).is_ok()
    }
}

fn sign(key: &SigningKey, text: &str) -> (PublicKey, Proof) {
    (PublicKey(key.verifying_key().to_bytes()), Proof(key.sign(text.as_bytes()).to_bytes()))
}

/// A server's private key.
#[derive(Debug)]
pub struct ServerKey(SigningKey);

impl ServerKey {
    /// From random bytes that the server keeps.
    pub fn new(seed: &[u8; 32]) -> Self {
        Self(SigningKey::from_bytes(seed))
    }

    /// The bytes that it was made from, so that TLS can sign with the same key.
    pub fn seed(&self) -> &[u8; 32] {
        self.0.as_bytes()
    }

    /// A name for something on this server that nobody else can work out from `text`: 128 bits in hexadecimal.
    pub fn seal(&self, text: &str) -> String {
        let signature = self.0.sign(format!("gomoku seal\n{text}").as_bytes());
        hex::encode(&Sha256::digest(signature.to_bytes())[..16])
    }

    /// Answers a client's nonce, and sets it a fresh one.
    pub fn identify(&self, asked: Nonce, nonce: Nonce) -> Identity {
        let (key, proof) = sign(&self.0, &Identity::statement(asked, nonce));
        Identity { key, nonce, proof }
    }
}

/// A server's proof of who it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// The same at every address of the server.
    pub key: PublicKey,
    nonce: Nonce,
    proof: Proof,
}

impl Identity {
    fn statement(asked: Nonce, nonce: Nonce) -> String {
        format!("gomoku server\n{}\n{}", hex::encode(asked.0), hex::encode(nonce.0))
    }

    /// Whether the key's owner made this in answer to `asked`.
    pub fn answers(&self, asked: Nonce) -> bool {
        self.key.has_signed(&Self::statement(asked, self.nonce), self.proof)
    }
}

/// A player's proof of who they are, good for one connection.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credential {
    /// The account.
    pub key: PublicKey,
    /// Where the client believes the server to be. So one that passes the proof on to another is found out.
    pub address: Address,
    proof: Proof,
    /// Accounts with a [`Secret`], for the key to take over if it has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub claims: Vec<Claim>,
}

impl Credential {
    /// A device has a different key for each server, all made from its one `device_key`.
    pub fn new(device_key: &str, server: &Identity, address: Address, secrets: &[Secret]) -> Self {
        let seed = Sha256::digest(format!("gomoku account\n{}\n{device_key}", server.key));
        let (key, proof) = sign(&SigningKey::from_bytes(&seed.into()), &Self::statement(server, &address));
        let claims = secrets.iter().map(|secret| Claim::new(&secret.hash(), server.key, key)).collect();
        Self { key, address, proof, claims }
    }

    fn statement(server: &Identity, address: &Address) -> String {
        format!("gomoku player\n{}\n{}\n{address}", server.key, hex::encode(server.nonce.0))
    }

    /// Whether the key's owner made this in answer to `server`.
    pub fn answers(&self, server: &Identity) -> bool {
        self.key.has_signed(&Self::statement(server, &self.address), self.proof)
    }
}

/// Shows that a key's owner has a [`Secret`], to a server that has its hash. Any other server learns nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// How the hash begins.
    pub handle: String,
    proof: String,
}

impl Claim {
    /// The claim that the holder of a secret with this hash would make.
    pub fn new(hash: &str, server: PublicKey, player: PublicKey) -> Self {
        let proof = hex::encode(Sha256::digest(format!("gomoku claim\n{hash}\n{server}\n{player}")));
        Self { handle: hash.chars().take(HANDLE_DIGITS).collect(), proof }
    }
}
