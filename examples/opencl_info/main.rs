//! Asks each OpenCL platform and device every query that we know.

#[path = "../cli/mod.rs"]
mod cli;
mod driver;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::Parser;
use enumstr::opencl::text::{Quoted, list};
use enumstr::opencl::{DeviceInfo, PlatformInfo};

use crate::driver::Driver;

/// Prints `NAME value` for each query that an OpenCL platform or device answers.
#[derive(Parser)]
struct Args {
    /// The OpenCL library to load
    #[arg(long, default_value = driver::LIBRARY)]
    library: OsString,
}

fn main() -> ExitCode {
    cli::run(|Args { library }, out| {
        let driver = Driver::load(&library).context("no OpenCL is installed")?;
        let platforms = driver
            .platforms()
            .context("cannot list the OpenCL platforms")?;
        ensure!(!platforms.is_empty(), "no OpenCL platform is installed");

        for (number, &platform) in platforms.iter().enumerate() {
            writeln!(out, "# platform {number}")?;
            for query in PlatformInfo::iter() {
                if let Ok(bytes) = driver.platform_info(platform, query) {
                    writeln!(out, "{query} {}", query.display_value(&bytes))?;
                }
            }
            let devices = driver.devices(platform);
            let devices =
                devices.with_context(|| format!("cannot list the devices of platform {number}"))?;
            for (device_number, &device) in devices.iter().enumerate() {
                writeln!(out, "# platform {number}, device {device_number}")?;
                for query in DeviceInfo::iter() {
                    if let Some(strings) = driver.device_strings(device, query) {
                        let quoted = strings
                            .iter()
                            .map(|string| Quoted::whole(string.to_bytes()));
                        writeln!(out, "{query} {}", list(Some(quoted)).without_brackets())?;
                    } else if let Ok(bytes) = driver.device_info(device, query) {
                        writeln!(out, "{query} {}", query.display_value(&bytes))?;
                    }
                }
            }
        }
        Ok(())
    })
}
