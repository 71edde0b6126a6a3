//! The inks of a drawing, and how fine its lines and letters may be.

/// The side of a cell.
pub(super) const CELL: usize = 40;

/// In millimetres: a little over the 7 pt of text and the 0.75 pt of line that print-on-demand presses ask for.
const SMALLEST_TEXT: f64 = 2.52;
const THINNEST_LINE: f64 = 0.27;

#[derive(Clone, Copy, Default)]
pub(super) struct Pen {
    /// Black ink only.
    pub is_mono: bool,
    /// The width of a cell in millimetres, if the drawing is for paper.
    pub printed_cell: Option<f64>,
}

impl Pen {
    pub fn pick(self, colour: &'static str, grey: &'static str) -> &'static str {
        if self.is_mono { grey } else { colour }
    }

    pub fn ink(self) -> &'static str {
        self.pick("#1a1a1a", "#000")
    }

    /// `usual`, in the drawing's units, unless that prints as less than `least`.
    fn at_least(self, usual: f64, least: f64) -> f64 {
        self.printed_cell.map_or(usual, |cell| usual.max((10.0 * least * CELL as f64 / cell).ceil() / 10.0))
    }

    pub fn font_size(self, usual: f64) -> f64 {
        self.at_least(usual, SMALLEST_TEXT)
    }

    /// The attributes of a line that is `times` as thick as the thinnest.
    pub fn stroke(self, colour: &str, times: f64) -> String {
        format!(r#"stroke="{colour}" stroke-width="{}""#, self.at_least(times, times * THINNEST_LINE))
    }
}
