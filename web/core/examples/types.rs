//! Prints the TypeScript types of all that the page asks and gets. `web/types` puts them in place.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a declaration.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.0));
            if self.1.insert(T::ident(&self.0), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

fn main() {
    let mut types = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    types.visit::<skyqueen_web::Requests>();
    types.visit::<skyqueen_web::Replies>();
    types.1.remove("Partial");
    println!("// Made from the Rust types by `web/types`. Do not edit.");
    types.1.values().for_each(|declaration| println!("\n{}", declaration.replace("Array<", "ReadonlyArray<")));
}
