package dev.acq.learner.inference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CandidateSetTest {
  @Test
  void behavesAsABitSetWhetherSparseOrDense() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      BitSet bits = drawn(random);
      BitSet others = drawn(random);
      CandidateSet set = CandidateSet.of(bits.stream().toArray());
      BitSet common = (BitSet) bits.clone();
      common.and(others);
      assertEquals(bits, set.toBitSet());
      assertArrayEquals(bits.stream().toArray(), set.toArray());
      assertEquals(bits.cardinality(), set.size());
      assertEquals(bits.nextSetBit(0), set.first());
      assertEquals(bits.get(round), set.contains(round));
      assertEquals(common.nextSetBit(0), set.find(others::get));
      assertEquals(!common.isEmpty(), set.intersects(others));
      assertEquals(common.equals(bits), set.isWithin(others));
      assertEquals(CandidateSet.of(common.stream().toArray()), set.within(others));
      bits.or(others);
      set.addTo(others);
      assertEquals(bits, others);
    }
  }

  private static BitSet drawn(Random random) {
    BitSet bits = new BitSet();
    random.ints(1L << random.nextInt(11), 0, 300).forEach(bits::set);
    return bits;
  }
}
