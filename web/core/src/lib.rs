//! The page's one door into the library. It turns a game into a record, and a reply into what the board shows.

mod files;
mod game;
mod help;
mod making;
mod picture;
mod watching;

use serde::Deserialize;
use serde_json::{Value, json};
use skyqueen::jobs::{Book, Generate};
use skyqueen::parts::ReadOptions;
use skyqueen::{Engine, Error, Record, Result};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::files::Found;
use crate::game::{Game, Look};
use crate::help::{Help, Verdict};
use crate::making::Printed;
use crate::picture::Picture;
use crate::watching::{Batch, Count, Scene};

/// A request of the library's, any of whose keys may be left out. TypeScript has a type of this name for that.
#[derive(Deserialize, TS)]
pub struct Partial<T>(T);

/// Makes the requests, their replies and the function between them from one list, so that the three cannot differ.
macro_rules! requests {
    ($bytes:ident, $tell:ident; $($job:ident($($key:ident: $type:ty),*) -> $reply:ty = $work:expr;)*) => {
        #[derive(Deserialize, TS)]
        #[serde(tag = "job")]
        #[allow(non_camel_case_types)]
        pub enum Requests { $($job { $($key: $type),* }),* }

        #[derive(TS)]
        pub struct Replies { $(pub $job: $reply),* }

        fn answer(request: Requests, $bytes: &[u8], $tell: &dyn Fn(Value)) -> Result<String> {
            let sent = match request { $(Requests::$job { $($key),* } => serde_json::to_string::<$reply>(&$work?)),* };
            sent.map_err(invalid)
        }
    };
}

requests! {
    bytes, tell;
    look(game: Game) -> Look = game.look();
    read(insisted: Partial<ReadOptions>, game: Option<Game>) -> Found = files::read(bytes, insisted.0, game);
    fits(width: usize, height: usize) -> () = Record::ensure_screenshot_size(width, height);
    screenshot(width: usize, height: usize) -> Found = files::screenshot(width, height, bytes);
    write(game: Game, format: String) -> String = files::write(&game, &format);
    link(game: Game) -> String = files::one_line(&game);
    generate(recipe: Partial<Generate>) -> Game = making::game(&recipe.0);
    book(recipe: Partial<Generate>, book: Partial<Book>) -> Printed = making::book(&recipe.0, &book.0, tell);
    minimize(game: Game) -> Game = making::minimized(&game);
    hint(game: Game) -> Help = help::hint(&game);
    mistake(game: Game) -> Help = help::mistake(&game);
    explain(game: Game) -> Help = help::explanation(&game);
    solution(game: Game) -> Help = help::solution(&game);
    verdict(game: Game) -> Verdict = help::verdict(&game, tell);
    search(game: Game, engine: Engine, skip: usize) -> Batch<Scene> = watching::scenes(&game, engine, skip);
    solutions(game: Game, skip: usize) -> Batch<Picture> = watching::solutions(&game, skip);
    count(game: Game, engine: Engine) -> Count = watching::count(&game, engine);
}

/// Does the job that `request` names. `bytes` are a file or pixels, and `listener` gets any news on the way. A fault
/// is thrown as the JSON of its note.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: &[u8], listener: &js_sys::Function) -> std::result::Result<String, String> {
    // News that nobody hears is no reason to stop.
    let tell = |news: Value| drop(listener.call1(&JsValue::NULL, &news.to_string().into()));
    let reply = serde_json::from_str(request).map_err(invalid).and_then(|request| answer(request, bytes, &tell));
    reply.map_err(|error| json!(error.to_note()).to_string())
}

fn invalid(error: serde_json::Error) -> Error {
    Error::Invalid(error.to_string())
}
