//! Times the jobs with criterion, and prints the peers' times over ours.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use criterion::{Criterion, SamplingMode};

use crate::jobs::{self, INPUTS, Job};
use crate::scratch;

const ROUNDS: usize = 8;

pub fn check(jobs: &[Job]) -> Result<()> {
    for job in jobs {
        let ours = (job.sides[0].answers)();
        for peer in &job.sides[1..] {
            ensure!(
                ours == (peer.answers)(),
                "{} on {}: {} answers otherwise",
                job.name,
                job.table,
                peer.name
            );
        }
    }
    println!(
        "both sides agree on {INPUTS} inputs in each of {} jobs",
        jobs.len()
    );
    Ok(())
}

pub fn run(filter: &str) -> Result<()> {
    let mut jobs = jobs::all();
    jobs.retain(|job| filter.split('|').any(|part| job.name.contains(part)));
    check(&jobs)?;

    let mut rows = Vec::new();
    for same_job in jobs.chunk_by(|left, right| left.name == right.name) {
        let times = same_job
            .iter()
            .map(time_sides)
            .collect::<Result<Vec<_>>>()?;
        for (place, peer) in same_job[0].sides.iter().enumerate().skip(1) {
            rows.push(row(same_job, peer.name, &times, |times| times[place]));
        }
    }
    let floor = nanoseconds("empty loop", &jobs::empty_loop().pass)? / INPUTS as f64;

    println!(
        "\nThe peer's time over ours (our ns, the peer's ns), on Scope, StorageClass, Capability and Opcode:\n"
    );
    rows.iter().for_each(|row| println!("{row}"));
    println!("\nAn empty loop: {floor:.2} ns");
    Ok(())
}

/// Nanoseconds for one input. The sides take turns, so that a busy spell cannot hit just one.
fn time_sides(job: &Job) -> Result<Vec<f64>> {
    let mut best = vec![f64::INFINITY; job.sides.len()];
    for _ in 0..ROUNDS {
        for (best, side) in best.iter_mut().zip(&job.sides) {
            let name = format!("{} {} {}", job.name, job.table, side.name);
            *best = best.min(nanoseconds(&name, &side.pass)? / INPUTS as f64);
        }
    }
    Ok(best)
}

fn row(jobs: &[Job], peer: &str, times: &[Vec<f64>], of_peer: impl Fn(&Vec<f64>) -> f64) -> String {
    let ratio = |times: &Vec<f64>| of_peer(times) / times[0];
    let mean =
        (times.iter().map(|times| ratio(times).ln()).sum::<f64>() / times.len() as f64).exp();
    let cells = times.iter().map(|times| {
        format!(
            " {:.2}× ({:.1}, {:.1}) |",
            ratio(times),
            times[0],
            of_peer(times)
        )
    });
    format!(
        "| {} | {peer} | **{mean:.2}×** |{}",
        jobs[0].name,
        cells.collect::<String>()
    )
}

/// The time of one call in the fastest sample, since other work on the machine only adds time.
pub fn nanoseconds(name: &str, call: &dyn Fn()) -> Result<f64> {
    let directory = scratch::root().join("criterion");
    let mut criterion = Criterion::default()
        .output_directory(&directory)
        .sample_size(10)
        .nresamples(1001)
        .warm_up_time(Duration::from_millis(15))
        .measurement_time(Duration::from_millis(60));
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("pass", |bencher| bencher.iter(call));
    group.finish();

    let samples = fs::read(directory.join(name).join("pass/new/sample.json"))?;
    let samples: serde_json::Value = serde_json::from_slice(&samples)?;
    let column = |name: &str| serde_json::from_value::<Vec<f64>>(samples[name].clone());
    let calls = column("times")?.into_iter().zip(column("iters")?);
    let calls = calls.map(|(time, count)| time / count);
    calls.reduce(f64::min).context("criterion took no sample")
}
