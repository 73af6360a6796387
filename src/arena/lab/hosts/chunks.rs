//! Cutting a round into the jobs of GNU parallel. Each job costs a login, so the first are large;
//! a core that waits for the last job costs too, so those are small.

use std::time::Duration;

/// A pass is one run of GNU parallel. Its start and its last jobs should be a small part of it.
const PASS: Duration = Duration::from_secs(120);
const SHORTEST_JOB: Duration = Duration::from_secs(5);
/// Until the pace is known: the tasks of a pass for each core, and the waves of jobs.
const FIRST_PASS: usize = 256;
const FIRST_WAVES: u32 = 3;
/// The most tasks of a pass for each core, which bounds the memory.
const LONGEST_PASS: usize = 16_384;

/// How many tasks a pass takes. `pace` is the wall time of a task with all cores at work.
pub(super) fn pass_size(cores: usize, pace: Option<Duration>) -> usize {
    let fitting = pace.map_or(FIRST_PASS * cores, |pace| PASS.div_duration_f64(pace) as usize);
    fitting.clamp(FIRST_PASS * cores, LONGEST_PASS * cores)
}

/// Waves of one job a slot, each with half of the tasks that are left. The tasks of a wave are dealt
/// in turn, so they end nearly in their order, which a sequential test needs.
pub(super) fn deal(
    mut tasks: &[usize],
    slots: usize,
    cores: usize,
    pace: Option<Duration>,
) -> Vec<Vec<usize>> {
    let shortest = match pace {
        Some(pace) => SHORTEST_JOB.div_duration_f64(pace) as usize,
        None => tasks.len() >> (FIRST_WAVES - 1),
    };
    let (shortest, mut chunks) = (shortest.max(2 * cores), Vec::new());
    while !tasks.is_empty() {
        let half = tasks.len() / 2;
        let wave;
        (wave, tasks) = tasks.split_at(if half < shortest { tasks.len() } else { half });
        let chunk = |slot| wave.iter().copied().skip(slot).step_by(slots).collect();
        chunks.extend((0..slots.min(wave.len())).map(chunk));
    }
    chunks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_task_is_dealt_once_and_the_jobs_shrink() {
        let second = Some(Duration::from_secs(1));
        for (tasks, slots, pace, sizes) in [
            (64, 2, None, &[16, 16, 8, 8, 8, 8][..]),
            (2, 3, None, &[1, 1]),
            (21, 2, second, &[5, 5, 3, 2, 3, 3]),
            (64, 2, Some(Duration::ZERO), &[32, 32]),
        ] {
            let tasks = Vec::from_iter(0..tasks);
            let chunks = deal(&tasks, slots, slots, pace);
            assert_eq!(Vec::from_iter(chunks.iter().map(Vec::len)), sizes);
            let mut dealt = chunks.concat();
            dealt.sort();
            assert_eq!(dealt, tasks);
        }
    }
}
