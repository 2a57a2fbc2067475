//! PulseAudio's simple interface, which PipeWire serves too. It is loaded with the first sound, so
//! it costs nothing at start-up and the program runs without it.

use std::{
    ffi::{c_char, c_int, c_void},
    ptr::{null, null_mut},
    sync::LazyLock,
    thread,
    time::Duration,
};

use libloading::Library;

const PLAYBACK: c_int = 1;
const SIGNED_16_BIT: c_int = if cfg!(target_endian = "little") { 3 } else { 4 };
const SERVERS_CHOICE: u32 = u32::MAX;
/// How much longer than its own length a sound may take to be heard, as it does over Bluetooth.
const LONGEST_DELAY: Duration = Duration::from_millis(400);

#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

/// PulseAudio's `pa_buffer_attr`. All sizes are in bytes.
#[repr(C)]
struct Buffering {
    longest: u32,
    target: u32,
    before_start: u32,
    least_request: u32,
    fragment: u32,
}

type Handle = *mut c_void;

struct Api {
    new: unsafe extern "C" fn(
        server: *const c_char,
        client_name: *const c_char,
        direction: c_int,
        device: *const c_char,
        stream_name: *const c_char,
        spec: &SampleSpec,
        channel_map: *const c_void,
        buffering: &Buffering,
        error: *mut c_int,
    ) -> Handle,
    write: unsafe extern "C" fn(Handle, *const c_void, usize, error: *mut c_int) -> c_int,
    microseconds_left: unsafe extern "C" fn(Handle, error: *mut c_int) -> u64,
    free: unsafe extern "C" fn(Handle),
    _library: Library,
}

static API: LazyLock<Option<Api>> = LazyLock::new(|| {
    // SAFETY: loading this library has no preconditions, the types are those of <pulse/simple.h>,
    // and the library is kept beside its functions.
    unsafe {
        let library = Library::new("libpulse-simple.so.0").ok()?;
        Some(Api {
            new: *library.get("pa_simple_new").ok()?,
            write: *library.get("pa_simple_write").ok()?,
            microseconds_left: *library.get("pa_simple_get_latency").ok()?,
            free: *library.get("pa_simple_free").ok()?,
            _library: library,
        })
    }
});

/// A connection to the server, for one channel of sound.
pub struct Stream {
    api: &'static Api,
    handle: Handle,
    rate: u32,
}

impl Stream {
    pub fn open(rate: u32) -> Option<Self> {
        let api = API.as_ref()?;
        let spec = SampleSpec {
            format: SIGNED_16_BIT,
            rate,
            channels: 1,
        };
        // The buffer holds the longest sound, so writing never blocks, and it plays from the first
        // sample.
        let buffering = Buffering {
            longest: SERVERS_CHOICE,
            target: SERVERS_CHOICE,
            before_start: size_of::<i16>() as u32,
            least_request: SERVERS_CHOICE,
            fragment: SERVERS_CHOICE,
        };
        let name = c"XO Duel".as_ptr();
        let default = null();
        // SAFETY: null asks for a default, and every other pointer outlives the call.
        let handle = unsafe {
            (api.new)(
                default,
                name,
                PLAYBACK,
                default,
                name,
                &spec,
                null(),
                &buffering,
                null_mut(),
            )
        };
        (!handle.is_null()).then(|| Self { api, handle, rate })
    }

    /// Plays `samples`, sleeps for their length, and drops whatever has not been heard by then.
    /// Draining instead would block while a device is suspended, and play the sound late.
    pub fn play(self, samples: &[i16]) {
        // SAFETY: the handle is open, and the pointer is valid for that many bytes.
        let left = unsafe {
            let bytes = size_of_val(samples);
            (self.api.write)(self.handle, samples.as_ptr().cast(), bytes, null_mut());
            (self.api.microseconds_left)(self.handle, null_mut())
        };
        let length = Duration::from_secs(samples.len() as u64) / self.rate;
        thread::sleep(Duration::from_micros(left).clamp(length, length + LONGEST_DELAY));
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.api.free)(self.handle) }
    }
}
