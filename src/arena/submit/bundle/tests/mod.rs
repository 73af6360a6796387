mod crates;
mod files;
mod imports;
mod names;
mod reach;
mod tables;
mod workshop;
