package dev.acq.patterns;

/** Adds up amounts by key, and is emptied in constant time. For one thread. */
public final class Tally {
  private long[] keys = new long[0];
  private int[] amounts = new int[0];
  private int[] entries = new int[0];
  private int[] stamps = new int[0];
  private int stamp;
  private int size;
  private int mask;

  /** Empties it, for at most so many keys. */
  public Tally reset(int most) {
    int slots = Integer.highestOneBit(Math.max(most, 1)) * 4;
    if (stamps.length < slots) {
      keys = new long[slots];
      amounts = new int[slots];
      entries = new int[slots];
      stamps = new int[slots];
    }
    mask = slots - 1;
    stamp++;
    size = 0;
    return this;
  }

  /** Gives the key's entry. Entries count from 0 in the order of first use. */
  public int add(long key, int amount) {
    int slot = slot(key);
    if (stamps[slot] != stamp) {
      stamps[slot] = stamp;
      entries[slot] = size;
      keys[size] = key;
      amounts[size++] = 0;
    }
    amounts[entries[slot]] += amount;
    return entries[slot];
  }

  public boolean has(long key) {
    return stamps[slot(key)] == stamp;
  }

  private int slot(long key) {
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
    while (stamps[slot] == stamp && keys[entries[slot]] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  public int size() {
    return size;
  }

  public long key(int entry) {
    return keys[entry];
  }

  public int amount(int entry) {
    return amounts[entry];
  }
}
