//! TLS for a server with no certificate. Its identity is its raw public key (RFC 7250), which the apps already know.

use std::sync::Arc;

use anyhow::{Context, Result};
use gomoku_protocol::ServerKey;
use rustls::ServerConfig;
use rustls::crypto::{CryptoProvider, ring};
use rustls::server::AlwaysResolvesServerRawPublicKeys;
use rustls::sign::CertifiedKey;

/// What comes before the 32 bytes of an Ed25519 private key in PKCS #8 (RFC 8410).
const PKCS8_PREFIX: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, but needs only a C compiler, as in the apps")]
pub fn provider() -> Arc<CryptoProvider> {
    ring::default_provider().into()
}

pub fn config(key: &ServerKey) -> Result<Arc<ServerConfig>> {
    let signer = ring::sign::any_eddsa_type(&[PKCS8_PREFIX, key.seed()].concat().into())?;
    let public_key = signer.public_key().context("the server's key has no public half")?.to_vec();
    let identity = CertifiedKey::new(vec![public_key.into()], signer);
    let mut config = ServerConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(identity.into())));
    // The apps never resume a session.
    config.send_tls13_tickets = 0;
    Ok(config.into())
}
