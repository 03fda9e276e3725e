//! TLS with a server that has no certificate. Its identity is its raw public key (RFC 7250). This shows that the server
//! holds the key, and the model decides whether that is the key that it knows.

use std::io;
use std::sync::Arc;

use gomoku_protocol::PublicKey;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, PeerIncompatible, SignatureScheme};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

/// What comes before the 32 bytes of an Ed25519 public key in its DER form (RFC 8410).
const KEY_PREFIX: &[u8] = b"\x30\x2a\x30\x05\x06\x03\x2b\x65\x70\x03\x21\x00";

#[allow(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but builds for every phone with a C compiler alone"
)]
pub(crate) fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// Gives the encrypted stream and the server's key. It gives nothing if the server answers in something other than TLS,
/// as release 0.2.0 and a plain proxy do. A connection that is merely cut is an error.
pub(crate) async fn shake_hands(stream: TcpStream) -> io::Result<Option<(TlsStream<TcpStream>, PublicKey)>> {
    let provider = provider();
    let verifier = HoldsItsKey(provider.signature_verification_algorithms);
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(io::Error::other)?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    let name = ServerName::from(stream.peer_addr()?.ip());
    let stream = match TlsConnector::from(Arc::new(config)).connect(name, stream).await {
        Err(cause) if is_not_tls(&cause) => return Ok(None),
        outcome => outcome?,
    };
    let shown = stream.get_ref().1.peer_certificates().and_then(<[_]>::first);
    let key = shown.and_then(|der| <[u8; 32]>::try_from(der.strip_prefix(KEY_PREFIX)?).ok());
    let key = key.ok_or_else(|| io::Error::other("the server's key is not an Ed25519 key"))?;
    Ok(Some((stream, key.into())))
}

fn is_not_tls(cause: &io::Error) -> bool {
    matches!(cause.get_ref().and_then(|inner| inner.downcast_ref()), Some(Error::InvalidMessage(_)))
}

/// Accepts any key that signs the handshake.
#[derive(Debug)]
struct HoldsItsKey(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for HoldsItsKey {
    fn verify_server_cert(
        &self,
        _key: &CertificateDer<'_>,
        _intermediates: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp_response: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _message: &[u8],
        _key: &CertificateDer<'_>,
        _signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        key: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature_with_raw_key(message, &key.as_ref().into(), signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use rustls::ServerConfig;
    use rustls::server::AlwaysResolvesServerRawPublicKeys;
    use rustls::sign::CertifiedKey;
    use tokio::net::TcpListener;

    use super::*;

    /// The key that is learnt from a server which shows one key and signs with another, or with the same.
    async fn key_learnt(shown: &rcgen::KeyPair, signing: &rcgen::KeyPair) -> io::Result<PublicKey> {
        let signer = rustls::crypto::ring::sign::any_eddsa_type(&signing.serialize_der().into()).unwrap();
        let identity = CertifiedKey::new(vec![shown.public_key_der().into()], signer);
        let config = ServerConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(identity.into())));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let server = tokio_rustls::TlsAcceptor::from(Arc::new(config)).accept(listener.accept().await.unwrap().0);
        let (learnt, _) = tokio::join!(shake_hands(client), server);
        Ok(learnt?.unwrap().1)
    }

    #[tokio::test]
    async fn a_key_is_believed_only_of_a_server_that_holds_it() {
        let [club, other] = [(); 2].map(|()| rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519).unwrap());
        let expected = <[u8; 32]>::try_from(club.public_key_raw()).unwrap();
        assert_eq!(key_learnt(&club, &club).await.unwrap(), expected.into());
        let refusal = key_learnt(&club, &other).await.unwrap_err();
        assert!(refusal.to_string().contains("BadSignature"), "{refusal}");
    }
}
