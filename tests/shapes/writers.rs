//! Puzzles and answers, written down as people write them. None of this uses the library's own writers.

use itertools::Itertools;

/// Clues and givens as plain numbers, with 0 for none.
#[derive(Clone, Debug)]
pub struct Towers {
    /// Top, bottom, left and right.
    pub sides: [Vec<usize>; 4],
    pub grid: Vec<Vec<usize>>,
}

/// A named way to write something, which gives `None` for what it cannot hold.
pub type Shape<T> = (&'static str, fn(&T) -> Option<String>);

fn mark(number: usize, blank: &str) -> String {
    if number == 0 { blank.into() } else { number.to_string() }
}

fn marks(numbers: &[usize], blank: &str, between: &str) -> String {
    numbers.iter().map(|&number| mark(number, blank)).join(between)
}

fn lines(rows: impl IntoIterator<Item = String>) -> String {
    rows.into_iter().map(|row| row + "\n").collect()
}

fn trimmed(text: String) -> String {
    lines(text.lines().map(|line| line.trim_end().into()))
}

impl Towers {
    fn size(&self) -> usize {
        self.grid.len()
    }

    fn has_givens(&self) -> bool {
        self.grid.iter().flatten().any(|&given| given > 0)
    }

    /// All N + 2 rows, with the marks for a corner, a missing clue and an empty cell.
    fn frame(&self, [corner, no_clue, empty]: [&str; 3]) -> Vec<Vec<String>> {
        let end = |clues: &[usize]| {
            [corner.into()]
                .into_iter()
                .chain(clues.iter().map(|&clue| mark(clue, no_clue)))
                .chain([corner.into()])
                .collect()
        };
        let row = |(row, cells): (usize, &Vec<usize>)| {
            let cells = cells.iter().map(|&cell| mark(cell, empty));
            [mark(self.sides[2][row], no_clue)]
                .into_iter()
                .chain(cells)
                .chain([mark(self.sides[3][row], no_clue)])
                .collect()
        };
        [end(&self.sides[0])]
            .into_iter()
            .chain(self.grid.iter().enumerate().map(row))
            .chain([end(&self.sides[1])])
            .collect()
    }

    fn joined(&self, blanks: [&str; 3], between: &str) -> String {
        lines(self.frame(blanks).iter().map(|row| row.join(between)))
    }

    /// `sides` goes between each row and its two clues, and `ruling` between the grid and the top and bottom.
    fn apart(&self, blanks: [&str; 3], between: &str, sides: [&str; 2], ruling: Option<&str>) -> String {
        let size = self.size();
        let row = |(index, row): (usize, Vec<String>)| {
            let is_end = index == 0 || index > size;
            let [left, right] = sides.map(|side| if is_end { " ".repeat(side.chars().count()) } else { side.into() });
            let line = format!("{}{left}{}{right}{}", row[0], row[1..=size].join(between), row[size + 1]);
            match ruling {
                Some(ruling) if index == 0 => format!("{line}\n{ruling}"),
                Some(ruling) if index > size => format!("{ruling}\n{line}"),
                _ => line,
            }
        };
        lines(self.frame(blanks).into_iter().enumerate().map(row))
    }

    /// What "Copy" gives in Simon Tatham's Towers.
    pub fn copied(&self) -> String {
        let end = |clues: &[usize]| format!("   {}", marks(clues, " ", " "));
        let row = |(row, cells): (usize, &Vec<usize>)| {
            format!("{}  {}  {}", mark(self.sides[2][row], " "), marks(cells, " ", " "), mark(self.sides[3][row], " "))
        };
        format!(
            "{}\n\n{}\n{}\n",
            end(&self.sides[0]),
            lines(self.grid.iter().enumerate().map(row)),
            end(&self.sides[1])
        )
    }

    fn ruled(&self) -> String {
        let ruling = format!("  +{}\n", "---+".repeat(self.size()));
        let end = |clues: &[usize]| format!("    {}\n", marks(clues, " ", "   "));
        let row = |(row, cells): (usize, &Vec<usize>)| {
            format!(
                "{} | {} | {}\n{ruling}",
                mark(self.sides[2][row], " "),
                marks(cells, " ", " | "),
                mark(self.sides[3][row], " ")
            )
        };
        end(&self.sides[0]) + &ruling + &self.grid.iter().enumerate().map(row).join("") + &end(&self.sides[1])
    }

    fn table(&self, is_ruled_after: fn(usize) -> bool, ruling: &str) -> String {
        let ruling = format!("\n|{}", ruling.repeat(self.size() + 2));
        let row = |(index, row): (usize, Vec<String>)| {
            format!("| {} |{}", row.join(" | "), if is_ruled_after(index) { &ruling } else { "" })
        };
        lines(self.frame([" "; 3]).into_iter().enumerate().map(row))
    }

    /// Each side in turn, if there are no givens.
    fn each_side(&self, order: [usize; 4], write: impl Fn(usize, &[usize]) -> String) -> Option<Vec<String>> {
        (!self.has_givens()).then(|| order.map(|side| write(side, &self.sides[side])).into())
    }

    fn lists(&self) -> Option<Vec<String>> {
        self.each_side([0, 1, 2, 3], |_, clues| format!("{clues:?}"))
    }

    fn clockwise(&self, between: &str) -> Option<Vec<String>> {
        self.each_side([0, 3, 1, 2], |side, clues| match side {
            1 | 2 => clues.iter().rev().join(between),
            _ => clues.iter().join(between),
        })
    }

    fn in_rush01_order(&self, within: &str, between: &str) -> Option<String> {
        Some(self.each_side([0, 1, 2, 3], |_, clues| clues.iter().join(within))?.join(between))
    }

    fn game_id(&self) -> String {
        let cell = |&given: &usize| if given == 0 { "a".into() } else { format!("{given}_") };
        let givens = if self.has_givens() {
            format!(",{}", self.grid.iter().flatten().map(cell).join(""))
        } else {
            String::new()
        };
        self.sides.iter().map(|side| marks(side, "", "/")).join("/") + &givens
    }

    fn pzprv3(&self, line_end: &str, space: &str) -> String {
        let mut frame = self.frame(["."; 3]);
        for cell in
            frame[1..=self.size()].iter_mut().flat_map(|row| &mut row[1..=self.size()]).filter(|cell| *cell != ".")
        {
            cell.insert(0, 'q');
        }
        let rows = frame.iter().map(|row| row.join(space) + space);
        let heading = ["pzprv3".into(), "skyscrapers".into(), self.size().to_string(), self.size().to_string()];
        heading.into_iter().chain(rows).map(|line| line + line_end).collect()
    }
}

const NAMES: [&str; 4] = ["Top", "Bottom", "Left", "Right"];
const COMPASS: [&str; 4] = ["north", "south", "west", "east"];

/// The shapes that leave no doubt of any puzzle.
pub const SURE: &[Shape<Towers>] = &[
    ("dots", |it| Some(it.joined(["."; 3], " "))),
    ("dots without corners", |it| Some(it.joined([" ", ".", "."], " "))),
    ("hashes in the corners", |it| Some(it.joined(["#", ".", "."], " "))),
    ("hashes for blanks", |it| Some(it.joined(["#"; 3], " "))),
    ("boxed", |it| Some(it.apart([" ", ".", "."], " ", [" | ", " | "], Some("  +---------+")))),
    ("arrows", |it| Some(it.apart([" ", "-", "_"], " ", [" > ", " < "], Some("    v v v")))),
    ("packed stars", |it| Some(it.joined(["*"; 3], ""))),
    ("packed without corners", |it| Some(it.joined([" ", "-", "."], ""))),
    ("Markdown", |it| Some(it.table(|row| row == 0, "---|"))),
    ("ruled", |it| Some(it.ruled())),
    ("ruled and trimmed", |it| Some(trimmed(it.ruled()))),
    ("copied", |it| Some(it.copied())),
    ("copied and indented", |it| Some(lines(it.copied().lines().map(|line| format!("    {line}"))))),
    ("named sides", |it| it.each_side([2, 0, 3, 1], |side, clues| format!("{}: {clues:?}", NAMES[side])).map(lines)),
    ("sides on one line", |it| {
        it.each_side([0, 2, 3, 1], |side, clues| format!("{}: {}", NAMES[side], marks(clues, ".", " ")))
            .map(|sides| sides.join(" "))
    }),
    ("sides under their names", |it| {
        it.each_side([0, 3, 1, 2], |side, clues| format!("{} clues:\n{}", NAMES[side], marks(clues, "-", " ")))
            .map(lines)
    }),
    ("sides and a grid", |it| {
        let sides = (0..4).map(|side| format!("{} {}", NAMES[side], marks(&it.sides[side], "0", " ")));
        Some(lines(sides.chain(["Grid:".into()]).chain(it.grid.iter().map(|row| marks(row, ".", " ")))))
    }),
    ("assigned sides", |it| {
        let sides = it.each_side([0, 3, 1, 2], |side, clues| format!("{} = {clues:?}", COMPASS[side]))?;
        Some(format!("n = {}\n{}", it.size(), lines(sides)))
    }),
    ("sides in C", |it| {
        let array = |side: usize, clues: &[usize]| {
            format!("int clues{}[{}] = {{{}}};", NAMES[side], clues.len(), clues.iter().join(", "))
        };
        it.each_side([3, 2, 1, 0], array).map(lines)
    }),
    ("sides named in comments", |it| {
        let sides = it.each_side([0, 3, 1, 2], |side, clues| format!("  {clues:?}, // {}", NAMES[side]))?;
        Some(format!("const clues = [\n{}];", lines(sides)))
    }),
    ("lettered sides", |it| {
        it.each_side([0, 1, 2, 3], |side, clues| format!("{}{}", ["u", "d", "l", "r"][side], marks(clues, ".", "")))
            .map(lines)
    }),
    ("an assigned list", |it| Some(format!("var clues = [\n    {},\n];", it.clockwise(", ")?.join(",\n    ")))),
    ("a call", |it| Some(format!("solve_puzzle(({}))", it.clockwise(", ")?.join(", ")))),
    ("a list in Java", |it| Some(format!("int[] clues = new int[]{{ {} }};", it.clockwise(",")?.join(",")))),
    ("a list after its size", |it| Some(format!("{}\n{}", it.size(), it.in_rush01_order(" ", " ")?))),
    ("a list run together", |it| it.in_rush01_order("", "")),
    ("a list in four words", |it| it.in_rush01_order("", " ")),
    ("an ID without its size", |it| Some(it.game_id())),
    ("an Android ID", |it| Some(format!("sgtpuzzles:towers:{}:{}", it.size(), it.game_id()))),
    ("a duplicated tab", |it| Some(format!("https://puzz.link/p?type=player&{}/", it.pzprv3("/", "%20")))),
    ("a file with details", |it| {
        Some(it.pzprv3("\n", " ") + "\ninfo:{\n \"metadata\": {\n  \"source\": \"a/b#c\"\n }\n}\n")
    }),
    ("puzzlekit", |it| {
        let rows = it.sides.iter().chain(&it.grid).map(|row| marks(row, "-", " "));
        Some(format!("{0} {0} {0}\n{1}", it.size(), lines(rows)))
    }),
];

/// The shapes in which a sparse puzzle may look just like another.
pub const DOUBTFUL: &[Shape<Towers>] = &[
    ("commas", |it| Some(it.joined([""; 3], ","))),
    ("tabs", |it| Some(it.joined([""; 3], "\t"))),
    ("zeros", |it| Some(it.joined(["0"; 3], " "))),
    ("a matrix", |it| {
        Some(format!("[{}]", it.frame(["0"; 3]).iter().map(|row| format!("[{}]", row.join(","))).join(",\n ")))
    }),
    ("a boxed table", |it| Some(it.table(|_| true, "-+-+"))),
    ("Markdown under an empty heading", |it| {
        Some(format!(
            "|{0}\n|{1}\n{2}",
            " |".repeat(it.size() + 2),
            ":-:|".repeat(it.size() + 2),
            it.table(|_| false, "")
        ))
    }),
    ("dots with spaces for clues", |it| Some(it.joined([" ", " ", "."], " "))),
    ("packed dots", |it| Some(it.joined([" ", " ", "."], ""))),
    ("packed dots, trimmed", |it| Some(trimmed(it.joined([" ", " ", "."], "")))),
    ("spaces", |it| Some(it.joined([" "; 3], " "))),
    ("wide spaces", |it| Some(it.joined([" "; 3], "   "))),
    ("spaces in a box", |it| Some(it.apart([" "; 3], " ", [" | ", " | "], Some("  +---------+")))),
    ("hollow", |it| (!it.has_givens()).then(|| it.apart([" "; 3], " ", ["", ""], None))),
    ("copied and trimmed", |it| Some(trimmed(it.copied()))),
    ("nested sides", |it| Some(format!("[{}]", it.lists()?.join(",\n ")))),
    ("Prolog", |it| Some(format!("counts({}).", it.lists()?.join(",")))),
];

/// A queens board: `Q`, `x` or `.` in each cell.
pub type Board = Vec<Vec<char>>;

fn drawn(board: &Board, signs: [&str; 3], between: &str) -> Vec<String> {
    let sign = |&cell: &char| signs["Qx.".find(cell).unwrap()];
    board.iter().map(|row| row.iter().map(sign).join(between)).collect()
}

/// The rows, if the board has queens and nothing else.
fn only_queens(board: &Board, [queen, blank]: [&str; 2], between: &str) -> Option<Vec<String>> {
    let has = |sign| board.iter().any(|row| row.contains(&sign));
    (has('Q') && !has('x')).then(|| drawn(board, [queen, "", blank], between))
}

pub const BOARDS: &[Shape<Board>] = &[
    ("spaced", |it| Some(lines(drawn(it, ["Q", "x", "."], " ")))),
    ("packed", |it| Some(lines(drawn(it, ["q", "X", "-"], "")))),
    ("stars", |it| Some(lines(drawn(it, ["Q", "*", "."], "")))),
    ("commas", |it| Some(lines(drawn(it, ["Q", "x", ""], ",")))),
    ("boxes", |it| Some(lines(drawn(it, ["[Q]", "[x]", "[ ]"], "")))),
    ("hashes", |it| only_queens(it, ["Q", "#"], " ").map(lines)),
    ("packed hashes", |it| only_queens(it, ["Q", "#"], "").map(lines)),
    ("ones", |it| only_queens(it, ["1", "0"], " ").map(lines)),
    ("lists of ones", |it| Some(lines(only_queens(it, ["1", "0"], ", ")?.iter().map(|row| format!("[{row}]"))))),
    ("strings", |it| Some(format!("{:?}", only_queens(it, ["Q", "."], "")?))),
    ("ruled", |it| {
        let ruling = format!("├{}", "───┼".repeat(it.len()));
        Some(lines(drawn(it, ["♛", "×", " "], " │ ").iter().map(|row| format!("{ruling}\n│ {row} │"))) + &ruling)
    }),
    ("numbered", |it| {
        let rows =
            only_queens(it, ["Q", "."], " ")?.into_iter().enumerate().map(|(row, cells)| format!("{row} {cells}"));
        Some(format!("  {}\n{}", (0..it.len()).join(" "), lines(rows)))
    }),
    ("a chessboard", |it| {
        let rows = drawn(it, ["Q", "x", "."], " ")
            .into_iter()
            .zip((1..=it.len()).rev())
            .map(|(cells, rank)| format!("{rank} | {cells} |"));
        Some(format!("{}    {}", lines(rows), ('a'..='z').take(it.len()).join(" ")))
    }),
    ("FEN", |it| {
        let run = |(length, cell): (usize, char)| if cell == 'Q' { "Q".repeat(length) } else { length.to_string() };
        let ranks = only_queens(it, ["Q", "."], "")?
            .iter()
            .map(|row| row.chars().dedup_with_count().map(run).join(""))
            .join("/");
        (it.len() >= 4).then(|| ranks + " w - - 0 1")
    }),
];

/// Shapes for the column of each row's queen, beyond those of a board.
pub const COLUMNS: &[Shape<Vec<usize>>] = &[
    ("from 0", |it| Some(format!("{it:?}"))),
    ("from 1", |it| Some(format!("{:?}", it.iter().map(|column| column + 1).collect_vec()))),
    ("spaced", |it| Some(it.iter().join(" "))),
    ("labelled", |it| Some(format!("Solution: {}", it.iter().map(|column| column + 1).join(", ")))),
    ("run together", |it| Some(it.iter().map(|column| column + 1).join(""))),
    ("a line each", |it| Some(it.iter().join("\n"))),
    ("pairs", |it| Some(format!("{:?}", it.iter().enumerate().collect_vec()))),
    ("pairs from 1", |it| Some(lines(it.iter().zip(1..).map(|(column, row)| format!("{row} {}", column + 1))))),
    ("squares", |it| {
        let square = |(row, &column): (usize, &usize)| format!("{}{}", char::from(b'a' + column as u8), it.len() - row);
        Some(format!("{{{}}}", it.iter().enumerate().map(square).join(", ")))
    }),
    ("crosses", |it| {
        Some(lines(
            it.iter().map(|&queen| (0..it.len()).map(|column| if column == queen { 'X' } else { '-' }).join(" ")),
        ))
    }),
];

/// Shapes for the rows of a Skyscrapers answer.
pub const ROWS: &[Shape<Vec<Vec<usize>>>] = &[
    ("spaced", |it| Some(lines(it.iter().map(|row| marks(row, ".", " "))))),
    ("packed", |it| Some(lines(it.iter().map(|row| marks(row, "-", ""))))),
    ("commas", |it| Some(lines(it.iter().map(|row| marks(row, "", ","))))),
    ("nested", |it| Some(format!("{it:?}"))),
    ("pretty", |it| Some(format!("{it:#?}"))),
    ("flat", |it| Some(format!("{:?}", it.concat()))),
    ("one line", |it| Some(it.concat().iter().join(" "))),
    ("one word", |it| Some(marks(&it.concat(), ".", ""))),
    ("a list a line", |it| Some(lines(it.iter().map(|row| format!("{row:?}"))))),
    ("NumPy", |it| Some(format!("[{}]", it.iter().map(|row| format!("[{}]", row.iter().join(" "))).join("\n ")))),
    ("braces", |it| Some(format!("int expected[][] = {it:?};").replace("= [", "= {").replace("];", "};"))),
    ("groups", |it| Some(it.iter().map(|row| row.iter().join("")).join(" "))),
    ("under a heading", |it| {
        Some(format!("{0} {0} {0}\n{1}", it.len(), lines(it.iter().map(|row| marks(row, "-", " ")))))
    }),
    ("ruled", |it| Some(lines(it.iter().map(|row| format!("+---+\n| {} |", marks(row, " ", " | ")))))),
    ("among words", |it| {
        Some(format!("Solution found:\n{}took 3 ms", lines(it.iter().map(|row| marks(row, "_", " ")))))
    }),
];

/// Shapes for each cell's region, from 0.
pub const REGIONS: &[Shape<Vec<Vec<usize>>>] = &[
    ("letters", |it| Some(lines(it.iter().map(|row| row.iter().map(|&region| letter(region)).join(""))))),
    ("spaced letters", |it| Some(lines(it.iter().map(|row| row.iter().map(|&region| letter(region)).join(" "))))),
    ("from 0", |it| Some(lines(it.iter().map(|row| row.iter().join(" "))))),
    ("from 1", |it| Some(lines(it.iter().map(|row| row.iter().map(|region| region + 1).join(","))))),
    ("under a heading", |it| {
        let rows = it.iter().map(|row| row.iter().map(|region| region + 1).join(" "));
        Some(format!("{0} {0} 1\n{1}", it.len(), lines(rows)))
    }),
    ("nested", |it| Some(format!("{it:?}"))),
    ("flat", |it| Some(format!("{:?}", it.concat()))),
    ("a list a line", |it| Some(lines(it.iter().map(|row| format!("{row:?},"))))),
];

fn letter(region: usize) -> char {
    char::from(b'A' + region as u8)
}
