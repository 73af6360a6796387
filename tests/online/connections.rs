//! The system's root certificates, and SOCKS. On Linux, `SSL_CERT_FILE` stands for the system's
//! store.
//!
//! The stand-in's certificate is signed by itself, for 127.0.0.1 alone, and its key is no secret:
//! `openssl req -x509 -newkey ed25519 -nodes -days 36500 -subj /CN=stand-in
//! -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:false`

use crate::server::{ok, Server};
use crate::site::{Site, PROGRESS};
use crate::support::{refuses, succeeds, test_path};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::sync::Arc;
use std::thread;

const CERTIFICATE: &str = "online/stand-in.pem";

#[allow(deprecated, reason = "it is the client's cryptography")]
fn secure_server() -> Server {
    let certificate = CertificateDer::from_pem_file(test_path(CERTIFICATE)).unwrap();
    let key = PrivateKeyDer::try_from(&include_bytes!("stand-in-key.der")[..]).unwrap();
    let builder =
        ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(builder.with_single_cert(vec![certificate], key).unwrap());
    let server = Server::start_over("https", move |stream| {
        StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), stream)
    });
    server.on(PROGRESS, [ok(json!({ "rank": 3 }))]);
    server
}

/// `status`, without this machine's own proxies and certificates.
fn status(site: &Site, server: &Server) -> Command {
    let mut command = site.online_at(&server.url, "status");
    command.env_clear().env("SSL_CERT_FILE", test_path(CERTIFICATE));
    command
}

#[test]
fn a_server_is_trusted_if_the_system_trusts_it() {
    let (site, server) = (Site::new(), secure_server());
    let message = refuses(status(&site, &server).env_remove("SSL_CERT_FILE"));
    assert!(message.contains("certificate") && server.requests("").is_empty(), "{message}");
    assert!(succeeds(&mut status(&site, &server)).contains("rank 3"));
}

/// A SOCKS 5 proxy for one connection to loopback. It reports the address that it was asked for.
fn socks_proxy() -> (String, Receiver<SocketAddr>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("socks5://{}", listener.local_addr().unwrap());
    let (sender, asked) = mpsc::channel();
    thread::spawn(move || {
        let (mut client, _) = listener.accept().unwrap();
        let (mut greeting, mut request) = ([0; 2], [0; 10]);
        client.read_exact(&mut greeting).unwrap();
        client.read_exact(&mut vec![0; greeting[1].into()]).unwrap();
        client.write_all(&[5, 0]).unwrap();
        client.read_exact(&mut request).unwrap();
        assert_eq!(request[..8], [5, 1, 0, 1, 127, 0, 0, 1], "a connection to loopback");
        let target =
            SocketAddr::from((Ipv4Addr::LOCALHOST, u16::from_be_bytes([request[8], request[9]])));
        sender.send(target).unwrap();
        let server = TcpStream::connect(target).unwrap();
        client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
        for (from, to) in [(&client, &server), (&server, &client)] {
            let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
            thread::spawn(move || io::copy(&mut from, &mut to));
        }
    });
    (url, asked)
}

#[test]
fn a_socks_proxy_carries_the_connection() {
    let (site, server, (url, asked)) = (Site::new(), secure_server(), socks_proxy());
    assert!(succeeds(status(&site, &server).env("ALL_PROXY", url)).contains("rank 3"));
    let target = asked.try_recv().expect("the proxy was passed over");
    assert!(server.url.contains(&target.to_string()));
}
