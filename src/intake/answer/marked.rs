//! The answer that a reply marks as such. All that stands round it is reasoning, whatever boards that has.

use super::drafts;
use super::markup::without_markup;
use crate::format::notation::json_value::Json;
use crate::puzzle::Puzzle;
use crate::support::source::Source;

const TAG: &str = "<answer>";
const END_TAG: &str = "</answer>";
const BOX: &str = r"\boxed{";

/// What the last mark holds, or else the whole text. If that has a JSON object with an `answer`, it is that value.
pub(super) fn answer(reply: &Source, puzzle: &Puzzle) -> Source {
    // The marks in an object's other strings are reasoning too.
    let of_the_whole = reply.text.trim_start().starts_with('{').then(|| value_in(reply, &reply.text, puzzle)).flatten();
    let reply = of_the_whole.as_ref().unwrap_or(reply);
    let marked = last_mark(&reply.text).unwrap_or(&reply.text);
    value_in(reply, marked, puzzle).unwrap_or_else(|| reply.part(marked))
}

/// Of marks inside each other, the inner one opens last. One that is never closed runs to the end, since a model is
/// often stopped at the closing tag or cut off before it.
fn last_mark(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    let mut end = text.len();
    for (start, _) in lower.rmatch_indices(['<', '\\']) {
        let Some(opening) = [TAG, BOX].into_iter().find(|opening| lower[start..].starts_with(opening)) else {
            continue;
        };
        let after = &lower[start + opening.len()..end];
        let length = if opening == TAG { after.find(END_TAG) } else { closing_brace(after) };
        if !is_only_mentioned(after, length) {
            return Some(&text[start + opening.len()..][..length.unwrap_or(after.len())]);
        }
        end = start;
    }
    None
}

/// As in "I use <answer> tags", or "between <answer> and </answer> as asked". `length` is that of what a closed mark
/// holds.
fn is_only_mentioned(after_opening: &str, length: Option<usize>) -> bool {
    let Some(length) = length else {
        let first_word = after_opening.split(' ').nth(1).filter(|_| after_opening.starts_with(' ')).unwrap_or_default();
        let goes_on_in_words = first_word.starts_with("tag") || first_word == "and";
        return goes_on_in_words;
    };
    let (inside, rest) = after_opening.split_at(length);
    matches!(inside.trim(), "" | "and" | "..." | "…") && rest.trim_end().len() > END_TAG.len() + 1
}

fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.find(|mark| {
        match mark {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

/// The `answer` of the JSON object in a slice of the reply, unless a board follows it. An object that also has a puzzle
/// is a copy of that, with its own rules for reading.
fn value_in(reply: &Source, text: &str, puzzle: &Puzzle) -> Option<Source> {
    let (up_to_end, after) = text.split_at(text.rfind('}')? + 1);
    let object = Json::new(&up_to_end[up_to_end.find('{')?..]).ok()?;
    let mut answer = None;
    let mut has_puzzle = false;
    let members = object.members(|key, value| {
        match key.string()?.as_str() {
            "answer" | "solution" => answer = Some(value),
            "givens" | "entries" | "placed" | "regions" => has_puzzle = true,
            _ => {}
        }
        Ok(())
    });
    let is_last = || drafts::boards(&without_markup(reply.part(after), puzzle.size()).text, puzzle).is_empty();
    let value = members.ok().and(answer).filter(|_| !has_puzzle && is_last())?;
    let place = reply.part(value.0);
    Some(value.string().map_or(place.clone(), |text| Source { text, ..place }))
}
