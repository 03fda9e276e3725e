//! Taking a port, and working out the address at which players reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku_protocol::{Address, is_private};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

use crate::settings::Settings;

/// Everyone comes back at once after a restart.
const BACKLOG: i32 = 4096;

/// The error says what to do about it.
pub fn listen(address: SocketAddr) -> Result<TcpListener> {
    bind(address).map_err(|cause| {
        let advice = match cause.kind() {
            ErrorKind::AddrInUse => ". Stop the program that has this port, or choose another port",
            ErrorKind::AddrNotAvailable => ". This computer has no such address",
            ErrorKind::PermissionDenied if cfg!(target_os = "linux") => {
                ". A port below 1024 needs a privilege, which `sudo setcap cap_net_bind_service=+ep gomoku-server` gives"
            }
            _ => "",
        };
        anyhow!("cannot listen on {address}: {cause}{advice}")
    })
}

/// `[::]` stands for every address of both kinds, or of IPv4 alone on a computer that has no IPv6.
fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match Socket::new(Domain::for_address(address), Type::STREAM, None) {
        Err(_) if address.ip() == Ipv6Addr::UNSPECIFIED => return bind((Ipv4Addr::UNSPECIFIED, address.port()).into()),
        socket => socket?,
    };
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Where players reach a server that listens on `local`.
pub fn public_address(settings: &Settings, local: SocketAddr) -> Result<Address> {
    match (&settings.https.domain, &settings.public_url) {
        (Some(domain), Some(url)) => {
            let is_at_domain = url.is_encrypted() && url.authority().starts_with(&format!("{domain}:"));
            ensure!(is_at_domain, "with --domain, --public-url can only name a port, like https://{domain}:8443");
            Ok(url.clone())
        }
        (Some(domain), None) => Ok(Address::of_page(&format!("https://{domain}"))?),
        (None, Some(url)) => Ok(url.clone()),
        (None, None) => address_on_network(local),
    }
}

/// Where a phone on the same network would find this computer.
fn address_on_network(mut local: SocketAddr) -> Result<Address> {
    if local.ip().is_unspecified() {
        let ips = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
        // Home and school networks are most often 192.168, and a computer's virtual ones 172.
        let likelihood = |ip: &IpAddr| match ip {
            IpAddr::V4(v4) if v4.is_private() => [172, 10, 192].iter().position(|&first| first == v4.octets()[0]),
            _ => None,
        };
        let best = ips.filter(|ip| ip.is_ipv4() && is_private(*ip)).max_by_key(likelihood);
        local.set_ip(best.unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    format!("http://{local}").parse().context("on a public address, give --domain, or a TLS proxy's --public-url")
}
