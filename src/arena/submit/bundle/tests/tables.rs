//! Packed tables give back every bit.

use super::workshop::{assert_reports, checkout, output_of, recipe};
use crate::arena::submit::bundle::{Bundle, Program};
use crate::common::Rng;

#[test]
fn tables_are_packed_and_come_back_exactly() {
    let mut rng = Rng::new(1);
    let rows = [(); 20].map(|()| [(); 30].map(|()| rng.next_u64() as i16));
    let bytes = [(); 400].map(|()| rng.next_u64() as u8);
    let floats = [(); 300].map(|()| format!("{:.4}", rng.below(50_000) as f32 / 1e4 - 2.50005));
    let signed_zero = [-0.0f32; 100];
    let common = format!(
        "const ROWS: &[[i16; 30]] = &{rows:?};
        struct Model {{ bytes: &'static [u8], floats: [f32; 300] }}
        static MODEL: Model = Model {{ bytes: &{bytes:?}, floats: [{}] }};
        const ZEROS: [f32; 100] = {signed_zero:?};
        pub fn report() {{ println!(\"{{ROWS:?}} {{:?}} {{:?}} {{:?}}\", MODEL.bytes, MODEL.floats, ZEROS[9]); }}",
        floats.join(", ")
    );
    let floats = floats.map(|text| text.parse::<f32>().unwrap());
    let [_, minified, shortened] =
        assert_reports(&[("common.rs", &common)], &format!("{rows:?} {bytes:?} {floats:?} -0.0"));
    let [minified, shortened] = [minified, shortened].map(|text| text.chars().count());
    assert!(2 * shortened < minified, "{shortened} of {minified}");
}

#[test]
fn included_bytes_are_packed_wherever_they_stand() {
    let common = r#"
        static WEIGHTS: &[u8] = include_bytes!("weights.bin");
        fn hash(bytes: &'static [u8]) -> u64 { bytes.iter().fold(0, |sum, &byte| (31 * sum + byte as u64) % 1000003) }
        pub fn report() {
            let copy: [u8; 15000] = *include_bytes!("weights.bin");
            println!("{} {} {}", hash(WEIGHTS), hash(include_bytes!("weights.bin")), copy == WEIGHTS);
        }"#;
    let (root, sources) = checkout(&[("common.rs", common)]);
    let mut rng = Rng::new(1);
    let bytes = Vec::from_iter((0..15_000).map(|_| rng.next_u64() as u8));
    std::fs::write(root.path().join("src/weights.bin"), &bytes).unwrap();
    let hash = bytes.iter().fold(0, |sum, &byte| (31 * sum + u64::from(byte)) % 1_000_003);

    let bundle = Bundle::fitted(&Program::new(&recipe(&sources, "greedy")).unwrap());
    assert!(bundle.size() < 3 * bytes.len() * 8 / 14 + 2_000, "{bundle}");
    assert_eq!(output_of(&bundle), format!("greedy grabs\n{hash} {hash} true\n"));
}
