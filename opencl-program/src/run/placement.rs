//! Boxes in memory that holds rows.

use std::ops::Range;

use crate::Error;

/// Where a box of elements lies in a buffer or slice that holds rows, one after another.
///
/// A *pitch* is the number of elements from the start of one row, or slice of rows, to the next.
///
/// ```
/// use opencl_program::Placement;
///
/// // From column 16 of row 8 on, in a picture that is 640 elements wide.
/// let tile = Placement::rows(640).at([16, 8]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Placement {
    origin: [usize; 3],
    row_pitch: Option<usize>,
    slice_pitch: Option<usize>,
}

impl Placement {
    /// At the start, with no gap between rows or slices.
    pub const PACKED: Self = Self { origin: [0; 3], row_pitch: None, slice_pitch: None };

    /// At the start, in rows of this pitch.
    pub fn rows(pitch: usize) -> Self {
        Self { row_pitch: Some(pitch), ..Self::PACKED }
    }

    /// In slices of this pitch, which is a whole number of rows.
    pub fn slices(self, pitch: usize) -> Self {
        Self { slice_pitch: Some(pitch), ..self }
    }

    /// With its first corner at `[x]`, `[x, y]` or `[x, y, z]`.
    pub fn at<const D: usize>(self, origin: [usize; D]) -> Self {
        Self { origin: in_three(origin, 0), ..self }
    }

    /// Checks a box of this `size` against `len` elements of `element_bytes` each.
    pub(super) fn locate(
        self,
        size: [usize; 3],
        len: usize,
        element_bytes: usize,
    ) -> Result<Located, Error> {
        let Self { origin, row_pitch, slice_pitch } = self;
        let ends = [0, 1, 2].map(|side| origin[side].saturating_add(size[side]));
        let row = row_pitch.unwrap_or(ends[0]);
        let slice = slice_pitch.unwrap_or(row.saturating_mul(ends[1]));
        if size.contains(&0) || row == 0 || !slice.is_multiple_of(row) && slice_pitch.is_some() {
            return Err(Error::invalid(format!(
                "a box of {size:?} is empty, or slices of {slice} are no whole number of rows of {row}"
            )));
        }
        let index = |[x, y, z]: [usize; 3]| -> usize {
            x.saturating_add(y.saturating_mul(row)).saturating_add(z.saturating_mul(slice))
        };
        let last = index(ends.map(|end| end - 1));
        let fits = ends[0] <= row && ends[1] <= slice / row && last < len;
        let Some(slice_pitch) = slice.checked_mul(element_bytes).filter(|_| fits) else {
            let problem = format!(
                "a box of {size:?} at {origin:?} is not inside {len} elements, in rows of {row} and slices of {slice}"
            );
            return Err(Error::OutOfBounds { problem });
        };
        let in_bytes = |[x, y, z]: [usize; 3]| [x * element_bytes, y, z];
        Ok(Located {
            origin: in_bytes(origin),
            size: in_bytes(size),
            row_pitch: row * element_bytes,
            slice_pitch,
            bytes: index(origin) * element_bytes..(last + 1) * element_bytes,
        })
    }
}

/// A box as OpenCL takes it: pitches, and the first number of its origin and size, count bytes.
pub(super) struct Located {
    pub(super) origin: [usize; 3],
    pub(super) size: [usize; 3],
    pub(super) row_pitch: usize,
    pub(super) slice_pitch: usize,
    /// From its first byte to its last.
    pub(super) bytes: Range<usize>,
}

impl Located {
    /// In ascending order, in memory that starts at `base`.
    pub(super) fn rows(&self, base: usize) -> impl Iterator<Item = Range<usize>> {
        let [width, height, depth] = self.size;
        let rows = (0..depth).flat_map(move |z| (0..height).map(move |y| (y, z)));
        let starts = rows
            .map(move |(y, z)| base + self.bytes.start + y * self.row_pitch + z * self.slice_pitch);
        starts.map(move |start| start..start + width)
    }
}

/// Fails if a copy would write what it reads. Each list ascends.
pub(super) fn check_apart(
    read: impl IntoIterator<Item = Range<usize>>,
    written: impl IntoIterator<Item = Range<usize>>,
) -> Result<(), Error> {
    let mut written = written.into_iter().peekable();
    for row in read {
        while written.next_if(|other| other.end <= row.start).is_some() {}
        if written.peek().is_some_and(|other| other.start < row.end) {
            return Err(Error::invalid("cannot copy to elements that are in use as the source"));
        }
    }
    Ok(())
}

/// OpenCL takes three numbers for fewer dimensions too.
pub(super) fn in_three<const D: usize>(numbers: [usize; D], missing: usize) -> [usize; 3] {
    const { assert!(D >= 1 && D <= 3, "a box has 1 to 3 dimensions") };
    std::array::from_fn(|dimension| numbers.get(dimension).copied().unwrap_or(missing))
}
