//! Packed tables give back every bit.

use super::workshop::assert_reports;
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
