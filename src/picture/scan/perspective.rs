//! How a flat board looks from a camera: the map from its own coordinates to those of the picture.

pub(super) type Point = [f32; 2];

pub(super) fn distance(one: Point, other: Point) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

/// A homography: `(x, y)` goes to `(ax + by + c, dx + ey + f) / (gx + hy + 1)`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Perspective([f32; 8]);

impl Perspective {
    /// The one that takes each first point nearest to its second, by least squares.
    pub fn fit(pairs: &[(Point, Point)]) -> Self {
        // Multiplied out, each pair gives two equations that are linear in the eight numbers.
        let mut system = [[0f64; 9]; 8];
        for (from, to) in pairs {
            let [x, y] = from.map(f64::from);
            let [u, v] = to.map(f64::from);
            for equation in [[x, y, 1., 0., 0., 0., -u * x, -u * y, u], [0., 0., 0., x, y, 1., -v * x, -v * y, v]] {
                for (row, weight) in system.iter_mut().zip(equation) {
                    row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += weight * term);
                }
            }
        }
        // The system is positive definite, so elimination needs no pivoting.
        for unknown in 0..8 {
            let pivot = system[unknown].map(|term| term / system[unknown][unknown]);
            for row in &mut system {
                let times = row[unknown];
                row.iter_mut().zip(pivot).for_each(|(term, taken)| *term -= times * taken);
            }
            system[unknown] = pivot;
        }
        Self(system.map(|row| row[8] as f32))
    }

    pub fn apply(&self, [x, y]: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        let shrink = 1.0 / (g * x + h * y + 1.0);
        [(a * x + b * y + c) * shrink, (d * x + e * y + f) * shrink]
    }
}
