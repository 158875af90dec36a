use std::io::{self, BufWriter, ErrorKind, Write};
use std::{fmt, iter};

use actor_core::{Frames, Rect, Size};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::Rgb;

/// How long the last image stays, in hundredths of a second.
const LAST_PAUSE: u64 = 100;
/// The palette index of a pixel that is as in the image before.
const UNCHANGED: u8 = 0;

/// Writes a looping GIF of a game that runs at 60 frames a second. It needs the `gif` feature.
///
/// [`Picture::write_gif`](crate::Picture::write_gif) uses it, and a game can use it to film its
/// own art. Each image holds only what has changed, so a long run makes a small file. Add every
/// second frame, because viewers slow down a GIF that has 60 images a second.
///
/// ```
/// use pixelstep::Size;
/// use pixelstep::trace::GifWriter;
///
/// let mut bytes = Vec::new();
/// let mut gif = GifWriter::new(&mut bytes, Size::new(2, 1), 4)?;
/// gif.add(0, &[[255, 0, 0], [0, 0, 0]])?;
/// gif.add(2, &[[0, 0, 0], [255, 0, 0]])?;
/// gif.finish()?;
/// assert!(bytes.starts_with(b"GIF89a"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct GifWriter<W: Write> {
    encoder: Encoder<BufWriter<W>>,
    size: Size,
    scale: u16,
    /// What a viewer shows after the images so far. It is empty before the first.
    screen: Vec<Rgb>,
    /// The newest image and its frame. It is written once the next says how long it lasts.
    waiting: Option<(Frame<'static>, Frames)>,
    last_frame: Frames,
}

impl<W: Write> GifWriter<W> {
    /// Starts a GIF of `size` game pixels, each of which is `scale` image pixels wide and high.
    ///
    /// # Errors
    /// Fails if writing to `out` fails, or if a side of the image would not be from 1 to 65,535
    /// pixels.
    pub fn new(out: W, size: Size, scale: u16) -> io::Result<Self> {
        let side = |side| u16::try_from(side).ok()?.checked_mul(scale).filter(|&side| side > 0);
        let (Some(width), Some(height)) = (side(size.w), side(size.h)) else {
            return Err(refusal(format!("a GIF cannot show {size} pixels at a scale of {scale}")));
        };
        let mut encoder = Encoder::new(BufWriter::new(out), width, height, &[]).map_err(to_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
        Ok(Self { encoder, size, scale, screen: Vec::new(), waiting: None, last_frame: 0 })
    }

    /// Adds an image, which is shown from the game's frame number `frame` until the next image.
    ///
    /// `pixels` has the red, green and blue of each game pixel, in reading order. If the pixels
    /// that changed have more than 255 colours, each further colour is replaced by the nearest of
    /// those 255.
    ///
    /// # Errors
    /// Fails if writing fails, if the number of `pixels` does not match the size, or if `frame` is
    /// earlier than that of the previous image.
    pub fn add(&mut self, frame: Frames, pixels: &[[u8; 3]]) -> io::Result<()> {
        if pixels.len() != self.size.w as usize * self.size.h as usize {
            return Err(refusal(format!("{} pixels are no image of {}", pixels.len(), self.size)));
        } else if frame < self.last_frame {
            return Err(refusal(format!("frame {frame} is before frame {}", self.last_frame)));
        }
        self.last_frame = frame;
        if let Some(area) = self.changed_area(pixels) {
            let image = self.image(pixels, area);
            self.write_waiting(0)?;
            self.waiting = Some((image, frame));
            pixels.clone_into(&mut self.screen);
        }
        Ok(())
    }

    /// Ends the GIF. Its last image stays for a second before it starts again.
    ///
    /// # Errors
    /// Returns any error from writing the output.
    pub fn finish(mut self) -> io::Result<()> {
        self.write_waiting(LAST_PAUSE)?;
        self.encoder.into_inner().map_err(to_io)?.flush()
    }

    fn write_waiting(&mut self, pause: u64) -> io::Result<()> {
        let Some((image, since)) = self.waiting.take() else { return Ok(()) };
        let hundredths = |frame: Frames| u64::from(frame) * 100 / 60;
        let delay = hundredths(self.last_frame) - hundredths(since) + pause;
        // Viewers take a delay below 2 for 10.
        let delay = u16::try_from(delay).unwrap_or(u16::MAX).max(2);
        self.encoder.write_frame(&Frame { delay, ..image }).map_err(to_io)
    }

    /// The smallest rectangle that holds every pixel that is not as on the screen.
    fn changed_area(&self, pixels: &[Rgb]) -> Option<Rect> {
        if self.screen.is_empty() {
            return Some(Rect::new(0, 0, self.size.w, self.size.h));
        }
        let width = self.size.w as usize;
        let rows = (0..).zip(iter::zip(pixels.chunks(width), self.screen.chunks(width)));
        let changes =
            rows.filter(|(_, (now, before))| now != before).filter_map(|(y, (now, before))| {
                let differs = |&x: &usize| now[x] != before[x];
                let (first, last) =
                    ((0..width).find(differs)? as i32, (0..width).rfind(differs)? as i32);
                Some(Rect::new(first, y, last - first + 1, 1))
            });
        changes.reduce(Rect::union)
    }

    /// `area` of the pixels, enlarged, with a palette of its own, and see-through where nothing
    /// has changed.
    fn image(&self, pixels: &[Rgb], area: Rect) -> Frame<'static> {
        let mut colors = vec![[0; 3]];
        let (mut buffer, mut row, mut last) = (Vec::new(), Vec::new(), None);
        for y in area.y..area.bottom() {
            let start = y as usize * self.size.w as usize + area.x as usize;
            row.clear();
            for (at, &color) in (start..).zip(&pixels[start..][..area.w as usize]) {
                let index = match last {
                    _ if self.screen.get(at) == Some(&color) => UNCHANGED,
                    Some((known, index)) if known == color => index,
                    _ => last.insert((color, index_of(color, &mut colors))).1,
                };
                row.extend(iter::repeat_n(index, self.scale.into()));
            }
            (0..self.scale).for_each(|_| buffer.extend_from_slice(&row));
        }
        let [left, top, width, height] =
            [area.x, area.y, area.w, area.h].map(|n| n as u16 * self.scale);
        Frame {
            left,
            top,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: (!self.screen.is_empty()).then_some(UNCHANGED),
            palette: Some(colors.into_flattened()),
            buffer: buffer.into(),
            ..Frame::default()
        }
    }
}

impl<W: Write> fmt::Debug for GifWriter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GifWriter")
            .field("size", &self.size)
            .field("scale", &self.scale)
            .finish_non_exhaustive()
    }
}

/// Adds the colour if it is new. In a full palette, the nearest stands in.
fn index_of(color: Rgb, colors: &mut Vec<Rgb>) -> u8 {
    if let Some(index) = colors[1..].iter().position(|&known| known == color) {
        return index as u8 + 1;
    }
    if let Ok(index) = u8::try_from(colors.len()) {
        colors.push(color);
        return index;
    }
    let gap = |other: Rgb| (0..3).map(|i| u32::from(color[i].abs_diff(other[i]))).sum::<u32>();
    (1..=u8::MAX).min_by_key(|&index| gap(colors[usize::from(index)])).unwrap_or(1)
}

fn refusal(message: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, message)
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
