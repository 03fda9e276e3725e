//! One connection, from its first byte until it ends or becomes a WebSocket.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustls::ServerConfig;
use rustls::server::Acceptor;
use rustls_acme::is_tls_alpn_challenge;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::server::TlsStream;
use tokio_rustls::{LazyConfigAcceptor, TlsAcceptor};

use crate::gate::Pass;
use crate::web::browser_app::Download;

/// The longest that a connection may last without becoming a WebSocket.
const REQUEST_LIFE: Duration = Duration::from_secs(20);
/// The same, for one that is sending the browser app.
const DOWNLOAD_LIFE: Duration = Duration::from_mins(10);
/// TLS begins with this byte, and HTTP never does.
const TLS_HANDSHAKE: u8 = 0x16;

/// What one port serves.
pub struct Site {
    /// For TLS, and for the server's own computer, where its bots and its monitoring speak plain HTTP.
    pub routes: Router,
    /// For plain HTTP from anywhere else.
    pub plain_routes: Router,
    pub encryption: Encryption,
}

pub enum Encryption {
    None,
    Identity(Arc<ServerConfig>),
    Certificate {
        usual: Arc<ServerConfig>,
        /// For the certificate authority, when it checks that the domain leads here.
        challenge: Arc<ServerConfig>,
    },
}

enum Opened {
    Plain(TcpStream),
    Encrypted(Box<TlsStream<TcpStream>>),
}

pub async fn serve(site: Arc<Site>, stream: TcpStream, peer: SocketAddr, mut pass: Pass) {
    let _ = stream.set_nodelay(true);
    let is_own_computer = stream.local_addr().is_ok_and(|local| is_same_computer(local, peer));
    // Until a handshake is over, the connection counts as silent and gives way to others from its address.
    match pass.first(timeout(REQUEST_LIFE / 2, open(stream, &site.encryption))).await {
        Some(Ok(Ok(Opened::Encrypted(stream)))) => serve_http(stream, &site.routes, peer).await,
        Some(Ok(Ok(Opened::Plain(stream)))) if is_own_computer => serve_http(stream, &site.routes, peer).await,
        Some(Ok(Ok(Opened::Plain(stream)))) => serve_http(stream, &site.plain_routes, peer).await,
        _ => {}
    }
}

/// A program that dials one of its own computer's addresses speaks from that same address.
fn is_same_computer(local: SocketAddr, peer: SocketAddr) -> bool {
    local.ip() == peer.ip()
}

/// Waits for the first byte, and shakes hands if that begins TLS.
async fn open(stream: TcpStream, encryption: &Encryption) -> io::Result<Opened> {
    let mut first = [0];
    stream.peek(&mut first).await?;
    let stream = match (first, encryption) {
        ([TLS_HANDSHAKE], Encryption::Identity(config)) => TlsAcceptor::from(config.clone()).accept(stream).await?,
        ([TLS_HANDSHAKE], Encryption::Certificate { usual, challenge }) => {
            let handshake = LazyConfigAcceptor::new(Acceptor::default(), stream).await?;
            let config = if is_tls_alpn_challenge(&handshake.client_hello()) { challenge } else { usual };
            handshake.into_stream(config.clone()).await?
        }
        _ => return Ok(Opened::Plain(stream)),
    };
    Ok(Opened::Encrypted(Box::new(stream)))
}

async fn serve_http(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, routes: &Router, peer: SocketAddr) {
    let download = Download::default();
    let routes = Router::new().fallback_service(routes.clone()).layer((Extension(peer), Extension(download.clone())));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_LIFE / 2).max_buf_size(16 << 10);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)).with_upgrades());
    if timeout(REQUEST_LIFE, &mut connection).await.is_err() && download.has_begun() {
        let _ = timeout(DOWNLOAD_LIFE, connection).await;
    }
}
