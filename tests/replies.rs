//! A language model's reply is judged by its answer, whatever stands round that.

use itertools::{Itertools, iproduct};
use skyqueen::jobs::{self, Check, Control, Generate, Score, Status};
use skyqueen::parts::{Code, Remedy};
use skyqueen::{Error, Grade, Kind, Puzzle, Record, Rules, Solution, Solver};

use crate::support::sketch::Dice;
use crate::support::{TOWERS, answered, generated, puzzle, queens, regions};

/// Each cell as it is written.
type Rows = Vec<Vec<String>>;

fn rows_of(solution: &Solution) -> Rows {
    match solution {
        Solution::Skyscrapers(grid) => grid.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect(),
        Solution::Queens(columns) => {
            let row =
                |&queen| (0..columns.len()).map(|column| if column == queen { "Q" } else { "." }.into()).collect();
            columns.iter().map(row).collect()
        }
    }
}

fn plain(rows: &Rows) -> String {
    rows.iter().map(|row| row.join(" ")).join("\n")
}

const SPELLINGS: [fn(&Rows) -> String; 11] = [
    plain,
    |rows| format!("```\n{}\n```", plain(rows)),
    |rows| serde_json::to_string(rows).unwrap(),
    |rows| serde_json::json!({ "reasoning": "3 4 1", "answer": rows }).to_string(),
    |rows| format!("```json\n{:#}\n```", serde_json::json!({ "answer": plain(rows) })),
    |rows| rows.iter().zip(1..).map(|(row, number)| format!("Row {number}: {}", row.join(" "))).join("\n"),
    |rows| table(rows, |column| format!("C{column}"), None),
    |rows| table(rows, |column| column.to_string(), Some("**Row ")),
    |rows| table(rows, |column| format!("Col {column}"), Some("")),
    |rows| format!("\\begin{{bmatrix}}\n{}\n\\end{{bmatrix}}", rows.iter().map(|row| row.join(" & ")).join(" \\\\\n")),
    |rows| {
        let row = |row: &Vec<String>| row.iter().map(|cell| format!("\\text{{{cell}}}")).join("&") + r" \\ \hline ";
        format!("$\\begin{{array}}{{|c|c|}} \\hline {}\\end{{array}}$", rows.iter().map(row).join(""))
    },
];

fn table(rows: &Rows, heading: fn(usize) -> String, label: Option<&str>) -> String {
    let line = |first: String, cells: Vec<String>| {
        format!("| {} |", label.map(|_| first).into_iter().chain(cells).join(" | "))
    };
    let head = [
        line(String::new(), (1..=rows.len()).map(heading).collect()),
        line("---".into(), vec!["---".into(); rows.len()]),
    ];
    let body = rows.iter().zip(1..).map(|(row, number)| line(format!("{}{number}", label.unwrap_or("")), row.clone()));
    head.into_iter().chain(body).join("\n")
}

/// Puzzles of each kind, with a right answer and a wrong one.
fn tasks() -> Vec<(Puzzle, [Rows; 2])> {
    let mut parks = Rules::default();
    parks.parks = 1;
    let requests = [
        Generate::default().size([4, 5, 9]).difficulty([Grade::Easy]),
        Generate::default().size([5]).rules(parks),
        Generate::default().kind(Kind::Queens).size([8]).placed(5).solvable(true),
        regions(7, None),
    ];
    let task = |made: jobs::NewPuzzle| {
        let puzzle = made.record.puzzle;
        let right = rows_of(&Solver::new().solve(&puzzle).unwrap().unwrap());
        let mut wrong = right.clone();
        wrong[0] = right[1].clone();
        (puzzle, [right, wrong])
    };
    requests.into_iter().flat_map(generated).map(task).collect()
}

fn verdict(puzzle: &Puzzle, reply: &str, last: bool) -> skyqueen::Result<Status> {
    Ok(Check::default().last(last).run(&answered(puzzle, reply), &Control::default())?.status())
}

