//! The layers that `docs/architecture.md` describes, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path below the crate root.
type Module = Vec<String>;

fn read_modules(folder: &Path, path: &Module, sources: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        let child = [&path[..], &[name.into()]].concat();
        match name {
            "bin" | "lib" | "tests" => {}
            "mod" => _ = sources.insert(path.clone(), fs::read_to_string(&entry).unwrap()),
            _ if entry.is_dir() => read_modules(&entry, &child, sources),
            _ if entry.extension().is_some_and(|kind| kind == "bin") => {}
            _ => _ = sources.insert(child, fs::read_to_string(&entry).unwrap()),
        }
    }
}

/// Every path that starts with `crate`, `super` or `self`, made absolute. `a::{b, c}` gives two.
fn paths_in(module: &Module, source: &str) -> Vec<Module> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: Vec<&str> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join(" ").replace("pub(in crate", "");
    let mut paths = Vec::new();
    for (keyword, base) in [("crate::", &module[..0]), ("super::", &module[..module.len() - 1]), ("self::", module)] {
        for rest in code.split(keyword).skip(1) {
            let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).unwrap();
            let group = rest[end..].strip_prefix('{').map_or("", |group| group.split('}').next().unwrap());
            for last in group.split(',') {
                let names = rest[..end].split("::").chain([last.trim()]).filter(|name| !name.is_empty());
                paths.push(base.iter().cloned().chain(names.map(String::from)).collect());
            }
        }
    }
    paths
}

/// The modules that each module names. A name taken from the crate root is the empty path.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut sources);
    let owner = |mut path: Module| {
        while !sources.contains_key(&path) && path.pop().is_some() {}
        path
    };
    let named_by =
        |module| paths_in(module, &sources[module]).into_iter().map(owner).filter(move |other| other != module);
    sources.keys().map(|module| (module.clone(), named_by(module).collect())).collect()
}

#[test]
fn each_module_uses_only_those_above_it_in_the_manual() {
    let manual = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/architecture.md")).unwrap();
    let layers: Vec<&str> = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let layer = |module: &Module| layers.iter().position(|name| *name == module[0]).expect(&module[0]);
    for (module, imported) in imports() {
        for other in imported {
            assert!(!other.is_empty(), "{module:?} imports through the crate root");
            assert!(layer(&other) <= layer(&module), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn the_engines_and_the_verifier_do_not_use_each_other() {
    let is_independent = |module: &Module| ["sat", "backtrack", "verify"].contains(&module[0].as_str());
    for (module, imported) in imports().iter().filter(|(module, _)| is_independent(module)) {
        let shared = imported.iter().find(|other| is_independent(other) && other[0] != module[0]);
        assert_eq!(shared, None, "{module:?}");
    }
}

#[test]
fn the_cutter_does_not_ask_how_its_lines_are_read() {
    let is_in = |module: &Module, stage: &str| module.starts_with(&["intake".into(), stage.into()]);
    let imports = imports();
    let of_the_cutter = imports.iter().filter(|(module, _)| is_in(module, "cut")).flat_map(|(_, imported)| imported);
    let stages = of_the_cutter.filter(|other| other[0] == "intake").map(|other| other[1].as_str());
    assert_eq!(stages.collect::<BTreeSet<_>>(), BTreeSet::from(["cut", "input"]));
}

#[test]
fn no_files_import_each_other_in_a_cycle() {
    let mut left = imports();
    // Whatever imports nothing that is left, or is imported by nothing that is left, is in no cycle.
    while let Some(outside) = left.keys().find(|&module| {
        !left[module].iter().any(|other| left.contains_key(other)) || !left.values().any(|used| used.contains(module))
    }) {
        left.remove(&outside.clone());
    }
    assert_eq!(left.into_keys().collect::<Vec<_>>(), [] as [Module; 0]);
}

/// What stands between the quotes of a file's string literals, outside its comments and its own tests.
fn strings_in(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: String = code.filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace(r"\\", "").replace(r#"\""#, "").replace(r#"'"'"#, "");
    code.split('"').skip(1).step_by(2).map(String::from).collect()
}

fn names_the_command_line(sentence: &str) -> bool {
    const COMMANDS: [&str; 14] = [
        "solve", "count", "merge", "check", "hint", "explain", "grade", "generate", "minimize", "convert", "encode",
        "decode", "prove", "difftest",
    ];
    let is_option = |word: &str| word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
    // `count` by itself is a key of the JSON too.
    let is_named = |command: &&str| {
        [format!("skyqueen {command}"), format!("`{command} ")].iter().any(|form| sentence.contains(form))
            || *command != "count" && sentence.contains(&format!("`{command}`"))
    };
    sentence.split([' ', '`', '(']).any(is_option) || COMMANDS.iter().any(is_named)
}

#[test]
fn the_librarys_sentences_name_no_option_and_no_command() {
    let planted = strings_in(r#"f("say which with --size"); g('"', "`check` shows why", "a \"--\" row")"#);
    assert_eq!(
        planted.iter().map(|sentence| names_the_command_line(sentence)).collect::<Vec<_>>(),
        [true, true, false]
    );

    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut sources);
    for (module, source) in sources {
        let found = strings_in(&source).into_iter().find(|sentence| names_the_command_line(sentence));
        assert_eq!(found, None, "{module:?}");
    }
}
