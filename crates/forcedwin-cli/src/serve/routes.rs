//! From a request to its response. The routes serve the page alone, and change with it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use forcedwin_report::page::{self, Question};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use serde_json::json;
use tokio::time::timeout;

use super::browser_solver::BrowserSolver;
use super::game_files::{GameFiles, Snapshot};
use super::guard;
use super::lanes::{Lanes, Unserved};

const JSON: &str = "application/json";

const MOST_BODY_BYTES: usize = 4 << 20;
/// For the head of a request to arrive, and again for its body.
pub const READ_TIME: Duration = Duration::from_secs(5);

/// What every request shares.
pub struct Site {
    pub port: u16,
    pub games: Arc<Mutex<GameFiles>>,
    pub browser_solver: Option<BrowserSolver>,
    pub lanes: Lanes,
    /// Ends a connection whose answer is never read.
    pub lifetime: Duration,
}

impl Site {
    /// An edited file is run again, which may take a while.
    async fn games(&self) -> Result<Snapshot, Refusal> {
        let games = self.games.clone();
        let refresh = move || games.lock().unwrap_or_else(PoisonError::into_inner).refresh();
        tokio::task::spawn_blocking(refresh).await.map_err(|_| crashed())
    }
}

fn crashed() -> Refusal {
    (StatusCode::INTERNAL_SERVER_ERROR, "the solver failed; its terminal shows why".to_owned())
}

/// A media type, and a body of that type.
type Content = (&'static str, Bytes);
type Refusal = (StatusCode, String);

pub async fn respond(request: Request<Incoming>, site: &Site) -> Response<Full<Bytes>> {
    let (status, (kind, body)) = match route(request, site).await {
        Ok(content) => (StatusCode::OK, content),
        Err((status, error)) => (status, (JSON, json!({"error": error}).to_string().into())),
    };
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    for (name, value) in guard::HEADERS.into_iter().chain([("content-type", kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn route(request: Request<Incoming>, site: &Site) -> Result<Content, Refusal> {
    if let Some(objection) = guard::objection(&request, site.port) {
        return Err((StatusCode::FORBIDDEN, objection.to_owned()));
    }
    let missing = || (StatusCode::NOT_FOUND, "there is nothing at this address".to_owned());
    match (request.method(), request.uri().path()) {
        (&Method::POST, "/ask") => ask(request, site).await,
        (&Method::GET | &Method::HEAD, "/games") => {
            let Snapshot { catalog, revision, .. } = site.games().await?;
            let listing = json!({
                "games": page::games(catalog.games()),
                "most_bytes": MOST_BODY_BYTES,
                "revision": revision,
                "lacks_browser_solver": site.browser_solver.is_none(),
            });
            Ok((JSON, listing.to_string().into()))
        }
        (&Method::GET | &Method::HEAD, "/revision") => {
            Ok((JSON, json!({"revision": site.games().await?.revision}).to_string().into()))
        }
        (&Method::GET | &Method::HEAD, path) => {
            let own = forcedwin_web::find(path).map(|(kind, text)| (kind, text.into()));
            own.or_else(|| site.browser_solver.as_ref()?.find(path)).ok_or_else(missing)
        }
        _ => Err(missing()),
    }
}

async fn ask(request: Request<Incoming>, site: &Site) -> Result<Content, Refusal> {
    // No site can send this type without asking first, whatever headers its browser adds.
    if !request
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(JSON.as_bytes()))
    {
        return Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, format!("the body must be {JSON}")));
    }
    let body = read(request.into_body()).await?;
    let question: Question = serde_json::from_slice(&body)
        .map_err(|error| (StatusCode::BAD_REQUEST, format!("the request is malformed: {error}")))?;
    let Snapshot { catalog, faults, .. } = site.games().await?;
    // A text may name its game by itself, and must not get the old rules that way either.
    let is_concerned = |(name, _): &(String, String)| {
        let asked = question.game().and_then(|asked| catalog.find(asked).ok());
        asked.is_none_or(|game| game.name() == name)
    };
    if let Some((_, fault)) = faults.into_iter().find(is_concerned) {
        return Ok((JSON, json!({"error": fault}).to_string().into()));
    }
    match site.lanes.run(question, catalog).await {
        Ok(answer) => Ok((JSON, answer.into())),
        Err(Unserved::Busy) => Err((
            StatusCode::SERVICE_UNAVAILABLE,
            "the solver is busy with other hard positions".to_owned(),
        )),
        Err(Unserved::Crashed) => Err(crashed()),
    }
}

async fn read(body: Incoming) -> Result<Bytes, Refusal> {
    let too_large = || {
        let limit = bytesize::ByteSize(MOST_BODY_BYTES as u64);
        (StatusCode::PAYLOAD_TOO_LARGE, format!("a request may be at most {limit}"))
    };
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match timeout(READ_TIME, Limited::new(body, MOST_BODY_BYTES).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(error)) => Err((StatusCode::BAD_REQUEST, error.to_string())),
        Err(_) => Err((StatusCode::REQUEST_TIMEOUT, "the request came too slowly".to_owned())),
    }
}