fn score(puzzle: &Puzzle, reply: &str, partial: bool) -> f64 {
    Score::default().partial(partial).run(&Record::new(puzzle.clone()), &Control::default(), reply.as_bytes()).unwrap()
}

#[test]
fn the_verdict_is_that_of_the_marked_answer() {
    const MARKS: [(&str, &str); 5] = [
        ("<answer>", "</answer>"),
        ("<answer>\n", "\n</answer>"),
        ("So it is <ANSWER> ", " </ANSWER>."),
        ("$\\boxed{", "}$"),
        ("<answer>\\boxed{\n", "\n}</answer>"),
    ];
    let mut dice = Dice::new(1);
    for ((puzzle, boards), spell, (open, close), which) in iproduct!(tasks(), SPELLINGS, MARKS, 0..2) {
        let mut aside = |is_before: bool| {
            let draft = SPELLINGS[dice.below(SPELLINGS.len())](&boards[dice.below(2)]);
            match dice.below(if is_before { 8 } else { 5 }) {
                0 => format!("A try:\n{draft}"),
                1 => "Free cells:\n- (7,5)\n- (2,3)\nb4 d3 a2 c1".into(),
                2 => "Error: row 2 has two 3s. No solution there. At 10:30 I use {x: [1, 2}".into(),
                3 => "skyscrapers size=3\n{\"answer\": null}".into(),
                4 => String::new(),
                5 => format!("<answer>{draft}</answer> Wait, no."),
                6 => format!("<think>\\boxed{{{draft}}}</think>"),
                _ => "I will use <answer> tags.".into(),
            }
        };
        let answer = format!("{open}{}{close}", spell(&boards[which]));
        let reply = [aside(true), aside(true), answer, aside(false)].join("\n");
        let expected = [Status::Correct, Status::Wrong][which];
        assert_eq!(
            verdict(&puzzle, &reply, false).map_err(|error| error.to_string()),
            Ok(expected),
            "{puzzle}\n{reply}"
        );
        assert_eq!(score(&puzzle, &reply, false), [1.0, 0.0][which], "{puzzle}\n{reply}");
    }
}

#[test]
fn several_boards_without_marks_are_a_doubt_and_the_last_can_be_taken() {
    let in_a_sentence = |rows: &Rows| format!("The answer is {} then.", SPELLINGS[2](rows));
    let spellings =
        [0, 1, 2, 5, 6, 7, 9].map(|index| SPELLINGS[index]).into_iter().chain([in_a_sentence as fn(&_) -> _]);
    for ((puzzle, boards), first, last, which) in iproduct!(tasks(), spellings.clone(), spellings, 0..2) {
        let reply =
            |draft| format!("One way:\n\n{}\n\nOn second thoughts:\n{}\n\nDone.", first(draft), last(&boards[which]));
        let expected = [Status::Correct, Status::Wrong][which];
        let changed = reply(&boards[1 - which]);
        let doubt = verdict(&puzzle, &changed, false).expect_err(&changed).to_note();
        assert_eq!((doubt.code, &doubt.remedies[..]), (Code::Doubtful, &[Remedy::Last][..]), "{changed}");
        assert_eq!(verdict(&puzzle, &changed, true).ok(), Some(expected), "{changed}");
        let restated = reply(&boards[which]);
        assert_eq!(verdict(&puzzle, &restated, false).ok(), Some(expected), "{restated}");
    }
}

#[test]
fn a_draft_never_stands_in_for_a_last_board_that_is_cut_short() {
    for (puzzle, [right, _]) in tasks() {
        let whole = plain(&right);
        let (cut, _) = whole.rsplit_once('\n').unwrap();
        for reply in [format!("{whole}\nSo:\n{cut}"), format!("<answer>{whole}</answer> No: <answer>{cut}")] {
            assert!(matches!(verdict(&puzzle, &reply, true), Err(Error::Parse(_))), "{reply}");
        }
        for reply in [format!("<answer>{whole}"), format!("<answer>{whole}</answer> in <answer> tags")] {
            assert_eq!(score(&puzzle, &reply, false), 1.0, "{reply}");
        }
    }
}

