//! Looking up a host's address. ureq returns a failure of that as a plain `Io`, which would pass
//! for a connection that broke after the request was sent.

use crate::arena::submit::online::problem::Unreachable;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::NextTimeout;

/// A resolver whose failure is an [`Unreachable`] that names the host, be it a proxy's.
#[derive(Debug)]
pub(super) struct Telling<R>(pub R);

impl<R: Resolver> Resolver for Telling<R> {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        self.0.resolve(uri, config, timeout).map_err(|_| {
            let host = uri.host().unwrap_or_default();
            let message = format!(
                "cannot reach {host}: the DNS look-up of its name failed; check the name and your network"
            );
            ureq::Error::Other(Box::new(Unreachable(message)))
        })
    }
}
