use std::io;

use memmap2::MmapMut;
use merels_tables::{Class, ORBITS, rings};
use rayon::prelude::*;

use super::kernel::Kernel;
use super::layout::{LONGEST_STRIP, Layout, Shape};
use super::tile::{shuffle, shuffles, transpose};

/// One bit for each position with a given count of men of two colours.
pub struct Plane {
    pub layout: Layout,
    memory: MmapMut,
}

/// All the tiles with one middle ring.
pub struct Slab<'a> {
    pub middle: usize,
    pub shape: &'a Shape,
    pub tiles: &'a mut [u64],
}

impl Plane {
    /// With no bit set. It fails if memory is short.
    pub fn new(men: Class) -> io::Result<Self> {
        let layout = Layout::new(men);
        let memory = MmapMut::map_anon(layout.tiles * size_of::<u64>())?;
        // Large pages spare most page faults. Doing without them is only slower.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { layout, memory })
    }

    pub fn full(men: Class) -> io::Result<Self> {
        let mut plane = Self::new(men)?;
        plane.slabs().for_each(|slab| slab.tiles.fill(!0));
        Ok(plane)
    }

    pub fn copy(&self) -> io::Result<Self> {
        let mut plane = Self::new(self.layout.men)?;
        plane.memory.copy_from_slice(&self.memory);
        Ok(plane)
    }

    #[inline]
    pub fn tiles(&self) -> &[u64] {
        bytemuck::cast_slice(&self.memory)
    }

    #[inline]
    pub fn slab(&self, middle: usize) -> &[u64] {
        &self.tiles()[self.layout.slab(middle)]
    }

    #[inline]
    pub fn tile(&self, middle: usize, outer: usize, inner: usize) -> u64 {
        self.tiles()[self.layout.tile(middle, outer, inner)]
    }

    pub fn slab_list(&mut self) -> Vec<Slab<'_>> {
        let mut rest: &mut [u64] = bytemuck::cast_slice_mut(&mut self.memory);
        let split = |middle| {
            let shape = self.layout.shape(middle);
            Slab { middle, shape, tiles: rest.split_off_mut(..shape.tiles).unwrap_or_default() }
        };
        (0..ORBITS).map(split).collect()
    }

    pub fn slabs(&mut self) -> impl IndexedParallelIterator<Item = Slab<'_>> {
        // Slabs differ greatly in size, so threads take them a few at a time.
        self.slab_list().into_par_iter().with_max_len(8)
    }

    /// The same positions with the colours exchanged, and each bit flipped if `negate` is set.
    pub fn swapped(&self, negate: bool) -> io::Result<Self> {
        let (rings, shuffles) = (rings(), shuffles());
        let swapped: Vec<_> =
            (0..ORBITS).map(|orbit| rings.orient(rings.representative(orbit).swapped())).collect();
        let flip = if negate { !0 } else { 0 };
        let mut plane = Self::new(Class([self.layout.men.0[1], self.layout.men.0[0]]))?;
        plane.slabs().for_each(|slab| {
            let middle = swapped[slab.middle];
            let (turn, source) = (middle.image.inverse(), self.slab(middle.orbit()));
            for strip in &slab.shape.strips {
                let outer = swapped[usize::from(strip.outer)];
                let from = self.layout.shape(middle.orbit()).strip(outer.orbit());
                let rows = shuffles.get(turn, outer.image);
                for (tile, inner) in
                    slab.tiles[strip.range()].iter_mut().zip(&swapped[strip.inners()])
                {
                    let columns = shuffles.get(turn, inner.image);
                    *tile = shuffle(source[from.tile(inner.orbit())], rows, columns) ^ flip;
                }
            }
        });
        Ok(plane)
    }
}

impl Slab<'_> {
    /// Writes to a new slab, since memory that is first read has to be mapped a second time.
    pub fn claim(&mut self) {
        self.tiles.fill(0);
    }

    /// Makes each tile and its mirror image anew from both. `update` gets the image transposed,
    /// and gives it so.
    #[inline(always)]
    fn update_pairs(&mut self, update: impl Fn(u64, u64) -> (u64, u64)) {
        let mut buffer = [0; LONGEST_STRIP];
        for &strip in &self.shape.strips {
            let inners = strip.inners();
            let ranks = usize::from(strip.outer).saturating_sub(inners.start)..inners.len();
            let Some(images) = buffer.get_mut(ranks.clone()) else { continue };
            let column = self.shape.column(strip);
            for (image, rank) in images.iter_mut().zip(ranks.clone()) {
                *image = self.tiles[column.tile(rank)];
            }
            for (tile, image) in
                self.tiles[strip.range()][ranks.start..].iter_mut().zip(&mut *images)
            {
                let (here, there) = update(*tile, transpose(*image));
                (*tile, *image) = (here, transpose(there));
            }
            for (&image, rank) in images.iter().zip(ranks) {
                self.tiles[column.tile(rank)] = image;
            }
        }
    }

    /// Adds what holds with the outer and inner ring exchanged. So a rule need only be applied to
    /// the outer and middle ring.
    pub fn add_mirror_image(&mut self) {
        Kernel::fastest().run(
            #[inline(always)]
            |_| self.update_pairs(|here, there| (here | there, here | there)),
        );
    }

    pub fn mirror(&mut self) {
        self.update_pairs(|here, there| (there, here));
    }
}