#[test]
fn boards_under_one_title_are_a_list_of_solutions() {
    let [first, second] = [".Q..\n...Q\nQ...\n..Q.", "..Q.\nQ...\n...Q\n.Q.."];
    for list in [
        format!("{first}\n\n{second}"),
        format!("For N = 4\nSolution 1:\n{first}\nSolution 2:\n{second}\nThat is all."),
        format!("{first}\nfound 1\n{second}\nfound 2\nDone"),
    ] {
        assert_eq!(verdict(&queens(4), &list, false).unwrap(), Status::Correct, "{list}");
        assert_eq!(verdict(&queens(4), &list.replace(second, first), false).unwrap(), Status::Wrong, "{list}");
    }
}

#[test]
fn a_fault_in_a_marked_answer_is_placed_in_the_whole_reply() {
    let reply = "Let me see.\n\nSo \\boxed{\\begin{matrix} 3 & 1 & 2 \\\\\n2 & 7 & 1 \\\\\n1 & 2 & 3 \\end{matrix}}";
    let error = verdict(&puzzle("3:1/2/2/3/2/1/1/2/3/2/2/1"), reply, false).unwrap_err();
    assert!(error.to_string().starts_with("mine: line 4, column 5: "), "{error}");
}

#[test]
fn any_reply_has_a_score() {
    let towers = puzzle(TOWERS);
    let floods =
        ["<answer>", "\\boxed{", "[", "{\"answer\":", "1 2 3 4 5\n", "1\n\n", "\\\\ ", "|---|\n", "\\begin{", "\\é"];
    for reply in floods.map(|piece| piece.repeat(2000)).iter().map(String::as_str).chain(["", "no solution", "\0"]) {
        for board in [&towers, &queens(8)] {
            assert_eq!(score(board, reply, false) + score(board, reply, true), 0.0, "{:.20}", reply);
        }
    }
    assert_eq!(score(&queens(3), "Hm. <answer>no solution</answer>", false), 1.0);
}

