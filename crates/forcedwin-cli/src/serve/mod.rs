//! The local page's server. It keeps nothing of a request, and knows no game.

mod browser_solver;
mod game_files;
mod guard;
mod lanes;
mod routes;

use std::convert::Infallible;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use forcedwin::Budget;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

pub use self::browser_solver::BrowserSolver;
pub use self::game_files::GameFiles;
use self::lanes::Lanes;
use self::routes::{READ_TIME, Site};

const MOST_CONNECTIONS: usize = 32;
const MOST_HEADER_BYTES: usize = 64 << 10;

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    site: Arc<Site>,
}

impl Server {
    pub fn new(
        listener: std::net::TcpListener,
        games: GameFiles,
        browser_solver: Option<BrowserSolver>,
        budget: Budget,
        time: Option<Duration>,
    ) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_io().enable_time().build()?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        // A search may wait for another, and then take its own time.
        let searching = time.unwrap_or(Duration::MAX).saturating_mul(3);
        let site = Site {
            port,
            games: Arc::new(Mutex::new(games)),
            browser_solver,
            lanes: Lanes::new(budget, time),
            lifetime: searching.saturating_add(6 * READ_TIME),
        };
        Ok(Self { runtime, listener, site: Arc::new(site) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.site.port)
    }

    pub fn run(self) -> ! {
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        self.runtime.block_on(async {
            loop {
                let place = places.clone().acquire_owned().await;
                let Ok((stream, _)) = self.listener.accept().await else {
                    // A shortage of file handles passes as other connections close.
                    sleep(Duration::from_millis(50)).await;
                    continue;
                };
                let site = self.site.clone();
                tokio::spawn(async move {
                    converse(stream, &site).await;
                    drop(place);
                });
            }
        })
    }
}

/// Answers one request. If the client goes, hyper drops the handler, which stops its search.
async fn converse(stream: TcpStream, site: &Site) {
    let service =
        service_fn(|request| async { Ok::<_, Infallible>(routes::respond(request, site).await) });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(READ_TIME)
        .max_buf_size(MOST_HEADER_BYTES)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    // A failed connection concerns its client alone.
    let _ = timeout(site.lifetime, connection).await;
}
