use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use super::{Process, eventually, screen::Screen};

/// A real PulseAudio on a private socket, with a null sink that is recorded.
pub struct SoundServer<'a> {
    screen: &'a Screen,
    recording: PathBuf,
    _recorder: Process,
    _server: Process,
}

impl<'a> SoundServer<'a> {
    pub fn start(screen: &'a Screen) -> Self {
        let socket = screen.path("run/sound").display().to_string();
        let mut server = screen.command("pulseaudio");
        server
            .args([
                "-n",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "--realtime=no",
            ])
            .arg("--load=module-null-sink sink_name=speaker")
            .arg(format!(
                "--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"
            ));
        let server = Process::start(server.stderr(Stdio::null()));
        eventually(|| fs::metadata(&socket));

        let recording = screen.path("recording");
        let mut recorder = screen.command("parec");
        Self::serve(screen, &mut recorder)
            .args([
                "--device=speaker.monitor",
                "--format=s16le",
                "--channels=1",
                "--rate=44100",
            ])
            .arg("--latency-msec=20")
            .stdout(fs::File::create(&recording).unwrap());
        let server = Self {
            screen,
            recording,
            _recorder: Process::start(&mut recorder),
            _server: server,
        };
        server.record_for(0.1);
        server
    }

    /// Makes `client` a client of the server on `screen`.
    pub fn serve<'c>(screen: &Screen, client: &'c mut Command) -> &'c mut Command {
        let socket = screen.path("run/sound");
        client.env("PULSE_SERVER", format!("unix:{}", socket.display()))
    }

    /// Runs pactl, and returns what it prints.
    pub fn control(&self, arguments: &str) -> String {
        let mut command = self.screen.command("pactl");
        let output = Self::serve(self.screen, &mut command)
            .args(arguments.split(' '))
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// How many streams are open for playing.
    pub fn streams(&self) -> usize {
        self.control("list short sink-inputs").lines().count()
    }

    /// Waits until this much more has come out of the sink, be it silence.
    pub fn record_for(&self, seconds: f32) {
        let goal = self.samples().len() + (seconds * 44_100.0) as usize;
        eventually(|| {
            (self.samples().len() >= goal)
                .then_some(())
                .ok_or("the sink is stuck")
        });
    }

    /// How long the sink has not been silent, in all.
    pub fn seconds_of_sound(&self) -> f32 {
        self.samples().iter().filter(|&&sample| sample != 0).count() as f32 / 44_100.0
    }

    fn samples(&self) -> Vec<i16> {
        let bytes = fs::read(&self.recording).unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| i16::from_le_bytes(bytes))
            .collect()
    }
}
