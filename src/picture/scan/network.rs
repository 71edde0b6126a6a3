//! A small convolutional network that says what a mark is. `training/train.py` makes its weights.

/// The side of its input, and of the part of that which a mark should fill.
pub(super) const SIDE: usize = 24;
pub(super) const FILLED: usize = 20;

/// Each layer's window, stride and outputs.
const LAYERS: [(usize, usize, usize); 4] = [(6, 2, 24), (4, 2, 32), (4, 1, 96), (1, 1, CLASSES + 1)];

/// Anything else, the digits from 1 to 9, and the letter Q.
const CLASSES: usize = 11;

/// For each layer and each of its inputs, and then for its bias, a signed byte for each output.
const WEIGHTS: &[u8] = include_bytes!("network.bin");
const UNIT: f32 = 0.01;

/// How likely a mark is to be each thing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances {
    classes: [f32; CLASSES],
    pub by_hand: f32,
}

impl Chances {
    /// `ink` is from 0 to 1, row by row.
    pub fn of(ink: Vec<f32>) -> Self {
        let mut values = ink;
        let mut side = SIDE;
        let mut weights = WEIGHTS;
        for (window, stride, outputs) in LAYERS {
            let channels = values.len() / (side * side);
            let places = (side - window) / stride + 1;
            let (layer, rest) = weights.split_at((window * window * channels + 1) * outputs);
            let mut next = vec![0.0; places * places * outputs];
            for (place, sums) in next.chunks_exact_mut(outputs).enumerate() {
                let corner = (place / places * side + place % places) * stride;
                let inputs =
                    (0..window).flat_map(|row| &values[(corner + row * side) * channels..][..window * channels]);
                // What is below zero counts as zero.
                for (input, row) in
                    inputs.chain(&[1.0]).zip(layer.chunks_exact(outputs)).filter(|(input, _)| **input > 0.0)
                {
                    sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum += input * UNIT * f32::from(weight as i8));
                }
            }
            values = next;
            side = places;
            weights = rest;
        }
        let most = values[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = std::array::from_fn(|class| (values[class] - most).exp());
        let total: f32 = odds.iter().sum();
        Self { classes: odds.map(|odds| odds / total), by_hand: 1.0 / (1.0 + (-values[CLASSES]).exp()) }
    }

    pub fn of_digit(&self, digit: usize) -> f32 {
        self.classes[digit]
    }

    pub fn of_any_digit(&self) -> f32 {
        self.classes[1..=9].iter().sum()
    }

    pub fn is_a_digit(&self) -> bool {
        self.of_any_digit() > 0.5
    }

    pub fn is_a_q(&self) -> bool {
        self.classes[10] > 0.5
    }
}
