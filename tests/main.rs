//! All the tests, as one program, since each program takes seconds to link.

#[cfg(feature = "cli")]
mod answers;
mod auto;
#[cfg(feature = "cli")]
mod bad_input;
#[cfg(feature = "cli")]
mod book;
#[cfg(all(feature = "cli", unix))]
mod bulk;
mod cancel;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod cropped_pictures;
mod difftest;
mod dimacs;
mod doubtful_pictures;
mod doubts;
mod extras;
mod formats;
mod formula_checks;
mod generate;
#[cfg(feature = "cli")]
mod guesses;
mod hard_boards;
mod hints;
mod jobs;
mod layers;
#[cfg(feature = "cli")]
mod lists;
mod measures;
#[cfg(all(feature = "cli", unix))]
mod output_files;
#[cfg(all(feature = "cli", unix))]
mod outside_solver;
mod photos;
#[cfg(all(feature = "cli", unix))]
mod processes;
#[cfg(all(feature = "cli", unix))]
mod programs;
mod queens;
mod reasoning;
mod region_formats;
mod regions;
#[cfg(feature = "cli")]
mod released;
mod replies;
#[cfg(feature = "cli")]
mod reported;
#[cfg(feature = "cli")]
mod saved_files;
mod screenshots;
mod setting;
mod shapes;
mod skyscrapers;
mod steps;
mod support;
#[cfg(all(feature = "cli", unix))]
mod surface;
mod textbook;
mod values;
