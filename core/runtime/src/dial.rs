//! Opening one WebSocket, and exchanging the protocol's messages on it.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_ok;
use futures_util::{SinkExt, StreamExt};
use gomoku_app::Network;
use gomoku_protocol::{Address, LONGEST_REPLY, Reply, Request, is_private};
use rustls::pki_types::TrustAnchor;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream};

use crate::identity_tls;

pub(crate) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const HEAD_START: Duration = Duration::from_millis(250);

/// Gives the socket, and the news of its opening. From that the model decides whether to say anything on it.
///
/// The roots come with the app, because Android's verifier cannot be reached without JNI.
pub(crate) async fn dial(address: &Address, roots: &[TrustAnchor<'static>]) -> Result<(Socket, Network), Error> {
    // A local-looking name may resolve to anywhere, so the rule is applied to what it resolves to.
    let found = lookup_host(address.authority()).await?;
    let allowed: Vec<_> = found.filter(|peer| address.is_encrypted() || is_private(peer.ip())).collect();
    if allowed.is_empty() {
        return Err(io::Error::other("it is not on a private network, so it needs https://").into());
    }
    let stream = connect(&allowed).await?;
    let limit = Some(LONGEST_REPLY);
    let config = Some(WebSocketConfig::default().read_buffer_size(4096).max_message_size(limit).max_frame_size(limit));
    if address.is_encrypted() {
        let connector = Some(Connector::Rustls(certified_tls(roots)?));
        let opened =
            tokio_tungstenite::client_async_tls_with_config(address.socket(), stream, config, connector).await?;
        return Ok((opened.0, Network::Opened));
    }
    let peer = stream.peer_addr()?;
    let (stream, news) = match identity_tls::shake_hands(stream).await? {
        Some((stream, key)) => (MaybeTlsStream::Rustls(stream), Network::OpenedWithKey(key)),
        None => (MaybeTlsStream::Plain(connect(&[peer]).await?), Network::Opened),
    };
    let opened = tokio_tungstenite::client_async_with_config(address.socket(), stream, config).await?;
    Ok((opened.0, news))
}

/// All are tried, a little apart, because a broken IPv6 route swallows packets without a word.
async fn connect(peers: &[SocketAddr]) -> io::Result<TcpStream> {
    let attempts = peers.iter().zip(0..).map(|(peer, place)| {
        Box::pin(async move {
            sleep(HEAD_START * place).await;
            TcpStream::connect(peer).await
        })
    });
    let (stream, _) = select_ok(attempts).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

fn certified_tls(roots: &[TrustAnchor<'static>]) -> io::Result<Arc<rustls::ClientConfig>> {
    let builder = rustls::ClientConfig::builder_with_provider(identity_tls::provider().into());
    let roots = rustls::RootCertStore { roots: roots.to_vec() };
    let builder = builder.with_safe_default_protocol_versions().map_err(io::Error::other)?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth().into())
}

pub(crate) async fn send(socket: &mut Socket, request: &Request) -> Result<(), Error> {
    socket.send(Message::text(serde_json::to_string(request).map_err(io::Error::other)?)).await
}

/// Gives nothing once the server has closed the connection. Giving the wait up loses no message.
pub(crate) async fn receive(socket: &mut Socket) -> Result<Option<Reply>, Error> {
    loop {
        match socket.next().await.transpose()? {
            Some(Message::Text(text)) => return Ok(Some(serde_json::from_str(&text).map_err(io::Error::other)?)),
            Some(Message::Close(_)) | None => return Ok(None),
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use rustls::pki_types::PrivateKeyDer;
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn tls_needs_a_trusted_certificate_for_the_right_host() {
        let issued = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(issued.key_pair.serialize_der().into());
        let provider = certified_tls(&[]).unwrap().crypto_provider().clone();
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
        let (mut socket, _) = dial(&at("127.0.0.1"), &trusted.roots).await.unwrap();
        assert_eq!(socket.next().await.unwrap().unwrap(), "hello".into());
        let stranger = dial(&at("127.0.0.1"), webpki_roots::TLS_SERVER_ROOTS).await.unwrap_err();
        assert!(stranger.to_string().contains("UnknownIssuer"), "{stranger}");
        let impostor = dial(&at("localhost"), &trusted.roots).await.unwrap_err();
        assert!(impostor.to_string().contains("not valid for name"), "{impostor}");
    }

    /// Answers a TLS handshake with `answer` and hangs up. It accepts a plain WebSocket.
    async fn server_without_tls(answer: &'static [u8]) -> Address {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string().parse().unwrap();
        tokio::spawn(async move {
            let (first, _) = listener.accept().await.unwrap();
            first.readable().await.unwrap();
            first.try_read(&mut [0; 4096]).unwrap();
            first.writable().await.unwrap();
            first.try_write(answer).unwrap();
            drop(first);
            tokio_tungstenite::accept_async(listener.accept().await.unwrap().0).await.unwrap();
        });
        address
    }

    #[tokio::test]
    async fn a_server_that_answers_tls_in_http_is_dialled_in_the_clear_but_a_cut_is_only_a_failure() {
        let older = server_without_tls(b"HTTP/1.1 400 Bad Request\r\n\r\n").await;
        assert!(matches!(dial(&older, &[]).await, Ok((_, Network::Opened))));
        assert!(dial(&server_without_tls(b"").await, &[]).await.is_err());
    }
}
