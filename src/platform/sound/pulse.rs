//! PulseAudio's simple interface, which PipeWire serves too. It is loaded with the first sound, so
//! it costs nothing at start-up and the program runs without it.

use std::{
    ffi::{c_char, c_int, c_void},
    ptr::{null, null_mut},
    sync::LazyLock,
};

use libloading::Library;

#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

const PLAYBACK: c_int = 1;
const SIGNED_16_BIT: c_int = if cfg!(target_endian = "little") { 3 } else { 4 };

type Stream = *mut c_void;
type New = unsafe extern "C" fn(
    server: *const c_char,
    client_name: *const c_char,
    direction: c_int,
    device: *const c_char,
    stream_name: *const c_char,
    spec: *const SampleSpec,
    channel_map: *const c_void,
    buffering: *const c_void,
    error: *mut c_int,
) -> Stream;
type Write = unsafe extern "C" fn(Stream, *const c_void, usize, error: *mut c_int) -> c_int;
type Drain = unsafe extern "C" fn(Stream, error: *mut c_int) -> c_int;
type Free = unsafe extern "C" fn(Stream);

static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: loading this library has no preconditions.
    unsafe { Library::new("libpulse-simple.so.0") }.ok()
});

/// Plays one channel of `samples` to the end, or returns `None`.
pub fn play(samples: &[i16], rate: u32) -> Option<()> {
    let library = LIBRARY.as_ref()?;
    let spec = SampleSpec {
        format: SIGNED_16_BIT,
        rate,
        channels: 1,
    };
    let name = c"XO Duel".as_ptr();
    // SAFETY: the types are those of <pulse/simple.h>, where null asks for a default. Every other
    // pointer outlives its call, and the stream is used only between `new` and `free`.
    unsafe {
        let new = library.get::<New>("pa_simple_new").ok()?;
        let write = library.get::<Write>("pa_simple_write").ok()?;
        let drain = library.get::<Drain>("pa_simple_drain").ok()?;
        let free = library.get::<Free>("pa_simple_free").ok()?;

        let stream = new(
            null(),
            name,
            PLAYBACK,
            null(),
            name,
            &raw const spec,
            null(),
            null(),
            null_mut(),
        );
        if stream.is_null() {
            return None;
        }
        let is_played = write(
            stream,
            samples.as_ptr().cast(),
            size_of_val(samples),
            null_mut(),
        ) == 0
            && drain(stream, null_mut()) == 0;
        free(stream);
        is_played.then_some(())
    }
}
