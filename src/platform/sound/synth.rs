//! Soft struck notes, like a small marimba's.

use std::f32::consts::TAU;

use super::Sound;

/// The number of samples per second.
pub const RATE: u32 = 44_100;

const VOLUME: f32 = 0.16;
const ATTACK_SECONDS: f32 = 0.004;

struct Tune {
    /// Semitones above the A at 440 Hz.
    notes: &'static [i8],
    seconds_apart: f32,
    seconds_ringing: f32,
}

impl Tune {
    const fn of(sound: Sound) -> Self {
        let (notes, seconds_apart, seconds_ringing): (&[i8], _, _) = match sound {
            Sound::Move => (&[3], 0.0, 0.11),
            Sound::Taken => (&[-12, -13], 0.08, 0.1),
            Sound::Win => (&[3, 7, 10, 15], 0.1, 0.55),
            Sound::MatchWon => (&[-2, 3, 7, 10, 7, 10, 15], 0.09, 0.44),
            Sound::Loss => (&[-2, -6, -9], 0.16, 0.5),
            Sound::Draw => (&[-2, -2], 0.17, 0.35),
            Sound::Ring => (&[15, 10, 15, 10, 15, 10], 0.12, 0.36),
        };
        Self {
            notes,
            seconds_apart,
            seconds_ringing,
        }
    }

    fn level_at(&self, time: f32) -> f32 {
        let notes = self.notes.iter().enumerate().map(|(index, &note)| {
            let age = time - index as f32 * self.seconds_apart;
            if !(0.0..self.seconds_ringing).contains(&age) {
                return 0.0;
            }
            let phase = TAU * 440.0 * (f32::from(note) / 12.0).exp2() * age;
            let fade = (1.0 - age / self.seconds_ringing).powi(4);
            // The bright overtone dies first, as it does in wood.
            let wave = phase.sin() + 0.3 * fade * (4.0 * phase).sin();
            wave * fade * (age / ATTACK_SECONDS).min(1.0)
        });
        VOLUME * notes.sum::<f32>()
    }
}

pub fn samples(sound: Sound) -> Vec<i16> {
    let tune = Tune::of(sound);
    let seconds = (tune.notes.len() - 1) as f32 * tune.seconds_apart + tune.seconds_ringing;
    let times = (0..(seconds * RATE as f32) as u32).map(|index| index as f32 / RATE as f32);
    times
        .map(|time| (tune.level_at(time) * f32::from(i16::MAX)) as i16)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_quiet_short_and_free_of_clicks() {
        for sound in [
            Sound::Move,
            Sound::Taken,
            Sound::Win,
            Sound::MatchWon,
            Sound::Loss,
            Sound::Draw,
            Sound::Ring,
        ] {
            let samples = samples(sound);
            let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((2_000..10_000).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < RATE as usize);
            assert_eq!((samples.first(), samples.last()), (Some(&0), Some(&0)));
        }
    }
}
