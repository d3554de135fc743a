package dev.acq.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.solver.optimize.Optimizer;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NativeSolverTest {
  @Test
  void itsLibraryLoadsFromTheFragmentOfThisSystem() {
    assertEquals(Optional.empty(), Optimizer.limitation());
  }
}
