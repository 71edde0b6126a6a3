//! Telling JavaScript how far a count has come. WebAssembly has no other thread that could read the gauge.

use std::cell::{Cell, RefCell};

use js_sys::{Date, Function};
use skyqueen::jobs::Control;
use skyqueen::parts::Progress;
use wasm_bindgen::JsValue;

/// In milliseconds.
const PAUSE: f64 = 100.0;

thread_local! {
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
    static LAST_TOLD: Cell<f64> = const { Cell::new(0.0) };
}

/// Now and then during `work`, `listener` gets the share that is done, and the digits of the count so far.
pub fn heard_by<T>(listener: Option<Function>, work: impl FnOnce(&Control) -> T) -> T {
    let mut control = Control::default();
    if listener.is_some() {
        control.progress = Progress::heard_by(tell);
        LAST_TOLD.set(Date::now());
    }
    // A listener may itself ask for a job.
    let outer = LISTENER.replace(listener);
    let result = work(&control);
    LISTENER.set(outer);
    result
}

fn tell(progress: &Progress) {
    let now = Date::now();
    if now - LAST_TOLD.get() < PAUSE {
        return;
    }
    LAST_TOLD.set(now);
    if let Some(listener) = LISTENER.with_borrow(Clone::clone) {
        // What a listener throws cannot pass through the search.
        let _ = listener.call2(&JsValue::NULL, &progress.fraction().into(), &progress.found().to_string().into());
    }
}
