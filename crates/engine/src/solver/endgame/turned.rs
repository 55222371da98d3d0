use super::{
    banking::Strip,
    lanes::{LANES, Lanes, transposed},
};
use crate::system::{self, Memory};

/// A block's mirror image on its side, so that the two are read along the same lines. Each line is
/// padded to whole vectors.
pub struct Turned<'a> {
    vectors: &'a mut [Lanes],
    /// The vectors in a line.
    stride: usize,
    height: usize,
}

impl Turned<'_> {
    /// `height` lines of `width` shares, which mean nothing until they are set.
    pub fn new(scratch: &mut Option<Memory>, height: usize, width: usize) -> Turned<'_> {
        let stride = width.div_ceil(LANES);
        let length = height.next_multiple_of(LANES) * stride;
        let bytes = length * size_of::<Lanes>();
        scratch.take_if(|memory| memory.capacity() < bytes);
        let memory = scratch.get_or_insert_with(|| system::reserve(bytes));
        memory.take_up(bytes);
        // SAFETY: any bytes are valid lanes.
        let (_, vectors, _) = unsafe { memory[..bytes].align_to_mut() };
        assert_eq!(vectors.len(), length, "the memory begins on a cache line");
        Turned { vectors, stride, height }
    }

    #[inline(always)]
    pub fn line(&self, index: usize) -> &[Lanes] {
        &self.vectors[index * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn raise_line(&mut self, index: usize, shares: &[Lanes]) {
        for (lanes, &shares) in self.vectors[index * self.stride..].iter_mut().zip(shares) {
            lanes.raise(shares);
        }
    }

    /// Sets the lines from `first` on to the columns of `strips`.
    pub fn set_lines(&mut self, first: usize, strips: &[Strip]) {
        let parts = (self.height - first).div_ceil(LANES).min(strips[0].len());
        for part in 0..parts {
            for (vector, strips) in strips.chunks(LANES).enumerate() {
                let square = transposed(|lane| strips[lane.min(strips.len() - 1)][part]);
                let column = &mut self.vectors[(first + part * LANES) * self.stride + vector..];
                // The next sixteen lines are asked for in order while these are written across.
                for line in (0..LANES).step_by(size_of::<Strip>() / LANES) {
                    let ahead = LANES * (self.stride + vector) - vector + line;
                    system::prefetch(column.as_ptr().wrapping_add(ahead));
                }
                for (lane, &lanes) in square.iter().enumerate() {
                    column[lane * self.stride] = lanes;
                }
            }
        }
    }

    /// Writes the columns as the lines of `block`.
    pub fn write_upright(&self, block: &mut [u8]) {
        // Four vectors of a line are one cache line.
        const BAND: usize = 4;
        for (band, lines) in block.chunks_mut(BAND * LANES * self.height).enumerate() {
            for first in (0..self.height).step_by(LANES) {
                for (part, lines) in lines.chunks_mut(LANES * self.height).enumerate() {
                    let column = &self.vectors[first * self.stride + band * BAND + part..];
                    let square = transposed(|lane| column[lane * self.stride]);
                    for (line, lanes) in lines.chunks_mut(self.height).zip(&square) {
                        lanes.write(&mut line[first..]);
                    }
                }
            }
        }
    }
}
