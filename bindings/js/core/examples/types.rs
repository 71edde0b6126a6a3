//! Prints the TypeScript types of the library's requests and results. `write-types` puts them in place.

use std::collections::BTreeMap;

use skyqueen::jobs::{
    AnswerChecked, Book, Explained, FormulaChecked, Generate, ListChecked, NextSteps, PuzzleChecked, Rated, Search,
};
use skyqueen::parts::{Note, ReadOptions, Reading, Stats};
use skyqueen_js::formula::{Excerpt, Model};
use skyqueen_js::{boards::Look, frames::Frames, scenes::Scene};
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a declaration.
        if T::output_path().is_some() {
            // What follows a type's first paragraph is for Rust.
            let docs = T::docs().unwrap_or_default();
            let docs = docs.split_once(" *\n").map_or_else(|| docs.clone(), |(first, _)| format!("{first} */\n"));
            let declaration = format!("{docs}export {}", T::decl(&self.0));
            if self.1.insert(T::ident(&self.0), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

fn main() {
    let mut types = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    <(Book, Generate, ReadOptions, Search, skyqueen::RecordKeys<'static>)>::visit_generics(&mut types);
    <(AnswerChecked, FormulaChecked, ListChecked, PuzzleChecked, NextSteps, Explained, Rated)>::visit_generics(
        &mut types,
    );
    <(Excerpt, Frames, Look, Model, Note, Reading, Scene, Stats)>::visit_generics(&mut types);
    println!("// Made from the Rust types by `write-types`. Do not edit.");
    types.1.values().for_each(|declaration| println!("\n{}", declaration.replace("Array<", "ReadonlyArray<")));
}
