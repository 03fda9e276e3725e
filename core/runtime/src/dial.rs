//! Opening one WebSocket.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_ok;
use gomoku_protocol::{Address, LONGEST_REPLY, is_private};
use rustls::pki_types::TrustAnchor;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

pub(crate) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const HEAD_START: Duration = Duration::from_millis(250);

/// The roots come with the app, because Android's verifier cannot be reached without JNI.
pub(crate) async fn dial(address: &Address, roots: &[TrustAnchor<'static>]) -> Result<Socket, Error> {
    // A local-looking name may resolve to anywhere, so the rule is applied to what it resolves to.
    let found = lookup_host(address.authority()).await?;
    let allowed: Vec<_> = found.filter(|peer| address.is_encrypted() || is_private(peer.ip())).collect();
    if allowed.is_empty() {
        return Err(std::io::Error::other("it is not on a private network, so it needs https://").into());
    }
    // All are tried, a little apart, because a broken IPv6 route swallows packets without a word.
    let attempts = allowed.into_iter().zip(0..).map(|(peer, place)| {
        Box::pin(async move {
            sleep(HEAD_START * place).await;
            TcpStream::connect(peer).await
        })
    });
    let (stream, _) = select_ok(attempts).await?;
    stream.set_nodelay(true)?;
    let limit = Some(LONGEST_REPLY);
    let config = WebSocketConfig::default().read_buffer_size(4096).max_message_size(limit).max_frame_size(limit);
    let connector = if address.is_encrypted() { Connector::Rustls(tls(roots)?) } else { Connector::Plain };
    Ok(client_async_tls_with_config(address.socket(), stream, Some(config), Some(connector)).await?.0)
}

#[allow(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but builds for every phone with a C compiler alone"
)]
fn tls(roots: &[TrustAnchor<'static>]) -> std::io::Result<Arc<rustls::ClientConfig>> {
    let builder = rustls::ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let roots = rustls::RootCertStore { roots: roots.to_vec() };
    let builder = builder.with_safe_default_protocol_versions().map_err(std::io::Error::other)?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth().into())
}

#[cfg(test)]
mod tests {
    use futures_util::{SinkExt, StreamExt};
    use rustls::pki_types::PrivateKeyDer;
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn tls_needs_a_trusted_certificate_for_the_right_host() {
        let issued = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(issued.key_pair.serialize_der().into());
        let provider = tls(&[]).unwrap().crypto_provider().clone();
        let config =
            rustls::ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
        let config = config.with_no_client_auth().with_single_cert(vec![issued.cert.der().clone()], key).unwrap();
        let acceptor = tokio_rustls::TlsAcceptor::from(Arc::new(config));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                if let Ok(stream) = acceptor.accept(stream).await {
                    tokio_tungstenite::accept_async(stream).await.unwrap().send("hello".into()).await.unwrap();
                }
            }
        });

        let mut trusted = rustls::RootCertStore::empty();
        trusted.add(issued.cert.der().clone()).unwrap();
        let at = |host: &str| format!("https://{host}:{port}").parse::<Address>().unwrap();
        let mut socket = dial(&at("127.0.0.1"), &trusted.roots).await.unwrap();
        assert_eq!(socket.next().await.unwrap().unwrap(), "hello".into());
        let stranger = dial(&at("127.0.0.1"), webpki_roots::TLS_SERVER_ROOTS).await.unwrap_err();
        assert!(stranger.to_string().contains("UnknownIssuer"), "{stranger}");
        let impostor = dial(&at("localhost"), &trusted.roots).await.unwrap_err();
        assert!(impostor.to_string().contains("not valid for name"), "{impostor}");
    }
}
