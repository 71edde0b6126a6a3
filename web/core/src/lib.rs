//! The page's one door into the library. `web/src/library/types.ts` describes the same JSON.

mod files;
mod game;
mod help;
mod making;
mod picture;
mod setting;
mod watching;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skyqueen::{Engine, Error, Record};
use wasm_bindgen::prelude::*;

use crate::files::Insisted;
use crate::game::Game;
use crate::making::{Book, Recipe};

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Request {
    Look { game: Game },
    Read { insisted: Insisted, game: Option<Game> },
    Fits { width: usize, height: usize },
    Screenshot { width: usize, height: usize },
    Write { game: Game, format: String },
    Link { game: Game },
    Generate { recipe: Recipe },
    Book { book: Book },
    Hint { game: Game },
    Mistake { game: Game },
    Explain { game: Game },
    Solution { game: Game },
    Verdict { game: Game },
    Minimize { game: Game },
    Search { game: Game, engine: Engine, skip: usize },
    Solutions { game: Game, skip: usize },
    Count { game: Game, engine: Engine },
}

/// Does the job that `request` names. `bytes` are a file or pixels, and `listener` gets any news on the way.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: &[u8], listener: &js_sys::Function) -> Result<String, JsError> {
    // News that nobody hears is no reason to stop.
    let tell = |news: Value| drop(listener.call1(&JsValue::NULL, &news.to_string().into()));
    answer(serde_json::from_str(request)?, bytes, &tell).map_err(|error| JsError::new(&error.to_string()))
}

fn answer(request: Request, bytes: &[u8], tell: &dyn Fn(Value)) -> skyqueen::Result<String> {
    match request {
        Request::Look { game } => sent(game.look()?),
        Request::Read { insisted, game } => sent(files::read(bytes, insisted, game)?),
        Request::Fits { width, height } => sent(Record::ensure_screenshot_size(width, height).map(|()| true)?),
        Request::Screenshot { width, height } => sent(files::screenshot(width, height, bytes)?),
        Request::Write { game, format } => sent(files::write(&game, &format)?),
        Request::Link { game } => sent(files::one_line(&game)?),
        Request::Generate { recipe } => sent(making::game(&recipe)?),
        Request::Book { book } => sent(making::book(&book, &|done| tell(json!(done)))?),
        Request::Hint { game } => sent(help::hint(&game)?),
        Request::Mistake { game } => sent(help::mistake(&game)?),
        Request::Explain { game } => sent(help::explanation(&game)?),
        Request::Solution { game } => sent(help::solution(&game)?),
        Request::Verdict { game } => sent(setting::verdict(&game, &|first| tell(json!(first)))?),
        Request::Minimize { game } => sent(setting::minimized(&game)?),
        Request::Search { game, engine, skip } => sent(watching::scenes(&game, engine, skip)?),
        Request::Solutions { game, skip } => sent(watching::solutions(&game, skip)?),
        Request::Count { game, engine } => sent(watching::count(&game, engine)?),
    }
}

fn sent(reply: impl Serialize) -> skyqueen::Result<String> {
    serde_json::to_string(&reply).map_err(|error| Error::Invalid(error.to_string()))
}
