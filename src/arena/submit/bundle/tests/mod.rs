mod crates;
mod files;
mod names;
mod reach;
mod tables;
mod workshop;