#[test]
fn a_partial_score_is_the_share_of_what_was_open() {
    let with_a_given = puzzle("3:1/2/2/3/2/1/1/2/3/2/2/1,3h");
    let with_a_queen = puzzle(r#"{"kind":"queens","size":4,"placed":[[0,1]]}"#);
    for (puzzle, answer, share) in [
        (&with_a_given, "3.. ... ...", 0.0),
        (&with_a_given, "312 213 ...", 3.0 / 8.0),
        (&with_a_given, ".12 231 123", 1.0),
        (&with_a_queen, ".Q.. ...Q QQQQ .Q..", 1.0 / 3.0),
        (&queens(4), ".Q.. ...Q Q... ....", 0.0),
    ] {
        assert_eq!(score(puzzle, &format!("<answer>{answer}</answer>"), true), share, "{answer}");
    }
}

#[test]
fn a_prompt_has_the_board_and_nothing_of_its_grade() {
    let record = generated(Generate::default().size([5]).difficulty([Grade::Hard])).remove(0).record;
    let prompt = jobs::prompt(&record).unwrap();
    let frame = record.puzzle.to_string().split_once('\n').unwrap().1.to_owned();
    assert!(
        prompt.contains(&frame) && prompt.contains("`.` is a cell to fill") && !prompt.contains("hard"),
        "{prompt}"
    );

    for (text, words) in [
        ("queens:8", "8 lines of 8 cells"),
        ("AABB AABB CCDB CDDD", "\nC C D B\n"),
        (r#"{"kind":"skyscrapers","size":4,"parks":1}"#, "with `P` for a park"),
        (r#"{"kind":"queens","size":4,"placed":[[0,1]],"blocked":[[1,0]]}"#, "\n. Q . .\nx . . .\n"),
        (r#"{"kind":"queens","size":40,"placed":[[0,1]]}"#, "A queen stands at row 1, column 2."),
    ] {
        let prompt = jobs::prompt(&Record::new(puzzle(text))).unwrap();
        assert!(prompt.contains(words) && prompt.contains("between <answer> and </answer>"), "{prompt}");
    }
}

#[test]
fn a_draft_is_not_judged_in_place_of_a_final_answer_in_another_spelling() {
    const DRAFT: &str = "Try:\n.Q..\n...Q\nQ...\n..Q.\nThat fails.";
    for last in [
        "So the answer is (1, 2, 3, 4).",
        "So the answer is a4, b3, c2, d1.",
        "`Q . . .`\n`. Q . .`\n`. . Q .`\n`. . . Q`",
        "**Q . . .**\n**. Q . .**\n**. . Q .**\n**. . . Q**",
        "Q...\n\n.Q..\n\n..Q.\n\n...Q",
        r"It is $\begin{bmatrix}Q&.&.&.\\.&Q&.&.\\.&.&Q&.\\.&.&.&Q\end{bmatrix}$ as required.",
        "It is Q.../.Q../..Q./...Q then.",
        "No solution exists.",
    ] {
        for draft in [DRAFT, r#"First {"answer": [1, 3, 0, 2]} fails."#] {
            let reply = format!("{draft}\n{last}\n");
            assert!(verdict(&queens(4), &reply, false).is_err(), "{reply}");
            assert_eq!(verdict(&queens(4), &reply, true).ok(), Some(Status::Wrong), "{reply}");
        }
    }
    assert!(verdict(&queens(4), &format!("{DRAFT}\nQ...\n.Q.."), true).is_err());
    assert!(verdict(&queens(4), "Step 1:\n.Q..\n....\n....\n....\nStep 2:\n.Q..\n...Q\nQ...\n..Q.", false).is_err());
}

#[test]
fn what_only_looks_like_another_answer_is_passed_over() {
    for reply in [
        r#"{"reasoning": "maybe <answer>[0,1,2,3]</answer>, no", "answer": [1,3,0,2]}"#,
        r#"{"solution": [1,3,0,2]}"#,
        "Use <answer></answer> tags.\n[1,3,0,2]",
        "<answer>[1,3,0,2]</answer> I used <answer> tags for all 4 rows.",
        r"\boxed{2,\ 4,\ 1,\ 3}",
        r"\boxed{\{(1,2),(2,4),(3,1),(4,3)\}}",
        "| |a|b|c|d|\n|-|-|-|-|-|\n|A|.|Q|.|.|\n|B|.|.|.|Q|\n|C|Q|.|.|.|\n|D|.|.|Q|.|",
        "Row 1: [0,1,0,0]\nRow 2: [0,0,0,1]\nRow 3: [1,0,0,0]\nRow 4: [0,0,1,0]",
        "The solutions are [1,3,0,2] and [2,0,3,1].",
        "First solution:\n.Q..\n...Q\nQ...\n..Q.\nSecond solution:\n..Q.\nQ...\n...Q\n.Q..",
    ] {
        for last in [false, true] {
            let verdict = verdict(&queens(4), reply, last).map_err(|error| error.to_string());
            assert_eq!(verdict, Ok(Status::Correct), "{reply}");
        }
    }
    let checked = "3 1 2\n2 3 1\n1 2 3\nCheck:\nColumn 1: 3 2 1\nColumn 2: 1 3 2\nColumn 3: 2 1 3";
    assert_eq!(verdict(&puzzle("3:1/2/2/3/2/1/1/2/3/2/2/1"), checked, true).unwrap(), Status::Correct);
}
