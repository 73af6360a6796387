//! The loops that the profile shows. The two over all cells are written once, in whole numbers, and
//! compiled twice: for any processor, and for AVX2.

/// `a` may be the longer.
#[inline(always)]
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    // Without optimisation, iterators here would take a tenth of a turn. With it, the four sums
    // make one vector.
    let (mut sums, mut index, length) = ([0.0; 4], 0, b.len());
    while index < length {
        sums[index % 4] += a[index] * b[index];
        index += 1;
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// Adds `weight` times each of `values` to `sums`, as far as both go.
#[inline(always)]
pub(super) fn add_scaled(sums: &mut [f32], weight: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
}

/// Declares `$name`, which runs `$plain` on three rows with the widest vectors at hand.
macro_rules! with_avx2 {
    ($name:ident, $plain:ident, $item:ty, $result:ty) => {
        pub(super) fn $name(a: &[$item], b: &[$item], c: &[$item]) -> $result {
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                #[target_feature(enable = "avx2")]
                fn wide(a: &[$item], b: &[$item], c: &[$item]) -> $result {
                    $plain(a, b, c)
                }
                // SAFETY: the processor has AVX2.
                return unsafe { wide(a, b, c) };
            }
            $plain(a, b, c)
        }
    };
}

with_avx2!(claim, plain_claim, i16, i32);
with_avx2!(room, plain_room, u8, u8);

/// The sum of all food, each cell's times its closeness to the nearer of a pac and the others.
#[inline(always)]
fn plain_claim(food: &[i16], pac: &[i16], others: &[i16]) -> i32 {
    let cells = food.iter().zip(pac).zip(others);
    cells.fold(0, |sum, ((&food, &pac), &others)| {
        sum.wrapping_add(i32::from(food) * i32::from(pac.max(others)))
    })
}

/// How far the hunter is from the farthest cell that the prey reaches before it and its helpers.
/// The rows have whole multiples of 32 cells, as `Terrain::span` does.
#[inline(always)]
fn plain_room(prey: &[u8], hunter: &[u8], helpers: &[u8]) -> u8 {
    // In lanes, since the compiler makes no vector loop of a single maximum with a condition.
    let mut rooms = [0; 32];
    let [prey, hunter, helpers] = [prey, hunter, helpers].map(|row| row.as_chunks::<32>().0);
    for ((prey, hunter), helpers) in prey.iter().zip(hunter).zip(helpers) {
        for lane in 0..32 {
            let is_reached = prey[lane] < hunter[lane].min(helpers[lane]);
            rooms[lane] = (hunter[lane] * u8::from(is_reached)).max(rooms[lane]);
        }
    }
    rooms.into_iter().fold(0, u8::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn both_paths_give_the_same_values() {
        let mut rng = Rng::new(1);
        for length in 0..=384 {
            let [a, b, c] =
                [(); 3].map(|()| Vec::from_iter((0..length).map(|_| rng.below(1025) as i16)));
            assert_eq!(claim(&a, &b, &c), plain_claim(&a, &b, &c));
            let [a, b, c] =
                [a, b, c].map(|row| Vec::from_iter(row.iter().map(|&value| value as u8)));
            assert_eq!(room(&a, &b, &c), plain_room(&a, &b, &c));
        }
    }
}
