//! The compiled half of the JavaScript package. A fault is thrown as the JSON of its note.

pub mod boards;
pub mod formula;
pub mod frames;
mod progress;
pub mod scenes;

use std::ops::ControlFlow;

use js_sys::Function;
use serde::Serialize;
use serde_json::json;
use skyqueen::jobs::{self, Control};
use skyqueen::parts::{Example, Gallery};
use skyqueen::{Error, Puzzle, Reader, Result, Solver};
use skyqueen_common::{self as common, to_json};
use wasm_bindgen::prelude::*;

type Thrown<T> = std::result::Result<T, String>;

fn thrown<T>(work: impl FnOnce() -> Result<T>) -> Thrown<T> {
    work().map_err(|error| common::fault(&error))
}

/// `take` gets the item's JSON, and says whether it wants more.
fn hand_over(take: &Function, item: impl Serialize) -> ControlFlow<()> {
    let wants_more = take.call1(&JsValue::NULL, &json!(item).to_string().into()).is_ok_and(|more| more.is_truthy());
    if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

#[wasm_bindgen]
pub struct Record(skyqueen::Record);

#[wasm_bindgen]
impl Record {
    pub fn read(source: Vec<u8>, options: &str) -> Thrown<Record> {
        thrown(|| common::reader(source, options)?.only().map(Self))
    }

    pub fn from_pixels(width: usize, height: usize, rgba: &[u8], options: &str) -> Thrown<Record> {
        thrown(|| skyqueen::Record::from_screenshot(width, height, rgba, common::options(options)?).map(Self))
    }

    pub fn restore(json: &str, extras: &str) -> Thrown<Record> {
        thrown(|| common::restore(json, extras).map(Self))
    }

    pub fn about(&self) -> Thrown<String> {
        thrown(|| common::about(&self.0))
    }

    pub fn to_json(&self) -> Thrown<String> {
        thrown(|| to_json(&self.0))
    }

    pub fn extras(&self) -> Thrown<String> {
        thrown(|| to_json(self.0.extras()))
    }

    pub fn has_the_puzzle_of(&self, other: &Record) -> bool {
        self.0.puzzle == other.0.puzzle
    }

    pub fn ask(
        &self,
        job: &str,
        options: &str,
        given: Option<Vec<u8>>,
        with_frames: bool,
        on_progress: Option<Function>,
    ) -> Thrown<String> {
        let answered = || common::answered(&self.0, given.as_deref());
        thrown(|| match job {
            "look" => to_json(json!({ "value": boards::Look::at(&*answered()?)?, "notes": [] })),
            "example" => {
                let Example { puzzle, solution, text, .. } = self.0.puzzle.example();
                to_json(json!({ "value": { "puzzle": puzzle, "solution": solution, "text": text }, "notes": [] }))
            }
            "excerpt" => {
                let excerpt = common::options::<formula::Topic>(options)?.excerpt(&self.0)?;
                to_json(json!({ "value": excerpt, "notes": [] }))
            }
            _ if with_frames => frames::ask(&*answered()?, job, options),
            _ => {
                progress::heard_by(on_progress, |control| common::ask(&self.0, job, options, given.as_deref(), control))
            }
        })
    }

    pub fn with_entries(&self, answer: &[u8]) -> Thrown<Record> {
        thrown(|| self.0.clone().with_entries(answer).map(Self))
    }

    pub fn with_colours(&self, colours: &str) -> Thrown<Record> {
        thrown(|| {
            let mut record = self.0.clone();
            let Puzzle::Queens(board) = &mut record.puzzle else {
                return Err(Error::Invalid("only queens with regions has colours".into()));
            };
            board.set_region_colours(&common::options::<Vec<_>>(colours)?)?;
            Ok(Self(record))
        })
    }

    pub fn minimize(&self, options: &str) -> Thrown<Record> {
        thrown(|| common::minimize(&self.0, options, &Control::default()).map(Self))
    }

    /// Returns the notes.
    pub fn solutions(&self, options: &str, skip: usize, take: &Function) -> Thrown<String> {
        let mut passed = 0;
        let visit = |solution: &_| {
            passed += 1;
            if passed > skip { hand_over(take, solution) } else { ControlFlow::Continue(()) }
        };
        thrown(|| to_json(common::list(&self.0, options, &Control::default(), visit)?))
    }

    pub fn models(&self, options: &str, skip: usize, take: &Function) -> Thrown<String> {
        thrown(|| to_json(formula::models(&self.0, common::options(options)?, skip, |model| hand_over(take, model))?))
    }

    pub fn trace(&self, options: &str, skip: usize, take: &Function) -> Thrown<String> {
        thrown(|| to_json(scenes::follow(&self.0, common::options(options)?, skip, |scene| hand_over(take, scene))?))
    }
}

#[wasm_bindgen]
pub struct Records(Box<dyn Iterator<Item = Result<skyqueen::Record>>>);

#[wasm_bindgen]
impl Records {
    pub fn read(source: Vec<u8>, options: &str) -> Thrown<Records> {
        thrown(|| Ok(Self(Box::new(common::reader(source, options)?))))
    }

    pub fn generate(options: &str) -> Thrown<Records> {
        thrown(|| Ok(Self(Box::new(common::generate(options, &Control::default())?))))
    }

    pub fn take(&mut self) -> Thrown<Option<Record>> {
        thrown(|| Ok(self.0.next().transpose()?.map(Record)))
    }

    pub fn may_have_more(&self) -> bool {
        self.0.size_hint().1 != Some(0)
    }
}

#[wasm_bindgen]
pub fn other_readings(source: &[u8], options: &str) -> Thrown<String> {
    thrown(|| to_json(Reader::other_readings(source, common::options(options)?)))
}

#[wasm_bindgen]
pub fn straighten(width: usize, height: usize, rgba: &[u8], side: usize) -> Thrown<Vec<u8>> {
    thrown(|| skyqueen::Record::straighten_screenshot(width, height, rgba, side))
}

#[wasm_bindgen]
pub struct Book(Gallery);

#[wasm_bindgen]
impl Book {
    pub fn start(options: &str) -> Thrown<Book> {
        thrown(|| Ok(Self(common::options::<jobs::Book>(options)?.gallery())))
    }

    /// Returns the notes.
    pub fn add(&mut self, puzzle: &Record) -> Thrown<String> {
        let record = &puzzle.0;
        thrown(|| {
            common::ensure_certain(record)?;
            let (grade, note) = jobs::Book::grade(record)?;
            let solution = Solver::new().solve(&record.puzzle)?;
            self.0.add_graded(&record.puzzle, record.id.as_ref(), grade, Vec::from_iter(solution))?;
            to_json(Vec::from_iter(note))
        })
    }

    pub fn to_html(&self) -> String {
        self.0.to_html()
    }
}
